/* Dynamic salience. A stage's waiting matches form a pairing heap, whose root is the only member of
 * its queue. */
#include "records.h"

static drl_salience_record *salience_of(const drl_match *match)
{
    return drl_outlet_record(match);
}

/* Joins two heaps, either of which may be NULL. */
static drl_match *salience_meld(drl_engine *engine, drl_match *left, drl_match *right)
{
    if (left == NULL || right == NULL)
        return left != NULL ? left : right;
    const drl_salience_record *a = salience_of(left), *b = salience_of(right);
    bool is_left_first = a->salience != b->salience
                             ? a->salience > b->salience
                             : (a->number > b->number) != DRL_REVERSES_TIES(engine->network);
    drl_match *root = is_left_first ? left : right, *child = is_left_first ? right : left;
    drl_match *sibling = salience_of(root)->child;
    DRL_SET(engine, salience_of(child)->sibling, sibling);
    DRL_SET(engine, salience_of(child)->before, root);
    if (sibling != NULL)
        DRL_SET(engine, salience_of(sibling)->before, child);
    DRL_SET(engine, salience_of(root)->child, child);
    return root;
}

/* One heap from a row of siblings: melded in pairs, and then those from the last to the first. */
static drl_match *salience_meld_siblings(drl_engine *engine, drl_match *first)
{
    drl_match *pairs = NULL;
    while (first != NULL && drl_goes_on(engine)) {
        drl_match *second = salience_of(first)->sibling;
        drl_match *rest = second != NULL ? salience_of(second)->sibling : NULL;
        drl_match *pair = salience_meld(engine, first, second);
        DRL_SET(engine, salience_of(pair)->sibling, pairs);
        pairs = pair;
        first = rest;
    }
    drl_match *root = NULL;
    while (pairs != NULL && drl_goes_on(engine)) {
        drl_match *pair = pairs;
        pairs = salience_of(pair)->sibling;
        root = salience_meld(engine, root, pair);
    }
    return root;
}

static drl_match *salience_take_root(drl_engine *engine, drl_ring *waiting)
{
    if (drl_ring_is_empty(waiting))
        return NULL;
    drl_match *root = drl_queued_match(waiting->next);
    drl_unlist(engine, &root->queue);
    return root;
}

static void salience_put_root(drl_engine *engine, drl_ring *waiting, drl_match *root)
{
    if (root != NULL)
        drl_enlist(engine, waiting, &root->queue);
}

void drl_wait_by_salience(drl_engine *engine, drl_match *match)
{
    DRL_SET(engine, salience_of(match)->child, NULL);
    drl_flag_match(engine, match, 0, DRL_MATCH_WAITING);
    drl_ring *waiting = &engine->network->stages[match->stage].waiting;
    salience_put_root(engine, waiting,
                      salience_meld(engine, salience_take_root(engine, waiting), match));
}

static bool salience_enqueue(drl_engine *engine, drl_match *match)
{
    drl_network *network = engine->network;
    drl_salience_record *record = salience_of(match);
    DRL_SET(engine, record->salience,
            drl_plan_of(network, match)->with.rule.salience(engine, match));
    bool has_value = !drl_faulted(engine);
    if (!drl_defer_fault(engine))
        return false;
    drl_make_dormant(engine, match, DRL_MATCH_CANCELLED);
    if (has_value)
        drl_wait_by_salience(engine, match);
    return true;
}

static void salience_dequeue(drl_engine *engine, drl_match *match)
{
    if (!drl_goes_on(engine))
        return; /* the heap may be half melded */
    drl_ring *waiting = &engine->network->stages[match->stage].waiting;
    const drl_salience_record *record = salience_of(match);
    drl_match *root = salience_take_root(engine, waiting);
    if (root == match) {
        root = NULL;
    } else {
        drl_salience_record *before = salience_of(record->before);
        drl_match **link = before->child == match ? &before->child : &before->sibling;
        DRL_SET(engine, *link, record->sibling);
        if (record->sibling != NULL)
            DRL_SET(engine, salience_of(record->sibling)->before, record->before);
    }
    salience_put_root(engine, waiting,
                      salience_meld(engine, root, salience_meld_siblings(engine, record->child)));
}

/* A match that a guard lets through again is a new one. */
static void salience_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_close_on_agenda(engine, stage, match);
    DRL_SET(engine, salience_of(match)->number, 0);
}

const drl_outlet drl_to_agenda_by_salience = {
    .record_size = sizeof(drl_salience_record),
    .is_end = true,
    .open = drl_open_on_agenda,
    .close = salience_close,
    .enqueue = salience_enqueue,
    .dequeue = salience_dequeue,
};
