// The name that it has in Commons Lang 2.
package org.apache.commons.lang.builder;

public class HashCodeBuilder extends org.apache.commons.lang3.builder.HashCodeBuilder {
    public HashCodeBuilder() {}
    public HashCodeBuilder(int start, int factor) { super(start, factor); }
}
