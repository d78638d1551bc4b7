// The name that it has in Commons Lang 2.
package org.apache.commons.lang.builder;

public class EqualsBuilder extends org.apache.commons.lang3.builder.EqualsBuilder {}
