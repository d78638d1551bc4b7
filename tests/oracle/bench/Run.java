// One run of a workload's steps in a new session.
package bench;

import java.lang.reflect.Field;
import java.util.concurrent.TimeUnit;
import org.kie.api.definition.type.FactType;
import org.kie.api.runtime.ClassObjectFilter;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.time.SessionPseudoClock;

final class Run implements Results {
    private final KieSession session;
    private final DeclaredType[] types;
    private final String[] names;
    private final FactHandle[] kept;
    private long results, checksum, firings;

    Run(KieSession session, DeclaredType[] types, Inputs inputs) {
        this.session = session;
        this.types = types;
        names = inputs.names;
        kept = new FactHandle[inputs.slots];
        if (inputs.derived.length == 0) {
            session.setGlobal("results", this);
        }
    }

    /** The same sum as note_result() of tests/bench/engines/engine.h. */
    @Override
    public void note(int first, int second) {
        long bits = (long) first << 32 ^ second;
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        checksum += bits ^ bits >>> 31;
        results++;
    }

    void perform(int[] steps) throws Throwable {
        results = checksum = firings = 0;
        for (int at = 0; at < steps.length; at += Inputs.STEP_SIZE) {
            performStep(steps, at);
        }
    }

    void listDerived(String name) throws IllegalAccessException {
        FactType type = session.getKieBase().getFactType("bench", name);
        Field[] fields = DeclaredType.fieldsOf(type).toArray(Field[]::new);
        Field.setAccessible(fields, true);
        for (Object fact : session.getObjects(new ClassObjectFilter(type.getFactClass()))) {
            note(fields[0].getInt(fact), fields[1].getInt(fact));
        }
    }

    String tally() {
        return "results=%d checksum=%s firings=%d"
                .formatted(results, Long.toUnsignedString(checksum), firings);
    }

    private void performStep(int[] steps, int at) throws Throwable {
        int head = steps[at + Inputs.HEAD], slot = steps[at + Inputs.SLOT];
        int fields = at + Inputs.FIELDS;
        DeclaredType type = types[head >> 8 & 0xff];
        switch (head & 0xff) {
            case Inputs.INSERT -> {
                FactHandle handle = session.insert(type.make(names, steps, fields));
                if (slot != Inputs.NO_SLOT) {
                    kept[slot] = handle;
                }
            }
            case Inputs.MODIFY -> {
                Object fact = kept[slot].getObject();
                type.setLastField(fact, names, steps, fields);
                session.update(kept[slot], fact);
            }
            case Inputs.DELETE -> {
                session.delete(kept[slot]);
                kept[slot] = null;
            }
            case Inputs.TRY -> {
                FactHandle handle = session.insert(type.make(names, steps, fields));
                firings += session.fireAllRules();
                session.delete(handle);
            }
            case Inputs.ADVANCE -> {
                SessionPseudoClock clock = session.getSessionClock();
                clock.advanceTime(steps[fields], TimeUnit.MILLISECONDS);
            }
            default -> throw new IllegalArgumentException("unknown action " + (head & 0xff));
        }
        if (head >> 16 != 0) {
            firings += session.fireAllRules();
        }
    }
}
