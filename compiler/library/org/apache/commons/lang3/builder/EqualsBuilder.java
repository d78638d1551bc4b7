// equals(), field by field. There is no reflection.
package org.apache.commons.lang3.builder;

import drl2c.AnyArray;
import java.util.List;
import java.util.Objects;

public class EqualsBuilder {
    private boolean isEqual = true;

    public EqualsBuilder appendSuper(boolean isSuperEqual) {
        isEqual &= isSuperEqual;
        return this;
    }

    public EqualsBuilder append(boolean left, boolean right) { return appendSuper(left == right); }
    public EqualsBuilder append(long left, long right) { return appendSuper(left == right); }

    public EqualsBuilder append(double left, double right) {
        return appendSuper(Double.compare(left, right) == 0);
    }

    public EqualsBuilder append(Object left, Object right) {
        if (!isEqual) return this;
        if (!AnyArray.is(left) || right == null) return appendSuper(Objects.equals(left, right));
        if (left.getClass() != right.getClass()) return appendSuper(false);
        List<Object> lefts = AnyArray.elementsOf(left), rights = AnyArray.elementsOf(right);
        isEqual = lefts.size() == rights.size();
        for (int i = 0; isEqual && i < lefts.size(); i++) append(lefts.get(i), rights.get(i));
        return this;
    }

    public boolean isEquals() { return isEqual; }
    public Boolean build() { return isEqual; }
}
