// Writes runtime/java/unicode_runs.h from the JDK's Unicode data:
//     java tests/jdk/UnicodeKinds.java > runtime/java/unicode_runs.h
public class UnicodeKinds {
    private static final int UPPER = 1, LOWER = 2, UPPER_IF_EVEN = 6, UPPER_IF_ODD = 7;

    // In the order of drl_unicode_kind.
    private static int kind(int character) {
        switch (Character.getType(character)) {
        case Character.UPPERCASE_LETTER: return UPPER;
        case Character.LOWERCASE_LETTER: return LOWER;
        case Character.TITLECASE_LETTER: return 3;
        case Character.MODIFIER_LETTER: case Character.OTHER_LETTER: return 4;
        case Character.DECIMAL_DIGIT_NUMBER: return 5;
        default: return 0;
        }
    }

    private static int runEnd(int start, int run) {
        int end = start;
        while (end <= Character.MAX_CODE_POINT
               && kind(end) == (run < UPPER_IF_EVEN ? run : end % 2 == run % 2 ? UPPER : LOWER))
            end++;
        return end;
    }

    public static void main(String[] arguments) {
        System.out.print("/* The runs of unicode.c. Written by tests/jdk/UnicodeKinds.java from "
            + "Unicode 13. */\n/* clang-format off */\nstatic const uint32_t unicode_runs[] = {");
        for (int start = 0, count = 0; start <= Character.MAX_CODE_POINT; count++) {
            int best = kind(start);
            for (int run : new int[] { UPPER_IF_EVEN, UPPER_IF_ODD })
                if (runEnd(start, run) > runEnd(start, best)) best = run;
            System.out.printf("%s0x%06x,", count % 10 == 0 ? "\n" : " ", start << 3 | best);
            start = runEnd(start, best);
        }
        System.out.println("\n};\n/* clang-format on */");
    }
}
