package trial;

public class Trial {
    static final int SHIFT = 33;
    static final String NAME = "n" + SHIFT + 'c' + true;
    static int calls;
    int field;

    static int next() { return ++calls; }
    static String pick(long v) { return "long"; }
    static String pick(Integer v) { return "Integer"; }
    static String pick(Object v) { return "Object"; }
    static String pick(int... v) { return "many"; }
    Trial self() { calls += 10; return this; }

    public static void run() {
        byte b = 127; b++; b += 200; b >>>= 1;
        char c = 'a'; c += 1.7; c++;
        short s = (short) 70000;
        System.out.println(b + " " + c + " " + s + " " + (c + 1) + " " + (char) (c + 1));
        System.out.println((1 << SHIFT) + " " + (1L << SHIFT) + " " + (-17 >> 2) + " " + (-17 >>> 28) + " " + -17 % 5 + " " + NAME);
        System.out.println(Integer.MIN_VALUE / -1 + " " + -2147483648 + " " + 0xFFFFFFFF + " " + 017 + " " + 0b101 + " " + 0x7fffffffffffffffL);
        System.out.println((int) 1e20 + " " + (long) Double.NaN + " " + (byte) 300.7 + " " + (char) -1.0 * 1 + " " + 1 / 2.0f + " " + 0.1f * 3 + " " + 1.0 / 0);
        System.out.println(1 + 2 + "x" + 1 + 2 + null + 'a' + 1);
        int i = 1;
        i += i++ + ++i;
        int[] a = {0, 0, 0, 0};
        int k = 0;
        a[k++] = k++;
        a[next()] += 5;
        a[k] += k = 3;
        System.out.println(i + " " + a[0] + a[1] + a[2] + a[3] + " " + calls);
        Trial t = new Trial();
        t.self().field += 2;
        t.self().field++;
        System.out.println(t.field + " " + calls);
        Integer boxed = 5; boxed++; boxed *= 2;
        Long wide = 12L;
        Character letter = 'x'; letter++;
        System.out.println(boxed + " " + (boxed == 12) + " " + wide.equals(boxed) + " " + (wide > boxed) + " " + letter);
        boolean yes = calls > 0;
        Integer none = null;
        System.out.println((yes ? 1 : 2.0) + " " + (yes ? 'a' : 0) + " " + (yes ? 'a' : i) + " " + (yes ? none : null) + " " + (yes ? "s" : 1));
        Object number = yes ? Integer.valueOf(1) : Double.valueOf(2);
        System.out.println(number);
        System.out.println(pick(1) + pick(boxed) + pick(1.0) + pick() + pick(1, 2) + pick('c'));
        String text = null; text += 1; text += 'c'; text += 1.5f;
        System.out.println(text + (yes ^ true) + (yes & !yes | true) + ~5L);
        int[][] grid = new int[2][3];
        grid[1][2] = 4;
        int[] copy = grid[1].clone();
        copy[2]--;
        System.out.println(grid[1][2] + " " + copy[2] + " " + grid[0].length + " " + (int) (Object) 7 + (long) boxed);
    }
}
