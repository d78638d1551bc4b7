package shop;

public class Cell {
    public int row;
    public int value;
}
