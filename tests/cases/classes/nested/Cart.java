package shop;

public class Cart {
    public enum State {
        OPEN, PAID
    }
    public static class Line {
        private int count;
        public Line(int count) { this.count = count; }
        public int getCount() { return count; }
    }
    private State state = State.OPEN;
    public State getState() { return state; }
    public void setState(State state) { this.state = state; }
}
