/* Runs the validation rules on an engine that lives in one fixed block, as it would in firmware. */
#include "validate.h"

#include "validation.h"

void build_from_blueprint(drl_engine *engine)
{
    validation_Blueprint_insert(engine);
}

bool validate_house(house_builder *build, FILE *report)
{
    unsigned char memory[32 * 1024];
    drl_engine *engine = drl_init(&validation_rules, memory, sizeof memory);
    const drl_list *problems = drl_list_new(engine);
    validation_set_problems(engine, problems);
    build(engine);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    /* Passing on the NULL of a failed call is safe, so one check at the end is enough. */
    if (drl_last_error(engine)->status != DRL_OK) {
        fprintf(report, "the validation failed: %s\n", drl_last_error(engine)->text);
        return false;
    }
    for (size_t i = 0; i < drl_list_size(problems); i++)
        fprintf(report, "%s\n", drl_string_cast(drl_list_at(problems, i)));
    return drl_list_size(problems) == 0;
}
