package shop;

public class Client {
    private int years;

    public int getВозраст() { return years; }
    public void setВозраст(int value) { years = value; }
}
