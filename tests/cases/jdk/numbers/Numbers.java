package jdk;

public class Numbers {
    private static long whole(Dice dice) {
        long[] edges = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
        return dice.below(4) == 0 ? edges[dice.below(edges.length)] : dice.ofAnySize();
    }

    private static double real(Dice dice) {
        double[] edges = {0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
                0.49999999999999994, -0.5, 4503599627370497.0, 1e19, -1e19};
        return dice.below(4) == 0 ? edges[dice.below(edges.length)] : dice.ofAnySize() / 4.0;
    }

    private static Number box(Dice dice, int kind) {
        long value = dice.below(2) == 0 ? dice.below(3) : whole(dice);
        switch (kind) {
        case 0: return (byte) value;
        case 1: return (short) value;
        case 2: return (int) value;
        case 3: return value;
        case 4: return (float) (value % 1000) / 8;
        default: return (value % 100000) / 8.0;
        }
    }

    private static String bits(double value) { return Long.toHexString(Double.doubleToLongBits(value)) + " "; }

    private static String numeral(Dice dice) {
        return dice.pick("", "", "", "-", "+", " ") + dice.pick("", "", "0")
                + (dice.below(9) == 0 ? "" : Long.toString(whole(dice), dice.below(4) == 0 ? 16 : 10).replace("-", ""));
    }

    private static Object of(Dice dice, int method, long a, long b, double x, double y) {
        int i = (int) a, j = (int) b, radix = dice.below(3) == 0 ? dice.between(1, 37) : 10;
        switch (method) {
        case 0: return Integer.parseInt(numeral(dice), radix);
        case 1: return Long.valueOf(numeral(dice), radix);
        case 2: return Short.parseShort(numeral(dice)) + " " + Byte.valueOf(numeral(dice));
        case 3: return Integer.toString(i, radix) + " " + Long.toString(a, radix);
        case 4: return Integer.toHexString(i) + " " + Long.toOctalString(a) + " " + Integer.toBinaryString(j);
        case 5: return Math.addExact(i, j) + " " + Math.subtractExact(i, j);
        case 6: return Math.addExact(a, b) + " " + Math.subtractExact(a, b);
        case 7: return Math.multiplyExact(a, b) + " " + Math.multiplyExact(i, j);
        case 8: return Math.floorDiv(a, b) + " " + Math.floorMod(a, b);
        case 9: return Math.floorDiv(i, j) + " " + Math.floorMod(i, j) + " " + Math.toIntExact(a);
        case 10: return Math.abs(i) + " " + Math.abs(a) + " " + Math.max(i, j) + " " + Math.min(a, b);
        case 11: return Long.bitCount(a) + " " + Integer.bitCount(i) + " " + Long.signum(a) + " " + Long.hashCode(a);
        case 12: return Math.round(x) + " " + Math.round((float) x) + " " + (int) x + " " + (long) x;
        case 13: return bits(Math.max(x, y)) + bits(Math.min(x, y)) + bits(Math.abs(x)) + bits(Math.signum(x));
        case 14: return bits(Math.floor(x)) + bits(Math.ceil(x)) + bits(Math.rint(x)) + bits(Math.sqrt(x));
        case 15: return Double.compare(x, y) + " " + Double.hashCode(x) + " " + Float.hashCode((float) x)
                + Double.isFinite(x) + Double.isInfinite(x) + Double.isNaN(x);
        case 16: return Boolean.parseBoolean(dice.pick("true", "TRUE", "tRue", "yes", "", "true ", null));
        default: return ofBoxes(box(dice, method % 6), box(dice, dice.below(2) == 0 ? method % 6 : dice.below(6)));
        }
    }

    private static String ofBoxes(Number left, Number right) {
        String order = left.getClass() == right.getClass() ? "" + ((Comparable<Number>) left).compareTo(right) : "";
        return left.getClass().getSimpleName() + " " + left + " " + left.hashCode() + " " + left.intValue() + " "
                + left.longValue() + " " + bits(left.floatValue()) + bits(left.doubleValue()) + left.equals(right) + order;
    }

    public static void round(Dice dice) {
        int method = dice.below(23);
        Object result;
        try {
            result = of(dice, method, whole(dice), whole(dice), real(dice), real(dice));
        } catch (RuntimeException fault) {
            result = fault;
        }
        dice.record(method + ": " + result);
    }
}
