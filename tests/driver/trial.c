/* Runs drl2c on a case, and says how what it does differs from what is expected. */
#include "trial.h"

#include "cli/files.h"
#include "cli/process.h"
#include "invoke.h"
#include "replies.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char default_script[] = "{\"fire\": true}\n";

enum {
    MOST_LINES_SHOWN = 25,
    MOST_BYTES_SHOWN = 1500,
};

static const char *text_or_empty(const char *text)
{
    return text ? text : "";
}

static Outcome run_drl2c(Trial *trial, Strings words)
{
    if (chdir(trial->subject->folder) != 0)
        return (Outcome){127, "", "cannot enter the case's folder\n"};
    return invoke(trial->arena, trial->scratch, words);
}

static Strings command_line(Trial *trial, const char *command)
{
    Strings words = {0};
    PUSH(trial->arena, words, drl2c_path);
    PUSH(trial->arena, words, command);
    PUSH(trial->arena, words, trial->subject->sources);
    return words;
}

static void show_lines(Trial *trial, const char *heading, const char *text)
{
    Strings lines = lines_of(trial->arena, text);
    text_printf(&trial->report, "  %s:%s\n", heading, lines.count > 0 ? "" : " nothing");
    for (size_t i = 0; i < lines.count && i < MOST_LINES_SHOWN; i++)
        text_printf(&trial->report, "    %.*s\n", MOST_BYTES_SHOWN, lines.at[i]);
    if (lines.count > MOST_LINES_SHOWN)
        text_printf(&trial->report, "    ... and %zu more lines\n", lines.count - MOST_LINES_SHOWN);
}

static bool check_errors(Trial *trial, const Outcome *outcome)
{
    const char *expected = trial->subject->diagnostics;
    if (string_equals(outcome->errors, text_or_empty(expected)))
        return true;
    if (expected)
        show_lines(trial, "expected on standard error", expected);
    show_lines(trial, "standard error", outcome->errors);
    return false;
}

static void check_status(Trial *trial, const Outcome *outcome, bool expects_failure)
{
    if (trial->report.length == 0 && outcome->status != (expects_failure ? 1 : 0))
        text_printf(&trial->report, "  the exit status is %d, not %d\n", outcome->status,
                    expects_failure);
}

void try_diagnostics(Trial *trial)
{
    const Case *subject = trial->subject;
    if (!subject->diagnostics) {
        if (!subject->replies)
            text_add(&trial->report, "  the case has neither replies nor diagnostics\n");
        return;
    }
    Outcome outcome = run_drl2c(trial, command_line(trial, "check"));
    check_errors(trial, &outcome);
    if (*outcome.output)
        show_lines(trial, "standard output", outcome.output);
    check_status(trial, &outcome, strstr(subject->diagnostics, ": error: ") != NULL);
}

static void show_difference(Trial *trial, size_t index, const char *script, Strings expected,
                            Strings actual)
{
    Strings commands = lines_of(trial->arena, text_or_empty(read_file(trial->arena, script)));
    const Strings rows[] = {commands, expected, actual};
    static const char *const headings[] = {"command ", "expected", "got     "};
    text_printf(&trial->report, "  reply %zu differs\n", index + 1);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        text_printf(&trial->report, "    %s %.*s\n", headings[i], MOST_BYTES_SHOWN,
                    index < rows[i].count ? rows[i].at[index] : "(none)");
}

/* Gives whether an error is among the replies that are expected. */
static bool check_replies(Trial *trial, const Outcome *outcome, const char *script)
{
    Strings expected = lines_of(trial->arena, trial->subject->replies);
    Strings actual = lines_of(trial->arena, outcome->output);
    bool has_error = false;
    for (size_t i = 0; i < expected.count || i < actual.count; i++) {
        if (i >= expected.count || i >= actual.count ||
            !reply_matches(trial->arena, expected.at[i], actual.at[i], trial->subject->unordered)) {
            show_difference(trial, i, script, expected, actual);
            break;
        }
        has_error = has_error || reply_is_error(expected.at[i]);
    }
    return has_error;
}

/* The compact runtime is for small working memories, and would take minutes over a large one. */
static bool is_too_large(const Trial *trial, const Mode *mode, const Outcome *outcome)
{
    static const char complaint[] = "out of memory";
    return strstr(mode->flags, "DRL_COMPACT") && strstr(outcome->output, complaint) &&
           !strstr(trial->subject->replies, complaint);
}

static Outcome run_script(Trial *trial, const Mode *mode, const char *script)
{
    Arena *arena = trial->arena;
    Strings words = command_line(trial, "run");
    PUSH(arena, words, "--script");
    PUSH(arena, words, script);
    if (trial->subject->diagnostics)
        split_words(arena, "--warn default", &words);
    split_words(arena, mode->options, &words);
    if (mode->compiler)
        setenv("CC", mode->compiler, true);
    setenv("CFLAGS", arena_printf(arena, STRICT_FLAGS " %s", mode->flags), true);
    return run_drl2c(trial, words);
}

void try_replies(Trial *trial, const Mode *mode)
{
    const char *script = trial->subject->script;
    if (!script) {
        script = path_join(trial->arena, trial->scratch, "default.script");
        write_file(script, default_script);
    }
    Outcome outcome = run_script(trial, mode, script);
    if (is_too_large(trial, mode, &outcome))
        return;
    if (check_errors(trial, &outcome) || *outcome.output)
        check_status(trial, &outcome, check_replies(trial, &outcome, script));
}

void try_small_script(Trial *trial, const Mode *mode)
{
    Mode capped = *mode;
    capped.options = arena_printf(trial->arena, "%s --max-firings 500", mode->options);
    Outcome outcome = run_script(trial, &capped, trial->subject->small_script);
    check_errors(trial, &outcome);
    check_status(trial, &outcome, strstr(trial->subject->replies, "{\"error\"") != NULL);
}
