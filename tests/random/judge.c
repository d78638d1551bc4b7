/* Writes a batch of programs as one rule set and one script, runs it, and compares the replies. */
#include "judge.h"

#include "hash.h"
#include "property.h"
#include "reply.h"
#include "write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DISORDERED_RUNS = 40,
    /* Of processor time, for each process, so that a busy machine is not taken for a hang. */
    DRL2C_SECONDS = 10,
    DROOLS_SECONDS = 900,
    LONGEST_REPORT = 1500,
    /* A detour adds facts, with which a program that is slow already may take hours. */
    PROPERTY_WORK = 20000,
};

static bool is_orderless(const Program *program, int number, Transcript expected)
{
    Arena *arena = arena_new();
    bool agrees = !expected.defeats_drools;
    for (uint64_t run = 0; run < DISORDERED_RUNS && agrees; run++) {
        Transcript other = evaluate(arena, program, number, mix(run, 0));
        agrees = !other.defeats_drools && !other.is_guesswork &&
                 other.replies.count == expected.replies.count;
        for (size_t i = 0; i < other.replies.count && agrees; i++)
            agrees = replies_agree(other.replies.at[i], expected.replies.at[i], true);
    }
    arena_free(arena);
    return agrees;
}

bool prepare_trial(Arena *arena, const Program *program, int number, Trial *trial)
{
    Text rules = {.arena = arena};
    if (!write_program(&rules, program, number))
        return false;
    *trial = (Trial){text_string(&rules), evaluate(arena, program, number, 0), .number = number,
                     .seed = program->seed};
    return true;
}

bool can_judge(const Judge *judge, const Program *program, const Trial *trial)
{
    if (trial->transcript.is_abandoned)
        return false;
    if (judge->property != PROPERTY_NONE)
        return trial->transcript.work < PROPERTY_WORK;
    return !trial->transcript.is_guesswork &&
           (!judge->is_drools || is_orderless(program, trial->number, trial->transcript));
}

/* ---- Files ---- */

static void write_file(Arena *arena, const char *stem, const char *suffix, const char *text)
{
    const char *path = arena_printf(arena, "%s%s", stem, suffix);
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
}

/* A last line without its end is dropped: the process died while writing it. */
static Strings read_lines(Arena *arena, const char *stem, const char *suffix)
{
    Strings lines = {0};
    FILE *file = fopen(arena_printf(arena, "%s%s", stem, suffix), "r");
    if (!file)
        return lines;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length = 0;
         (length = getline(&line, &capacity, file)) > 0 && line[length - 1] == '\n';)
        PUSH(arena, lines, arena_strndup(arena, line, (size_t)length - 1));
    free(line);
    fclose(file);
    return lines;
}

static void add_lines(Text *text, Strings lines)
{
    for (size_t i = 0; i < lines.count; i++)
        text_printf(text, "%s\n", lines.at[i]);
}

Strings start_commands(Arena *arena, const Trial *trial)
{
    Strings commands = {0};
    PUSH(arena, commands, "{\"restart\": true}");
    if (trial->number != ALONE)
        PUSH(arena, commands,
             arena_printf(arena, "{\"global\": \"program\", \"value\": %d}", trial->number));
    return commands;
}

/* Commands that come before each program of a batch. */
static Strings preamble(Arena *arena, const Trial *trial)
{
    return trial->number == ALONE ? (Strings){0} : start_commands(arena, trial);
}

void write_case(Arena *arena, const char *stem, const char *comment, const Trial *trials,
                size_t count)
{
    Text rules = {.arena = arena};
    Text script = {.arena = arena};
    Text replies = {.arena = arena};
    text_add(&rules, trials[0].number == ALONE ? "" : "\nglobal Integer program;\n");
    for (size_t i = 0; i < count; i++) {
        Strings start = preamble(arena, &trials[i]);
        add_lines(&script, start);
        for (size_t j = 0; j < start.count; j++)
            text_add(&replies, "{}\n");
        text_add(&rules, trials[i].rules);
        add_lines(&script, trials[i].transcript.commands);
        add_lines(&replies, trials[i].transcript.replies);
    }
    const char *programs = text_string(&rules);
    write_file(arena, stem, ".drl",
               arena_printf(arena, "%s%s%s", comment, write_prelude(arena, programs), programs));
    write_file(arena, stem, ".script", text_string(&script));
    write_file(arena, stem, ".replies", text_string(&replies));
}

/* ---- Judging ---- */

/* Gives the wait status. */
static int run_judge(Arena *arena, const Judge *judge, const char *arguments, const char *stem)
{
    /* NOLINTNEXTLINE(cert-env33-c): the user gives the command */
    return system(arena_printf(arena, "ulimit -t %d; exec %s %s >'%s.out' 2>'%s.err'",
                               judge->is_drools ? DROOLS_SECONDS : DRL2C_SECONDS, judge->command,
                               arguments, stem, stem));
}

static void fail_trial(Arena *arena, Trial *trial, int status, const char *stem)
{
    Text errors = {.arena = arena};
    add_lines(&errors, read_lines(arena, stem, ".err"));
    trial->verdict = FAILS;
    trial->report = arena_printf(arena, "stopped with wait status %d\n%.*s", status, LONGEST_REPORT,
                                 text_string(&errors));
}

static void compare(Arena *arena, Trial *trial)
{
    const char **replies = trial->replied;
    Transcript expected = trial->transcript;
    trial->verdict = AGREES;
    for (size_t i = 0; i < expected.replies.count && trial->verdict == AGREES; i++) {
        if (replies_agree(expected.replies.at[i], replies[i], false))
            continue;
        trial->verdict = DISAGREES;
        trial->report = arena_printf(arena, "line %zu:   %s\nexpected: %.*s\nreplied:  %.*s\n",
                                     i + 1, expected.commands.at[i], LONGEST_REPORT,
                                     expected.replies.at[i], LONGEST_REPORT, replies[i]);
    }
}

void collect_replies(Arena *arena, const Judge *judge, Trial *trials, size_t count)
{
    if (count == 0)
        return;
    const char *stem = arena_printf(arena, "%s/batch", judge->folder);
    write_case(arena, stem, "", trials, count);
    int status = run_judge(arena, judge,
                           arena_printf(arena, "'%s.drl' --script '%s.script'", stem, stem), stem);
    Strings replies = read_lines(arena, stem, ".out");

    size_t done = 0;
    for (size_t line = 0; done < count; line += trials[done++].transcript.commands.count) {
        line += preamble(arena, &trials[done]).count;
        if (replies.count == 0 || line + trials[done].transcript.commands.count > replies.count)
            break;
        trials[done].replied = replies.at + line;
    }
    if (done == count)
        return;
    /* Without a single reply the rules were not compiled, and any program may be to blame. */
    if (replies.count == 0 && count > 1) {
        collect_replies(arena, judge, trials, count / 2);
        collect_replies(arena, judge, trials + count / 2, count - count / 2);
        return;
    }
    fail_trial(arena, &trials[done], status, stem);
    collect_replies(arena, judge, trials + done + 1, count - done - 1);
}

static void judge_on_drl2c(Arena *arena, const Judge *judge, Trial *trials, size_t count)
{
    collect_replies(arena, judge, trials, count);
    for (size_t i = 0; i < count; i++) {
        if (trials[i].replied)
            compare(arena, &trials[i]);
    }
}

/* The oracle prints "STEM: problem", perhaps over several lines, for each case that has one. */
static void read_problems(Arena *arena, Strings lines, const char *prefix, Trial *trials,
                          size_t count)
{
    Trial *trial = NULL;
    for (size_t i = 0; i + 1 < lines.count; i++) {
        const char *line = lines.at[i];
        const char *name = strstr(line, prefix);
        char *problem = NULL;
        size_t index = name ? strtoul(name + strlen(prefix), &problem, 10) : count;
        if (index < count) {
            trial = &trials[index];
            trial->verdict = string_starts_with(problem, ": refused") ? UNJUDGED : DISAGREES;
            trial->report = arena_printf(arena, "%.*s\n", LONGEST_REPORT, problem + strlen(": "));
        } else if (trial && trial->verdict == DISAGREES) {
            trial->report = arena_printf(arena, "%s%.*s\n", trial->report, LONGEST_REPORT, line);
        }
    }
}

static void judge_on_drools(Arena *arena, const Judge *judge, Trial *trials, size_t count)
{
    const char *prefix = arena_printf(arena, "%s/drools_", judge->folder);
    Text cases = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const char *stem = arena_printf(arena, "%s%zu", prefix, i);
        write_case(arena, stem, case_directives(judge), &trials[i], 1);
        text_printf(&cases, " '%s.drl'", stem);
        trials[i].verdict = AGREES;
    }
    int status = run_judge(arena, judge, text_string(&cases), prefix);
    Strings lines = read_lines(arena, prefix, ".out");
    const char *summary = arena_printf(arena, "%zu cases checked", count);
    if (lines.count > 0 && strstr(lines.at[lines.count - 1], summary)) {
        read_problems(arena, lines, prefix, trials, count);
        return;
    }
    /* The oracle names a case on which Drools does not end, and stops. */
    Strings errors = read_lines(arena, prefix, ".err");
    const char *name = errors.count > 0 ? strstr(errors.at[errors.count - 1], prefix) : NULL;
    size_t culprit = name ? strtoul(name + strlen(prefix), NULL, 10) : count;
    if (culprit < count) {
        fail_trial(arena, &trials[culprit], status, prefix);
        judge_trials(arena, judge, trials, culprit);
        judge_trials(arena, judge, trials + culprit + 1, count - culprit - 1);
        return;
    }
    for (size_t i = 0; i < count; i++)
        fail_trial(arena, &trials[i], status, prefix);
}

const char *case_directives(const Judge *judge)
{
    return judge->is_drools ? "// unordered: printed rows facts changes\n"
                            : "// unordered: changes\n";
}

void judge_trials(Arena *arena, const Judge *judge, Trial *trials, size_t count)
{
    if (count == 0)
        return;
    if (judge->is_drools)
        judge_on_drools(arena, judge, trials, count);
    else if (judge->property != PROPERTY_NONE)
        judge_property(arena, judge, trials, count);
    else
        judge_on_drl2c(arena, judge, trials, count);
}
