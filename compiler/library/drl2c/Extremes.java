// What min and max keep of the values that come and go. While they go in the order in which they
// came, as in a window, each step takes amortised constant time. Otherwise it is logarithmic.
package drl2c;

public final class Extremes {
    // One match's value. The greatest key is the best, so for min the keys are inverted.
    public static class Rank {
        long key;
        int place; // in the heap, or -1

        Rank(long key) { this.key = key; }
        void arrive(long number) {}
        boolean beats(Rank other) { return key > other.key; }
    }

    // Here the key is the order of arrival, since of equal values the first is the result.
    static final class ObjectRank extends Rank {
        final Comparable value;
        final boolean isLeast;

        ObjectRank(Comparable value, boolean isLeast) {
            super(0);
            this.value = value;
            this.isLeast = isLeast;
        }
        void arrive(long number) { key = number; }
        boolean beats(Rank other) {
            int order = value.compareTo(((ObjectRank) other).value);
            return order == 0 ? key < other.key : order < 0 == isLeast;
        }
    }

    // A circular buffer.
    static final class Row {
        private Rank[] ranks = new Rank[2];
        private int first;
        int size;

        Rank get(int index) { return ranks[(first + index) & (ranks.length - 1)]; }
        void set(int index, Rank rank) { ranks[(first + index) & (ranks.length - 1)] = rank; }
        void dropLast() { set(--size, null); }
        void dropFirst() {
            set(0, null);
            first = (first + 1) & (ranks.length - 1);
            size--;
        }
        void append(Rank rank) {
            if (size == ranks.length) {
                Rank[] larger = new Rank[size * 2];
                for (int i = 0; i < size; i++) larger[i] = get(i);
                ranks = larger;
                first = 0;
            }
            set(size++, rank);
        }
    }

    private final Row queue = new Row();   // in the order of arrival
    private final Row leaders = new Row(); // those of the queue that no later one beats
    private final Row heap = new Row();    // those that were older than one that left out of turn
    private long arrivals;

    public static Rank ofWhole(long value, boolean isLeast) {
        return new Rank(isLeast ? ~value : value);
    }
    public static Rank ofReal(double value, boolean isLeast) {
        return ofWhole(ordered(Double.doubleToLongBits(value)), isLeast);
    }
    public static Rank ofObject(Comparable value, boolean isLeast) {
        return value == null ? null : new ObjectRank(value, isLeast);
    }

    // From a double's bits to a number that orders as Double.compare() does, and back.
    private static long ordered(long bits) { return bits < 0 ? bits ^ Long.MAX_VALUE : bits; }

    public boolean isEmpty() { return queue.size == 0 && heap.size == 0; }

    // These three give zero or null if it is empty.
    public long whole(boolean isLeast) {
        return isEmpty() ? 0 : isLeast ? ~best().key : best().key;
    }
    public double real(boolean isLeast) { return Double.longBitsToDouble(ordered(whole(isLeast))); }
    public Comparable object(boolean isLeast) {
        return isEmpty() ? null : ((ObjectRank) best()).value;
    }

    private Rank best() {
        if (heap.size == 0) return leaders.get(0);
        return leaders.size > 0 && leaders.get(0).beats(heap.get(0)) ? leaders.get(0) : heap.get(0);
    }

    public void add(Rank rank) {
        if (rank == null) return;
        rank.place = -1;
        rank.arrive(arrivals++);
        queue.append(rank);
        while (leaders.size > 0 && rank.beats(leaders.get(leaders.size - 1))) leaders.dropLast();
        leaders.append(rank);
    }

    public void remove(Rank rank) {
        if (rank == null) return;
        if (rank.place < 0 && queue.get(0) == rank) {
            dropOldest();
            return;
        }
        while (rank.place < 0) {
            Rank oldest = queue.get(0);
            heap.append(oldest);
            settle(oldest, heap.size - 1);
            dropOldest();
        }
        Rank last = heap.get(heap.size - 1);
        heap.dropLast();
        if (last != rank) settle(last, rank.place);
    }

    private void dropOldest() {
        if (leaders.get(0) == queue.get(0)) leaders.dropFirst();
        queue.dropFirst();
    }

    // Puts it into the heap, from a place that is free.
    private void settle(Rank rank, int place) {
        for (; place > 0 && rank.beats(heap.get((place - 1) / 2)); place = (place - 1) / 2)
            put(heap.get((place - 1) / 2), place);
        for (int child; (child = place * 2 + 1) < heap.size; place = child) {
            if (child + 1 < heap.size && heap.get(child + 1).beats(heap.get(child))) child++;
            if (!heap.get(child).beats(rank)) break;
            put(heap.get(child), place);
        }
        put(rank, place);
    }

    private void put(Rank rank, int place) {
        heap.set(place, rank);
        rank.place = place;
    }
}
