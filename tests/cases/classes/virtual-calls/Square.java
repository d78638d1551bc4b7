package shapes;

public class Square extends Shape {
    double side;
    public double area() { return side * side; }
    @Override
    public String describe() { return "square of " + super.describe(); }
}
