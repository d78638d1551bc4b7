// A time zone. UTC is the only one, and the default.
package java.time;

public class ZoneId {
    private final String id;

    ZoneId(String id) { this.id = id; }

    public static ZoneId systemDefault() { return new ZoneId("UTC"); }
    public static ZoneId of(String id) {
        if (id.equals("Z")) return ZoneOffset.UTC;
        if (id.equals("UTC") || id.equals("GMT") || id.equals("Etc/UTC")) return new ZoneId(id);
        throw new UnsupportedOperationException("drl2c supports no time zone but UTC: " + id);
    }

    public String getId() { return id; }
    public boolean equals(Object other) {
        return other instanceof ZoneId && id.equals(((ZoneId) other).id);
    }
    public int hashCode() { return id.equals("Z") ? 0 : id.hashCode(); }
    public String toString() { return id; }
}
