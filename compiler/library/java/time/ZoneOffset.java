// A zone's distance from UTC, which is always none.
package java.time;

public final class ZoneOffset extends ZoneId {
    public static final ZoneOffset UTC = new ZoneOffset();

    private ZoneOffset() { super("Z"); }

    public int getTotalSeconds() { return 0; }
}
