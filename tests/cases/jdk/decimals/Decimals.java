package jdk;

import java.math.*;

public class Decimals {
    private static BigDecimal any(Dice dice) {
        switch (dice.below(6)) {
        case 0: return BigDecimal.valueOf(dice.between(-20, 20) * 5, dice.between(-2, 3));
        case 1: return BigDecimal.valueOf(dice.between(-99999, 99999), 2);
        case 2: return BigDecimal.valueOf(dice.ofAnySize(), dice.between(-10, 25));
        case 3: return new BigDecimal(dice.ofAnySize() + "." + (dice.nextLong() >>> 1) + "e"
                                      + dice.between(-12, 12));
        case 4: return BigDecimal.valueOf(dice.between(-999, 999) / 7.0);
        default: return new BigDecimal(dice.between(-999, 999) / 64.0);
        }
    }

    private static Object apply(int step, BigDecimal a, BigDecimal b, int n, MathContext context) {
        RoundingMode mode = context.getRoundingMode();
        BigInteger i = a.unscaledValue(), j = b.toBigInteger();
        switch (step) {
        case 0: return a.add(b) + " " + a.subtract(b) + " " + a.multiply(b) + " " + a.negate().abs();
        case 1: return a.divide(b);
        case 2: return a.divide(b, n, mode) + " " + a.divide(b, mode.ordinal());
        case 3: return a.divide(b, context);
        case 4: return a.divideToIntegralValue(b) + " " + a.remainder(b);
        case 5: return a.setScale(n, mode);
        case 6: return a.round(context) + " " + a.multiply(b, context) + " " + a.add(b, context);
        case 7: return a.stripTrailingZeros() + " " + a.toPlainString() + " " + a.precision();
        case 8: return a.movePointLeft(n) + " " + a.movePointRight(n) + " " + a.scaleByPowerOfTen(n);
        case 9: return a.compareTo(b) + " " + a.equals(b) + " " + a.hashCode() + " " + a.max(b);
        case 10: return a.longValue() + " " + a.intValue() + " " + Double.doubleToLongBits(a.doubleValue());
        case 11: return a.longValueExact() + " " + a.intValueExact();
        case 12: return a.pow(n % 4);
        case 13: return context.getPrecision() == 0 ? a : a.pow(n * 3, context);
        case 14: return i.add(j) + " " + i.multiply(j) + " " + i.gcd(j) + " " + i.hashCode();
        default: return i.divide(j) + " " + i.remainder(j) + " " + i.mod(j.abs());
        }
    }

    public static void round(Dice dice) {
        BigDecimal a = any(dice), b = any(dice);
        int n = dice.between(-3, 12);
        MathContext context = dice.below(4) == 0 ? MathContext.DECIMAL128
            : new MathContext(dice.below(20), RoundingMode.values()[dice.below(8)]);
        for (int step = 0; step < 16; step++) {
            String given = step + " " + a + " " + b + " " + n + " " + context + ": ";
            try {
                dice.record(given + apply(step, a, b, n, context));
            } catch (ArithmeticException e) {
                dice.record(given + "refused");
            }
        }
    }
}
