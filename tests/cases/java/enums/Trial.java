package trial;

import java.util.*;
import java.util.function.IntBinaryOperator;

public class Trial {
    interface Labelled { default String label() { return "plain"; } }

    enum Op implements IntBinaryOperator, Labelled {
        PLUS("+", 1) { public int applyAsInt(int a, int b) { return a + b; } },
        TIMES("*", 2) {
            public int applyAsInt(int a, int b) { return a * b * rank / 2; }
            public String toString() { return "<" + super.toString() + ">"; }
            public String label() { return "fancy"; }
        },
        FIRST { public int applyAsInt(int a, int b) { return a; } };

        private static final Map<String, Op> BY_SIGN = new HashMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }

        final String sign;
        final int rank;
        int uses;
        Op(String sign, int rank) { this.sign = sign; this.rank = rank; }
        Op() { this("<", 0); }
        static Op of(String sign) { return BY_SIGN.get(sign); }
    }

    enum Level {
        LOW(null), HIGH(LOW) { String describe() { return super.describe() + "!"; } };
        final Level below;
        Level(Level below) { this.below = below; }
        String describe() { return name().toLowerCase(); }
    }

    public static void run() {
        for (Op op : Op.values()) {
            IntBinaryOperator operator = op;
            op.uses += 2;
            System.out.println(op + " " + op.name() + op.ordinal() + op.sign + operator.applyAsInt(3, 4) + op.label() + op.uses);
        }
        System.out.println(Op.of("*") + " " + Op.of("?") + " " + Op.valueOf("PLUS").compareTo(Op.FIRST));
        System.out.println(Level.HIGH.below + " " + Level.LOW.below + " " + Level.HIGH.describe());
        Object object = Level.LOW;
        System.out.println((object == Level.LOW) + " " + (object instanceof Level) + " " + (object instanceof Op) + " " + Level.LOW.equals(object));
        System.out.println(switch (Level.valueOf("HIGH")) { case LOW -> 1; case HIGH -> 2; });
        try {
            Level.valueOf("MIDDLE");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
