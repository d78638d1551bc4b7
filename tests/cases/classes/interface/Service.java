package shop;

public class Service implements Priced {
    int hours;
    public int getPrice() { return hours * 4; }
    public String label() { return hours + " hours"; }
}
