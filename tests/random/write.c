/* Writes consequences, rules, queries and the types that they use. */
#include "writer.h"

#include <ctype.h>
#include <string.h>

/* ---- Consequences ---- */

/* What goes into a field is brought back into the domain. */
static const char *write_field_value(Writer *w, const Action *action, Field field)
{
    Term term = action->values[field];
    const char *value = write_value(w, term);
    if (term.number != 0 && term.kind != TERM_CONSTANT)
        return FORMAT("(%s) %% %d", value, DOMAIN);
    return term.kind == TERM_TOTAL ? FORMAT("%s %% %d", value, DOMAIN) : value;
}

static const char *write_print(Writer *w, const Action *print, const char *label)
{
    Text line = {.arena = w->arena};
    text_printf(&line, "\"%s\"", label);
    for (size_t i = 0; i < print->printed.count; i++) {
        Term term = *print->printed.at[i];
        const char *value = write_value(w, term);
        if (term.kind == TERM_AVERAGE)
            value = FORMAT("(int) (%s * 100)", value);
        else if (term.kind == TERM_LIST || term.kind == TERM_SET)
            value = FORMAT("sorted( %s )", use_variable(w, term));
        text_printf(&line, " + \" \" + %s", value);
    }
    return FORMAT("System.out.println( %s );", text_string(&line));
}

static const char *write_insert(Writer *w, const Action *insert)
{
    Text values = {.arena = w->arena};
    for (Field field = FIELD_A; field < FIELD_ITEMS; field++)
        add_item(&values, ", ", write_field_value(w, insert, field));
    return FORMAT(
        "%s( new %s( %s, null%s ) );", insert->kind == ACTION_INSERT ? "insert" : "insertLogical",
        use_type(w, insert->type), text_string(&values), insert->type == TYPE_SUB ? ", 0" : "");
}

static const char *write_change(Writer *w, const Action *change)
{
    const char *fact = use_variable(w, (Term){TERM_FACT, change->slot, FIELD_NONE, 0});
    Text setters = {.arena = w->arena};
    for (Field field = FIELD_A; field < FIELD_ID; field++) {
        if (!(change->fields & BIT(field)))
            continue;
        const char *name = field_name(field);
        const char *call =
            FORMAT("set%c%s( %s )", toupper(*name), name + 1, write_field_value(w, change, field));
        if (change->kind == ACTION_MODIFY)
            add_item(&setters, ", ", call);
        else
            text_printf(&setters, "%s.%s; ", fact, call);
    }
    if (change->kind == ACTION_MODIFY)
        return FORMAT("modify( %s ) { %s }", fact, text_string(&setters));
    return FORMAT("%s%s( %s );", text_string(&setters),
                  change->kind == ACTION_DELETE ? "delete" : "update", fact);
}

static const char *write_action(Writer *w, const Action *action, const char *label)
{
    switch (action->kind) {
    case ACTION_PRINT:
        return write_print(w, action, label);
    case ACTION_INSERT:
    case ACTION_INSERT_LOGICAL:
        return write_insert(w, action);
    case ACTION_FOCUS:
        return FORMAT("drools.setFocus( \"%s\" );", group_name(w->arena, action->group, w->number));
    case ACTION_HALT:
        return "drools.halt();";
    default:
        return write_change(w, action);
    }
}

static const char *write_actions(Writer *w, Actions actions, const char *label)
{
    Text out = {.arena = w->arena};
    for (size_t i = 0; i < actions.count; i++) {
        if (actions.at[i]->kind == ACTION_FOCUS && !has_group(w->program, actions.at[i]->group))
            continue;
        const char *guard = write_java_tests(w, actions.at[i]->guard);
        const char *action = write_action(w, actions.at[i], label);
        text_printf(&out, "    %s\n", *guard ? FORMAT("if ( %s ) { %s }", guard, action) : action);
    }
    return text_string(&out);
}

/* ---- Rules and queries ---- */

static const char *write_attributes(Writer *w, const Rule *rule)
{
    Text out = {.arena = w->arena};
    if (rule->flags & HAS_SALIENCE)
        text_printf(&out,
                    rule->salience.kind == TERM_CONSTANT ? "    salience %s\n"
                                                         : "    salience( %s )\n",
                    write_value(w, rule->salience));
    if (rule->flags & IN_AGENDA_GROUP)
        text_printf(&out, "    agenda-group \"%s\"\n",
                    group_name(w->arena, rule->group, w->number));
    if (rule->flags & IN_ACTIVATION_GROUP)
        text_printf(&out, "    activation-group \"%s\"\n", numbered(w->arena, "one", w->number));
    text_add(&out, rule->flags & AUTO_FOCUS ? "    auto-focus\n" : "");
    text_add(&out, rule->flags & NO_LOOP ? "    no-loop\n" : "");
    text_add(&out, rule->flags & LOCK_ON_ACTIVE ? "    lock-on-active\n" : "");
    text_add(&out, write_timer(w, rule->timer));
    if (rule->enabled.count > 0)
        text_printf(&out, "    enabled( %s )\n", write_java_tests(w, rule->enabled));
    return text_string(&out);
}

static bool needs_a_fact(const Rule *rule)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        ConditionKind kind = rule->conditions.at[i]->kind;
        if (kind == CONDITION_PATTERN || kind == CONDITION_OR)
            return true;
    }
    return rule->parent && needs_a_fact(rule->parent);
}

static bool has_rule(const Program *program, const Rule *rule)
{
    for (size_t i = 0; i < program->rules.count; i++) {
        if (program->rules.at[i] == rule)
            return true;
    }
    return false;
}

static const char *write_when(Writer *w, const Rule *rule, const char **named)
{
    Text out = {.arena = w->arena};
    for (size_t i = 0; i < rule->conditions.count; i++) {
        text_printf(&out, "    %s\n", write_condition(w, rule->conditions.at[i]));
        if (rule->conditions.at[i]->kind != CONDITION_DO)
            continue;
        w->is_ill_formed |= i == 0 || i + 1 == rule->conditions.count ||
                            rule->conditions.at[i - 1]->slot != rule->conditions.at[i]->source.slot;
        *named = FORMAT("then[early]\n%s",
                        write_actions(w, rule->named_actions, FORMAT("early%d", rule->number)));
    }
    /* Otherwise it could fire in the script of another program. */
    if (w->number != ALONE && !needs_a_fact(rule))
        text_printf(&out, "    eval( program == %d )\n", w->number);
    return text_string(&out);
}

static const char *write_rule(Writer *w, const Rule *rule)
{
    const char *named = "";
    const char *extends = "";
    w->declared = (Declared){{0}};
    if (rule->parent) {
        write_when(w, rule->parent, &named);
        w->is_ill_formed |= !has_rule(w->program, rule->parent);
        extends = FORMAT(" extends \"%s\"", rule_name(w->arena, rule->parent, w->number));
    }
    const char *when = write_when(w, rule, &named);
    return FORMAT("\nrule \"%s\"%s\n%swhen\n%sthen\n%s%send\n",
                  rule_name(w->arena, rule, w->number), extends, write_attributes(w, rule), when,
                  write_actions(w, rule->actions, FORMAT("r%d", rule->number)), named);
}

const char *use_query(Writer *w, const Query *query)
{
    bool is_declared = false;
    for (size_t i = 0; i < w->program->queries.count; i++)
        is_declared |= w->program->queries.at[i] == query;
    w->is_ill_formed |= !is_declared;
    return query_name(w->arena, query, w->number);
}

static const char *write_query(Writer *w, const Query *query)
{
    Text out = {.arena = w->arena};
    unsigned given = query->is_open ? 0 : BIT(FIELD_NONE);
    w->declared = (Declared){{[1] = given, [2] = given}};
    w->is_ill_formed |= query->conditions.count == 0;
    text_printf(&out, "\nquery %s( int $v1, int $v2 )\n", query_name(w->arena, query, w->number));
    for (size_t i = 0; i < query->conditions.count; i++)
        text_printf(&out, "    %s\n", write_condition(w, query->conditions.at[i]));
    w->is_ill_formed |= !w->declared.names[1] || !w->declared.names[2];
    return FORMAT("%send\n", text_string(&out));
}

/* ---- Programs ---- */

static void write_types(Writer *w, Text *out)
{
    static const char *const tag_types[] = {"String",  "Tag",  "boolean",
                                            "Integer", "long", "double"};
    const char *tag = tag_types[w->program->tag_type];
    if (w->program->tag_type == TAG_ENUM) {
        tag = numbered(w->arena, tag, w->number);
        text_printf(out, "declare enum %s X, Y; end\n", tag);
    }
    for (Type type = TYPE_A; type < TYPE_COUNT; type++) {
        if (!(w->used_types & BIT(type)))
            continue;
        text_printf(out, "declare %s", use_type(w, type));
        if (type == TYPE_SUB)
            text_printf(out, " extends %s%s  more : int  end\n", use_type(w, TYPE_A),
                        write_role(w, type));
        else
            text_printf(out,
                        "%s  a : int%s  b : int  tag : %s  id : int  items : List<Integer>  end\n",
                        write_role(w, type), type == TYPE_KEYED ? " @key" : "", tag);
    }
}

bool write_program(Text *out, const Program *program, int number)
{
    Writer writer = {.arena = out->arena,
                     .program = program,
                     .number = number,
                     .windows = {.arena = out->arena}};
    Text body = {.arena = out->arena};
    for (size_t i = 0; i < program->queries.count; i++)
        text_add(&body, write_query(&writer, program->queries.at[i]));
    for (size_t i = 0; i < program->rules.count; i++)
        text_add(&body, write_rule(&writer, program->rules.at[i]));
    for (size_t i = 0; i < program->script.count; i++) {
        const Command *command = program->script.at[i];
        if (command->kind == COMMAND_INSERT || command->kind == COMMAND_FACTS)
            use_type(&writer, command->type);
        else if (command->query)
            use_query(&writer, command->query);
    }
    text_add(out, "\n");
    write_types(&writer, out);
    if (program->has_side)
        text_printf(out, "declare entry-point %s end\n", side_name(out->arena, number));
    text_add(out, text_string(&writer.windows));
    text_add(out, text_string(&body));
    return !writer.is_ill_formed;
}

const char *write_prelude(Arena *arena, const char *programs)
{
    static const char sorted[] =
        "\nfunction List<Integer> sorted( Collection numbers ) {\n"
        "    List<Integer> copy = new ArrayList<Integer>();\n"
        "    for ( Object number : numbers ) copy.add( (Integer) number );\n"
        "    Collections.sort( copy );\n"
        "    return copy;\n"
        "}\n";
    return arena_printf(arena, "package random;\n\nimport java.util.*;\n%s",
                        strstr(programs, "sorted(") ? sorted : "");
}
