package shop;

import java.util.ArrayList;
import java.util.List;

public final class Tax {
    public static final int THRESHOLD = 2 * 5;
    public static final List<String> NAMES = new ArrayList<>();
    public static int calls;
    static {
        NAMES.add("vat");
    }
    public static double on(int price) {
        calls++;
        return price * 0.25;
    }
}
