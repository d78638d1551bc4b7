package model;

public class Call {
    private String name;
    private int seconds;

    public String getName() { return name; }
    public long getMillis() { return seconds * 1000L; }
}
