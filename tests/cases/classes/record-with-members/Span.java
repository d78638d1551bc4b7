package shop;

public record Span(int low, int high) {
    public Span {
        if (low > high) {
            int swap = low;
            low = high;
            high = swap;
        }
    }
    public int length() { return high - low; }
}
