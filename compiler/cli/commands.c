/* Each command is the same pipeline, with a different use of its result. */
#include "cli/commands.h"

#include "analysis/warnings/advice.h"
#include "base/diagnostics_json.h"
#include "base/text.h"
#include "check/check.h"
#include "cli/bundle.h"
#include "cli/depfile.h"
#include "cli/files.h"
#include "cli/interruption.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/recipe.h"
#include "cli/run.h"
#include "cli/sources.h"
#include "cli/stale_parts.h"
#include "emit/c/reserved.h"
#include "emit/emit.h"
#include "plan/features.h"
#include "report/report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct Translation {
    const char *name;
    Strings inputs; /* every file that was read */
    const Plan *plan;
    OutputFiles files;
    Map set_names;
    const Diagnostics *diagnostics;
    const char *recipe; /* of a run that may be remembered; otherwise NULL */
} Translation;

static bool read_sources(Arena *arena, Diagnostics *diagnostics, Strings paths, Sources *sources)
{
    bool are_read = true;
    for (size_t i = 0; i < paths.count; i++) {
        const char *problem = NULL;
        const Source *source = source_read(arena, paths.at[i], &problem);
        if (source) {
            PUSH(arena, *sources, source);
        } else {
            report_error(diagnostics, (Span){0}, "cannot read '%s': %s", paths.at[i], problem);
            are_read = false;
        }
    }
    return are_read;
}

static bool folders_exist(Diagnostics *diagnostics, Strings folders)
{
    bool exist = true;
    for (size_t i = 0; i < folders.count; i++) {
        if (!is_folder(folders.at[i])) {
            report_error(diagnostics, (Span){0}, "-I names '%s', which is not a folder",
                         folders.at[i]);
            exist = false;
        }
    }
    return exist;
}

static void run_stages(Arena *arena, Diagnostics *diagnostics, const Options *options,
                       Sources sources, Translation *translation)
{
    bool is_for_script = options->command == COMMAND_RUN;
    bool is_for_report = options->command == COMMAND_REPORT;
    CheckOptions check = {.sources = sources,
                          .include_folders = options->include_folders,
                          .exports = options->exports,
                          .is_for_script = is_for_script};
    Strings included = {0};
    const Program *program = check_program(arena, diagnostics, &check, &included);
    if (!program)
        return;
    for (size_t i = 0; i < included.count; i++)
        PUSH(arena, translation->inputs, included.at[i]);
    give_advice(diagnostics, program);
    PlanOptions plan = {.is_for_size = options->goal == GOAL_SIZE,
                        .keeps_constraints_apart = options->line_directives};
    translation->plan = plan_program(arena, diagnostics, program, plan);
    if (diagnostics_error_count(diagnostics) > 0)
        return;
    EmitOptions emit = {.name = translation->name,
                        .forgives_name = !options->name && options->command != COMMAND_COMPILE,
                        .line_directives = options->line_directives,
                        .debug_info = options->debug_info,
                        .goal = options->goal,
                        .file_count = options->file_count,
                        .for_script = is_for_script,
                        .defers_text = !is_for_script && !is_for_report,
                        .set_names = is_for_report ? &translation->set_names : NULL};
    translation->files = emit_program(arena, diagnostics, program, translation->plan, &emit);
}

/* Nobody includes the header of a run, so there any name that works will do. */
static const char *choose_name(Arena *arena, const Options *options)
{
    if (options->name)
        return options->name;
    const char *name = default_name(arena, options->sources.at[0]);
    if (options->command == COMMAND_RUN && may_prefix_clash(arena, name))
        return arena_printf(arena, "rules_%s", name);
    return name;
}

static bool has_nothing_to_say(Arena *arena, const Options *options, const Diagnostics *diagnostics)
{
    return !options->diagnostics_as_json && diagnostics_list(arena, diagnostics).count == 0;
}

static bool translate(Arena *arena, const Options *options, Translation *translation)
{
    translation->name = choose_name(arena, options);
    Sources sources = {0};
    Diagnostics *diagnostics = diagnostics_new(arena);
    translation->diagnostics = diagnostics;
    diagnostics_choose(diagnostics, options->warnings);
    if (find_sources(arena, diagnostics, options->sources, &translation->inputs) &&
        folders_exist(diagnostics, options->include_folders) &&
        read_sources(arena, diagnostics, translation->inputs, &sources)) {
        if (options->command == COMMAND_RUN && has_nothing_to_say(arena, options, diagnostics))
            translation->recipe = recipe_of_run(arena, options, sources);
        if (translation->recipe)
            run_if_remembered(arena, translation->recipe, options->runner_arguments);
        run_stages(arena, diagnostics, options, sources, translation);
    }
    if (translation->recipe && !has_nothing_to_say(arena, options, diagnostics))
        translation->recipe = NULL;
    if (options->warnings_are_errors)
        diagnostics_promote_warnings(diagnostics);
    if (options->diagnostics_as_json)
        diagnostics_print_json(diagnostics, stderr);
    else
        diagnostics_print(diagnostics, stderr);
    return diagnostics_error_count(diagnostics) == 0;
}

static bool write_translation(Arena *arena, const Options *options, const Translation *translation)
{
    Outputs outputs = {0};
    for (size_t i = 0; i < translation->files.count; i++) {
        const OutputFile *file = &translation->files.at[i];
        PUSH(arena, outputs,
             (Output){path_join(arena, options->output_folder, file->name), .deferred = file});
    }
    if (options->with_depfile) {
        const char *path = options->depfile;
        if (!path)
            path = path_join(arena, options->output_folder,
                             arena_printf(arena, "%s.d", translation->name));
        /* A build that fixes the number of parts names them itself; and once it lowers that number,
         * ninja would refuse the old depfile. */
        Outputs targets = outputs;
        targets.count = options->file_count > 0 ? 2 : outputs.count;
        const char *rule = make_rule(arena, targets, translation->inputs);
        if (!rule)
            return false;
        PUSH(arena, outputs, (Output){path, .text = rule});
    }
    if (options->with_runtime) {
        Strings features = plan_features(translation->plan);
        if (options->debug_info)
            PUSH(arena, features, "DRL_CHECKPOINTS"); /* a question is answered inside one */
        Bundle runtime = bundle_runtime(arena, &embedded_runtime, features);
        PUSH(arena, outputs,
             (Output){path_join(arena, options->output_folder, "drl2c.h"), .text = runtime.header});
        PUSH(arena, outputs,
             (Output){path_join(arena, options->output_folder, "drl2c.c"), .text = runtime.source});
    }
    defer_interruptions(); /* which would leave drafts, or files that do not belong together */
    bool is_written =
        write_outputs(arena, outputs) &&
        remove_stale_parts(arena, options->output_folder, translation->name, translation->files);
    allow_interruptions();
    return is_written;
}

/* A graph goes to standard output unless a file is named. A report goes to a file, which is then
 * named there. */
static bool write_view(Arena *arena, const Options *options, const Translation *translation)
{
    bool is_graph = options->command == COMMAND_GRAPH;
    Compiled compiled = {translation->name, translation->plan, translation->files,
                         translation->set_names, translation->diagnostics};
    const char *text = (is_graph ? graph_as_dot : report_as_html)(arena, &compiled);
    const char *name = arena_printf(arena, "%s.%s", translation->name, is_graph ? "dot" : "html");
    const char *path = options->output_file ? options->output_file : is_graph ? "-" : name;
    if (string_equals(path, "-"))
        return fputs(text, stdout) != EOF;
    if (is_folder(path) || string_ends_with(path, "/"))
        path = path_join(arena, path, name);
    Outputs outputs = {0};
    PUSH(arena, outputs, (Output){path, .text = text});
    return write_outputs(arena, outputs) && (options->output_file || puts(path) != EOF);
}

static bool carry_out(Arena *arena, const Options *options)
{
    if (options->command == COMMAND_HELP)
        return fputs(help_text, stdout) != EOF;
    if (options->command == COMMAND_VERSION)
        return puts("drl2c " DRL2C_VERSION) != EOF;

    Translation translation = {0};
    if (!translate(arena, options, &translation))
        return false;
    switch (options->command) {
    case COMMAND_COMPILE:
        return write_translation(arena, options, &translation);
    case COMMAND_RUN:
        run_rules(arena, translation.name, translation.files, translation.recipe,
                  options->runner_arguments);
        return false;
    case COMMAND_EXPLAIN:
        plan_print(translation.plan, stdout);
        return true;
    case COMMAND_GRAPH:
    case COMMAND_REPORT:
        return write_view(arena, options, &translation);
    default:
        return true;
    }
}

Status run_command_line(Arena *arena, Strings arguments)
{
    Options options;
    const char *problem = parse_options(arena, arguments, &options);
    if (problem) {
        complain("%s", problem);
        fputs("usage: drl2c compile|check|run|explain|graph|report SOURCES [OPTIONS]; "
              "see drl2c --help\n",
              stderr);
        return STATUS_USAGE;
    }
    bool succeeded = carry_out(arena, &options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output: %s", strerror(errno));
        return STATUS_FAILURE;
    }
    return succeeded ? STATUS_SUCCESS : STATUS_FAILURE;
}
