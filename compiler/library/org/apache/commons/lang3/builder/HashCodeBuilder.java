// hashCode(), field by field. There is no reflection.
package org.apache.commons.lang3.builder;

import drl2c.AnyArray;

public class HashCodeBuilder {
    private final int factor;
    private int total;

    public HashCodeBuilder() { this(17, 37); }

    public HashCodeBuilder(int start, int factor) {
        if (start % 2 == 0)
            throw new IllegalArgumentException("HashCodeBuilder requires an odd initial value");
        if (factor % 2 == 0)
            throw new IllegalArgumentException("HashCodeBuilder requires an odd multiplier");
        this.factor = factor;
        total = start;
    }

    public HashCodeBuilder append(int value) {
        total = total * factor + value;
        return this;
    }

    public HashCodeBuilder appendSuper(int hash) { return append(hash); }
    public HashCodeBuilder append(boolean value) { return append(value ? 0 : 1); }
    public HashCodeBuilder append(long value) { return append(Long.hashCode(value)); }
    public HashCodeBuilder append(float value) { return append(Float.hashCode(value)); }
    public HashCodeBuilder append(double value) { return append(Double.hashCode(value)); }

    public HashCodeBuilder append(Object value) {
        if (!AnyArray.is(value)) return append(value != null ? value.hashCode() : 0);
        for (Object element : AnyArray.elementsOf(value)) {
            if (value instanceof boolean[]) append(((Boolean) element).booleanValue());
            else append(element);
        }
        return this;
    }

    public int toHashCode() { return total; }
    public int hashCode() { return total; }
    public Integer build() { return total; }
}
