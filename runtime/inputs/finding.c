/* Finding a legal move by its head, and the ending of a terminal state. */
#include "play.h"

#include "../core/records.h"

static const drl_input *finding_input_of_move(const drl_engine *engine, const void *move)
{
    const drl_input *input = drl_input_of(engine, move);
    return input != NULL && input->apply != NULL ? input : NULL;
}

/* The head to find is that of `like`, or else the scalars. */
typedef struct finding_search {
    const drl_input *input;
    const void *like;
    const drl_scalar *head;
    const void *found; /* counted */
} finding_search;

static bool finding_has_head(drl_engine *engine, const finding_search *search, const void *move)
{
    if (search->like != NULL)
        return drl_has_same_head(engine, move, search->like);
    bool fits = true;
    for (size_t i = 0; fits && search->head != NULL && i < search->input->head.count; i++) {
        drl_scalar value = drl_scalar_of_field(engine, &search->input->head.at[i], move);
        fits = drl_scalar_fits(&value, &search->head[i]);
    }
    return fits;
}

static bool finding_take_first(drl_engine *engine, const void *row, void *context)
{
    finding_search *search = context;
    if (!finding_has_head(engine, search, row))
        return true;
    search->found = row;
    drl_count_up(row);
    return false;
}

/* The first row with the head, of the first of these inputs or terminals that has one. */
static const void *finding_first(drl_engine *engine, finding_search search, size_t count)
{
    if (!drl_begin_rows(engine))
        return NULL;
    for (size_t i = 0; i < count && search.found == NULL; i++)
        if (!drl_take_rows(engine, &search.input[i].query, finding_take_first, &search))
            break;
    drl_end_rows(engine);
    drl_count_down(engine, search.found);
    return drl_faulted(engine) ? NULL : search.found;
}

static const void *finding_legal(drl_engine *engine, finding_search search)
{
    const void *move = finding_first(engine, search, 1);
    if (move != NULL || drl_faulted(engine))
        return move;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, "illegal input: ");
    if (search.like != NULL) {
        drl_text_add_move(&text, search.input, search.like);
    } else {
        drl_text_add_c(&text, search.input->query.name);
        drl_text_add_c(&text, " with ");
        drl_text_add_scalars(&text, search.head, search.input->head.count);
    }
    drl_text_add_c(&text, " is not legal in this state");
    drl_fail_with_text(&text, DRL_INVALID);
    return NULL;
}

/* A search takes them in order, so this starts after the last that it found. */
static bool finding_is_listed(drl_play *play, const drl_moves *listed, const void *move)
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
    if (listed != NULL && engine->play != NULL && finding_is_listed(engine->play, listed, move))
        return move;
    if (!drl_accept(engine, move))
        return NULL;
    const drl_input *input = finding_input_of_move(engine, move);
    if (input != NULL)
        return finding_legal(engine, (finding_search){.input = input, .like = move});
    drl_fail(engine, DRL_INVALID, "the object is not a move");
    return NULL;
}

static const drl_input *finding_input_named(const drl_engine *engine, const char *name)
{
    const drl_play_plan *plan = drl_play_plan_of(engine);
    for (size_t i = 0; name != NULL && i < plan->inputs.count; i++)
        if (drl_is_same_name(plan->inputs.at[i].query.name, name))
            return &plan->inputs.at[i];
    return NULL;
}

const void *drl_find_move(drl_engine *engine, const char *input, const drl_scalar *head,
                          size_t count)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    finding_search search = {.input = finding_input_named(engine, input), .head = head};
    const void *move = NULL;
    if (search.input == NULL)
        drl_fail(engine, DRL_INVALID, "the rule set has no input of that name");
    else if (count != search.input->head.count || (count > 0 && head == NULL))
        drl_fail(engine, DRL_INVALID, "the input's head has another number of values");
    else
        move = finding_legal(engine, search);
    return drl_leave_with(engine, &call, move);
}

const void *drl_find_ending(drl_engine *engine)
{
    const drl_play_plan *plan = drl_play_plan_of(engine);
    return finding_first(engine, (finding_search){.input = plan->terminals.at},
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
