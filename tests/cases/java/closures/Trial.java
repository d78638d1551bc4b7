package trial;

import java.util.*;
import java.util.function.*;

public class Trial {
    private int base = 100;

    class Inner {
        int offset = base + 1;
        class Deeper { int sum() { return base + offset + Trial.this.base; } }
    }
    class Special extends Inner { Special() { offset++; } }

    static abstract class Greeter {
        final String first;
        Greeter(String prefix) { first = prefix + greet(); }
        abstract String greet();
    }

    String describe() { return "base " + base; }

    void instance(int step) {
        Supplier<Supplier<Integer>> nested = () -> () -> base += step;
        nested.get().get();
        Supplier<String> described = this::describe;
        System.out.println(described.get());
        class Countdown {
            final int from;
            Countdown() { this(2); }
            Countdown(int from) { this.from = from; }
            int total() { return from == 0 ? base : step + new Countdown(from - 1).total(); }
        }
        Supplier<Countdown> maker = Countdown::new;
        System.out.println(maker.get().total());
        Runnable runnable = new Runnable() {
            int base = 1;
            { base += step; }
            public void run() {
                Runnable inner = () -> System.out.println(base + " " + Trial.this.base + " " + describe() + step);
                inner.run();
            }
        };
        runnable.run();
        System.out.println(new Special().new Deeper().sum());
    }

    public static void run() {
        Trial trial = new Trial();
        trial.instance(5);
        System.out.println(trial.new Inner().offset);
        String name = "Ann" + trial.base;
        System.out.println(new Greeter("> ") { String greet() { return name; } }.first);
        List<Supplier<Integer>> suppliers = new ArrayList<>();
        for (int each : new int[] {1, 2, 3}) suppliers.add(() -> each * each);
        for (Supplier<Integer> supplier : suppliers) System.out.print(supplier.get() + " ");
        BiFunction<Integer, Integer, Integer> larger = Math::max;
        Function<String, Integer> parse = Integer::parseInt;
        BinaryOperator<String> join = String::concat;
        Function<Integer, int[]> array = int[]::new;
        UnaryOperator<String> shout = s -> { if (s.isEmpty()) return "?"; return s + "!"; };
        System.out.println(larger.apply(parse.apply("4"), 3) + join.apply("a", shout.apply("b")) + array.apply(2).length);
        StringBuilder text = new StringBuilder("x");
        Consumer<String> append = text::append;
        text = new StringBuilder("y");
        append.accept("z");
        System.out.println(text);
        List.of(1, 2).forEach(System.out::println);
        Predicate<String> empty = String::isEmpty;
        System.out.println(empty.negate().and(s -> s.length() < 3).test("ab"));
    }
}
