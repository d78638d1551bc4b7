/* The order of checking: files, then declarations, then rules and queries, then all the Java that
 * they reach, and last the passes that work on the whole program. */
#include "check/check.h"

#include "base/text.h"
#include "check/declares/declare.h"
#include "check/declares/quests.h"
#include "check/drl/suppressions.h"
#include "check/events/events.h"
#include "check/rules/accumulators.h"
#include "check/rules/inputs.h"
#include "check/rules/queries.h"
#include "check/rules/rule_sizes.h"
#include "check/rules/rules.h"
#include "check/rules/streams.h"
#include "check/rules/timers.h"
#include "check/rules/unused_bindings.h"
#include "lower/accessors.h"
#include "lower/effects.h"
#include "lower/identity.h"
#include "lower/literals.h"
#include "syntax/parse.h"

/* Gives whether the file has none. The rules of a unit cannot be understood without it. */
static bool refuse_units(RuleSet *set, const AstDrlFile *syntax)
{
    for (size_t i = 0; i < syntax->units.count; i++)
        report_unsupported(set, syntax->units.at[i], "rule units");
    return !syntax->units.count;
}

static void add_rule_file(RuleSet *set, const Source *source)
{
    const AstDrlFile *syntax = parse_drl(set->arena, set->diagnostics, source);
    if (!refuse_units(set, syntax))
        return;
    read_suppressions(set, syntax);
    RuleFile *file = NEW(set->arena, RuleFile);
    *file = (RuleFile){
        .set = set,
        .syntax = syntax,
        .scope = checker_add_rule_file(set->checker, syntax->package.text, syntax->imports),
        .package = syntax->package.text ? syntax->package.text : ""};
    PUSH(set->arena, set->files, file);
}

static void add_sources(RuleSet *set, Sources sources)
{
    for (size_t i = 0; i < sources.count; i++) {
        if (has_extension(sources.at[i]->path, ".java"))
            checker_add_java(set->checker, sources.at[i]);
        else
            add_rule_file(set, sources.at[i]);
    }
}

/* A use of what a syntax error has left out is no further mistake. */
static void excuse_unreadable(const RuleFile *file)
{
    for (size_t i = 0; i < file->syntax->unreadable.count; i++)
        diagnostics_excuse(file->set->diagnostics, file->syntax->unreadable.at[i]);
}

static void declare_globals_and_functions(RuleFile *file)
{
    RuleSet *set = file->set;
    for (size_t i = 0; i < file->syntax->globals.count; i++) {
        const AstGlobal *global = file->syntax->globals.at[i];
        map_put(set->arena, &set->globals, global->name.text,
                declare_global(file->scope, global->name, global->type));
    }
    for (size_t i = 0; i < file->syntax->functions.count; i++) {
        const AstFunction *function = file->syntax->functions.at[i];
        declare_function(file->scope, function->method, function->is_extern);
    }
}

static void export_methods(RuleSet *set, Strings exports)
{
    for (size_t i = 0; i < exports.count; i++) {
        if (!checker_export(set->checker, exports.at[i])) {
            report_error(set->diagnostics, (Span){0}, "there is no method '%s' to export",
                         exports.at[i]);
        }
    }
}

static void lower_program(Arena *arena, Diagnostics *diagnostics, Program *program)
{
    Arena *scratch = arena_scratch(arena);
    arena_rewind(scratch, (ArenaMark){0}); /* the syntax, and the checker's own */
    CodeRoots roots = code_roots(scratch, program);
    inline_accessors(arena, program, &roots);
    compare_by_identity(program, &roots);
    compile_literals(arena, diagnostics, program, &roots);
    compute_effects(arena, program);
    arena_rewind(scratch, (ArenaMark){0});
}

Program *check_program(Arena *arena, Diagnostics *diagnostics, const CheckOptions *options,
                       Strings *included)
{
    RuleSet *set = NEW(arena, RuleSet);
    *set = (RuleSet){.arena = arena,
                     .diagnostics = diagnostics,
                     .checker = checker_new(arena, diagnostics, options->include_folders),
                     .program = NEW(arena, Program),
                     .is_for_script = options->is_for_script};
    if (options->is_for_script)
        checker_expect_scripts(set->checker);
    add_sources(set, options->sources);
    for (size_t i = 0; i < set->files.count; i++)
        excuse_unreadable(set->files.at[i]);
    declare_types(set);
    for (size_t i = 0; i < set->files.count; i++)
        declare_globals_and_functions(set->files.at[i]);
    complete_quest_classes(set);
    import_accumulators(set);
    declare_queries(set);
    declare_streams(set);

    check_rules(set);
    check_rule_sizes(diagnostics, set->program);
    check_quests(set);
    check_inputs(set);
    check_queries(set);
    time_queries(set);
    export_methods(set, options->exports);
    checker_finish(set->checker, set->program);
    finish_events(set);
    check_input_calls(set);
    *included = checker_included_files(set->checker);

    if (!diagnostics_error_count(diagnostics)) {
        warn_of_unused_bindings(set);
        lower_program(arena, diagnostics, set->program);
    }
    return diagnostics_error_count(diagnostics) ? NULL : set->program;
}
