/* Random scripts. */
#include "generator.h"

typedef VEC(const Command *) Inserts;

static Command *add_command(Generator *g, CommandKind kind, int number)
{
    Command *command = NEW(g->arena, Command);
    *command = (Command){.kind = kind, .number = number};
    PUSH(g->arena, g->program->script, command);
    return command;
}

static void choose_fields(Generator *g, Command *command, unsigned fields)
{
    command->fields = fields;
    for (Field field = FIELD_A; field < FIELD_ID; field++)
        command->values[field] = constant(g, field).number;
    for (int count = below(g, 4); count > 0; count--)
        PUSH(g->arena, command->items, below(g, DOMAIN));
    REMOVABLE_BITS(g, command->fields);
}

static void add_host_insert(Generator *g, Inserts *inserts)
{
    Command *insert = add_command(g, COMMAND_INSERT, (int)inserts->count + 1);
    insert->type = any_stated_type(g);
    choose_fields(g, insert, BIT(FIELD_ID) - 1);
    insert->fields |= uses(g, FEATURE_FROM, 90) ? BIT(FIELD_ITEMS) : 0;
    PUSH(g->arena, *inserts, insert);
}

static void add_host_change(Generator *g, const Command *insert)
{
    if (percent(g, 30)) {
        add_command(g, COMMAND_DELETE, insert->number);
        return;
    }
    Command *change =
        add_command(g, percent(g, 80) ? COMMAND_MODIFY : COMMAND_UPDATE, insert->number);
    choose_fields(g, change,
                  uses(g, FEATURE_FROM, 30) ? BIT(FIELD_ITEMS) : any_fields(g, insert->type));
}

static void add_question(Generator *g, CommandKind kind)
{
    Command *question = add_command(g, kind, 0);
    question->query = g->program->queries.at[below(g, g->program->queries.count)];
    /* Drools gives no rows for a live query with an open argument. */
    bool may_be_open = question->query->is_open && (kind == COMMAND_QUERY || !g->is_for_drools);
    for (int i = 0; i < ARITY; i++)
        question->values[i] = may_be_open && percent(g, 60) ? UNBOUND : below(g, DOMAIN);
}

static void add_round(Generator *g, Inserts *inserts, int changes)
{
    bool has_queries = g->program->queries.count > 0;
    for (; changes > 0; changes--) {
        if (inserts->count < 4 || percent(g, 30))
            add_host_insert(g, inserts);
        else
            add_host_change(g, inserts->at[below(g, inserts->count)]);
        if (has_queries && percent(g, 6))
            add_question(g, percent(g, 60) ? COMMAND_QUERY : COMMAND_WATCH);
    }
    while (uses(g, FEATURE_AGENDA_GROUPS, 50))
        add_command(g, COMMAND_FOCUS, below(g, GROUPS));
    add_command(g, COMMAND_FIRE, uses(g, FEATURE_HALT, 40) ? 1 + below(g, 4) : FIRE_LIMIT);
    if (has_queries && percent(g, 40))
        add_question(g, percent(g, 60) ? COMMAND_QUERY : COMMAND_WATCH);
}

void generate_script(Generator *g)
{
    Inserts inserts = {0};
    add_round(g, &inserts, 3 + below(g, 6));
    for (int rounds = 4 + below(g, 6); rounds > 0; rounds--) {
        add_round(g, &inserts, 1 + below(g, 4));
        for (size_t i = 0; i < g->types.count; i++) {
            if (rounds == 1 || (g->types.at[i] >= TYPE_KEYED && percent(g, 50)))
                add_command(g, COMMAND_FACTS, 0)->type = g->types.at[i];
        }
    }
}
