package shop;

import java.util.ArrayList;
import java.util.List;

public class Ledger {
    private final List<String> lines = new ArrayList<>();
    private long total;
    public void book(String name, int amount) {
        total += amount;
        lines.add(name + ": " + amount);
    }
}
