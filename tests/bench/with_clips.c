/* The workloads through the C interface of CLIPS, used in its fastest way: no text is parsed,
 * templates and symbols are looked up once, slots are filled by position, and equal facts are
 * looked for only where the workload needs them merged. */
#include "workloads.h"

#include <clips/clips.h>

typedef struct Clips {
    void *environment;
    Phase *phase;
} Clips;

static int note(void *environment)
{
    const Clips *clips = GetEnvironmentContext(environment);
    note_result(clips->phase, EnvRtnLong(environment, 1), EnvRtnLong(environment, 2));
    return 0;
}

static void *open_clips(Clips *clips, const char *rules, bool merges_equal_facts)
{
    void *environment = clips->environment = CreateEnvironment();
    SetEnvironmentContext(environment, clips);
    EnvDefineFunction2(environment, "note", 'v', note, "note", "22i");
    require(EnvLoad(environment, rules) == 1, rules);
    EnvSetFactDuplication(environment, !merges_equal_facts);
    EnvReset(environment);
    return environment;
}

static void begin(Clips *clips, Phase *phase)
{
    clips->phase = phase;
    start_phase(phase);
}

/* `symbol`, unless it is NULL, is the first slot; `numbers` are the rest. */
static void *assert_fact(void *environment, void *template, void *symbol,
                         const int numbers[MOST_NUMBERS])
{
    struct fact *fact = EnvCreateFact(environment, template);
    struct field *slots = fact->theProposition.theFields;
    size_t next = 0;
    for (long i = 0; i < fact->theProposition.multifieldLength && next < MOST_NUMBERS; i++) {
        bool is_symbol = symbol && i == 0;
        slots[i].type = is_symbol ? SYMBOL : INTEGER;
        slots[i].value = is_symbol ? symbol : EnvAddLong(environment, numbers[next++]);
    }
    fact = EnvAssert(environment, fact);
    require(fact != NULL, "asserting a fact in CLIPS");
    return fact;
}

static void run_decisions(const Inputs *inputs, Phase phases[])
{
    Clips clips;
    void *environment = open_clips(&clips, GENERATED_PATH "/decisions.clp", false);
    void *template = EnvFindDeftemplate(environment, "request");
    void *regions[REGIONS];
    for (size_t i = 0; i < REGIONS; i++)
        regions[i] = EnvAddSymbol(environment, inputs->regions[i]); /* the rules keep it alive */

    begin(&clips, &phases[0]);
    for (size_t i = 0; i < inputs->requests.count; i++) {
        const Request *given = &inputs->requests.at[i];
        const int numbers[] = {given->product, given->amount, given->age};
        void *request = assert_fact(environment, template, regions[given->region], numbers);
        EnvRun(environment, -1);
        EnvRetract(environment, request);
    }
    stop_phase(&phases[0]);
    DestroyEnvironment(environment);
}

static void run_orders(const Inputs *inputs, Phase phases[])
{
    static const char *const names[FACT_KINDS] = {"customer", "order", "line", "hold"};
    Arena *arena = arena_new();
    void **orders = NEW_ARRAY(arena, void *, inputs->order_count);
    Clips clips;
    void *environment = open_clips(&clips, SOURCE_PATH "/orders.clp", false);
    void *templates[FACT_KINDS];
    for (size_t i = 0; i < FACT_KINDS; i++)
        templates[i] = EnvFindDeftemplate(environment, names[i]);

    begin(&clips, &phases[0]);
    for (size_t i = 0; i < inputs->facts.count; i++) {
        const OrderFact *given = &inputs->facts.at[i];
        void *fact = assert_fact(environment, templates[given->kind], NULL, given->fields);
        if (given->kind == ORDER)
            orders[given->fields[0]] = fact;
    }
    EnvRun(environment, -1);
    stop_phase(&phases[0]);

    /* This is what `modify` does in CLIPS 6.30, which has no C call for it. */
    begin(&clips, &phases[1]);
    for (size_t i = 0; i < inputs->changes.count; i++) {
        const Change *change = &inputs->changes.at[i];
        const int numbers[] = {change->order, change->customer, change->priority};
        EnvRetract(environment, orders[change->order]);
        orders[change->order] = assert_fact(environment, templates[ORDER], NULL, numbers);
        EnvRun(environment, -1);
    }
    stop_phase(&phases[1]);
    DestroyEnvironment(environment);
    arena_free(arena);
}

static void note_paths(void *environment, Phase *phase)
{
    void *template = EnvFindDeftemplate(environment, "path");
    struct fact *fact = NULL;
    while ((fact = EnvGetNextFactInTemplate(environment, template, fact))) {
        const struct field *slots = fact->theProposition.theFields;
        note_result(phase, ValueToLong(slots[0].value), ValueToLong(slots[1].value));
    }
}

static void run_closure(const Inputs *inputs, Phase phases[])
{
    Arena *arena = arena_new();
    void **edges = NEW_ARRAY(arena, void *, (size_t)inputs->nodes);
    Clips clips;
    void *environment = open_clips(&clips, SOURCE_PATH "/closure.clp", true);
    void *template = EnvFindDeftemplate(environment, "edge");

    begin(&clips, &phases[0]);
    for (int node = 1; node < inputs->nodes; node++)
        edges[node] =
            assert_fact(environment, template, NULL, (const int[MOST_NUMBERS]){node - 1, node});
    EnvRun(environment, -1);
    stop_phase(&phases[0]);
    note_paths(environment, &phases[0]);

    begin(&clips, &phases[1]);
    for (int node = 1; node < inputs->nodes; node++)
        EnvRetract(environment, edges[node]);
    EnvRun(environment, -1);
    stop_phase(&phases[1]);
    note_paths(environment, &phases[1]);
    DestroyEnvironment(environment);
    arena_free(arena);
}

Runner *const with_clips[WORKLOADS] = {run_decisions, run_orders, run_closure};
