/* Finding classes, literals, patterns and stages in a schema. */
#include "format.h"

#include "../java/array.h"
#include "../java/box.h"

/* The classes that every rule set has. */
static const drl_saved_class lookup_common_classes[] = {
    DRL_SAVED_AS(string, STRING),
    DRL_SAVED_AS(boolean, BOX),
    DRL_SAVED_AS(byte, BOX),
    DRL_SAVED_AS(short, BOX),
    DRL_SAVED_AS(character, BOX),
    DRL_SAVED_AS(integer, BOX),
    DRL_SAVED_AS(long, BOX),
    DRL_SAVED_AS(float, BOX),
    DRL_SAVED_AS(double, BOX),
    DRL_SAVED_AS(object, FIELDS),
    DRL_SAVED_AS(class, CLASS),
    DRL_SAVED_AS(boolean_array, PRIMITIVES),
    DRL_SAVED_AS(byte_array, PRIMITIVES),
    DRL_SAVED_AS(short_array, PRIMITIVES),
    DRL_SAVED_AS(char_array, PRIMITIVES),
    DRL_SAVED_AS(int_array, PRIMITIVES),
    DRL_SAVED_AS(long_array, PRIMITIVES),
    DRL_SAVED_AS(float_array, PRIMITIVES),
    DRL_SAVED_AS(double_array, PRIMITIVES),
    DRL_SAVED_AS(object_array, ARRAY),
    DRL_SAVED_AS(string_array, ARRAY),
};

bool drl_accept_schema(drl_engine *engine, const drl_schema *schema, bool has_callback)
{
    if (schema == NULL || schema->rules != engine->rules)
        drl_fail(engine, DRL_INVALID, "the schema is not that of the engine's rule set");
    if (!has_callback)
        drl_fail(engine, DRL_INVALID, "the callback for a snapshot's bytes is NULL");
    return !drl_faulted(engine);
}

/* NULL past the last. */
static const drl_saved_class *lookup_class_at(const drl_schema *schema, size_t index)
{
    size_t common = sizeof lookup_common_classes / sizeof *lookup_common_classes;
    if (index < common)
        return &lookup_common_classes[index];
    return index - common < schema->classes.count ? &schema->classes.at[index - common] : NULL;
}

const drl_saved_class *drl_class_by_type(const drl_schema *schema, const drl_type *type)
{
    const drl_saved_class *row = NULL;
    for (size_t i = 0; (row = lookup_class_at(schema, i)) != NULL && row->type != type;)
        i++;
    return row;
}

const drl_saved_class *drl_class_by_name(const drl_schema *schema, const char *name)
{
    const drl_saved_class *row = NULL;
    for (size_t i = 0; (row = lookup_class_at(schema, i)) != NULL &&
                       !drl_is_same_name(drl_saved_name(row), name);)
        i++;
    return row;
}

static int lookup_literal_order(const void *left, const void *right)
{
    return drl_order_of(drl_string_key(*(const char *const *)left),
                        drl_string_key(*(const char *const *)right));
}

const char *drl_literal_like(const drl_schema *schema, const char *string)
{
    const drl_batch literals = {(void *)schema->literals.at, schema->literals.count, 0,
                                sizeof string};
    for (size_t i = drl_batch_search(&literals, &string, lookup_literal_order);
         i < literals.count && lookup_literal_order(&schema->literals.at[i], &string) == 0; i++)
        if (drl_string_equals(schema->literals.at[i], string))
            return schema->literals.at[i];
    return NULL;
}

bool drl_next_pattern(const drl_schema *schema, drl_pattern_walk *walk)
{
    const drl_stage_plan *stages = schema->rules->network->stages.at;
    for (; walk->stage < walk->unit->stage_count; walk->stage++, walk->pattern = 0) {
        const drl_stage_plan *stage = &stages[walk->unit->first_stage + walk->stage];
        while (walk->pattern < stage->positions.count + stage->guards.count) {
            size_t at = walk->pattern++;
            walk->set = at < stage->positions.count
                            ? stage->positions.at[at].set
                            : stage->guards.at[at - stage->positions.count].set;
            if (drl_is_pattern_set(schema, walk->set))
                return true;
        }
    }
    return false;
}

size_t drl_count_patterns(const drl_schema *schema, const drl_unit_plan *unit)
{
    size_t count = 0;
    for (drl_pattern_walk walk = {.unit = unit}; drl_next_pattern(schema, &walk);)
        count++;
    return count;
}

bool drl_stage_follows(const drl_schema *schema, drl_id stage, const drl_token *token)
{
    drl_id first = schema->rules->network->stages.at[stage].positions.at[0].set;
    if (token != NULL)
        return first == token->entry.set;
    return first == DRL_START_SET || drl_is_pattern_set(schema, first);
}
