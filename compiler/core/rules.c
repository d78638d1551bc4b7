/* Questions about rules and queries, and how messages and comments speak of them. */
#include "core/rules.h"

#include "base/text.h"
#include "core/quests.h"

bool has_property(PropertySet properties, const char *name)
{
    return properties.is_all || strings_contain(properties.names, name);
}

Alternatives inner_conditions(const Condition *condition)
{
    if (condition->kind == CONDITION_NOT || condition->kind == CONDITION_EXISTS)
        return condition->group;
    return condition->kind == CONDITION_ACCUMULATE ? condition->accumulate->source
                                                   : (Alternatives){0};
}

const char *rule_word(const Rule *rule)
{
    return rule->stage != NULL ? "stage" : "rule";
}

bool query_is_input_or_terminal(const Query *query)
{
    return query->use == QUERY_INPUT || query->use == QUERY_TERMINAL;
}

const char *query_word(const Query *query)
{
    return query->use == QUERY_INPUT      ? "input"
           : query->use == QUERY_TERMINAL ? "terminal"
                                          : "query";
}

const char *query_title(Arena *arena, const Query *query)
{
    if (query->use == QUERY_TERMINAL)
        return query_word(query);
    return arena_printf(arena, "%s \"%s\"", query_word(query), query->name);
}
