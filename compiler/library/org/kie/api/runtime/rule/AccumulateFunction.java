// What a class implements to be named by `import accumulate`.
package org.kie.api.runtime.rule;

public interface AccumulateFunction<C> {
    C createContext();
    void init(C context);
    void accumulate(C context, Object value);
    void reverse(C context, Object value);
    Object getResult(C context);
    boolean supportsReverse();
}
