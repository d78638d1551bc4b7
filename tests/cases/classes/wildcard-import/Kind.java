package shop;

public enum Kind {
    FOOD, TOOL
}
