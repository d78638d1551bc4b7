/* Each branch of an `or` and each named consequence matches the conditions before it itself, so a
 * short rule can come to very many. */
#include "check/rules/rule_sizes.h"

enum {
    MAX_CONDITIONS_OF_BRANCHES = 50000
};

void check_rule_sizes(Diagnostics *diagnostics, const Program *program)
{
    for (size_t i = 0; i < program->rules.count; i++) {
        const Rule *rule = program->rules.at[i];
        size_t count = 0;
        for (size_t k = 0; k < rule->branches.count; k++)
            count += rule->branches.at[k].when.conditions.count;
        if (count > MAX_CONDITIONS_OF_BRANCHES)
            report_error(diagnostics, rule->when_span.source ? rule->when_span : rule->span,
                         "the branches and named consequences of '%s' have more than %d conditions "
                         "together; split it up",
                         rule->name, MAX_CONDITIONS_OF_BRANCHES);
    }
}
