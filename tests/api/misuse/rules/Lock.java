package every;

public class Lock {
    private int turns;
    private final int[] pins = {1, 2};

    public Lock() {}
    public Lock(Lock like) { turns = like == null ? 0 : like.turns; }

    public int getTurns() { return turns; }
    public void turn() { turns++; }
    public boolean isLike(Lock other) { return other != null && turns == other.turns; }
    public String describe() { return "lock"; }
    public static int most() { return 9; }
}
