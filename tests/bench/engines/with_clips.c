/* The workloads through the C interface of CLIPS, used in its fastest way: no text is parsed,
 * templates and symbols are looked up once, slots are filled by position, and equal facts are
 * looked for only where the workload needs them merged. */
#include "engines/engine.h"
#include "fail.h"

#include <clips/clips.h>

static void *environment;
static const Workload *running;
static void *templates[MOST_TYPES];
static void **symbols, **kept;

static int note(void *caller)
{
    note_result(EnvRtnLong(caller, 1), EnvRtnLong(caller, 2));
    return 0;
}

static void open_engine(const Setup *setup)
{
    const Workload *workload = setup->workload;
    const Inputs *inputs = setup->inputs;
    Arena *arena = arena_new();
    const char *rules =
        workload->id == DECISIONS
            ? arena_printf(arena, GENERATED_PATH "/%d/decisions.clp", DECISION_RULES)
            : arena_printf(arena, SOURCE_PATH "/rules/%s.clp", workload->name);
    running = workload;
    kept = setup->slots;
    environment = CreateEnvironment();
    EnvDefineFunction2(environment, "note", 'v', note, "note", "22i");
    if (EnvLoad(environment, rules) != 1)
        fail("CLIPS cannot load %s", rules);
    EnvSetFactDuplication(environment, workload->derived == NULL);
    EnvReset(environment);

    for (size_t i = 0; i < MOST_TYPES && workload->types[i].name; i++)
        templates[i] = EnvFindDeftemplate(environment, workload->types[i].name);
    symbols = NEW_ARRAY(arena, void *, inputs->names.count);
    for (size_t i = 0; i < inputs->names.count; i++) {
        symbols[i] = EnvAddSymbol(environment, inputs->names.at[i]);
        IncrementSymbolCount(symbols[i]);
    }
}

static void *assert_fact(const Step *step)
{
    struct fact *fact = EnvCreateFact(environment, templates[step->type]);
    struct field *slots = fact->theProposition.theFields;
    for (long i = 0; i < fact->theProposition.multifieldLength && i < MOST_FIELDS; i++) {
        bool is_symbol = running->types[step->type].string_fields >> i & 1;
        slots[i].type = is_symbol ? SYMBOL : INTEGER;
        slots[i].value =
            is_symbol ? symbols[step->fields[i]] : EnvAddLong(environment, step->fields[i]);
    }
    fact = EnvAssert(environment, fact);
    if (!fact)
        fail("CLIPS refuses a %s", running->types[step->type].name);
    return fact;
}

static void fire(void)
{
    tally.firings += (uint64_t)EnvRun(environment, -1);
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        /* CLIPS 6.30 has no C call for `modify`, which retracts and asserts just so. */
        if (step->action == DELETE || step->action == MODIFY)
            EnvRetract(environment, kept[step->slot]);
        void *fact = step->action == DELETE ? NULL : assert_fact(step);
        if (step->slot != NO_SLOT)
            kept[step->slot] = fact;
        if (step->fires || step->action == TRY)
            fire();
        if (step->action == TRY)
            EnvRetract(environment, fact);
    }
}

static void list_derived(void)
{
    void *template = EnvFindDeftemplate(environment, running->derived);
    struct fact *fact = NULL;
    while ((fact = EnvGetNextFactInTemplate(environment, template, fact))) {
        const struct field *slots = fact->theProposition.theFields;
        note_result(ValueToLong(slots[0].value), ValueToLong(slots[1].value));
    }
}

const Engine with_clips = {open_engine, perform, list_derived};
