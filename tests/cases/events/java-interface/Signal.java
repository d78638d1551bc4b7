package model;

public interface Signal {
    String getName();
}
