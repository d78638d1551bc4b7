// Writes runtime/java/unicode_tables.c from the JDK's character data:
//     java tests/library/UnicodeTables.java | clang-format > runtime/java/unicode_tables.c
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

public class UnicodeTables {
    private static final int LONGEST_RUN = 1023;

    public static void main(String[] arguments) {
        System.out.println("/* Unicode data as Java " + Runtime.version().feature()
                + " has it, written by tests/library/UnicodeTables.java. */");
        System.out.println("#include \"unicode_tables.h\"");
        printSet("digit", Character::isDigit);
        printSet("letter", Character::isLetter);
        printSet("upper", Character::isUpperCase);
        printSet("lower", Character::isLowerCase);
        printRuns("to_upper", c -> Character.toUpperCase(c) - c, true);
        printRuns("to_lower", c -> Character.toLowerCase(c) - c, true);
        printLongUpperCases();
    }

    private static void printSet(String name, IntPredicate has) {
        printRuns(name, c -> has.test(c) ? 1 : 0, false);
    }

    /** A run has one value, which is not zero. */
    private static void printRuns(String name, IntUnaryOperator value, boolean hasShifts) {
        StringJoiner runs = new StringJoiner(", "), shifts = new StringJoiner(", ");
        int count = 0;
        for (int first = 0; first <= Character.MAX_CODE_POINT; first++) {
            int own = value.applyAsInt(first);
            if (own == 0) continue;
            int step = value.applyAsInt(first + 1) == 0 ? 2 : 1;
            int last = first;
            while (last + step - first <= LONGEST_RUN && value.applyAsInt(last + step) == own
                    && (step == 1 || value.applyAsInt(last + 1) == 0))
                last += step;
            runs.add(String.format("0x%08x", first << 11 | (last - first) << 1 | step - 1));
            shifts.add(String.valueOf(own));
            count++;
            first = last;
        }
        System.out.printf("%nstatic const uint32_t unicode_%s[] = {%s};%n", name, runs);
        if (hasShifts)
            System.out.printf("static const int32_t unicode_%s_shifts[] = {%s};%n", name, shifts);
        System.out.printf("const drl_runs drl_%s_runs = {unicode_%s, %s, %d};%n", name, name,
                hasShifts ? "unicode_" + name + "_shifts" : "NULL", count);
    }

    private static void printLongUpperCases() {
        StringJoiner rows = new StringJoiner(", ");
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            String upper = Character.toString(c).toUpperCase(Locale.ROOT);
            if (upper.length() > 1)
                rows.add(String.format("{0x%04x, 0x%04x, 0x%04x, 0x%04x}", c, (int) upper.charAt(0),
                        (int) upper.charAt(1), upper.length() > 2 ? (int) upper.charAt(2) : 0));
        }
        System.out.printf("%nconst uint16_t drl_long_upper_cases[][4] = {%s, {0, 0, 0, 0}};%n", rows);
    }
}
