package maths;

public class Product {
    private int value;
    public int getValue() { return value; }
    public void setValue(int value) { this.value = value; }
}
