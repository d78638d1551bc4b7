package jdk;

public class Reals {
    // Java 17 gets the last digit wrong near 1e25, and prints a few subnormals shorter.
    private static boolean isOrdinary(double size, double least) {
        return !(size > 9e24 && size < 8e25) && !(size > 0 && size < least);
    }

    private static double any(Dice dice) {
        switch (dice.below(6)) {
        case 0: return Double.longBitsToDouble(dice.nextLong());
        case 1: return dice.below(10000000) / 100.0;
        case 2: return dice.ofAnySize();
        case 3: return dice.below(1000) / (double) dice.below(1000);
        case 4: return Double.longBitsToDouble((long) dice.below(2048) << 52);
        default: return Float.intBitsToFloat((int) dice.nextLong());
        }
    }

    public static void round(Dice dice) {
        double value = any(dice);
        if (isOrdinary(Math.abs(value), 1e-320)) dice.record("" + value);
        if (isOrdinary(Math.abs((float) value), 1e-41)) dice.record("" + (float) value);

        String text = dice.pick("", "-", " +") + dice.pick("", "0", "" + (dice.ofAnySize() >>> 1))
            + dice.pick("", ".", ".000", ".") + dice.pick("", "5", "" + (dice.nextLong() >>> 1))
            + dice.pick("", "e", "E" + dice.between(-50, 50), "e" + dice.between(-350, 320))
            + dice.pick("", "", "f", "D ", "", "", "x");
        try {
            dice.record(text + " " + Double.doubleToLongBits(Double.parseDouble(text)) + " "
                + Float.floatToIntBits(Float.parseFloat(text)));
        } catch (NumberFormatException e) {
            dice.record(text + " is refused");
        }
    }
}
