package walk;

public class Link {
    private String name;
    private Integer rank;
    private Link next;

    public String getName() { return name; }
    public Integer getRank() { return rank; }
    public Link getNext() { return next; }
    public Link skip(int count) { return count == 0 || next == null ? next : next.skip(count - 1); }

    public Link noisy() {
        System.out.print(".");
        return next;
    }
}
