/* The stage from start to end. What the host can call is emitted first, then the rules, then
 * whatever those have named. */
#include "emit/emit.h"

#include "emit/c/reserved.h"
#include "emit/code/translate.h"
#include "emit/debug/debug.h"
#include "emit/host/host.h"
#include "emit/model/plan_names.h"
#include "emit/rules/rules.h"
#include "emit/schema/schema.h"
#include "emit/script/script.h"

enum {
    FEWEST_TO_SPLIT = 500 /* rules and queries */
};

static Span first_span(const Program *program)
{
    if (program->rules.count > 0)
        return program->rules.at[0]->span;
    if (program->queries.count > 0)
        return program->queries.at[0]->span;
    for (size_t i = 0; i < program->classes.count; i++) {
        if (program->classes.at[i]->is_public)
            return program->classes.at[i]->span;
    }
    return (Span){0};
}

static void check_prefix(Emitter *emitter)
{
    const char *name = emitter->options->name;
    if (is_standard_header(name))
        report_warning(emitter->diagnostics,
                       emitter->options->forgives_name ? WARNING_NAME_CLASH : NOT_A_WARNING,
                       first_span(emitter->program),
                       "the header of rule set '%s' would hide the standard header <%s.h>; choose "
                       "another name with --name",
                       name, name);
}

static void run_jobs(Emitter *emitter)
{
    Symbols *symbols = emitter->symbols;
    while (symbols->jobs_done < symbols->jobs.count) {
        Job job = symbols->jobs.at[symbols->jobs_done++];
        job.emit(emitter, job.subject, job.name);
        if (symbols->jobs_done == symbols->jobs.count)
            add_to_string_hooks(emitter);
    }
}

static CExpr *emit_start(Emitter *emitter)
{
    const Methods *initializers = &emitter->program->initializers;
    CExpr *play = emit_inputs(emitter);
    if (initializers->count == 0 && play == NULL)
        return NULL;
    const char *name = name_private(emitter->names, "initialize_statics");
    Builder *b = function_begin(emitter, SOURCE_METHODS, "void", name);
    add_engine_parameter(b);
    for (size_t i = 0; i < initializers->count; i++)
        call_method(b, initializers->at[i], (CExprs){0}, (Span){0});
    if (play != NULL)
        ADD_CALL(b, "drl_start_play", b->engine, play);
    function_end(b);
    return c_name(emitter->arena, name);
}

static void fill_rule_set(Emitter *emitter, CExpr *rules)
{
    Arena *arena = emitter->arena;
    c_set_member(arena, rules, "version_guard", c_name(arena, "DRL_VERSION_GUARD"));
    c_set_member(arena, rules, "name", c_string(arena, emitter->options->name));
    const char *statics = statics_descriptor_name(emitter);
    c_set_member(arena, rules, "statics", statics != NULL ? c_address_of(arena, statics) : NULL);
    c_set_member(arena, rules, "start", emit_start(emitter));
    c_set_member(arena, rules, "network", c_address_of(arena, plan_names(emitter)->network));
}

static void emit_items(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    survey_sources(emitter);
    survey_classes(emitter);
    survey_constructors(emitter);
    find_cyclic_classes(emitter);

    unit_include(emitter->unit, HEADER_RULES, "\"drl2c.h\"");
    emitter->rules_name = name_public(emitter->names, "rules", "the rule set", (Span){0});
    CExpr *rules = c_row(arena);
    unit_add_variable(emitter->unit, HEADER_RULES, "const drl_ruleset", emitter->rules_name, rules)
        ->comment = "The rule set, for drl_new() and drl_init().";
    size_t errors = diagnostics_error_count(emitter->diagnostics);
    emit_public_types(emitter);
    if (diagnostics_error_count(emitter->diagnostics) > errors)
        return; /* every call of two types that clash would clash too */
    emit_host_interface(emitter);
    emit_rules(emitter);
    fill_rule_set(emitter, rules);
    Schema *schema = begin_schema(emitter);
    const char *debug_info = emitter->options->debug_info ? emit_debug_info(emitter) : NULL;
    if (emitter->options->for_script) {
        note_printed(emitter, NULL);
        emit_script(emitter, debug_info);
    }
    run_jobs(emitter);
    end_schema(schema);
    if (emitter->symbols->may_have_cycles)
        c_set_member(arena, rules, "collect_cycles", c_name(arena, "drl_collect_cycles"));
}

OutputFiles emit_program(Arena *arena, Diagnostics *diagnostics, const Program *program,
                         const struct Plan *plan, const EmitOptions *options)
{
    size_t errors_before = diagnostics_error_count(diagnostics);
    EmitOptions *settled = arena_copy(arena, options, sizeof *options);
    if (options->file_count == 0 && program->rules.count + program->queries.count < FEWEST_TO_SPLIT)
        settled->file_count = 1;
    options = settled;
    Names *names = names_new(arena, diagnostics, options->name);
    if (options->file_count != 1)
        names_prefix_all(names);
    if (options->forgives_name)
        names_forgive_prefix(names);
    for (;;) {
        Emitter emitter = {
            .arena = arena,
            .diagnostics = diagnostics,
            .options = options,
            .program = program,
            .plan = plan,
            .names = names,
            .unit = unit_new(arena, options),
            .symbols = NEW(arena, Symbols),
        };
        check_prefix(&emitter);
        emit_items(&emitter);
        if (diagnostics_error_count(diagnostics) > errors_before)
            return (OutputFiles){0};
        names = names_for_second_try(names);
        if (names == NULL)
            return unit_print(emitter.unit, sources_text(&emitter));
    }
}
