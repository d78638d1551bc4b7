// What drools.getEntryPoint( name ) gives, where it is kept rather than used at once.
package org.kie.api.runtime.rule;

public final class EntryPoint {
    private final String name;

    public EntryPoint(String name) { this.name = name; }

    public String getEntryPointId() { return name; }
    public void insert(Object fact) { drl2c.Events.insert(name, fact); }
    public void delete(Object fact) { drl2c.Events.delete(name, fact); }
    public void retract(Object fact) { drl2c.Events.delete(name, fact); }
    public Object getFactHandle(Object fact) { return fact; }
}
