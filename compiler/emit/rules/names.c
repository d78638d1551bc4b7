/* The constants that name the plan's sets, indexes, rules and properties. */
#include "emit/rules/network.h"

static const char *add_constant(RuleEmitter *r, CMembers *constants, const char *hint)
{
    const char *name = name_private(r->emitter->names, upper_case(r->arena, hint));
    PUSH(r->arena, *constants, (CMember){.name = name});
    return name;
}

static void add_enum(RuleEmitter *r, CMembers constants, const char *comment)
{
    if (constants.count > 0)
        unit_add_enum(r->emitter->unit, SOURCE_TYPES, NULL, constants)->comment = comment;
}

static void name_properties(RuleEmitter *r)
{
    CMembers constants = {0};
    for (size_t i = 0; i < r->plan->properties.count; i++) {
        const char *property = r->plan->properties.at[i];
        const char *hint = arena_printf(r->arena, "property_%s", snake_case(r->arena, property));
        map_put(r->arena, &r->properties, property, add_constant(r, &constants, hint));
    }
    if (constants.count > 0)
        constants.at[0].value = c_name(r->arena, "DRL_FIRST_PROPERTY");
    add_enum(r, constants, "The properties that patterns watch.");
}

static void name_networks(RuleEmitter *r)
{
    const Networks *networks = &r->plan->networks;
    CMembers constants = {0};
    r->networks = NEW_ARRAY(r->arena, const char *, networks->count);
    r->stems = NEW_ARRAY(r->arena, const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        const Network *network = networks->at[i];
        const char *stem = snake_case(r->arena, network->name);
        if (stem[0] == '\0') /* its name has no letters that C can spell */
            stem = arena_printf(r->arena, "unit_%zu", i + 1);
        if (network->is_pulled)
            stem = arena_printf(r->arena, "pulled_%s", stem);
        else if (network->query != NULL && network->query->use == QUERY_HOST_OPEN)
            stem = arena_printf(r->arena, "open_%s", stem);
        r->stems[i] = stem;
        const char *word =
            network->rule != NULL ? rule_word(network->rule) : query_word(network->query);
        bool is_terminal = network->query != NULL && network->query->use == QUERY_TERMINAL;
        r->networks[i] = add_constant(
            r, &constants, is_terminal ? stem : arena_printf(r->arena, "%s_%s", word, stem));
    }
    add_enum(r, constants, "The rules by rank, then the queries.");
}

static const char *set_hint(RuleEmitter *r, const Set *set)
{
    if (set->sorter == NULL)
        return arena_printf(r->arena, "%s_%s", r->stems[set->network->id], set->contents);
    const char *class = snake_case(r->arena, set->sorter->class->name);
    if (set->tests.count == 0 && set->pattern->stream.window == NULL)
        return arena_printf(r->arena, "every_%s", class);
    return arena_printf(r->arena, "%s_for_%s", class, r->stems[set->readers.at[0]->id]);
}

static void name_sets(RuleEmitter *r)
{
    const Sets *sets = &r->plan->sets;
    CMembers constants = {0};
    r->sets = NEW_ARRAY(r->arena, const char *, sets->count);
    r->sets[0] = "DRL_START_SET";
    for (size_t i = 1; i < sets->count; i++)
        r->sets[i] = add_constant(r, &constants, set_hint(r, sets->at[i]));
    if (constants.count > 0)
        constants.at[0].value =
            c_binary(r->arena, c_name(r->arena, r->sets[0]), "+", c_integer(r->arena, 1));
    add_enum(r, constants,
             "The sets: facts that pass a pattern's own constraints, and what one stage of a rule "
             "hands to the next.");
}

static const char *key_hint(RuleEmitter *r, const Expr *key)
{
    while (key->kind == EXPR_CONVERT)
        key = key->operand;
    if (key->kind == EXPR_FIELD)
        return snake_case(r->arena, key->field.field->name);
    return key->kind == EXPR_VARIABLE ? "identity" : "key";
}

static const char *index_hint(RuleEmitter *r, const Index *index)
{
    if (index->set == NULL)
        return arena_printf(r->arena, "%s_unwitnessed", r->stems[index->stage->network->id]);
    Text hint = {.arena = r->arena};
    text_add(&hint, index->set->sorter != NULL
                        ? snake_case(r->arena, index->set->sorter->class->name)
                        : set_hint(r, index->set));
    for (size_t i = 0; i < index->keys.count; i++)
        text_printf(&hint, "_%s_%s", i == 0 ? "by" : "and", key_hint(r, index->keys.at[i].value));
    return text_string(&hint);
}

static void name_indexes(RuleEmitter *r)
{
    const Indexes *indexes = &r->plan->indexes;
    CMembers constants = {0};
    r->indexes = NEW_ARRAY(r->arena, const char *, indexes->count);
    r->keys = NEW_ARRAY(r->arena, const char *, indexes->count);
    for (size_t i = 0; i < indexes->count; i++)
        r->indexes[i] = add_constant(r, &constants, index_hint(r, indexes->at[i]));
    add_enum(r, constants, "The hash indexes.");
}

static void name_sorters(RuleEmitter *r)
{
    const Sorters *sorters = &r->plan->sorters;
    CMembers constants = {0};
    r->sorters = NEW_ARRAY(r->arena, const char *, sorters->count);
    for (size_t i = 0; i < sorters->count; i++) {
        const char *class = snake_case(r->arena, sorters->at[i]->class->name);
        r->sorters[i] = add_constant(r, &constants, arena_printf(r->arena, "%s_sorter", class));
    }
    add_enum(r, constants, "The classes that patterns name.");
}

RuleEmitter *rule_emitter(Emitter *emitter)
{
    if (emitter->rules != NULL)
        return emitter->rules;
    RuleEmitter *r = NEW(emitter->arena, RuleEmitter);
    *r = (RuleEmitter){.emitter = emitter, .arena = emitter->arena, .plan = emitter->plan};
    emitter->rules = r;
    r->network_name = name_private(emitter->names, "network");
    r->queries_name = name_private(emitter->names, "queries");
    name_properties(r);
    name_networks(r);
    name_sorters(r);
    name_sets(r);
    name_indexes(r);
    return r;
}

const char *emit_network_name(Emitter *emitter)
{
    return rule_emitter(emitter)->network_name;
}

const char *emit_property_name(Emitter *emitter, const char *property)
{
    const char *name = map_get(&rule_emitter(emitter)->properties, property);
    return name != NULL ? name : "DRL_UNWATCHED_PROPERTY";
}

const char *position_hint(RuleEmitter *r, const Position *position)
{
    if (position_is_token(position))
        return position->set->contents != NULL ? position->set->contents : "start";
    return snake_case(r->arena, position->set->sorter->class->name);
}
