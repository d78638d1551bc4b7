// `kcontext`, where a consequence passes it to a function or method.
package org.kie.api.runtime.rule;

import org.kie.api.definition.rule.Rule;

public interface RuleContext {
    Rule getRule();
    void insertLogical(Object fact);
}
