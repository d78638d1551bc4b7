package shop;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

public class Sorter {
    public static void byLength(List<String> words, int sign) {
        Collections.sort(words, new Comparator<String>() {
            @Override
            public int compare(String a, String b) {
                return sign * (a.length() - b.length());
            }
        });
    }
}
