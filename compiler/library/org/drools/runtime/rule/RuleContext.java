// The name that RuleContext had in Drools 5.
package org.drools.runtime.rule;

public interface RuleContext extends org.kie.api.runtime.rule.RuleContext {
}
