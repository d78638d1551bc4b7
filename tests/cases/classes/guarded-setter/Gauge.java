package shop;

public class Gauge {
    private int level;
    private int changes;
    public int getLevel() { return level; }
    public void setLevel(int level) {
        this.level = Math.min(level, 100);
        changes++;
    }
}
