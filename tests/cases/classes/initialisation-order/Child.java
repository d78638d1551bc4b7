package shop;

public class Child extends Parent {
    int b = note("child field");
    {
        note("child block");
    }
    public Child() { note("child constructor sees " + size()); }
    @Override
    int size() {
        return b;
    }
}
