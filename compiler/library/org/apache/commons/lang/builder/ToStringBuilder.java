// The name that it has in Commons Lang 2.
package org.apache.commons.lang.builder;

public class ToStringBuilder extends org.apache.commons.lang3.builder.ToStringBuilder {
    public ToStringBuilder(Object object) { super(object); }
}
