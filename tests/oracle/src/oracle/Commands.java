// Carries out the commands of a script on one Drools session.
package oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.QueryResults;
import org.kie.api.runtime.rule.QueryResultsRow;
import org.kie.api.runtime.rule.Variable;
import org.kie.api.time.SessionPseudoClock;

final class Commands implements AutoCloseable {
    private static final int MAX_FIRINGS = 10_000_000;

    private final RuleBase rules;
    private final KieSession session;
    private final Names names = new Names();
    private final ValueReader reader;
    private final ValueWriter writer = new ValueWriter(names);
    private final List<Watch> watches = new ArrayList<>();
    private final List<String> trace = new ArrayList<>();

    Commands(RuleBase rules) {
        this.rules = rules;
        reader = new ValueReader(rules, names);
        session = rules.newSession();
        session.addEventListener(
                new DefaultAgendaEventListener() {
                    @Override
                    public void beforeMatchFired(BeforeMatchFiredEvent event) {
                        trace.add(event.getMatch().getRule().getName());
                    }
                });
    }

    /** Adds the command's results to the reply, or throws if it fails. */
    void execute(Map<?, ?> command, Map<String, Object> reply) throws ReflectiveOperationException {
        if (command.containsKey("insert")) {
            entryPoint(command).insert(reader.read(command.get("insert"), Object.class));
        } else if (command.get("modify") instanceof String id) {
            String[] changed = setFields(id, command).keySet().toArray(String[]::new);
            home(names.object(id)).update(handle(id), names.object(id), changed);
        } else if (command.get("update") instanceof String id) {
            setFields(id, command);
            home(names.object(id)).update(handle(id), names.object(id));
        } else if (command.get("delete") instanceof String id) {
            delete(names.object(id));
        } else if (command.get("global") instanceof String name) {
            global(name, command, reply);
        } else if (command.get("focus") instanceof String group) {
            session.getAgenda().getAgendaGroup(group).setFocus();
        } else if (command.get("advance") instanceof Json.Numeral time) {
            advance(Long.parseLong(time.text()));
        } else if (command.containsKey("fire")) {
            fire(command, reply);
        } else if (command.get("query") instanceof String name) {
            reply.put("rows", writer.write(query(name, arguments(name, command))));
        } else if (command.get("watch") instanceof String name) {
            reply.put("rows", writer.write(watch(name, arguments(name, command))));
        } else if (command.get("facts") instanceof String type) {
            reply.put("facts", writer.write(facts(rules.classNamed(type))));
        } else {
            throw new IllegalArgumentException("unknown command");
        }
    }

    @Override
    public void close() {
        session.dispose();
    }

    private Map<?, ?> setFields(String id, Map<?, ?> command) throws ReflectiveOperationException {
        Map<?, ?> values = command.get("set") instanceof Map<?, ?> set ? set : Map.of();
        reader.setFields(handle(id).getObject(), values);
        return values;
    }

    private FactHandle handle(String id) {
        FactHandle handle = home(names.object(id)).getFactHandle(names.object(id));
        if (handle == null) {
            throw new IllegalArgumentException(id + " is not a fact");
        }
        return handle;
    }

    private void delete(Object object) {
        FactHandle handle = home(object).getFactHandle(object);
        if (handle != null) {
            home(object).delete(handle);
        }
    }

    private EntryPoint entryPoint(Map<?, ?> command) {
        if (!(command.get("entry-point") instanceof String name)) {
            return session;
        }
        EntryPoint named = session.getEntryPoint(name);
        if (named == null) {
            throw new IllegalArgumentException("unknown entry point " + name);
        }
        return named;
    }

    /** The entry point that holds an object, or else the default one. */
    private EntryPoint home(Object object) {
        if (session.getFactHandle(object) != null) {
            return session; // whose update() has another mask than its default entry point's
        }
        for (EntryPoint entryPoint : session.getEntryPoints()) {
            if (entryPoint.getFactHandle(object) != null) {
                return entryPoint;
            }
        }
        return session;
    }

    private void advance(long milliseconds) {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("the clock cannot go back");
        }
        SessionPseudoClock clock = session.getSessionClock();
        clock.advanceTime(milliseconds, TimeUnit.MILLISECONDS);
    }

    private void global(String name, Map<?, ?> command, Map<String, Object> reply)
            throws ReflectiveOperationException {
        var type = rules.globalType(name);
        if (command.containsKey("value")) {
            session.setGlobal(name, reader.read(command.get("value"), type));
        } else {
            reply.put("value", writer.write(session.getGlobal(name)));
        }
    }

    private void fire(Map<?, ?> command, Map<String, Object> reply) {
        trace.clear();
        int limit =
                command.get("fire") instanceof Json.Numeral given
                        ? Integer.parseInt(given.text())
                        : MAX_FIRINGS;
        int fired = session.fireAllRules(limit);
        if (fired == MAX_FIRINGS) {
            throw new IllegalStateException("the rules do not stop firing");
        }
        reply.put("fired", writer.write(fired));
        if (Boolean.TRUE.equals(command.get("trace"))) {
            reply.put("rules", List.copyOf(trace));
        }
        List<Map<String, Object>> changes =
                watches.stream().map(Watch::takeChanges).filter(net -> !net.isEmpty()).toList();
        if (!changes.isEmpty()) {
            reply.put("changes", writer.write(changes));
        }
    }

    private Object[] arguments(String query, Map<?, ?> command)
            throws ReflectiveOperationException {
        List<Class<?>> types = rules.parameterTypes(query);
        List<?> given = command.get("args") instanceof List<?> args ? args : List.of();
        if (given.size() != types.size()) {
            throw new IllegalArgumentException(query + " takes " + types.size() + " arguments");
        }
        Object[] values = new Object[given.size()];
        for (int i = 0; i < values.length; i++) {
            boolean open = given.get(i) instanceof Map<?, ?> map && map.containsKey("@unbound");
            values[i] = open ? Variable.v : reader.read(given.get(i), types.get(i));
        }
        return values;
    }

    private List<Object> query(String name, Object[] arguments) {
        QueryResults results = session.getQueryResults(name, arguments);
        List<Object> rows = new ArrayList<>();
        for (QueryResultsRow row : results) {
            Map<String, Object> values = new LinkedHashMap<>();
            columns(results).forEach(column -> values.put(column, row.get(column)));
            rows.add(values);
        }
        return rows;
    }

    private Object watch(String name, Object[] arguments) {
        Watch watch = new Watch(name, columns(session.getQueryResults(name, arguments)));
        session.openLiveQuery(name, arguments, watch);
        watches.add(watch);
        return watch.takeRows();
    }

    /** The executable model invents a variable for each pattern that has none. */
    private static List<String> columns(QueryResults results) {
        return Arrays.stream(results.getIdentifiers())
                .filter(name -> !name.startsWith("GENERATED_"))
                .sorted()
                .toList();
    }

    private List<Object> facts(Class<?> type) {
        return session.getEntryPoints().stream()
                .flatMap(home -> home.<FactHandle>getFactHandles(type::isInstance).stream())
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .map(FactHandle::getObject)
                .toList();
    }
}
