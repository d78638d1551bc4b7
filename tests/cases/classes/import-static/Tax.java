package shop;

public class Tax {
    public enum Band {
        LOW, HIGH
    }
    public static final double RATE = 0.5;
}
