/* The constants that name the plan's sets, indexes, rules and properties. Those that a rule's code
 * uses are made only from what they stand for, so that editing one rule renames nothing in another.
 */
#include "emit/model/plan_names.h"

#include <ctype.h>
#include <string.h>

#include "core/build.h"

enum {
    LONGEST_PHRASE = 24, /* of the constraints or properties in a name */
};

static const char *add_constant(PlanNames *names, CMembers *constants, const char *hint)
{
    char *capitals = arena_printf(names->scratch, "%s", hint);
    for (char *c = capitals; *c != '\0'; c++)
        *c = (char)toupper((unsigned char)*c);
    const char *name = name_unlinked(names->emitter->names, capitals);
    PUSH(names->emitter->arena, *constants, (CMember){.name = name});
    return name;
}

static void add_enum(PlanNames *names, CMembers constants, const char *comment)
{
    if (constants.count > 0)
        unit_add_enum(names->emitter->unit, SOURCE_TYPES, NULL, constants)->comment = comment;
}

static const char *add_property(PlanNames *names, CMembers *constants, const char *property)
{
    const char *hint =
        arena_printf(names->scratch, "property_%s", snake_case(names->scratch, property));
    const char *name = add_constant(names, constants, hint);
    map_put(names->emitter->arena, &names->properties,
            arena_printf(names->emitter->arena, "%s", property), name);
    return name;
}

static void name_properties(PlanNames *names)
{
    CMembers constants = {0};
    for (size_t i = 0; i < names->plan->properties.count; i++)
        add_property(names, &constants, names->plan->properties.at[i]);
    if (constants.count > 0)
        constants.at[0].value = c_name(names->emitter->arena, "DRL_FIRST_PROPERTY");
    add_enum(names, constants, "The properties that patterns watch.");
}

/* Rules whose names come to the same words, or to none, are told apart by a digest. */
static void name_stems(PlanNames *names)
{
    const Networks *networks = &names->plan->networks;
    Map owners = {0}, contested = {0};
    names->stems = NEW_ARRAY(names->emitter->arena, const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        const char *stem = names->stems[i] = snake_case(names->scratch, networks->at[i]->name);
        const char *owner = map_get(&owners, stem);
        if (owner != NULL && !string_equals(owner, networks->at[i]->name))
            map_put(names->scratch, &contested, stem, stem);
        map_put(names->scratch, &owners, stem, networks->at[i]->name);
    }
    for (size_t i = 0; i < networks->count; i++) {
        const Network *network = networks->at[i];
        const char *stem = names->stems[i];
        if (stem[0] == '\0' || map_get(&contested, stem) != NULL)
            stem = with_digest(names->scratch, stem[0] == '\0' ? "unit" : stem, network->name);
        if (network->is_pulled)
            stem = arena_printf(names->scratch, "pulled_%s", stem);
        else if (network->query != NULL && network->query->use == QUERY_HOST_OPEN)
            stem = arena_printf(names->scratch, "open_%s", stem);
        names->stems[i] = arena_printf(names->emitter->arena, "%s", stem);
    }
}

static void name_networks(PlanNames *names)
{
    const Networks *networks = &names->plan->networks;
    CMembers constants = {0};
    names->networks = NEW_ARRAY(names->emitter->arena, const char *, networks->count);
    for (size_t i = 0; i < networks->count; i++) {
        const Network *network = networks->at[i];
        const char *stem = names->stems[i];
        const char *word =
            network->rule != NULL ? rule_word(network->rule) : query_word(network->query);
        bool is_terminal = network->query != NULL && network->query->use == QUERY_TERMINAL;
        names->networks[i] =
            add_constant(names, &constants,
                         is_terminal ? stem : arena_printf(names->scratch, "%s_%s", word, stem));
    }
    add_enum(names, constants, "The rules by rank, then the queries.");
}

/* The text in words, cut short with a digest if it is long. */
static const char *phrase(const PlanNames *names, const char *text)
{
    const char *words = snake_case(names->scratch, text);
    if (strlen(words) <= LONGEST_PHRASE && words[0] != '\0')
        return words;
    size_t length = words[0] != '\0' ? LONGEST_PHRASE : 0;
    while (length > 0 && words[length] != '_')
        length--;
    return with_digest(names->scratch, arena_strndup(names->scratch, words, length), text);
}

/* "celsius > 90" gives "celsius over 90". */
static void add_in_words(Text *text, const char *source)
{
    static const char *const words[][2] = {
        {"==", " is "},   {"!=", " not "}, {">=", " from "}, {"<=", " to "},   {">", " over "},
        {"<", " under "}, {"!", " not "},  {"||", " or "},   {"-", " minus "},
    };
    while (*source != '\0') {
        size_t i = isalnum((unsigned char)*source) || *source == ' ' ? COUNT_OF(words) : 0;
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
static const char *members_hint(const PlanNames *names, const Set *set)
{
    const char *class = snake_case(names->scratch, set->sorter->class->name);
    Text tests = {.arena = names->scratch};
    for (size_t i = 0; i < set->tests.count; i++) {
        if (set->tests.at[i]->span.source != NULL)
            add_in_words(&tests, span_text(names->scratch, set->tests.at[i]->span));
        text_add_char(&tests, ' ');
    }
    const Stream *stream = &set->pattern->stream;
    if (stream->entry_point != 0)
        text_printf(&tests, "from %s ",
                    names->plan->program->time.entry_points.at[stream->entry_point]);
    if (stream->window != NULL)
        text_printf(&tests, "window %lld",
                    (long long)(stream->window->length != UNLIMITED ? stream->window->length
                                                                    : stream->window->time));
    if (tests.length == 0)
        return class;
    return arena_printf(names->scratch, "%s_%s", class, phrase(names, text_string(&tests)));
}

/* Sets may differ only in what they watch. What `name` says already is left out. */
static const char *with_watching(const PlanNames *names, const char *name, const Set *set)
{
    Text watched = {.arena = names->scratch};
    const char *said = arena_printf(names->scratch, "%s_", name);
    if (set->watching == WATCH_ALL)
        text_add(&watched, "all");
    for (size_t i = 0; i < set->watched.count; i++) {
        const char *property = snake_case(names->scratch, set->watched.at[i]);
        if (strstr(said, arena_printf(names->scratch, "_%s_", property)) == NULL)
            text_printf(&watched, "%s ", property);
    }
    if (watched.length == 0)
        return name;
    return arena_printf(names->scratch, "%s_watching_%s", name,
                        phrase(names, text_string(&watched)));
}

static const char *set_hint(const PlanNames *names, const Set *set)
{
    if (set->sorter == NULL)
        return arena_printf(names->scratch, "%s_%s", names->stems[set->network->id], set->contents);
    if (set->tests.count == 0)
        return with_watching(
            names, arena_printf(names->scratch, "every_%s", members_hint(names, set)), set);
    return arena_printf(names->scratch, "%s_for_%s",
                        snake_case(names->scratch, set->sorter->class->name),
                        names->stems[set->readers.at[0]->id]);
}

static void name_sets(PlanNames *names)
{
    const Sets *sets = &names->plan->sets;
    CMembers constants = {0};
    names->sets = NEW_ARRAY(names->emitter->arena, const char *, sets->count);
    names->sets[0] = "DRL_START_SET";
    for (size_t i = 1; i < sets->count; i++) {
        ArenaMark mark = arena_mark(names->scratch);
        names->sets[i] = add_constant(names, &constants, set_hint(names, sets->at[i]));
        arena_rewind(names->scratch, mark);
        if (names->emitter->options->set_names != NULL)
            map_put_pointer(names->emitter->arena, names->emitter->options->set_names, sets->at[i],
                            names->sets[i]);
    }
    if (constants.count > 0)
        constants.at[0].value =
            c_binary(names->emitter->arena, c_name(names->emitter->arena, names->sets[0]), "+",
                     c_integer(names->emitter->arena, 1));
    add_enum(names, constants,
             "The sets: facts that pass a pattern's own constraints, and what one stage of a rule "
             "hands to the next.");
}

static const char *key_hint(const PlanNames *names, const Expr *key)
{
    key = without_conversions(key);
    if (key->kind == EXPR_FIELD)
        return snake_case(names->scratch, key->field.field->name);
    return key->kind == EXPR_VARIABLE ? "identity" : "key";
}

/* `order` is what a range is compared with; it may be NULL. */
static const char *lookup_hint(const PlanNames *names, const Set *set, Keys keys, const Expr *order)
{
    Text hint = {.arena = names->scratch};
    text_add(&hint, set->sorter != NULL ? members_hint(names, set) : set_hint(names, set));
    for (size_t i = 0; i < keys.count; i++)
        text_printf(&hint, "_%s_%s", i == 0 ? "by" : "and", key_hint(names, keys.at[i].value));
    if (order != NULL)
        text_printf(&hint, "_in_order_of_%s", key_hint(names, order));
    return with_watching(names, text_string(&hint), set);
}

static const char *index_hint(const PlanNames *names, const Index *index)
{
    if (index->set == NULL)
        return arena_printf(names->scratch, "%s_unwitnessed",
                            names->stems[index->stage->network->id]);
    return lookup_hint(names, index->set, index->keys, NULL);
}

const char *ordered_hint(const PlanNames *names, const OrderedIndex *index)
{
    return lookup_hint(names, index->set, index->within ? index->within->keys : (Keys){0},
                       index->low);
}

static void name_indexes(PlanNames *names)
{
    const Indexes *indexes = &names->plan->indexes;
    CMembers constants = {0};
    names->indexes = NEW_ARRAY(names->emitter->arena, const char *, indexes->count);
    for (size_t i = 0; i < indexes->count; i++) {
        ArenaMark mark = arena_mark(names->scratch);
        names->indexes[i] = add_constant(names, &constants, index_hint(names, indexes->at[i]));
        arena_rewind(names->scratch, mark);
    }
    add_enum(names, constants, "The hash indexes.");
}

static void name_sorters(PlanNames *names)
{
    const Sorters *sorters = &names->plan->sorters;
    CMembers constants = {0};
    names->sorters = NEW_ARRAY(names->emitter->arena, const char *, sorters->count);
    for (size_t i = 0; i < sorters->count; i++) {
        const char *class = snake_case(names->scratch, sorters->at[i]->class->name);
        names->sorters[i] =
            add_constant(names, &constants, arena_printf(names->scratch, "%s_sorter", class));
    }
    add_enum(names, constants, "The classes that patterns name.");
}

PlanNames *plan_names(Emitter *emitter)
{
    if (emitter->plan_names != NULL)
        return emitter->plan_names;
    PlanNames *names = NEW(emitter->arena, PlanNames);
    *names = (PlanNames){
        .emitter = emitter, .scratch = arena_scratch(emitter->arena), .plan = emitter->plan};
    emitter->plan_names = names;
    names->network = name_private(emitter->names, "network");
    names->queries = name_private(emitter->names, "queries");
    name_properties(names);
    ArenaMark mark = arena_mark(names->scratch);
    name_stems(names);
    name_networks(names);
    arena_rewind(names->scratch, mark);
    name_sorters(names);
    name_sets(names);
    name_indexes(names);
    return names;
}

const char *property_name(Emitter *emitter, const char *property)
{
    PlanNames *names = plan_names(emitter);
    const char *name = map_get(&names->properties, property);
    if (name != NULL)
        return name;
    if (names->unwatched == NULL) {
        names->unwatched = unit_add_enum(emitter->unit, SOURCE_TYPES, NULL, (CMembers){0});
        names->unwatched->comment =
            "The other properties. A change to one reaches only the sets that watch all.";
    }
    CMembers *constants = &names->unwatched->members;
    name = add_property(names, constants, property);
    constants->at[constants->count - 1].value =
        c_name(names->emitter->arena, "DRL_UNWATCHED_PROPERTY");
    return name;
}

const char *position_hint(const PlanNames *names, const Position *position)
{
    if (position_is_token(position))
        return position->set->contents != NULL ? position->set->contents : "start";
    return snake_case(names->scratch, position->set->sorter->class->name);
}
