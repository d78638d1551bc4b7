package golden;

import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

public class Bag {
    public enum Size { SMALL, BIG }

    static class Key {
        int number;
        Key(int number) { this.number = number; }
        public int hashCode() { return number; }
        public boolean equals(Object other) { return other instanceof Key && ((Key) other).number == number; }
    }

    static final Key ORIGIN = new Key(0);

    boolean yes = true;
    byte tiny = -128;
    short small = -300;
    char letter = '\u20ac';
    int whole = Integer.MIN_VALUE;
    long wide = Long.MAX_VALUE;
    float single = -0.0f;
    double real = Double.NaN;
    Integer present = 5, absent;
    Size size = Size.BIG;
    Bag self;
    Key origin = ORIGIN;
    Object plain = new Object();
    int plainHash;
    List<Object> values = new ArrayList<>(), shown;
    Map<String, Integer> counts = new HashMap<>();
    Set<String> names;
    Set<Object> byIdentity = new HashSet<>();
    Set<Key> keys = new HashSet<>();
    Key moved = new Key(1);
    TreeSet<String> byLength = new TreeSet<>((a, b) -> a.length() - b.length());
    PriorityQueue<Integer> queue = new PriorityQueue<>(Comparator.reverseOrder());
    String[] array = {"a", null};
    List<String> asList;
    int[][] grid = {{1, 2}, {3}};
    Random random = new Random(42);

    static Bag filled() {
        Bag bag = new Bag();
        bag.self = bag;
        bag.plainHash = bag.plain.hashCode();
        bag.byIdentity.add(bag.plain);
        bag.keys.add(bag.moved);
        bag.keys.add(new Key(2));
        bag.moved.number = 3;
        bag.counts.put("z", 1);
        bag.counts.put("a", null);
        bag.names = bag.counts.keySet();
        bag.byLength.addAll(List.of("ccc", "a"));
        bag.queue.addAll(List.of(1, 5, 3));
        bag.asList = Arrays.asList(bag.array);
        bag.shown = Collections.unmodifiableList(bag.values);
        bag.random.nextInt();
        Collections.addAll(bag.values, "gr\u00fc\u00df \ud83d\ude00", 1L, 2.5, 'c', false, null, Size.SMALL, Key.class,
            new BigDecimal("-19.90"), new BigInteger("123456789012345678901234567890"),
            LocalDate.of(2024, 2, 29), LocalTime.of(9, 30), LocalDateTime.of(1969, 12, 31, 23, 59),
            Instant.ofEpochMilli(1500), Duration.ofMillis(-1), new StringBuilder("built"),
            new IllegalStateException("thrown"), Optional.of("some"), new LinkedList<>(List.of(1)),
            new ArrayDeque<>(List.of(2)), new CopyOnWriteArrayList<>(List.of(3)), List.of(4), Set.of(5),
            Map.of(6, 7), new TreeMap<>(Map.of(8, 9)), EnumSet.of(Size.BIG, Size.SMALL), Map.entry(1, 2));
        return bag;
    }

    String describe() {
        counts.put("m", 2);
        byLength.add("bb");
        array[1] = "b";
        values.add("last");
        return yes + " " + tiny + " " + small + " " + letter + " " + whole + " " + wide + " " + single + " "
            + real + " " + present + " " + absent + " " + size + "\n" + (self == this) + " " + (origin == ORIGIN)
            + " " + (plain.hashCode() == plainHash) + " " + byIdentity.contains(plain) + " "
            + keys.contains(moved) + " " + keys.contains(new Key(2)) + "\n" + names.size() + " " + counts.get("z")
            + " " + byLength + " " + queue.poll() + queue.poll() + " " + asList + " " + Arrays.deepToString(grid)
            + " " + random.nextInt(1000) + "\n" + shown;
    }
}
