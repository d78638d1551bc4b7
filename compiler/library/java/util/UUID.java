// An identifier of 128 bits. There are no random ones: an engine has no source of chance.
package java.util;

public final class UUID implements Comparable<UUID>, java.io.Serializable {
    private final long high, low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID fromString(String text) {
        String[] parts = text.split("-", -1);
        if (text.length() > 36) throw new IllegalArgumentException("UUID string too large");
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        return new UUID(bits(parts[0], 32) << 32 | bits(parts[1], 16) << 16 | bits(parts[2], 16),
                bits(parts[3], 16) << 48 | bits(parts[4], 48));
    }

    private static long bits(String digits, int count) {
        return Long.parseLong(digits, 16) & (1L << count) - 1;
    }

    private static String digits(long bits, int count) {
        return Long.toHexString(1L << 4 * count | bits & (1L << 4 * count) - 1).substring(1);
    }

    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int hashCode() { return Long.hashCode(high ^ low); }
    public boolean equals(Object other) {
        return other instanceof UUID && compareTo((UUID) other) == 0;
    }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public String toString() {
        return digits(high >> 32, 8) + "-" + digits(high >> 16, 4) + "-" + digits(high, 4) + "-"
                + digits(low >> 48, 4) + "-" + digits(low, 12);
    }
}
