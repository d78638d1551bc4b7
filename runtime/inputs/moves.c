/* Listing the legal moves, finding one by its head, and asking whether the state is terminal. */
#include "play.h"

#include "../core/network.h"
#include "../java/generated.h"

static const drl_play_plan moves_empty_plan = {{NULL, 0}, {NULL, 0}};

void drl_start_play(drl_engine *engine, const drl_play_plan *plan)
{
    if (engine->play == NULL)
        engine->play = drl_allocate(engine, sizeof(drl_play));
    if (engine->play != NULL)
        *engine->play = (drl_play){plan, {1000000, 1000, 1000000}, NULL, 0};
}

const drl_play_plan *drl_play_plan_of(const drl_engine *engine)
{
    return engine->play != NULL ? engine->play->plan : &moves_empty_plan;
}

void drl_set_caps(drl_engine *engine, drl_caps caps)
{
    if (engine == NULL || engine->play == NULL)
        return;
    drl_caps *own = &engine->play->caps;
    own->firings = caps.firings > 0 ? caps.firings : own->firings;
    own->draws = caps.draws > 0 ? caps.draws : own->draws;
    own->outcomes = caps.outcomes > 0 ? caps.outcomes : own->outcomes;
}

const drl_input *drl_input_of(const drl_engine *engine, const void *row)
{
    if (engine == NULL || row == NULL)
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(engine);
    if (plan->terminals.count > 0 && plan->terminals.at[0].query.row == drl_type_of(row))
        return &plan->terminals.at[*(const int32_t *)row];
    for (size_t i = 0; i < plan->inputs.count; i++)
        if (plan->inputs.at[i].query.row == drl_type_of(row))
            return &plan->inputs.at[i];
    return NULL;
}

/* Heads */

static drl_scalar moves_head_at(drl_engine *engine, const drl_input *input, const void *row,
                                size_t index)
{
    return drl_scalar_of_field(engine, &input->head.at[index], row);
}

uint32_t drl_head_hash(drl_engine *engine, const drl_input *input, const void *row)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < input->head.count; i++) {
        hash = drl_join_keys(hash, drl_field_hash(engine, &input->head.at[i], row));
    }
    return hash;
}

bool drl_has_same_head(drl_engine *engine, const void *left, const void *right)
{
    const drl_input *one = drl_input_of(engine, left), *other = drl_input_of(engine, right);
    bool is_same = one->head.count == other->head.count;
    for (size_t i = 0; is_same && i < one->head.count; i++) {
        drl_scalar value = moves_head_at(engine, one, left, i);
        drl_scalar given = moves_head_at(engine, other, right, i);
        is_same = drl_scalar_fits(&value, &given);
    }
    return is_same;
}

void drl_text_add_move(drl_text *text, const drl_input *input, const void *move)
{
    drl_text_add_c(text, input->query.name);
    drl_text_add_c(text, "(");
    for (size_t i = 0; i < input->head.count; i++) {
        drl_scalar value = moves_head_at(text->engine, input, move, i);
        drl_text_add_c(text, i > 0 ? ", " : "");
        drl_text_add_scalar(text, &value);
    }
    drl_text_add_c(text, ")");
}

static const drl_input *moves_input_of_move(const drl_engine *engine, const void *move)
{
    const drl_input *input = drl_input_of(engine, move);
    return input != NULL && input->apply != NULL ? input : NULL;
}

/* drl_input_of(), for what the host passes. */
static const drl_input *moves_input_given(drl_engine *engine, const void *row)
{
    drl_call call;
    if (row == NULL || !drl_enter(engine, &call, DRL_LENDING))
        return NULL;
    drl_accept(engine, row);
    return drl_leave(engine, &call) == DRL_OK ? drl_input_of(engine, row) : NULL;
}

const char *drl_input_name(drl_engine *engine, const void *move)
{
    const drl_input *input = moves_input_given(engine, move);
    return input != NULL && input->apply != NULL ? input->query.name : NULL;
}

size_t drl_head_size(drl_engine *engine, const void *move)
{
    const drl_input *input = moves_input_given(engine, move);
    return input != NULL ? input->head.count : 0;
}

static drl_scalar moves_lend(drl_engine *engine, const drl_field *field, const void *row)
{
    drl_call call;
    if (field == NULL || !drl_enter(engine, &call, DRL_LENDING))
        return drl_scalar_string(NULL);
    drl_scalar value = drl_scalar_of_field(engine, field, row);
    drl_leave(engine, &call);
    return value;
}

drl_scalar drl_head_at(drl_engine *engine, const void *move, size_t index)
{
    bool exists = index < drl_head_size(engine, move);
    return moves_lend(engine, exists ? &drl_input_of(engine, move)->head.at[index] : NULL, move);
}

drl_scalar drl_actor(drl_engine *engine, const void *move)
{
    const drl_input *input = moves_input_given(engine, move);
    return moves_lend(engine, input != NULL ? input->actor : NULL, move);
}

/* Listing */

/* A drl_moves is followed by its moves, which it counts. */
static size_t moves_extra_size(const void *object)
{
    return ((const drl_moves *)object)->count * sizeof(const void *);
}

static void moves_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_moves *moves = object;
    for (size_t i = 0; i < moves->count; i++)
        visit(engine, moves->at[i]);
}

static void moves_dispose(drl_engine *engine, void *object)
{
    if (engine->listed == object)
        engine->listed = NULL;
}

static const drl_layout moves_layout = {moves_extra_size, moves_references, moves_dispose};

static const drl_type moves_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Moves"),
    .layout = &moves_layout,
    .size = sizeof(drl_moves),
};

typedef struct moves_lister {
    const drl_input *input;
    drl_census census;
} moves_lister;

static bool moves_are_one(drl_engine *engine, const void *left, const void *right)
{
    return drl_type_of(left) == drl_type_of(right) && drl_has_same_head(engine, left, right);
}

static bool moves_take(drl_engine *engine, const void *move, void *context)
{
    moves_lister *lister = context;
    uint32_t hash = drl_head_hash(engine, lister->input, move);
    hash = drl_join_keys(lister->input->query.unit, hash);
    return drl_census_add(engine, &lister->census, move, hash) != NULL &&
           lister->input->head.count > 0;
}

static const drl_moves *moves_of_census(drl_engine *engine, const drl_census *census)
{
    drl_moves *moves = drl_new_sized_object(engine, &moves_type, census->count * sizeof(void *));
    if (moves == NULL)
        return NULL;
    const void **at = (const void **)(void *)(moves + 1);
    for (size_t i = 0; i < census->count; i++) {
        at[i] = census->at[i].object;
        drl_count_up(at[i]);
    }
    *moves = (drl_moves){census->count, at};
    return moves;
}

const drl_moves *drl_list_moves(drl_engine *engine, const drl_input *inputs, size_t count)
{
    if (!drl_begin_rows(engine))
        return NULL;
    moves_lister lister;
    drl_census_begin(&lister.census, moves_are_one);
    for (size_t i = 0; i < count && !drl_faulted(engine); i++) {
        lister.input = &inputs[i];
        drl_take_rows(engine, &inputs[i].query, moves_take, &lister);
    }
    drl_end_rows(engine);
    const drl_moves *moves = drl_faulted(engine) ? NULL : moves_of_census(engine, &lister.census);
    drl_census_end(engine, &lister.census);
    return moves;
}

const drl_moves *drl_offer_moves(drl_engine *engine, const drl_input *inputs, size_t count)
{
    const drl_moves *moves = drl_list_moves(engine, inputs, count);
    /* Inside a callback, the state will change with no further call of the host. */
    if (engine->host_calls == 1 && drl_goes_on(engine))
        engine->listed = moves;
    return moves;
}

const drl_moves *drl_inputs(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(engine);
    return drl_leave_with(engine, &call,
                          drl_offer_moves(engine, plan->inputs.at, plan->inputs.count));
}

/* Finding one */

/* The head to find is that of `like`, or else the scalars. */
typedef struct moves_finder {
    const drl_input *input;
    const void *like;
    const drl_scalar *head;
    const void *found; /* counted */
} moves_finder;

static bool moves_has_head(drl_engine *engine, const moves_finder *finder, const void *move)
{
    if (finder->like != NULL)
        return drl_has_same_head(engine, move, finder->like);
    bool fits = true;
    for (size_t i = 0; fits && finder->head != NULL && i < finder->input->head.count; i++) {
        drl_scalar value = moves_head_at(engine, finder->input, move, i);
        fits = drl_scalar_fits(&value, &finder->head[i]);
    }
    return fits;
}

static bool moves_take_first(drl_engine *engine, const void *row, void *context)
{
    moves_finder *finder = context;
    if (!moves_has_head(engine, finder, row))
        return true;
    finder->found = row;
    drl_count_up(row);
    return false;
}

/* The first row with the head, of the first of these inputs or terminals that has one. */
static const void *moves_find_first(drl_engine *engine, moves_finder finder, size_t count)
{
    if (!drl_begin_rows(engine))
        return NULL;
    for (size_t i = 0; i < count && finder.found == NULL; i++)
        if (!drl_take_rows(engine, &finder.input[i].query, moves_take_first, &finder))
            break;
    drl_end_rows(engine);
    drl_count_down(engine, finder.found);
    return drl_faulted(engine) ? NULL : finder.found;
}

static const void *moves_find_legal(drl_engine *engine, moves_finder finder)
{
    const void *move = moves_find_first(engine, finder, 1);
    if (move != NULL || drl_faulted(engine))
        return move;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, "illegal input: ");
    if (finder.like != NULL) {
        drl_text_add_move(&text, finder.input, finder.like);
    } else {
        drl_text_add_c(&text, finder.input->query.name);
        drl_text_add_c(&text, " with ");
        drl_text_add_scalars(&text, finder.head, finder.input->head.count);
    }
    drl_text_add_c(&text, " is not legal in this state");
    drl_fail_with_text(&text, DRL_INVALID);
    return NULL;
}

/* A search takes them in order, so this starts after the last that it found. */
static bool moves_is_listed(drl_play *play, const drl_moves *listed, const void *move)
{
    for (size_t tried = 0; tried < listed->count; tried++) {
        if (play->next_listed >= listed->count)
            play->next_listed = 0;
        if (listed->at[play->next_listed++] == move)
            return true;
    }
    return false;
}

const void *drl_legal_move(drl_engine *engine, const void *move, const drl_moves *listed)
{
    if (listed != NULL && engine->play != NULL && moves_is_listed(engine->play, listed, move))
        return move;
    if (!drl_accept(engine, move))
        return NULL;
    const drl_input *input = moves_input_of_move(engine, move);
    if (input != NULL)
        return moves_find_legal(engine, (moves_finder){.input = input, .like = move});
    drl_fail(engine, DRL_INVALID, "the object is not a move");
    return NULL;
}

static const drl_input *moves_input_named(const drl_engine *engine, const char *name)
{
    const drl_play_plan *plan = drl_play_plan_of(engine);
    for (size_t i = 0; name != NULL && i < plan->inputs.count; i++) {
        const char *own = plan->inputs.at[i].query.name;
        if (strlen(own) == strlen(name) && memcmp(own, name, strlen(name)) == 0)
            return &plan->inputs.at[i];
    }
    return NULL;
}

const void *drl_find_move(drl_engine *engine, const char *input, const drl_scalar *head,
                          size_t count)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    moves_finder finder = {.input = moves_input_named(engine, input), .head = head};
    const void *move = NULL;
    if (finder.input == NULL)
        drl_fail(engine, DRL_INVALID, "the rule set has no input of that name");
    else if (count != finder.input->head.count || (count > 0 && head == NULL))
        drl_fail(engine, DRL_INVALID, "the input's head has another number of values");
    else
        move = moves_find_legal(engine, finder);
    return drl_leave_with(engine, &call, move);
}

const void *drl_find_ending(drl_engine *engine)
{
    const drl_play_plan *plan = drl_play_plan_of(engine);
    return moves_find_first(engine, (moves_finder){.input = plan->terminals.at},
                            plan->terminals.count);
}

drl_status drl_ending_of(drl_engine *engine, const drl_ruleset *rules, const void **ending)
{
    drl_call call;
    if (ending != NULL)
        *ending = NULL;
    if (engine == NULL)
        return DRL_INVALID;
    if (!drl_enter_rules(engine, rules, &call, DRL_READING))
        return call.status;
    if (ending == NULL)
        drl_fail(engine, DRL_INVALID, "the place for the ending is NULL");
    const void *found = drl_find_ending(engine);
    if (ending != NULL && drl_goes_on(engine)) {
        *ending = found;
        drl_count_up(found);
    }
    return drl_leave(engine, &call);
}

drl_status drl_terminal(drl_engine *engine, const void **ending)
{
    return drl_ending_of(engine, engine != NULL ? engine->rules : NULL, ending);
}
