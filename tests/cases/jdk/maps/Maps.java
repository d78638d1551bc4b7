package jdk;

import java.util.*;

public class Maps {
    // "Aa" and "BB" have the same hash.
    private static String key(Dice dice) {
        return dice.below(30) == 0 ? null : dice.pick("Aa", "BB", "c") + dice.pick("Aa", "BB", "", "d");
    }

    private static Object ofMap(Dice dice, Map<String, Integer> map) {
        String key = key(dice);
        int value = dice.below(6);
        switch (dice.below(16)) {
        case 0: return map.remove(key);
        case 1: return map.get(key) + " " + map.getOrDefault(key, -1) + map.containsKey(key) + map.containsValue(value);
        case 2: return map.putIfAbsent(key, value);
        case 3: return map.merge(key, value, (old, next) -> old.equals(next) ? null : Integer.valueOf(old + next));
        case 4: return map.computeIfAbsent(key, own -> value);
        case 5: return map.compute(key, (own, old) -> value == 0 ? null : Integer.valueOf(value));
        case 6: return map.keySet().remove(key) + " " + map.values().remove(value);
        case 7: return map.entrySet().removeIf(entry -> entry.getValue() == value);
        case 8:
            for (Map.Entry<String, Integer> entry : map.entrySet()) entry.setValue((entry.getValue() + 1) % 6);
            return map.entrySet() + " " + map.entrySet().hashCode();
        case 9: return map.hashCode() + " " + map.equals(new LinkedHashMap<>(map)) + map.keySet() + map.values();
        case 10:
            for (String own : map.keySet())
                if (own != null && own.equals(key)) map.remove(own);
            return "walked";
        case 11: return Collections.unmodifiableMap(map).put(key, value);
        default: return map.put(key, value);
        }
    }

    private static Object ofSet(Dice dice, Set<String> set, Set<String> others) {
        String key = key(dice);
        switch (dice.below(8)) {
        case 0: return set.remove(key);
        case 1: return set.contains(key) + " " + set.hashCode() + set.equals(others) + set.equals(new LinkedHashSet<>(set));
        case 2: return set.addAll(others);
        case 3: return set.retainAll(new ArrayList<>(others));
        case 4: return Set.of(key, key(dice)).contains(key(dice));
        default: return set.add(key);
        }
    }

    private static Object ofSorted(Dice dice, TreeMap<String, Integer> map, TreeSet<String> set) {
        String key = "" + key(dice);
        return map.floorEntry(key) + " " + map.higherKey(key) + " " + set.lower(key) + " " + set.ceiling(key) + " "
                + set.pollLast() + " " + map.firstKey() + " " + set.first();
    }

    public static void round(Dice dice) {
        int kind = dice.below(3);
        Comparator<String> order = kind == 1 ? null : Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder());
        TreeMap<String, Integer> sortedMap = new TreeMap<>(order);
        TreeSet<String> sortedSet = new TreeSet<>(order);
        Map<String, Integer> map = kind == 0 ? new LinkedHashMap<>() : sortedMap;
        Set<String> set = kind == 0 ? new LinkedHashSet<>() : sortedSet;
        for (int step = 0; step < 30; step++) {
            int part = dice.below(8);
            Object result;
            try {
                result = part < 5 ? ofMap(dice, map) : part < 7 ? ofSet(dice, set, map.keySet()) : ofSorted(dice, sortedMap, sortedSet);
            } catch (RuntimeException fault) {
                result = fault.getClass().getName();
            }
            dice.record(kind + ": " + result + " " + map + set);
        }
    }
}
