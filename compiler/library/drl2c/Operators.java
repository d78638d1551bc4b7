// The operators of constraints, for operands whose class is only known when the rule runs.
package drl2c;

import java.util.Collection;
import java.util.Objects;

public final class Operators {
    public static boolean sameNumber(Number left, Number right) {
        if (left == null || right == null)
            return left == null && right == null;
        return left.doubleValue() == right.doubleValue();
    }

    // Below, at or above zero; NaN, which is none of these, where the two have no order.
    public static double order(Object left, Object right) {
        if (!(left instanceof Comparable) || right == null)
            return Double.NaN;
        if (!(left instanceof Number) && !(right instanceof Number))
            return ((Comparable) left).compareTo(right);
        double first = numberIn(left);
        double second = numberIn(right);
        return first == second ? 0 : first - second;
    }

    private static double numberIn(Object value) {
        if (value instanceof String)
            return Double.parseDouble((String) value);
        return ((Number) value).doubleValue();
    }

    public static boolean contains(Object container, Object value) {
        if (container instanceof Collection)
            return ((Collection) container).contains(value);
        if (container instanceof Object[]) {
            for (Object element : (Object[]) container) {
                if (Objects.equals(element, value))
                    return true;
            }
        }
        return container instanceof String && value instanceof String
            && ((String) container).contains((String) value);
    }

    public static boolean refuseOpenArguments(String query) {
        throw new IllegalArgumentException("query " + query + " cannot leave these arguments open");
    }
}
