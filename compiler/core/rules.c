/* How messages and comments speak of a rule or query. */
#include "core/rules.h"

#include "base/text.h"
#include "core/quests.h"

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
