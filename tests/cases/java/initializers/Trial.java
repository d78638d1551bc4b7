package trial;

import java.util.*;

public class Trial {
    static class Late { static int total = Early.SEED.size() * 10; }
    static class Early {
        static final List<String> SEED = new ArrayList<>();
        static int early = peek();
        static int later = 5;
        static { SEED.add("a"); SEED.add("b"); }
        static int peek() { return later; }
    }
    interface Limits { int MOST = 3; List<String> NAMES = List.of("x"); }

    static class Parent {
        String name = say("parent field");
        { say("parent block"); }
        Parent() { this(1); say("parent ()"); }
        Parent(int n) { say("parent (int) sees " + peek()); }
        String peek() { return "parent"; }
        static String kind() { return "static parent"; }
        private String secret() { return "parent's secret"; }
        String reveal() { return secret(); }
    }
    static class Child extends Parent implements Limits {
        String name = say("child field");
        final int constant = 7;
        int plain = 8;
        Child() { say("child () " + MOST + NAMES); }
        String peek() { return name + constant + plain; }
        static String kind() { return "static child"; }
        String secret() { return "child's secret"; }
    }

    static String say(String text) { System.out.println(text); return text; }

    public static void run() {
        System.out.println(Late.total + " " + Early.early + " " + Early.later);
        Child child = new Child();
        Parent parent = child;
        System.out.println(parent.name + ", " + child.name + ", " + parent.kind() + ", " + parent.reveal());
    }
}
