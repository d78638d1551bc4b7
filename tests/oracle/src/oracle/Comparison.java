// Whether replies are the expected ones, as docs/testing.md defines it.
package oracle;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

record Comparison(Set<String> unordered) {
    /** Describes the first difference. Drools' error texts are not compared. */
    Optional<String> difference(List<String> expected, List<Map<String, Object>> actual)
            throws IOException {
        for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
            Map<?, ?> wanted = (Map<?, ?>) Json.parse(expected.get(i));
            if (!normalForm(wanted).equals(normalForm(actual.get(i)))) {
                String format = "reply %d%n  expected %s%n  got      %s";
                return Optional.of(
                        format.formatted(i + 1, expected.get(i), Json.print(actual.get(i))));
            }
        }
        if (expected.size() != actual.size()) {
            return Optional.of("expected " + expected.size() + " replies, got " + actual.size());
        }
        return Optional.empty();
    }

    private Map<Object, Object> normalForm(Map<?, ?> reply) {
        Map<Object, Object> form = new HashMap<>(reply);
        form.replace("error", "");
        form.replaceAll((key, part) -> unordered.contains(key) ? withoutOrder(key, part) : part);
        return form;
    }

    private static Object withoutOrder(Object key, Object part) {
        if (key.equals("printed")) {
            return multiset(Arrays.asList(((String) part).split("\n", -1)));
        }
        if (key.equals("changes")) {
            return ((List<?>) part).stream().map(Comparison::changeWithoutOrder).toList();
        }
        return multiset(part);
    }

    private static Object changeWithoutOrder(Object change) {
        Map<Object, Object> form = new HashMap<>((Map<?, ?>) change);
        form.replaceAll((key, rows) -> multiset(rows));
        return form;
    }

    private static Object multiset(Object value) {
        if (!(value instanceof List<?> elements)) {
            return value;
        }
        Map<Object, Integer> counts = new HashMap<>();
        elements.forEach(element -> counts.merge(element, 1, Integer::sum));
        return counts;
    }
}
