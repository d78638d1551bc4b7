package model;

public class Call {
    private String name;
    private long began;
    private long length;

    public String getName() { return name; }
    public long getBegan() { return began; }
    public long getLength() { return length; }
}
