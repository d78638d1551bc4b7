/* Adds time to a finished program: roles, windows, temporal constraints, timers and advances. */
#include "generator.h"

/* A program leans on a few of these, as with its other features. */
typedef struct Chances {
    int tie, window, side, timer;
} Chances;

static bool is_event(const Generator *g, const Condition *pattern)
{
    return role_of(g->program, pattern->type).flags & IS_EVENT;
}

static void choose_role(Generator *g, Type type)
{
    Role *role = &g->program->roles[type];
    if (!percent(g, type >= TYPE_KEYED ? 25 : 85) || (g->is_for_drools && type >= TYPE_KEYED))
        return;
    role->flags = IS_EVENT;
    role->flags |= percent(g, 30) ? HAS_TIMESTAMP : 0;
    role->flags |= percent(g, 35) ? HAS_DURATION : 0;
    role->flags |= percent(g, 55) ? HAS_EXPIRY : 0;
    role->flags |= percent(g, 25) ? EXPIRES_SOFTLY : 0;
    role->expiry = below(g, 8);
    REMOVABLE_BITS(g, role->flags);
}

/* ---- Patterns ---- */

/* Drools' executable model takes two bounds at most, in order, and none that is negative. */
static void choose_bounds(Generator *g, Temporal *temporal)
{
    Relation relation = temporal->relation;
    bool has_ranges = relation <= INCLUDES || relation >= OVERLAPS;
    temporal->count = relation <= BEFORE && percent(g, 70) ? 2 : below(g, has_ranges ? 3 : 2);
    if ((relation == DURING || relation == INCLUDES) && !g->is_for_drools && percent(g, 20))
        temporal->count = MAX_BOUNDS;
    for (int i = 0; i < temporal->count; i++) {
        int least = i % 2 ? temporal->bounds[i - 1] : 0;
        temporal->bounds[i] = i % 2 || percent(g, 40) ? least + below(g, 5) : least;
    }
    if (relation > BEFORE || temporal->count < 2)
        return;
    if (!g->is_for_drools && percent(g, 15))
        temporal->bounds[0] = percent(g, 25) ? -FOR_EVER : below(g, 9) - 4;
    else if (percent(g, 8))
        temporal->bounds[1] = FOR_EVER;
}

static void add_tie(Generator *g, Condition *pattern, Term anchor)
{
    Test *tie = new_test(g, (Term){TERM_FACT, pattern->slot, FIELD_NONE, 0}, OP_TEMPORAL, anchor);
    tie->temporal.relation = (Relation)below(g, percent(g, 65) ? BEFORE + 1 : RELATION_COUNT);
    tie->temporal.is_negated = percent(g, 10);
    choose_bounds(g, &tie->temporal);
    if (pattern->tests.count > 0 && percent(g, 40))
        pattern->tests.count--;
    PUSH(g->arena, pattern->tests, tie);
}

static void choose_window(Generator *g, Stream *stream)
{
    bool is_timed = percent(g, 55);
    stream->flags |= is_timed ? IN_TIME_WINDOW : IN_LENGTH_WINDOW;
    stream->flags |= percent(g, 15) ? IN_DECLARED_WINDOW : 0;
    stream->size = 1 + below(g, is_timed ? 6 : 3);
}

static void add_to_pattern(Generator *g, Chances chances, Condition *pattern)
{
    if (pattern->flags & IS_UNNAMED)
        return;
    REMOVABLE_BITS(g, pattern->stream.flags);
    if (pattern->type < TYPE_KEYED && percent(g, chances.side))
        pattern->stream.flags |= ON_THE_SIDE;
    if (!is_event(g, pattern))
        return;
    const Variable *anchor = any_variable(g, BIT(TERM_FACT));
    if (anchor && !pattern->unwatched && percent(g, chances.tie))
        add_tie(g, pattern, anchor->term);
    if (!pattern->unwatched && percent(g, chances.window))
        choose_window(g, &pattern->stream);
    PUSH(g->arena, g->scope, (Variable){.term = {TERM_FACT, pattern->slot, FIELD_NONE, 0}});
}

/* The scope holds the events that a pattern may be tied to. An `or` inside a group is left as it
 * is, and so is the negated pattern of a forall. */
static void add_to_conditions(Generator *g, Chances chances, Conditions conditions, bool is_nested)
{
    for (size_t i = 0; i < conditions.count; i++) {
        Condition *c = conditions.at[i];
        size_t outer = g->scope.count;
        bool is_branching = c->kind == CONDITION_OR || c->kind == CONDITION_AND;
        if (c->kind == CONDITION_PATTERN) {
            add_to_pattern(g, chances, c);
        } else if (c->kind == CONDITION_FORALL ? c->parts.count > 1 : !is_branching || !is_nested) {
            add_to_conditions(g, chances, c->parts, is_nested || !is_branching);
            g->scope.count = outer;
        }
    }
}

/* ---- Rules ---- */

static void add_timer(Generator *g, Rule *rule)
{
    Timer *timer = &rule->timer;
    Condition *first = rule->conditions.at[0];
    timer->flags = HAS_TIMER | (percent(g, 60) ? HAS_PERIOD : 0);
    timer->flags |= percent(g, 15) ? HAS_REPEAT_LIMIT : 0;
    timer->delay = below(g, 5);
    timer->period = 1 + below(g, 4);
    timer->repeat_limit = 1 + below(g, 4);
    if (first->kind == CONDITION_PATTERN && !first->unwatched && percent(g, 25)) {
        timer->flags |= READS_THE_MATCH;
        timer->slot = first->slot;
        first->bound |= BIT(FIELD_A) | BIT(FIELD_B);
    }
    REMOVABLE_BITS(g, timer->flags);
}

/* ---- Scripts ---- */

static void add_command(Generator *g, CommandKind kind, int number)
{
    Command command = {.kind = kind, .number = number};
    PUSH(g->arena, g->program->script, arena_copy(g->arena, &command, sizeof command));
}

/* A rule or a query that has not been looked at may ask for a fire that turns out to be idle. */
static bool has_exact_deadlines(const Generator *g)
{
    return !g->is_for_drools &&
           !(g->features & (BIT(FEATURE_AGENDA_GROUPS) | BIT(FEATURE_QUERIES)));
}

/* Drools takes events one by one, where drl2c takes the net change. They are the same if each
 * change has a fire of its own. */
static void add_to_script(Generator *g, Chances chances)
{
    Program *program = g->program;
    Command **commands = program->script.at;
    size_t count = program->script.count;
    program->script.at = NULL;
    program->script.count = program->script.capacity = 0;
    for (size_t i = 0; i < count; i++) {
        Command *command = commands[i];
        if (percent(g, command->kind == COMMAND_FIRE ? 65 : 25)) {
            add_command(g, COMMAND_ADVANCE, percent(g, 10) ? 5 + below(g, 10) : 1 + below(g, 3));
            if (g->is_for_drools || percent(g, 30))
                add_command(g, COMMAND_FIRE, FIRE_LIMIT);
        }
        command->is_on_the_side = command->kind == COMMAND_INSERT && command->type < TYPE_KEYED &&
                                  percent(g, chances.side);
        PUSH(g->arena, program->script, command);
        if (g->is_for_drools && command->kind <= COMMAND_DELETE)
            add_command(g, COMMAND_FIRE, FIRE_LIMIT);
        if (command->kind == COMMAND_FIRE && has_exact_deadlines(g))
            add_command(g, COMMAND_DEADLINE, 0);
    }
}

void add_time(Generator *g)
{
    Program *program = g->program;
    Chances chances = {.tie = percent(g, 70) ? 75 : 0};
    chances.window = percent(g, 45) ? 40 : 0;
    chances.side = percent(g, 20) ? 40 : 0;
    chances.timer = percent(g, 35) ? 50 : 0;
    program->has_side = chances.side > 0;
    for (Type type = TYPE_A; type < TYPE_COUNT; type++) {
        if (type != TYPE_SUB)
            choose_role(g, type);
    }
    for (size_t i = 0; i < program->queries.count; i++) {
        g->scope = (Scope){0};
        add_to_conditions(g, chances, program->queries.at[i]->conditions, false);
    }
    for (size_t i = 0; i < program->rules.count; i++) {
        Rule *rule = program->rules.at[i];
        if (!rule->parent)
            g->scope = (Scope){0};
        add_to_conditions(g, chances, rule->conditions, false);
        if (percent(g, chances.timer))
            add_timer(g, rule);
    }
    add_to_script(g, chances);
}
