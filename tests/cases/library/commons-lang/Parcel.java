package post;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.*;

public class Parcel {
    private final String label;
    private final long grams;
    private final boolean[] seals = {true, false};
    private final String[] stops = {"north", null};

    public Parcel(String label, long grams) {
        this.label = label;
        this.grams = grams;
    }

    public boolean isLabelled() { return StringUtils.isNotBlank(label); }

    public boolean equals(Object object) {
        if (!(object instanceof Parcel)) return false;
        Parcel other = (Parcel) object;
        return new EqualsBuilder().append(label, other.label).append(grams, other.grams)
                .append(seals, other.seals).append(stops, other.stops).isEquals();
    }

    public int hashCode() {
        return new HashCodeBuilder(3, 5).append(label).append(grams).append(seals).append(stops)
                .append(0.5f).append('x').append(true).toHashCode();
    }

    public String toString() {
        return new ToStringBuilder(this, ToStringStyle.SHORT_PREFIX_STYLE).appendSuper("Box[size=2]")
                .append("label", label).append("grams", grams).append("seals", seals).append(stops).toString();
    }
}
