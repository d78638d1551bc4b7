package shop;

import java.util.Objects;

public class Tag {
    private final String text;
    public Tag(String text) { this.text = text; }
    @Override
    public boolean equals(Object o) {
        if (this == o) return true;
        if (o == null || getClass() != o.getClass()) return false;
        return text.equalsIgnoreCase(((Tag) o).text);
    }
    @Override
    public int hashCode() { return Objects.hash(text.toLowerCase()); }
    @Override
    public String toString() { return "Tag{" + "text='" + text + '\'' + '}'; }
}
