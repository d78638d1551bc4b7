package shapes;

public class Strip extends Shape {
    double length;
    public double area() { return length; }
}
