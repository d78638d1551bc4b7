// toString(), field by field. There is no reflection.
package org.apache.commons.lang3.builder;

import drl2c.AnyArray;
import java.util.StringJoiner;

public class ToStringBuilder {
    private final Object object;
    private final ToStringStyle style;
    private final StringJoiner fields;

    public ToStringBuilder(Object object) { this(object, ToStringStyle.DEFAULT_STYLE); }

    public ToStringBuilder(Object object, ToStringStyle style) {
        this.object = object;
        this.style = style;
        fields = new StringJoiner(style == ToStringStyle.MULTI_LINE_STYLE ? "\n  " : ",");
    }

    public ToStringBuilder append(Object value) { return append(null, value); }

    public ToStringBuilder append(String name, Object value) {
        boolean isNamed = name != null && style != ToStringStyle.NO_FIELD_NAMES_STYLE
                && style != ToStringStyle.SIMPLE_STYLE;
        fields.add(isNamed ? name + "=" + textOf(value) : textOf(value));
        return this;
    }

    public ToStringBuilder appendSuper(String text) {
        if (text == null || style == ToStringStyle.SIMPLE_STYLE) return this;
        int start = text.indexOf('[') + 1, end = text.lastIndexOf(']');
        if (start > 0 && end > start) fields.add(text.substring(start, end).trim());
        return this;
    }

    private static String textOf(Object value) {
        if (!AnyArray.is(value)) return value != null ? value.toString() : "<null>";
        StringJoiner elements = new StringJoiner(",", "{", "}");
        for (Object element : AnyArray.elementsOf(value)) elements.add(textOf(element));
        return elements.toString();
    }

    public String build() { return toString(); }

    public String toString() {
        if (object == null) return "<null>";
        String name = object.getClass().getName();
        String identity = name + "@" + Integer.toHexString(System.identityHashCode(object));
        switch (style) {
        case SIMPLE_STYLE: return fields.toString();
        case NO_CLASS_NAME_STYLE: return "[" + fields + "]";
        case SHORT_PREFIX_STYLE:
            return name.substring(name.lastIndexOf('.') + 1).replace('$', '.') + "[" + fields + "]";
        case MULTI_LINE_STYLE:
            return identity + (fields.length() > 0 ? "[\n  " : "[") + fields + "\n]";
        default: return identity + "[" + fields + "]";
        }
    }
}
