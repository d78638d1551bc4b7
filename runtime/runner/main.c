/* The entry point of a program that `drl2c run` has built. drl2c has checked its options, which
 * come as pairs of a name and a value. */
#include "audit.h"
#include "facts.h"
#include "firing.h"
#include "script.h"

#include <errno.h>
#include <stdlib.h>

enum {
    DEFAULT_MAX_FIRINGS = 10000000,
    OUTPUT_BUFFER_SIZE = 64 * 1024
};

typedef struct input_file {
    const char *name; /* NULL if it was not given */
    FILE *file;
} input_file;

static const char *option_value(int argc, char **argv, const char *name)
{
    for (int i = 1; i + 1 < argc; i += 2) {
        if (strcmp(argv[i], name) == 0)
            return argv[i + 1];
    }
    return NULL;
}

static size_t option_number(int argc, char **argv, const char *name, size_t otherwise)
{
    const char *value = option_value(argc, argv, name);
    return value != NULL ? (size_t)strtoull(value, NULL, 10) : otherwise;
}

static bool report_unreadable(const input_file *input)
{
    fprintf(stderr, "drl2c: error: cannot read '%s': %s\n", input->name, strerror(errno));
    return false;
}

static bool open_input(input_file *input)
{
    if (input->name == NULL)
        return true;
    if (strcmp(input->name, "-") == 0)
        *input = (input_file){"<stdin>", stdin};
    else
        input->file = fopen(input->name, "rb");
    return input->file != NULL || report_unreadable(input);
}

static bool close_input(const input_file *input)
{
    if (input->file == NULL)
        return true;
    bool is_read = !ferror(input->file) || report_unreadable(input);
    fclose(input->file);
    return is_read;
}

static void report_problem(const drl_problem *problem, const input_file *facts)
{
    fflush(stdout);
    if (problem->position.line > 0)
        fprintf(stderr, "%s:%zu:%zu: ", facts->name, problem->position.line,
                problem->position.column);
    else
        fputs("drl2c: ", stderr);
    fprintf(stderr, "error: %s\n", drl_buffer_text(&problem->text));
}

static bool run_inputs(drl_session *session, const input_file *facts, const input_file *script)
{
    size_t inserted = 0;
    if (script->file == NULL && !drl_fill_globals(session))
        return false;
    if (facts->file != NULL && !drl_insert_facts(session, facts->file, &inserted))
        return false;
    if (script->file != NULL)
        return drl_run_script(session, script->file);
    return facts->file != NULL ? drl_fire_and_summarize(session, inserted)
                               : drl_fire_rules(session, DRL_NO_LIMIT);
}

static bool run_session(const drl_model *model, const drl_settings *settings,
                        const input_file *facts, const input_file *script)
{
    drl_session session;
    bool succeeded =
        drl_session_open(&session, model, settings) && run_inputs(&session, facts, script);
    if (drl_has_problem(&session))
        report_problem(&session.problem, facts);
    drl_session_close(&session);
    return succeeded;
}

int drl_runner_main(const drl_model *model, int argc, char **argv)
{
    input_file facts = {option_value(argc, argv, "--facts"), NULL};
    input_file script = {option_value(argc, argv, "--script"), NULL};
    const char *audit = option_value(argc, argv, "--audit");
    drl_settings settings = {
        .max_firings = option_number(argc, argv, "--max-firings", DEFAULT_MAX_FIRINGS),
        .max_move_firings = option_number(argc, argv, "--max-firings", 0),
        .block_size = option_number(argc, argv, "--memory", 0),
        .prints_directly = script.name == NULL,
        .traces = option_value(argc, argv, "--trace") != NULL,
        .profiles = option_value(argc, argv, "--profile") != NULL,
        .shows_progress = audit == NULL && option_value(argc, argv, "--progress") != NULL,
        .reverses_ties = option_value(argc, argv, "--reverse-ties") != NULL};

    static char output[OUTPUT_BUFFER_SIZE];
    if (script.name != NULL && audit == NULL)
        setvbuf(stdout, output, _IOFBF, sizeof output);
    bool succeeded = open_input(&facts) && open_input(&script);
    if (succeeded && audit != NULL && script.file != NULL)
        succeeded = drl_audit_script(model, &settings, script.file, audit);
    else if (succeeded)
        succeeded = run_session(model, &settings, &facts, &script);
    succeeded = close_input(&facts) && succeeded;
    succeeded = close_input(&script) && succeeded;
    drl_flush_output();
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
