/* Runs each program's script and its variations from one compile, and compares their replies. */
#include "property.h"

#include "hash.h"
#include "reply.h"
#include "variation.h"
#include "write.h"

#include <stdio.h>
#include <string.h>

enum {
    VARIATIONS = 4,
    LONGEST_REPLY = 1500,
};

/* ---- Comparing ---- */

typedef struct Comparer {
    Arena *arena;
    Text waiting; /* what the plain script printed since the outermost checkpoint */
    /* A commit or a load reports a watch's rows at another time, until the next fire has ended.
     * Only the number of rows that each run has been told of must then come out the same. */
    bool are_watches_apart, were_watches_apart;
    long plain_rows, varied_rows;
} Comparer;

static long count_items(Arena *arena, const char *object, const char *key)
{
    return (long)json_items(arena, json_member(arena, object, key)).count;
}

static long rows_gained(Arena *arena, const char *command, const char *reply)
{
    long rows = is_command(command, "watch") ? count_items(arena, reply, "rows") : 0;
    Strings changes = json_items(arena, json_member(arena, reply, "changes"));
    for (size_t i = 0; i < changes.count; i++)
        rows += count_items(arena, changes.at[i], "added") -
                count_items(arena, changes.at[i], "removed");
    return rows;
}

static bool has_member(const Comparer *c, const char *reply, const char *key)
{
    return *json_member(c->arena, reply, key) != '\0';
}

static const char *printed_by(const Comparer *c, const char *reply)
{
    const char *quoted = json_member(c->arena, reply, "printed");
    return *quoted ? arena_strndup(c->arena, quoted + 1, strlen(quoted) - 2) : "";
}

/* An error about a command starts with its line, which a variation moves. */
static const char *without_line(const Comparer *c, const char *reply)
{
    static const char start[] = "{\"error\": \"line ";
    return string_starts_with(reply, start)
               ? arena_printf(c->arena, "%sN%s", start, strchr(reply + strlen(start), ':'))
               : reply;
}

/* These give what was expected of the reply, or NULL if it is right. */

static const char *check_own(Comparer *c, Step step, const char *plain, const char *reply)
{
    c->plain_rows += rows_gained(c->arena, step.command, plain);
    c->are_watches_apart |= step.is_in_checkpoint;
    c->were_watches_apart |= c->are_watches_apart;
    plain = without_line(c, plain);
    reply = without_line(c, reply);
    if (step.is_in_checkpoint) {
        text_add(&c->waiting, printed_by(c, plain));
        plain = json_without(c->arena, plain, "printed");
    }
    if (c->are_watches_apart) {
        plain = json_without(c->arena, plain, "changes");
        reply = json_without(c->arena, reply, "changes");
    }
    if (c->were_watches_apart ? !replies_agree(plain, reply, false) : !string_equals(plain, reply))
        return plain;
    if (step.is_in_checkpoint || !has_member(c, plain, "fired"))
        return NULL;
    c->are_watches_apart = false;
    return c->plain_rows == c->varied_rows
               ? NULL
               : arena_printf(c->arena, "changes that leave the watches %ld rows, not %ld",
                              c->plain_rows, c->varied_rows);
}

static const char *check_commit_or_load(Comparer *c, const char *reply)
{
    const char *expected = c->waiting.length > 0 ? arena_printf(c->arena, "{\"printed\": \"%s\"}",
                                                                text_string(&c->waiting))
                                                 : "{}";
    c->waiting = (Text){.arena = c->arena};
    c->are_watches_apart = true;
    return string_equals(json_without(c->arena, reply, "changes"), expected) ? NULL : expected;
}

static const char *check_step(Comparer *c, Step step, const char *plain, const char *reply)
{
    if (step.is_in_checkpoint &&
        (has_member(c, reply, "printed") || has_member(c, reply, "changes")))
        return "nothing printed and no changes before the outermost commit";
    c->varied_rows = is_command(step.command, "restart") ? 0 : c->varied_rows;
    c->varied_rows += rows_gained(c->arena, step.command, reply);
    switch (step.kind) {
    case STEP_OWN:
        return check_own(c, step, plain, reply);
    case STEP_ASIDE:
        return NULL;
    case STEP_SILENT:
        return string_equals(reply, "{}") ? NULL : "{}";
    default:
        return check_commit_or_load(c, reply);
    }
}

/* ---- Running ---- */

typedef struct Experiment {
    Script script;
    Variation variations[VARIATIONS];
} Experiment;

static const char *snapshot_path(Arena *arena, const Judge *judge, size_t trial, size_t variation)
{
    return arena_printf(arena, "%s/saved_%zu_%zu", judge->folder, trial, variation);
}

static Experiment plan_experiment(Arena *arena, const Judge *judge, const Trial *trial,
                                  size_t index)
{
    Script script = {start_commands(arena, trial), trial->transcript.commands, trial->seed};
    script.commands = with_short_fires(arena, script);
    Experiment experiment = {.script = script};
    for (size_t i = 0; i < VARIATIONS; i++) {
        script.seed = mix(trial->seed, i);
        experiment.variations[i] =
            judge->property == PROPERTY_SAVE
                ? vary_with_saves(arena, script, snapshot_path(arena, judge, index, i))
                : vary_with_checkpoints(arena, script, i > 0, i < VARIATIONS / 2);
    }
    return experiment;
}

static void add_steps(Arena *arena, Strings *commands, Variation variation, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++)
        PUSH(arena, *commands, variation.steps.at[i].command);
}

/* The plain script, and then each variation up to its restart. */
static Strings first_commands(Arena *arena, const Experiment *experiment)
{
    Strings commands = {0};
    for (size_t i = 0; i < experiment->script.commands.count; i++)
        PUSH(arena, commands, experiment->script.commands.at[i]);
    for (size_t i = 0; i < VARIATIONS; i++) {
        for (size_t j = 0; j < experiment->script.start.count; j++)
            PUSH(arena, commands, experiment->script.start.at[j]);
        add_steps(arena, &commands, experiment->variations[i], 0,
                  experiment->variations[i].restart);
    }
    return commands;
}

static Strings second_commands(Arena *arena, const Experiment *experiment)
{
    Strings commands = {0};
    for (size_t i = 0; i < VARIATIONS; i++) {
        Variation variation = experiment->variations[i];
        add_steps(arena, &commands, variation, variation.restart, variation.steps.count);
    }
    return commands;
}

/* Leaves the variation, up to the wrong reply, as the trial's script. */
static void report_step(Arena *arena, Trial *trial, Variation variation, size_t index,
                        const char *expected, const char *reply)
{
    trial->verdict = DISAGREES;
    trial->report = arena_printf(arena, "line %zu:   %s\nexpected: %.*s\nreplied:  %.*s\n",
                                 index + 1, variation.steps.at[index].command, LONGEST_REPLY,
                                 expected, LONGEST_REPLY, reply);
    if (variation.restart <= index)
        trial->report = arena_printf(arena, "%sa new process ran the script from line %zu on\n",
                                     trial->report, variation.restart + 1);
    trial->transcript.commands = (Strings){0};
    add_steps(arena, &trial->transcript.commands, variation, 0, index + 1);
}

static void compare_runs(Arena *arena, Trial *trial, const Experiment *experiment,
                         const char **first, const char **second)
{
    const char **plain = first;
    first += experiment->script.commands.count;
    trial->verdict = AGREES;
    for (size_t i = 0; i < VARIATIONS && trial->verdict == AGREES; i++) {
        Variation variation = experiment->variations[i];
        Comparer comparer = {.arena = arena, .waiting = {.arena = arena}};
        size_t own = 0;
        first += experiment->script.start.count;
        for (size_t j = 0; j < variation.steps.count && trial->verdict == AGREES; j++) {
            Step step = variation.steps.at[j];
            const char *reply = j < variation.restart ? *first++ : *second++;
            const char *expected =
                check_step(&comparer, step, step.kind == STEP_OWN ? plain[own++] : NULL, reply);
            if (expected)
                report_step(arena, trial, variation, j, expected, reply);
        }
    }
}

void judge_property(Arena *arena, const Judge *judge, Trial *trials, size_t count)
{
    Experiment *experiments = NEW_ARRAY(arena, Experiment, count);
    Trial *firsts = arena_copy(arena, trials, count * sizeof *trials);
    Trial *seconds = arena_copy(arena, trials, count * sizeof *trials);
    for (size_t i = 0; i < count; i++) {
        experiments[i] = plan_experiment(arena, judge, &trials[i], i);
        firsts[i].transcript = (Transcript){.commands = first_commands(arena, &experiments[i])};
        seconds[i].transcript = (Transcript){.commands = second_commands(arena, &experiments[i])};
        trials[i].transcript.replies = (Strings){0};
    }
    collect_replies(arena, judge, firsts, count);
    if (judge->property == PROPERTY_SAVE) {
        Judge restarted = *judge;
        restarted.command = judge->restart_command;
        collect_replies(arena, &restarted, seconds, count);
    }
    for (size_t i = 0; i < count; i++) {
        if (firsts[i].verdict == FAILS || seconds[i].verdict == FAILS) {
            const Trial *failed = firsts[i].verdict == FAILS ? &firsts[i] : &seconds[i];
            trials[i].verdict = FAILS;
            trials[i].report = failed->report;
            trials[i].transcript.commands = failed->transcript.commands;
        } else {
            compare_runs(arena, &trials[i], &experiments[i], firsts[i].replied, seconds[i].replied);
        }
    }
}
