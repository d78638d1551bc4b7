// The name that it has in Commons Lang 2.
package org.apache.commons.lang;

public class StringUtils extends org.apache.commons.lang3.StringUtils {}
