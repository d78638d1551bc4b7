// The name that KnowledgeHelper had in Drools 5.
package org.drools.spi;

public interface KnowledgeHelper
    extends org.drools.core.spi.KnowledgeHelper, org.drools.runtime.rule.RuleContext {
}
