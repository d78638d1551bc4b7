/* Every choice depends on the text of the commands near it, not on their position. So the shrinker
 * can take out one command, and the choices around the others stay. */
#include "variation.h"

#include "base/text.h"
#include "hash.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_NESTING = 3,
    LONGEST_DETOUR = 7,
};

typedef struct Varier {
    Arena *arena;
    Script script;
    Variation variation;
    uint64_t random;
    int depth;
    Strings ids, watches; /* so far */
} Varier;

bool is_command(const char *command, const char *name)
{
    size_t length = strlen(name);
    return string_starts_with(command, "{\"") && strncmp(command + 2, name, length) == 0 &&
           command[2 + length] == '"';
}

/* ---- Choices ---- */

/* Without the `_7` that ends the names of the seventh program of a batch. */
static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++) {
        if (*text != '_')
            hash = hash * 131 + (unsigned char)*text;
        for (bool is_suffix = *text == '_'; is_suffix && isdigit((unsigned char)text[1]);)
            text++;
    }
    return mix(hash, 0);
}

static uint64_t hash_command(Script script, size_t index)
{
    const char *command = script.commands.at[index];
    uint64_t repeats = 0;
    for (size_t i = 0; i < index; i++)
        repeats += string_equals(script.commands.at[i], command);
    return hash_text(mix(script.seed, repeats), command);
}

static int roll(Varier *v, int limit)
{
    v->random = mix(v->random, 0);
    return (int)(v->random % (uint64_t)limit);
}

static bool happens(Varier *v, int percent)
{
    return roll(v, 100) < percent;
}

static const char *any_of(Varier *v, Strings texts)
{
    v->random = mix(v->random, 0);
    const char *chosen = texts.at[0];
    for (size_t i = 1; i < texts.count; i++) {
        if (hash_text(v->random, texts.at[i]) > hash_text(v->random, chosen))
            chosen = texts.at[i];
    }
    return chosen;
}

/* ---- Commands ---- */

static void add_step(Varier *v, StepKind kind, const char *command)
{
    PUSH(v->arena, v->variation.steps, (Step){kind, command, v->depth > 0});
}

/* Where the command names its fact, or NULL. */
static const char *find_id(const char *command)
{
    bool is_change = is_command(command, "modify") || is_command(command, "update") ||
                     is_command(command, "delete");
    const char *key = is_change ? "\": \"" : "\"@id\": \"";
    const char *place = is_change || is_command(command, "insert") ? strstr(command, key) : NULL;
    return place ? place + strlen(key) : NULL;
}

static const char *copy_id(const Varier *v, const char *id)
{
    return arena_strndup(v->arena, id, strcspn(id, "\""));
}

static const char *short_fire(Varier *v)
{
    return arena_printf(v->arena, "{\"fire\": %d, \"trace\": true}", 1 + roll(v, 3));
}

/* Any command of the script, turned on a fact that exists by now or on a new one. */
static const char *borrow_command(Varier *v)
{
    const char *command = any_of(v, v->script.commands);
    const char *id = find_id(command);
    if (is_command(command, "watch"))
        return arena_printf(v->arena, "{\"query%s", command + strlen("{\"watch"));
    if (!id)
        return command;
    if (is_command(command, "insert"))
        PUSH(v->arena, v->ids, arena_printf(v->arena, "other-%s", copy_id(v, id)));
    if (v->ids.count == 0)
        return short_fire(v);
    const char *other =
        is_command(command, "insert") ? v->ids.at[v->ids.count - 1] : any_of(v, v->ids);
    return arena_printf(v->arena, "%.*s%s%s", (int)(id - command), command, other, strchr(id, '"'));
}

static void add_own(Varier *v, const char *command)
{
    add_step(v, STEP_OWN, command);
    if (is_command(command, "insert") && find_id(command))
        PUSH(v->arena, v->ids, copy_id(v, find_id(command)));
    if (is_command(command, "watch"))
        PUSH(v->arena, v->watches, command);
}

static void add_aside(Varier *v)
{
    add_step(v, STEP_ASIDE, happens(v, 15) ? short_fire(v) : borrow_command(v));
}

Strings with_short_fires(Arena *arena, Script script)
{
    Varier v = {.arena = arena};
    Strings commands = {0};
    for (size_t i = 0; i < script.commands.count; i++) {
        v.random = hash_command(script, i);
        if (happens(&v, is_command(script.commands.at[i], "fire") ? 35 : 5))
            PUSH(arena, commands, short_fire(&v));
        PUSH(arena, commands, script.commands.at[i]);
    }
    return commands;
}

/* ---- Checkpoints ---- */

static void add_checkpoint(Varier *v)
{
    add_step(v, STEP_SILENT, "{\"checkpoint\": true}");
    v->depth++;
}

static void add_commit(Varier *v)
{
    v->depth--;
    add_step(v, v->depth == 0 ? STEP_COMMIT : STEP_SILENT, "{\"commit\": true}");
}

static void add_detour(Varier *v, int nesting)
{
    size_t known_ids = v->ids.count;
    add_checkpoint(v);
    for (int count = roll(v, LONGEST_DETOUR + 1); count > 0; count--) {
        if (nesting < MAX_NESTING && happens(v, 12))
            add_detour(v, nesting + 1);
        else
            add_aside(v);
    }
    if (happens(v, 50))
        add_step(v, STEP_ASIDE, "{\"fire\": 10}");
    if (nesting > 1 && happens(v, 50)) {
        add_commit(v);
        return;
    }
    v->depth--;
    v->ids.count = known_ids;
    add_step(v, STEP_SILENT, "{\"rollback\": true}");
}

Variation vary_with_checkpoints(Arena *arena, Script script, bool detours, bool commits)
{
    Varier varier = {.arena = arena, .script = script};
    Varier *v = &varier;
    for (size_t i = 0; i < script.commands.count; i++) {
        /* A watch is opened outside, so that its first rows have nothing to wait for. */
        bool is_watch = is_command(script.commands.at[i], "watch");
        v->random = hash_command(script, i);
        bool takes_detour = detours && happens(v, 20);
        bool opens = commits && happens(v, 20);
        bool closes = happens(v, 25);
        if (takes_detour)
            add_detour(v, 1);
        if (closes && v->depth > 0)
            add_commit(v);
        if (opens && v->depth < MAX_NESTING)
            add_checkpoint(v);
        while (is_watch && v->depth > 0)
            add_commit(v);
        add_own(v, script.commands.at[i]);
    }
    while (v->depth > 0)
        add_commit(v);
    v->variation.restart = v->variation.steps.count;
    return v->variation;
}

/* ---- Saves ---- */

typedef enum Interlude {
    NOTHING_LOADED,
    LOADED_AT_ONCE,
    LOADED_AFTER_CHANGES,
    LOADED_BY_NEW_ENGINE,
    LOADED_BY_NEW_PROCESS,
} Interlude;

static void add_save(Varier *v, Interlude interlude, const char *file)
{
    size_t known_ids = v->ids.count;
    add_step(v, STEP_SILENT, arena_printf(v->arena, "{\"save\": \"%s\"}", file));
    if (interlude == NOTHING_LOADED)
        return;
    for (int count = interlude == LOADED_AFTER_CHANGES ? LONGEST_DETOUR : 0; count > 0; count--)
        add_aside(v);
    v->ids.count = known_ids;
    if (interlude == LOADED_BY_NEW_PROCESS)
        v->variation.restart = v->variation.steps.count;
    /* Globals and watches are the host's. Opening a watch settles, so it comes before the load. */
    for (size_t i = 0; i < v->script.start.count && interlude >= LOADED_BY_NEW_ENGINE; i++)
        add_step(v, STEP_SILENT, v->script.start.at[i]);
    for (size_t i = 0; i < v->watches.count && interlude >= LOADED_BY_NEW_ENGINE; i++)
        add_step(v, STEP_ASIDE, v->watches.at[i]);
    add_step(v, STEP_LOAD, arena_printf(v->arena, "{\"load\": \"%s\"}", file));
}

Variation vary_with_saves(Arena *arena, Script script, const char *file)
{
    Varier varier = {.arena = arena, .script = script};
    Varier *v = &varier;
    size_t restart = 0;
    for (size_t i = 1; i < script.commands.count; i++)
        restart = hash_command(script, i) > hash_command(script, restart) ? i : restart;
    for (size_t i = 0; i < script.commands.count; i++) {
        v->random = hash_command(script, i);
        if (i == restart)
            add_save(v, LOADED_BY_NEW_PROCESS, file);
        else if (happens(v, 12))
            add_save(v, (Interlude)roll(v, LOADED_BY_NEW_PROCESS), file);
        add_own(v, script.commands.at[i]);
    }
    return v->variation;
}
