package trial;

import java.util.*;
import java.util.function.*;

public class Trial {
    static class Box<T> {
        T value;
        Box(T value) { this.value = value; }
        <R> Box<R> map(Function<? super T, ? extends R> f) { return new Box<>(f.apply(value)); }
    }

    static class Counter extends Box<Integer> {
        Counter() { super(0); }
        void add() { value++; value += 2; }
    }

    interface Source<T> { T next(); default String twice() { return next() + "," + next(); } }
    static class Numbers { int n; public Integer next() { return ++n; } }
    static class NumberSource extends Numbers implements Source<Integer> {}

    static abstract class Animal implements Comparable<Animal> {
        abstract String name();
        Animal self() { return this; }
        public int compareTo(Animal other) { return name().compareTo(other.name()); }
        public String toString() { return name(); }
    }
    static class Dog extends Animal { String name() { return "dog"; } Dog self() { return this; } String bark() { return "woof"; } }
    static class Cat extends Animal { String name() { return "cat"; } }

    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    static <T> T first(List<? extends T> a, List<? extends T> b) { return a.isEmpty() ? b.get(0) : a.get(0); }
    static <T extends Animal & Runnable> String both(T t) { t.run(); return t.name(); }
    static class Horse extends Animal implements Runnable {
        String name() { return "horse"; }
        public void run() { System.out.println("gallop"); }
    }
    static double sum(Collection<? extends Number> all) {
        double total = 0;
        for (Number n : all) total += n.doubleValue();
        return total;
    }
    static void fill(List<? super Integer> to) { to.add(7); Object read = to.get(0); System.out.println(read); }
    @SafeVarargs static <T> int count(T... all) { return all.length; }

    static class Range implements Iterable<Integer> {
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int at;
                public boolean hasNext() { return at < 3; }
                public Integer next() { return at++; }
            };
        }
    }

    public static void run() {
        System.out.println(new Box<>("four").map(String::length).map(n -> n * 1.5).value + 1);
        Counter counter = new Counter();
        counter.add();
        System.out.println(counter.value);
        Source<Integer> source = new NumberSource();
        System.out.println(source.twice());
        Animal dog = new Dog();
        System.out.println(dog.self() + " " + new Dog().self().bark());
        System.out.println(larger(3, 4) + larger(1, 0) + larger("a", "b"));
        System.out.println(first(new ArrayList<Dog>(), List.of(new Cat())).name());
        System.out.println(both(new Horse()));
        System.out.println(sum(Arrays.asList(1, 2.5, 3L)));
        fill(new ArrayList<Object>(List.of("text")));
        System.out.println(count() + " " + count(1, "a") + " " + count(new String[] {"a", "b", "c"}) + " " + count(new int[5]));
        for (long each : new Range()) System.out.print(each);
        List<Animal> animals = new ArrayList<>(List.of(new Dog(), new Cat()));
        Collections.sort(animals);
        System.out.println(animals);
        animals.sort(Comparator.comparing(Animal::name).reversed());
        System.out.println(animals);
        Map<String, List<Integer>> groups = new HashMap<>();
        groups.computeIfAbsent("k", key -> new ArrayList<>()).add(5);
        for (var entry : groups.entrySet()) System.out.println(entry.getKey().length() + entry.getValue().get(0));
        List<Integer> numbers = new ArrayList<>(List.of(10, 20, 1));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(1));
        System.out.println(numbers);
        List polluted = new ArrayList<String>(List.of("text"));
        List<Integer> wrong = polluted;
        Object untouched = wrong.get(0);
        System.out.println(untouched);
    }
}
