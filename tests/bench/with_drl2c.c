/* The workloads through the C interface that drl2c generates. */
#include "closure.h"
#include "decisions.h"
#include "orders.h"
#include "workloads.h"

void decisions_decided(drl_engine *engine, int32_t rule, int32_t amount)
{
    note_result(drl_user(engine), rule, amount);
}

void orders_shipped(drl_engine *engine, int32_t order, int32_t line)
{
    note_result(drl_user(engine), order, line);
}

static void check(drl_engine *engine, drl_status status)
{
    if (status != DRL_OK)
        require(false, drl_last_error(engine)->text);
}

static void fire(drl_engine *engine)
{
    check(engine, drl_fire(engine, DRL_NO_LIMIT, NULL));
}

static void begin(drl_engine *engine, Phase *phase)
{
    drl_set_user(engine, phase);
    start_phase(phase);
}

static void run_decisions(const Inputs *inputs, Phase phases[])
{
    drl_engine *engine = drl_new(&decisions_rules);
    begin(engine, &phases[0]);
    for (size_t i = 0; i < inputs->requests.count; i++) {
        const Request *given = &inputs->requests.at[i];
        const decisions_Request *request = decisions_Request_new(
            engine, inputs->regions[given->region], given->product, given->amount, given->age);
        check(engine, drl_insert(engine, request));
        fire(engine);
        check(engine, drl_delete(engine, request));
        drl_release(engine, request);
    }
    stop_phase(&phases[0]);
    drl_free(engine);
}

static drl_status insert_fact(drl_engine *engine, const OrderFact *fact,
                              const orders_Order *orders[])
{
    const int *fields = fact->fields;
    switch (fact->kind) {
    case CUSTOMER:
        return orders_Customer_insert(engine, fields[0], fields[1]);
    case ORDER:
        orders[fields[0]] = orders_Order_new(engine, fields[0], fields[1], fields[2]);
        return drl_insert(engine, orders[fields[0]]);
    case LINE:
        return orders_Line_insert(engine, fields[0], fields[1], fields[2]);
    default:
        return orders_Hold_insert(engine, fields[0]);
    }
}

static void run_orders(const Inputs *inputs, Phase phases[])
{
    Arena *arena = arena_new();
    const orders_Order **orders = NEW_ARRAY(arena, const orders_Order *, inputs->order_count);
    drl_engine *engine = drl_new(&orders_rules);
    begin(engine, &phases[0]);
    for (size_t i = 0; i < inputs->facts.count; i++)
        check(engine, insert_fact(engine, &inputs->facts.at[i], orders));
    fire(engine);
    stop_phase(&phases[0]);

    begin(engine, &phases[1]);
    for (size_t i = 0; i < inputs->changes.count; i++) {
        const Change *change = &inputs->changes.at[i];
        check(engine, orders_Order_set_priority(engine, orders[change->order], change->priority));
        fire(engine);
    }
    stop_phase(&phases[1]);
    drl_free(engine);
    arena_free(arena);
}

static void note_paths(drl_engine *engine, Phase *phase)
{
    const drl_facts *paths = drl_list_facts(engine, &closure_Path_type);
    if (!paths) {
        check(engine, drl_last_error(engine)->status);
        return;
    }
    for (size_t i = 0; i < paths->count; i++) {
        const closure_Path *path = paths->at[i];
        note_result(phase, path->source, path->target);
    }
    drl_release(engine, paths);
}

static void run_closure(const Inputs *inputs, Phase phases[])
{
    Arena *arena = arena_new();
    const closure_Edge **edges = NEW_ARRAY(arena, const closure_Edge *, (size_t)inputs->nodes);
    drl_engine *engine = drl_new(&closure_rules);
    begin(engine, &phases[0]);
    for (int node = 1; node < inputs->nodes; node++) {
        edges[node] = closure_Edge_new(engine, node - 1, node);
        check(engine, drl_insert(engine, edges[node]));
    }
    fire(engine);
    stop_phase(&phases[0]);
    note_paths(engine, &phases[0]);

    begin(engine, &phases[1]);
    for (int node = 1; node < inputs->nodes; node++)
        check(engine, drl_delete(engine, edges[node]));
    fire(engine);
    stop_phase(&phases[1]);
    note_paths(engine, &phases[1]);
    drl_free(engine);
    arena_free(arena);
}

Runner *const with_drl2c[WORKLOADS] = {run_decisions, run_orders, run_closure};
