// A live query: folds Drools' single callbacks into the net change between two reports.
package oracle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.kie.api.runtime.rule.Row;
import org.kie.api.runtime.rule.ViewChangedEventListener;

final class Watch implements ViewChangedEventListener {
    /** Drools passes one Row object for as long as its match lives. Its hashCode() throws. */
    private record Key(Row row) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && key.row == row;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(row);
        }
    }

    private final String query;
    private final List<String> columns;

    /** The rows that the script knows, with the values that it was told. */
    private final Map<Key, Map<String, Object>> reported = new LinkedHashMap<>();

    /** The rows that Drools has called about since, empty for those that are gone. */
    private final Map<Key, Optional<Row>> touched = new LinkedHashMap<>();

    Watch(String query, List<String> columns) {
        this.query = query;
        this.columns = columns;
    }

    @Override
    public void rowInserted(Row row) {
        touched.put(new Key(row), Optional.of(row));
    }

    @Override
    public void rowUpdated(Row row) {
        touched.put(new Key(row), Optional.of(row));
    }

    @Override
    public void rowDeleted(Row row) {
        touched.put(new Key(row), Optional.empty());
    }

    /** The rows found on opening. */
    Object takeRows() {
        return takeChanges().getOrDefault("added", List.of());
    }

    /** An entry of "changes", which is empty if there is no net change. */
    Map<String, Object> takeChanges() {
        List<Object> added = new ArrayList<>();
        List<Object> changed = new ArrayList<>();
        List<Object> removed = new ArrayList<>();
        for (Map.Entry<Key, Optional<Row>> entry : touched.entrySet()) {
            Key key = entry.getKey();
            if (entry.getValue().isPresent()) {
                Row row = entry.getValue().get();
                Map<String, Object> values = new LinkedHashMap<>();
                columns.forEach(column -> values.put(column, row.get(column)));
                (reported.put(key, values) == null ? added : changed).add(values);
            } else if (reported.containsKey(key)) {
                removed.add(reported.remove(key));
            }
        }
        touched.clear();
        Map<String, Object> change = new LinkedHashMap<>();
        if (!added.isEmpty() || !changed.isEmpty() || !removed.isEmpty()) {
            change.put("query", query);
            change.put("added", added);
            change.put("changed", changed);
            change.put("removed", removed);
        }
        return change;
    }
}
