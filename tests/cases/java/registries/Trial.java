package trial;

import java.util.*;

public class Trial {
    static class Unit {
        static final List<Unit> ALL = new ArrayList<>();
        static final Unit METRE = new Unit("m"), SECOND = new Unit("s");
        final String sign;
        Unit(String sign) { this.sign = sign; ALL.add(this); }
        public String toString() { return sign; }
    }

    enum Coin {
        PENNY(1), DIME(10);
        static class Index { static final Map<Integer, Coin> BY_VALUE = new TreeMap<>(); }
        Coin(int value) { Index.BY_VALUE.put(value, this); }
        static Coin of(int value) { return Index.BY_VALUE.get(value); }
    }

    @SafeVarargs static <T> T[] all(T... values) { return values; }

    public static void run() {
        String[] words = all("a", "b");
        Integer[] numbers = all(1, 2);
        System.out.println(Unit.ALL + " " + Coin.of(10) + words[1] + numbers[1]);
    }
}
