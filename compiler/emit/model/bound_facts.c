/* Which changes need none of the runtime's checks, and so link none of them. */
#include "emit/model/model.h"

#include "plan/network.h"

/* Objects of these are never boxes, enums or other constants. */
static bool is_own_class(const Type *type)
{
    return type->class != NULL && type->class->kind != CLASS_ENUM &&
           type->class->kind != CLASS_INTERFACE && type->class->origin != ORIGIN_LIBRARY;
}

static bool is_matched_fact(const Stage *stage, const Expr *argument)
{
    if (argument->kind != EXPR_VARIABLE || !is_own_class(argument->type))
        return false;
    const Position *position = stage_find_slot(stage, argument->variable).position;
    return position != NULL && !position_is_token(position);
}

/* The branches of an `or` share a consequence, and must agree. */
static void survey_bound_facts(Emitter *emitter)
{
    static const bool verdicts[] = {false, true};
    Map *facts = &emitter->symbols->bound_facts;
    for (size_t i = 0; i < emitter->plan->stages.count; i++) {
        const Stage *stage = emitter->plan->stages.at[i];
        for (size_t k = 0; stage->outlet == TO_AGENDA && k < stage->branch->arguments.count; k++) {
            const Variable *parameter = stage->branch->consequence->parameters.at[k];
            const bool *so_far = map_get_pointer(facts, parameter);
            bool is_fact = (so_far == NULL || *so_far) && !parameter->is_assigned &&
                           is_matched_fact(stage, stage->branch->arguments.at[k]);
            map_put_pointer(emitter->arena, facts, parameter, &verdicts[is_fact]);
        }
    }
    emitter->symbols->knows_bound_facts = true;
}

bool is_bound_fact(Emitter *emitter, const Expr *object)
{
    if (!emitter->symbols->knows_bound_facts)
        survey_bound_facts(emitter);
    const bool *is_fact = object->kind == EXPR_VARIABLE
                              ? map_get_pointer(&emitter->symbols->bound_facts, object->variable)
                              : NULL;
    return is_fact != NULL && *is_fact;
}

bool is_keyless(Emitter *emitter, const Type *type)
{
    return is_own_class(type) && has_identity(emitter, type->class);
}

const char *announcer_of(Emitter *emitter, const Type *type)
{
    return is_keyless(emitter, type) ? "drl_changed_keyless" : "drl_changed_if_fact";
}

bool is_exact_class(Emitter *emitter, const Class *class)
{
    return is_own_class(class->type) && symbols_of(emitter, class)->children.count == 0;
}
