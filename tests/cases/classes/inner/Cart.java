package shop;

public class Cart {
    private int price;
    public class Line {
        private int count;
        public int total() { return count * price; }
    }
    public Line line(int count) {
        Line line = new Line();
        line.count = count;
        return line;
    }
}
