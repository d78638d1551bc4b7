package model;

public class Bell implements Signal {
    private String name;

    public String getName() { return name; }
}
