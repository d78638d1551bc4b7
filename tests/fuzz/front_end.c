/* The compiler, from sources to C. An input is a rule file and then Java files, with form feeds
 * between; its size chooses the options. If DRL2C_FUZZ_CC is set, the C of each input that is
 * accepted goes to the standard input of that command, which must succeed. */
#include "analysis/warnings/advice.h"
#include "check/check.h"
#include "emit/emit.h"
#include "plan/features.h"
#include "target.h"

#include <string.h>

static bool split_sources(Arena *arena, const char *at, const char *end, Sources *sources)
{
    do {
        const char *problem = NULL, *next = memchr(at, '\f', (size_t)(end - at));
        const char *path =
            sources->count == 0 ? "rules.drl" : arena_printf(arena, "%zu.java", sources->count);
        const Source *source =
            source_from_bytes(arena, path, at, (size_t)((next ? next : end) - at), &problem);
        REQUIRE(source || problem);
        if (!source)
            return false;
        PUSH(arena, *sources, source);
        at = next ? next + 1 : end;
    } while (at < end);
    return true;
}

/* Each file but the first includes the one before it. */
static void write_with_included(const OutputFile *file, const OutputFile *first, FILE *out)
{
    const char *rest = file->text;
    if (file > first) {
        const char *line = strstr(rest, "\n#include \"fuzzed.") + 1;
        fwrite(rest, 1, (size_t)(line - rest), out);
        write_with_included(file - 1, first, out);
        rest = strchr(line, '\n');
    }
    fputs(rest, out);
}

static void require_compiles(OutputFiles files, const char *command)
{
    FILE *compiler = popen(command, "w"); /* NOLINT(cert-env33-c): the tester's own command */
    REQUIRE(compiler);
    write_with_included(&files.at[files.count - 1], files.at, compiler);
    REQUIRE(pclose(compiler) == 0);
}

static OutputFiles translate(Arena *arena, Diagnostics *diagnostics, Sources sources, size_t choice,
                             FILE *out)
{
    EmitOptions emit = {.name = "fuzzed",
                        .file_count = 1,
                        .for_script = (choice & 1) != 0,
                        .debug_info = (choice & 2) != 0,
                        .goal = choice % 3 == 0 ? GOAL_SIZE : GOAL_UNSTATED,
                        .line_directives = choice % 5 == 0};
    CheckOptions check = {.sources = sources, .is_for_script = emit.for_script};
    Strings included = {0};
    const Program *program = check_program(arena, diagnostics, &check, &included);
    if (!program)
        return (OutputFiles){0};
    give_advice(diagnostics, program);
    PlanOptions planning = {.is_for_size = emit.goal == GOAL_SIZE,
                            .keeps_constraints_apart = emit.line_directives};
    const Plan *plan = plan_program(arena, diagnostics, program, planning);
    if (diagnostics_error_count(diagnostics) > 0)
        return (OutputFiles){0};
    plan_print(plan, out);
    plan_features(plan);
    return emit_program(arena, diagnostics, program, plan, &emit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Sources sources = {0};
    if (split_sources(arena, (const char *)data, (const char *)data + size, &sources)) {
        FILE *nowhere = fopen("/dev/null", "w");
        REQUIRE(nowhere);
        Diagnostics *diagnostics = diagnostics_new(arena);
        OutputFiles files = translate(arena, diagnostics, sources, size, nowhere);
        diagnostics_print(diagnostics, nowhere);
        fclose(nowhere);
        REQUIRE((files.count == 0) == (diagnostics_error_count(diagnostics) > 0));
        const char *command = getenv("DRL2C_FUZZ_CC");
        if (files.count > 0 && command)
            require_compiles(files, command);
    }
    arena_free(arena);
    return 0;
}
