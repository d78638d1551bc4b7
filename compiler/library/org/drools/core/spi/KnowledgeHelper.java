// The name that KnowledgeHelper had before Drools 8.
package org.drools.core.spi;

public interface KnowledgeHelper extends org.drools.core.rule.consequence.KnowledgeHelper {
}
