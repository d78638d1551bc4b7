/* The names of entry points. */
#include "check/events/state.h"

#include "base/text.h"

size_t entry_point_number(RuleSet *set, const char *name)
{
    Strings *names = &set->program->time.entry_points;
    size_t number = 0;
    while (number < names->count && !string_equals(names->at[number], name))
        number++;
    if (number == names->count)
        PUSH(set->arena, *names, name);
    return number;
}

void note_entry_point_use(RuleSet *set, const Expr *name)
{
    if (name->kind == EXPR_STRING)
        PUSH(set->arena, set->events->entry_point_uses, name);
}

void warn_of_unknown_entry_points(RuleSet *set)
{
    Strings known = set->program->time.entry_points;
    for (size_t i = 0; i < set->events->entry_point_uses.count; i++) {
        const Expr *use = set->events->entry_point_uses.at[i];
        if (!strings_contain(known, use->string.bytes)) {
            report_warning(set->diagnostics, WARNING_UNKNOWN_ENTRY_POINT, use->span,
                           "no pattern or 'declare entry-point' names \"%s\", so this will fault%s",
                           use->string.bytes, did_you_mean(set->arena, use->string.bytes, known));
        }
    }
}
