package shop;

public class Page {
    private String address = "a";
    private int mVisits;
    public String getURL() { return address; }
    public int getVisits() { return mVisits; }
    public void setVisits(int visits) { mVisits = visits; }
}
