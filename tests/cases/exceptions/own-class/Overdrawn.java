package shop;

public class Overdrawn extends Exception {
    private final int missing;
    public Overdrawn(int missing) {
        super("short by " + missing);
        this.missing = missing;
    }
    public int getMissing() { return missing; }
}
