// Only the locales that change no result.
package java.util;

public enum Locale {
    ROOT, ENGLISH, US;

    public static Locale getDefault() { return US; }

    public String toString() { return this == ROOT ? "" : this == ENGLISH ? "en" : "en_US"; }
}
