// `drools`, `kcontext` and their rule as values. Calls written directly on them need no object.
package drl2c;

import org.drools.spi.KnowledgeHelper;
import org.kie.api.definition.rule.Rule;

public final class FiringRule implements KnowledgeHelper, Rule {
    private final String name;
    private final String packageName;
    private final String description;

    public FiringRule(String name, String packageName, String description) {
        this.name = name;
        this.packageName = packageName;
        this.description = description;
    }

    public Rule getRule() { return this; }
    public String getName() { return name; }
    public String getPackageName() { return packageName; }
    public String toString() { return description; }

    public void insert(Object fact) { Engine.insert(fact); }
    public void insertLogical(Object fact) { Engine.insertLogical(fact); }
    public void setFocus(String group) { Engine.setFocus(group); }
    public void halt() { Engine.halt(); }
}
