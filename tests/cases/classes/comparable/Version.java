package shop;

public class Version implements Comparable<Version> {
    int major;
    int minor;
    public int compareTo(Version other) {
        return major != other.major ? major - other.major : Integer.compare(minor, other.minor);
    }
    public String toString() { return major + "." + minor; }
}
