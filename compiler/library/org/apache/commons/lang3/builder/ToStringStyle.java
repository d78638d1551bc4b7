// The ready-made styles of ToStringBuilder, apart from JSON.
package org.apache.commons.lang3.builder;

public enum ToStringStyle {
    DEFAULT_STYLE, MULTI_LINE_STYLE, NO_FIELD_NAMES_STYLE, SHORT_PREFIX_STYLE, SIMPLE_STYLE,
    NO_CLASS_NAME_STYLE
}
