package trial;

public class Trial {
    static String text = "field";

    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; }
        public void close() { System.out.println("close " + name); }
    }

    static class Failing implements AutoCloseable {
        public void close() { throw new IllegalStateException("closing"); }
    }

    record Point(int x, int y) {
        Point { if (x < 0) x = 0; }
        Point(int both) { this(both, both); }
    }

    static String size(Object o) {
        if (!(o instanceof String s)) return o instanceof Point p && p.x() > 1 ? "far " + p : "other";
        return "string " + s.length();
    }

    static String shadow(Object o) {
        if (o instanceof String text) System.out.println(text);
        return text;
    }

    static int afterFinally() {
        int n = 1;
        try { return n; } finally { n = 2; System.out.println("finally " + n); }
    }

    static String fall(int n) {
        final int two = 2;
        String out = "";
        switch (n) {
            case 1: int shared; out += "one";
            case two: shared = 5; out += shared; break;
            default: out += "default";
            case 9: out += "nine";
        }
        return out;
    }

    public static void run() {
        outer:
        for (int i = 0; i < 4; i++) {
            for (int j = 0; ; j++) {
                if (j == i) continue outer;
                if (i == 3) break outer;
                switch (j) { case 0: continue; default: break; }
                System.out.println(i + "," + j);
            }
        }
        block: { if (text != null) break block; System.out.println("skipped"); }
        int n = 0;
        do { if (++n < 3) continue; break; } while (true);
        System.out.println(n + size("abc") + size(new Point(2)) + size(new Point(-1, 0)) + size(null));
        System.out.println(shadow("local"));
        System.out.println(afterFinally());
        System.out.println(fall(1) + fall(2) + fall(3) + fall(9));
        var kind = switch (text) {
            case "a", "b" -> 1;
            case "field" -> { long sum = 0; for (int i = 0; i < 9; i++) { if (i == 4) yield sum; sum += i; } yield -1; }
            default -> throw new IllegalStateException();
        };
        System.out.println(kind);
        int assigned;
        if (n > 0 && (assigned = n) > 1) System.out.println(assigned);
        try (Resource a = new Resource("a"); Resource b = new Resource("b")) {
            throw new IllegalArgumentException("inside");
        } catch (IllegalStateException | IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try (Failing f = new Failing()) {
            throw new IllegalArgumentException("first");
        } catch (RuntimeException e) {
            System.out.println(e.getMessage());
        }
        Object o = 1;
        while (!(o instanceof String done)) o = "now";
        System.out.println(done + new Point(1, 2).equals(new Point(1, 2)) + new Point(3, 4).hashCode());
    }
}
