package shop;

public class Parent {
    protected int size = 1;
    public int parents() { return size; }
}
