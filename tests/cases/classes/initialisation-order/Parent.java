package shop;

public class Parent {
    int a = note("parent field");
    public Parent() { note("parent constructor sees " + size()); }
    int size() {
        return -1;
    }
    static int note(String text) {
        System.out.println(text);
        return 1;
    }
}
