package shapes;

public abstract class Shape {
    public abstract double area();
    public String describe() { return "area " + area(); }
}
