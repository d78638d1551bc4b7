package maths;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.Serializable;
import org.kie.api.runtime.rule.AccumulateFunction;

public class Product implements AccumulateFunction<Product.State> {
    public static class State implements Serializable {
        long product;
    }

    public State createContext() { return new State(); }
    public void init(State state) { state.product = 1; }
    public void accumulate(State state, Object value) { state.product *= (Integer) value; }
    public void reverse(State state, Object value) { state.product /= (Integer) value; }
    public Object getResult(State state) { return state.product; }
    public boolean supportsReverse() { return true; }
    public Class<?> getResultType() { return Long.class; }

    public void writeExternal(ObjectOutput out) { }
    public void readExternal(ObjectInput in) { }
}
