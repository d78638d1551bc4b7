package special;

import java.util.*;
import java.util.concurrent.*;

public class Special {
    public enum Size { SMALL, MEDIUM, LARGE }

    public static void run() {
        List<String> names = new CopyOnWriteArrayList<>(List.of("c", "a", "b"));
        for (String name : names) {
            names.add(name + name);
            names.remove("b");
        }
        names.removeIf(name -> name.equals("aa"));
        names.sort(null);
        System.out.println(names);

        Map<Integer, String> open = new ConcurrentHashMap<>();
        for (int i = 0; i < 8; i++) open.put(i, "n" + i);
        for (int key : open.keySet())
            if (key % 3 != 0) open.remove(key);
        System.out.println(open);

        Map<Size, Integer> stock = new EnumMap<>(Size.class);
        stock.put(Size.LARGE, 1);
        stock.put(Size.SMALL, 2);
        System.out.println(stock + " " + stock.get(null) + " " + stock.containsKey("SMALL"));
        Set<Size> missing = EnumSet.allOf(Size.class);
        missing.removeAll(stock.keySet());
        System.out.println(missing + " " + EnumSet.of(Size.LARGE, Size.SMALL));

        Queue<Integer> heap = new PriorityQueue<>(List.of(5, 2, 8, 1, 9, 4));
        heap.removeIf(number -> number % 2 == 0);
        while (!heap.isEmpty()) System.out.println(heap.poll());

        UUID id = UUID.fromString("f81d4fae-7dec-11d0-a765-00a0c91e6bf6");
        System.out.println(id + " " + id.hashCode() + " " + new UUID(1, -1) + " " + id.compareTo(new UUID(1, -1)));
    }
}
