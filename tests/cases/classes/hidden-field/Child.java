package shop;

public class Child extends Parent {
    private int size = 2;
    public int own() { return size * 10 + super.size; }
}
