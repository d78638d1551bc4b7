package shop;

public class Printer {
    public static String of(int n) { return "int"; }
    public static String of(double n) { return "double"; }
    public static String of(String s) { return "String"; }
    public static String of(Object o) { return "Object"; }
    public static String of(int... all) { return "varargs " + all.length; }
}
