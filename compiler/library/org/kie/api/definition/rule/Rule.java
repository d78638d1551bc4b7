// What `drools.getRule()` gives.
package org.kie.api.definition.rule;

public interface Rule {
    String getName();
    String getPackageName();
}
