/* Runs consequences. */
#include "world.h"
#include "write.h"

#include <string.h>

static void print_sorted(World *w, Numbers list)
{
    const char *separator = "";
    text_add(&w->printed, " [");
    for (int number = 0; number < DOMAIN; number++) {
        for (int count = occurrences(list, list.count, number); count > 0; count--) {
            text_printf(&w->printed, "%s%d", separator, number);
            separator = ", ";
        }
    }
    text_add(&w->printed, "]");
}

static void print(World *w, const Action *action, const Tuple *tuple, const Rule *rule)
{
    text_printf(&w->printed, "%s%d", tuple->is_named ? "early" : "r", rule->number);
    for (size_t i = 0; i < action->printed.count; i++) {
        Term term = *action->printed.at[i];
        double value = value_of(w, tuple->bindings, term);
        if (term.kind == TERM_LIST || term.kind == TERM_SET)
            print_sorted(w, list_of(w, tuple->bindings, term));
        else
            text_printf(&w->printed, " %d", (int)(term.kind == TERM_AVERAGE ? value * 100 : value));
    }
    text_add(&w->printed, "\\n");
}

static void set_fields(World *w, Fact *fact, const Action *action, const Tuple *tuple,
                       unsigned fields)
{
    for (Field field = FIELD_A; field < FIELD_ITEMS; field++) {
        if (!(fields & BIT(field)))
            continue;
        int value = (int)value_of(w, tuple->bindings, action->values[field]);
        fact->fields[field] = field == FIELD_ID ? value : value % DOMAIN;
    }
}

static void insert(World *w, const Action *action, Match *match)
{
    Fact *fact = new_fact(w, action->type);
    set_fields(w, fact, action, match->tuple, EVERYTHING);
    if (action->kind == ACTION_INSERT)
        insert_fact(w, fact);
    else
        insert_logically(w, fact, match);
}

static void change(World *w, const Action *action, const Tuple *tuple)
{
    Fact *fact = find_binding(w, tuple->bindings, action->slot)->fact;
    if (action->kind == ACTION_DELETE) {
        delete_fact(w, fact);
        return;
    }
    set_fields(w, fact, action, tuple, action->fields);
    note_change(w, fact, action->fields ? action->fields : EVERYTHING);
}

static void run_action(World *w, const Action *action, const Rule *rule, Match *match)
{
    switch (action->kind) {
    case ACTION_PRINT:
        print(w, action, match->tuple, rule);
        break;
    case ACTION_INSERT:
    case ACTION_INSERT_LOGICAL:
        insert(w, action, match);
        break;
    case ACTION_FOCUS:
        if (has_group(w->program, action->group))
            PUSH(w->arena, w->noted_focus, action->group);
        break;
    case ACTION_HALT:
        w->is_halted = true;
        break;
    default:
        change(w, action, match->tuple);
        break;
    }
}

/* Supports that the match does not repeat are gone afterwards. */
void run_consequence(World *w, const RuleState *state, Match *match)
{
    const Rule *rule = state->rule;
    Actions actions = match->tuple->is_named ? rule->named_actions : rule->actions;
    for (size_t i = 0; i < w->facts.count; i++)
        memcpy(w->facts.at[i]->fields_before, w->facts.at[i]->fields,
               sizeof w->facts.at[i]->fields);
    match->supported = (Facts){0};
    w->is_in_consequence = true;
    for (size_t i = 0; i < actions.count; i++) {
        if (tests_pass(w, match->tuple->bindings, actions.at[i]->guard))
            run_action(w, actions.at[i], rule, match);
    }
    w->is_in_consequence = false;
}
