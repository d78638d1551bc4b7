package plant;

public class Sensor {
    private final String name;
    private final double celsius;

    public Sensor(String name, double celsius) {
        this.name = name;
        this.celsius = celsius;
    }

    public String getName() {
        return name;
    }

    public boolean isOverheating() {
        return celsius > 90;
    }
}
