package jdk;

import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

public class Streams {
    private static Stream<String> staged(Dice dice, Stream<String> words) {
        int count = dice.below(6);
        switch (dice.below(9)) {
        case 0: return words.filter(word -> word.length() != count);
        case 1: return words.map(String::toUpperCase);
        case 2: return words.sorted();
        case 3: return words.sorted(Comparator.comparingInt(String::length).reversed());
        case 4: return words.distinct();
        case 5: return words.limit(count);
        case 6: return words.skip(count / 2);
        case 7: return words.flatMap(word -> Stream.of(word, word.substring(1) + "x"));
        default: return Stream.concat(words, Stream.of("end"));
        }
    }

    private static Object ended(Dice dice, Stream<String> words) {
        switch (dice.below(17)) {
        case 0: return words.collect(Collectors.toList());
        case 1: return words.collect(Collectors.joining(", ", "<", ">"));
        case 2: return words.count();
        case 3: return words.anyMatch(word -> word.startsWith("p"));
        case 4: return words.allMatch(word -> word.charAt(3) != 'r');
        case 5: return words.findFirst().map(String::length).orElse(-1);
        case 6: return words.max(Comparator.comparing(String::length));
        case 7: return words.reduce("", (left, right) -> right + left);
        case 8: return words.mapToInt(String::length).sum();
        case 9: return words.mapToDouble(word -> word.length() * 0.1).sum();
        case 10: return words.mapToLong(String::hashCode).average();
        case 11: return new TreeMap<>(words.collect(Collectors.groupingBy(String::length)));
        case 12: return words.collect(Collectors.groupingBy(word -> word.charAt(0), TreeMap::new, Collectors.counting()));
        case 13: return words.collect(Collectors.partitioningBy(word -> word.length() > 3));
        case 14: return new TreeMap<>(words.collect(Collectors.toMap(Function.identity(), String::length)));
        case 15: return IntStream.rangeClosed(1, (int) words.count()).filter(i -> i % 2 == 1).map(i -> i * i).boxed().toList();
        default:
            Random random = new Random(words.count());
            return random.nextInt(1000) + " " + random.nextInt(64) + " " + random.nextLong() + " " + random.nextDouble();
        }
    }

    public static void round(Dice dice) {
        List<String> words = new ArrayList<>();
        for (int i = dice.below(8); i > 0; i--) words.add(dice.pick("fig", "pear", "plum", "apple", "cherry", "yam"));
        Stream<String> stream = words.stream();
        for (int i = dice.below(4); i > 0; i--) stream = staged(dice, stream);
        try {
            dice.record(words + ": " + ended(dice, stream));
        } catch (RuntimeException fault) {
            dice.record(words + ": " + fault);
        }
    }
}
