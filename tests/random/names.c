/* The names and texts that a program's DRL and its script share. */
#include "write.h"

void add_item(Text *list, const char *separator, const char *item)
{
    text_add(list, list->length > 0 && *item ? separator : "");
    text_add(list, item);
}

bool has_group(const Program *program, int group)
{
    for (size_t i = 0; i < program->rules.count; i++) {
        if ((program->rules.at[i]->flags & IN_AGENDA_GROUP) &&
            (group == 0 || program->rules.at[i]->group == group))
            return true;
    }
    return false;
}

const char *numbered(Arena *arena, const char *name, int number)
{
    return number == ALONE ? name : arena_printf(arena, "%s_%d", name, number);
}

const char *type_name(Arena *arena, Type type, int number)
{
    static const char *const names[] = {"A", "B", "C", "Sub", "Keyed", "Derived"};
    return numbered(arena, names[type], number);
}

const char *group_name(Arena *arena, int group, int number)
{
    return group == 0 ? "MAIN" : numbered(arena, arena_printf(arena, "g%d", group), number);
}

const char *side_name(Arena *arena, int number)
{
    return numbered(arena, "side", number);
}

const char *rule_name(Arena *arena, const Rule *rule, int number)
{
    return numbered(arena, arena_printf(arena, "r%d", rule->number), number);
}

const char *query_name(Arena *arena, const Query *query, int number)
{
    return numbered(arena, arena_printf(arena, "q%d", query->number), number);
}

const char *field_name(Field field)
{
    static const char *const names[] = {"a", "b", "tag", "id", "items", "v"};
    return names[field];
}

const char *variable_name(Arena *arena, Term term)
{
    bool is_fact = term.kind == TERM_FACT || term.kind == TERM_FIELD;
    return arena_printf(arena, "$%s%d", is_fact ? "p" : field_name(term.field), term.slot);
}

const char *tag_text(TagType type, int value)
{
    static const char *const texts[TAG_TYPE_COUNT][DOMAIN] = {
        [TAG_STRING] = {"null", "\"x\"", "\"y\""}, [TAG_ENUM] = {"null", "\"X\"", "\"Y\""},
        [TAG_BOOLEAN] = {"false", "true"},         [TAG_BOXED] = {"null", "0", "1000"},
        [TAG_LONG] = {"0", "1", "4294967297"},     [TAG_DOUBLE] = {"0.0", "0.5", "-1.0"},
    };
    return texts[type][value];
}
