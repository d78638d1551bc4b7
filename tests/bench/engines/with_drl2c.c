/* The workloads through the C interface that drl2c generates. */
#include "engines/engine.h"
#include "fail.h"

#include "access.h"
#include "closure.h"
#include "decisions.h"
#include "orders.h"
#include "ranges.h"
#include "seating.h"
#include "sums.h"
#include "triangles.h"
#include "window.h"

static drl_engine *engine;
static WorkloadId workload_id;
static const char *const *names;
static const void **kept;

static void check(drl_status status)
{
    if (status != DRL_OK)
        fail("drl2c: %s", drl_last_error(engine)->text);
}

static void note(drl_engine *unused, int32_t first, int32_t second)
{
    (void)unused;
    note_result(first, second);
}

#define OPEN_WITH_RESULTS(name)                                                                    \
    (engine = drl_new(&name##_rules), check(name##_set_results(engine, &(name##_Results){note})))

static void open_engine(const Setup *setup)
{
    workload_id = setup->workload->id;
    names = setup->inputs->names.at;
    kept = (const void **)setup->slots;
    switch (workload_id) {
    case DECISIONS:
        OPEN_WITH_RESULTS(decisions);
        break;
    case ORDERS:
        OPEN_WITH_RESULTS(orders);
        break;
    case CLOSURE:
        engine = drl_new(&closure_rules);
        break;
    case SEATING:
        OPEN_WITH_RESULTS(seating);
        break;
    case SUMS:
        OPEN_WITH_RESULTS(sums);
        break;
    case RANGES:
        OPEN_WITH_RESULTS(ranges);
        break;
    case WINDOW:
        OPEN_WITH_RESULTS(window);
        break;
    case ACCESS:
        engine = drl_new(&access_rules);
        break;
    default:
        OPEN_WITH_RESULTS(triangles);
    }
}

#define TYPE_OF(workload, type) ((workload)*MOST_TYPES + (type))

/* A fact that the host holds on to. */
static const void *new_fact(const Step *step)
{
    const int32_t *field = step->fields;
    switch (TYPE_OF(workload_id, step->type)) {
    case TYPE_OF(DECISIONS, REQUEST):
        return decisions_Request_new(engine, names[field[0]], field[1], field[2], field[3]);
    case TYPE_OF(ORDERS, ORDER):
        return orders_Order_new(engine, field[0], field[1], field[2]);
    case TYPE_OF(CLOSURE, EDGE):
        return closure_Edge_new(engine, field[0], field[1]);
    case TYPE_OF(SUMS, CHARGE):
        return sums_Charge_new(engine, field[0], field[1]);
    case TYPE_OF(RANGES, BAND):
        return ranges_Band_new(engine, field[0], field[1], field[2]);
    case TYPE_OF(RANGES, OFFER):
        return ranges_Offer_new(engine, field[0], field[1]);
    case TYPE_OF(ACCESS, MEMBER):
        return access_Member_new(engine, field[0], names[field[1]]);
    case TYPE_OF(ACCESS, SUSPENSION):
        return access_Suspension_new(engine, field[0]);
    case TYPE_OF(TRIANGLES, PAYMENT):
        return triangles_Payment_new(engine, field[0], field[1]);
    default:
        fail("the drl2c host keeps no fact of type %d", step->type);
    }
}

/* A fact that the host forgets. */
static drl_status insert_fact(const Step *step)
{
    const int32_t *field = step->fields;
    switch (TYPE_OF(workload_id, step->type)) {
    case TYPE_OF(ORDERS, CUSTOMER):
        return orders_Customer_insert(engine, field[0], field[1]);
    case TYPE_OF(ORDERS, LINE):
        return orders_Line_insert(engine, field[0], field[1], field[2]);
    case TYPE_OF(ORDERS, HOLD):
        return orders_Hold_insert(engine, field[0]);
    case TYPE_OF(SEATING, GUEST):
        return seating_Guest_insert(engine, field[0], names[field[1]], names[field[2]]);
    case TYPE_OF(SEATING, TABLE):
        return seating_Table_insert(engine, field[0]);
    case TYPE_OF(SEATING, CONTEXT):
        return seating_Context_insert(engine, names[field[0]]);
    case TYPE_OF(SUMS, ACCOUNT):
        return sums_Account_insert(engine, field[0], field[1]);
    case TYPE_OF(RANGES, OFFER):
        return ranges_Offer_insert(engine, field[0], field[1]);
    case TYPE_OF(WINDOW, SENSOR):
        return window_Sensor_insert(engine, field[0], field[1]);
    case TYPE_OF(WINDOW, READING):
        return window_Reading_insert(engine, field[0], field[1]);
    case TYPE_OF(ACCESS, SUBTEAM):
        return access_Subteam_insert(engine, names[field[0]], names[field[1]]);
    case TYPE_OF(ACCESS, GRANT):
        return access_Grant_insert(engine, names[field[0]], field[1]);
    default:
        fail("the drl2c host inserts no fact of type %d", step->type);
    }
}

static drl_status modify_fact(const Step *step)
{
    switch (TYPE_OF(workload_id, step->type)) {
    case TYPE_OF(ORDERS, ORDER):
        return orders_Order_set_priority(engine, kept[step->slot], step->fields[2]);
    case TYPE_OF(SUMS, CHARGE):
        return sums_Charge_set_amount(engine, kept[step->slot], step->fields[1]);
    case TYPE_OF(ACCESS, MEMBER):
        return access_Member_set_team(engine, kept[step->slot], names[step->fields[1]]);
    default:
        fail("the drl2c host modifies no fact of type %d", step->type);
    }
}

static const void *insert_held_fact(const Step *step)
{
    const void *fact = new_fact(step);
    check(drl_insert(engine, fact));
    return fact;
}

static void delete_fact(const void *fact)
{
    check(drl_delete(engine, fact));
    drl_release(engine, fact);
}

static void fire(void)
{
    size_t fired;
    check(drl_fire(engine, DRL_NO_LIMIT, &fired));
    tally.firings += fired;
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        if (step->action == TRY) {
            const void *fact = insert_held_fact(step);
            fire();
            delete_fact(fact);
        } else if (step->action == INSERT && step->slot == NO_SLOT) {
            check(insert_fact(step));
        } else if (step->action == INSERT) {
            kept[step->slot] = insert_held_fact(step);
        } else if (step->action == MODIFY) {
            check(modify_fact(step));
        } else if (step->action == DELETE) {
            delete_fact(kept[step->slot]);
        } else {
            check(drl_advance(engine, step->fields[0]));
        }
        if (step->fires)
            fire();
    }
}

static void list_derived(void)
{
    const drl_facts *facts =
        drl_facts_of(engine, workload_id == CLOSURE ? &closure_Path_type : &access_MayRead_type);
    if (!facts)
        fail("drl2c: %s", drl_last_error(engine)->text);
    for (size_t i = 0; i < facts->count; i++) {
        if (workload_id == CLOSURE) {
            const closure_Path *path = facts->at[i];
            note_result(path->source, path->target);
        } else {
            const access_MayRead *right = facts->at[i];
            note_result(right->user, right->document);
        }
    }
    drl_release(engine, facts);
}

const Engine with_drl2c = {open_engine, perform, list_derived};
