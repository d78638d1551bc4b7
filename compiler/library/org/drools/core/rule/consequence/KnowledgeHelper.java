// `drools`, where a consequence passes it to a function or method.
package org.drools.core.rule.consequence;

import org.kie.api.runtime.rule.RuleContext;

public interface KnowledgeHelper extends RuleContext {
    void insert(Object fact);
    void setFocus(String group);
    void halt();
}
