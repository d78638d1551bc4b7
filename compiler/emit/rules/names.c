/* The constants that name the plan's sets, indexes, rules and properties. Those that a rule's code
 * uses are made only from what they stand for, so that editing one rule renames nothing in another.
 */
#include "emit/rules/network.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_PHRASE = 24, /* of the constraints or properties in a name */
};

static const char *add_constant(RuleEmitter *r, CMembers *constants, const char *hint)
{
    char *capitals = arena_printf(r->arena, "%s", hint);
    for (char *c = capitals; *c != '\0'; c++)
        *c = (char)toupper((unsigned char)*c);
    const char *name = name_unlinked(r->emitter->names, capitals);
    PUSH(r->lasting, *constants, (CMember){.name = name});
    return name;
}

static void add_enum(RuleEmitter *r, CMembers constants, const char *comment)
{
    if (constants.count > 0)
        unit_add_enum(r->emitter->unit, SOURCE_TYPES, NULL, constants)->comment = comment;
}

static const char *add_property(RuleEmitter *r, CMembers *constants, const char *property)
{
    const char *hint = arena_printf(r->arena, "property_%s", snake_case(r->arena, property));
    const char *name = add_constant(r, constants, hint);
    map_put(r->lasting, &r->properties, arena_printf(r->lasting, "%s", property), name);
    return name;
}

static void name_properties(RuleEmitter *r)
{
    CMembers constants = {0};
    for (size_t i = 0; i < r->plan->properties.count; i++)
        add_property(r, &constants, r->plan->properties.at[i]);
    if (constants.count > 0)
        constants.at[0].value = c_name(r->lasting, "DRL_FIRST_PROPERTY");
    add_enum(r, constants, "The properties that patterns watch.");
}

/* Rules whose names come to the same words, or to none, are told apart by a digest. */
static void name_stems(RuleEmitter *r)
{
    const Networks *networks = &r->plan->networks;
    Map owners = {0}, contested = {0};
    r->stems = NEW_ARRAY(r->lasting, const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        const char *stem = r->stems[i] = snake_case(r->arena, networks->at[i]->name);
        const char *owner = map_get(&owners, stem);
        if (owner != NULL && !string_equals(owner, networks->at[i]->name))
            map_put(r->arena, &contested, stem, stem);
        map_put(r->arena, &owners, stem, networks->at[i]->name);
    }
    for (size_t i = 0; i < networks->count; i++) {
        const Network *network = networks->at[i];
        const char *stem = r->stems[i];
        if (stem[0] == '\0' || map_get(&contested, stem) != NULL)
            stem = with_digest(r->arena, stem[0] == '\0' ? "unit" : stem, network->name);
        if (network->is_pulled)
            stem = arena_printf(r->arena, "pulled_%s", stem);
        else if (network->query != NULL && network->query->use == QUERY_HOST_OPEN)
            stem = arena_printf(r->arena, "open_%s", stem);
        r->stems[i] = arena_printf(r->lasting, "%s", stem);
    }
}

static void name_networks(RuleEmitter *r)
{
    const Networks *networks = &r->plan->networks;
    CMembers constants = {0};
    r->networks = NEW_ARRAY(r->lasting, const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        const Network *network = networks->at[i];
        const char *stem = r->stems[i];
        const char *word =
            network->rule != NULL ? rule_word(network->rule) : query_word(network->query);
        bool is_terminal = network->query != NULL && network->query->use == QUERY_TERMINAL;
        r->networks[i] = add_constant(
            r, &constants, is_terminal ? stem : arena_printf(r->arena, "%s_%s", word, stem));
    }
    add_enum(r, constants, "The rules by rank, then the queries.");
}

/* The text in words, cut short with a digest if it is long. */
static const char *phrase(RuleEmitter *r, const char *text)
{
    const char *words = snake_case(r->arena, text);
    if (strlen(words) <= LONGEST_PHRASE && words[0] != '\0')
        return words;
    size_t length = words[0] != '\0' ? LONGEST_PHRASE : 0;
    while (length > 0 && words[length] != '_')
        length--;
    return with_digest(r->arena, arena_strndup(r->arena, words, length), text);
}

/* "celsius > 90" gives "celsius over 90". */
static void add_in_words(Text *text, const char *source)
{
    static const char *const words[][2] = {
        {"==", " is "},   {"!=", " not "}, {">=", " from "}, {"<=", " to "},   {">", " over "},
        {"<", " under "}, {"!", " not "},  {"||", " or "},   {"-", " minus "},
    };
    while (*source != '\0') {
        size_t i = 0;
        while (i < COUNT_OF(words) && !string_starts_with(source, words[i][0]))
            i++;
        if (i < COUNT_OF(words))
            text_add(text, words[i][1]);
        else if (!isspace((unsigned char)*source) || !isspace((unsigned char)source[1]))
            text_add_char(text, *source);
        source += i < COUNT_OF(words) ? strlen(words[i][0]) : 1;
    }
}

/* "chest_not_open": the class, and what its facts must pass. */
static const char *members_hint(RuleEmitter *r, const Set *set)
{
    const char *class = snake_case(r->arena, set->sorter->class->name);
    Text tests = {.arena = r->arena};
    for (size_t i = 0; i < set->tests.count; i++) {
        if (set->tests.at[i]->span.source != NULL)
            add_in_words(&tests, span_text(r->arena, set->tests.at[i]->span));
        text_add_char(&tests, ' ');
    }
    const Stream *stream = &set->pattern->stream;
    if (stream->entry_point != 0)
        text_printf(&tests, "from %s ",
                    r->plan->program->time.entry_points.at[stream->entry_point]);
    if (stream->window != NULL)
        text_printf(&tests, "window %lld",
                    (long long)(stream->window->length != UNLIMITED ? stream->window->length
                                                                    : stream->window->time));
    if (tests.length == 0)
        return class;
    return arena_printf(r->arena, "%s_%s", class, phrase(r, text_string(&tests)));
}

/* Sets may differ only in what they watch. What `name` says already is left out. */
static const char *with_watching(RuleEmitter *r, const char *name, const Set *set)
{
    Text watched = {.arena = r->arena};
    const char *said = arena_printf(r->arena, "%s_", name);
    if (set->watching == WATCH_ALL)
        text_add(&watched, "all");
    for (size_t i = 0; i < set->watched.count; i++) {
        const char *property = snake_case(r->arena, set->watched.at[i]);
        if (strstr(said, arena_printf(r->arena, "_%s_", property)) == NULL)
            text_printf(&watched, "%s ", property);
    }
    if (watched.length == 0)
        return name;
    return arena_printf(r->arena, "%s_watching_%s", name, phrase(r, text_string(&watched)));
}

static const char *set_hint(RuleEmitter *r, const Set *set)
{
    if (set->sorter == NULL)
        return arena_printf(r->arena, "%s_%s", r->stems[set->network->id], set->contents);
    if (set->tests.count == 0)
        return with_watching(r, arena_printf(r->arena, "every_%s", members_hint(r, set)), set);
    return arena_printf(r->arena, "%s_for_%s", snake_case(r->arena, set->sorter->class->name),
                        r->stems[set->readers.at[0]->id]);
}

static void name_sets(RuleEmitter *r)
{
    const Sets *sets = &r->plan->sets;
    CMembers constants = {0};
    r->sets = NEW_ARRAY(r->lasting, const char *, sets->count);
    r->sets[0] = "DRL_START_SET";
    for (size_t i = 1; i < sets->count; i++) {
        ArenaMark mark = arena_mark(r->arena);
        r->sets[i] = add_constant(r, &constants, set_hint(r, sets->at[i]));
        arena_rewind(r->arena, mark);
        if (r->emitter->options->set_names != NULL)
            map_put_pointer(r->lasting, r->emitter->options->set_names, sets->at[i], r->sets[i]);
    }
    if (constants.count > 0)
        constants.at[0].value =
            c_binary(r->lasting, c_name(r->lasting, r->sets[0]), "+", c_integer(r->lasting, 1));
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

/* `order` is what a range is compared with; it may be NULL. */
static const char *lookup_hint(RuleEmitter *r, const Set *set, Keys keys, const Expr *order)
{
    Text hint = {.arena = r->arena};
    text_add(&hint, set->sorter != NULL ? members_hint(r, set) : set_hint(r, set));
    for (size_t i = 0; i < keys.count; i++)
        text_printf(&hint, "_%s_%s", i == 0 ? "by" : "and", key_hint(r, keys.at[i].value));
    if (order != NULL)
        text_printf(&hint, "_in_order_of_%s", key_hint(r, order));
    return with_watching(r, text_string(&hint), set);
}

static const char *index_hint(RuleEmitter *r, const Index *index)
{
    if (index->set == NULL)
        return arena_printf(r->arena, "%s_unwitnessed", r->stems[index->stage->network->id]);
    return lookup_hint(r, index->set, index->keys, NULL);
}

const char *ordered_hint(RuleEmitter *r, const OrderedIndex *index)
{
    return lookup_hint(r, index->set, index->within ? index->within->keys : (Keys){0}, index->low);
}

static void name_indexes(RuleEmitter *r)
{
    const Indexes *indexes = &r->plan->indexes;
    CMembers constants = {0};
    r->indexes = NEW_ARRAY(r->lasting, const char *, indexes->count);
    r->keys = NEW_ARRAY(r->lasting, const char *, indexes->count);
    for (size_t i = 0; i < indexes->count; i++) {
        ArenaMark mark = arena_mark(r->arena);
        r->indexes[i] = add_constant(r, &constants, index_hint(r, indexes->at[i]));
        arena_rewind(r->arena, mark);
    }
    add_enum(r, constants, "The hash indexes.");
}

static void name_sorters(RuleEmitter *r)
{
    const Sorters *sorters = &r->plan->sorters;
    CMembers constants = {0};
    r->sorters = NEW_ARRAY(r->lasting, const char *, sorters->count);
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
    *r = (RuleEmitter){.emitter = emitter,
                       .arena = arena_scratch(emitter->arena),
                       .lasting = emitter->arena,
                       .plan = emitter->plan};
    emitter->rules = r;
    r->network_name = name_private(emitter->names, "network");
    r->queries_name = name_private(emitter->names, "queries");
    name_properties(r);
    ArenaMark mark = arena_mark(r->arena);
    name_stems(r);
    name_networks(r);
    arena_rewind(r->arena, mark);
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
    RuleEmitter *r = rule_emitter(emitter);
    const char *name = map_get(&r->properties, property);
    if (name != NULL)
        return name;
    if (r->unwatched == NULL) {
        r->unwatched = unit_add_enum(emitter->unit, SOURCE_TYPES, NULL, (CMembers){0});
        r->unwatched->comment =
            "The other properties. A change to one reaches only the sets that watch all.";
    }
    CMembers *constants = &r->unwatched->members;
    name = add_property(r, constants, property);
    constants->at[constants->count - 1].value = c_name(r->lasting, "DRL_UNWATCHED_PROPERTY");
    return name;
}

const char *position_hint(RuleEmitter *r, const Position *position)
{
    if (position_is_token(position))
        return position->set->contents != NULL ? position->set->contents : "start";
    return snake_case(r->arena, position->set->sorter->class->name);
}
