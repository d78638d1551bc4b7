/* The last step: starts from the rules, the queries and what the host may do, checks all that
 * those reach, and fills in the program. */
#include "check/java/code.h"
#include "check/java/reach.h"

/* ---- What the host and scripts can make ---- */

/* Finding a class from a rule file publishes it. */
static void publish_imports(FileScope *file)
{
    for (size_t i = 0; i < file->imports.names.count; i++)
        find_class(file, file->imports.names.at[i]);
}

static bool host_may_call(Checker *checker, const Method *method)
{
    if (method->info->is_private && method->parameters.count)
        return false;
    if (method->kind == METHOD_CONSTRUCTOR)
        return !method->class->is_abstract;
    return !method->info->is_private && !method->is_abstract && accessor_property(checker, method);
}

static void open_to_host(Reach *reach, Class *class, bool is_optional)
{
    Checker *checker = reach->checker;
    reach_type(reach, class->type);
    publish_fields(checker, class);
    if (class->origin == ORIGIN_GENERATED)
        return;
    class->is_public = true;

    for (size_t i = 0; i < class->info->supertypes.count; i++)
        publish_type(checker, class->info->supertypes.at[i]);
    if (!class->is_abstract && !is_optional)
        reach_instances(reach, class);
    else if (!class->is_abstract && !try_instances(reach, class))
        return;
    for (size_t i = 0; i < class->methods.count; i++)
        if (host_may_call(checker, class->methods.at[i]))
            PUSH(checker->arena, reach->wished, class->methods.at[i]);
}

/* A global's interface that nothing implements is the host's to implement. */
static void offer_callbacks(Reach *reach, Class *class)
{
    if (!class || class->kind != CLASS_INTERFACE || class->origin == ORIGIN_LIBRARY ||
        class->info->instances.count)
        return;
    Methods abstract = abstract_methods(reach->checker, class);
    if (!abstract.count || class->origin == ORIGIN_DECLARED)
        return;
    class->is_callbacks = true;
    reach_instances(reach, class);
    for (size_t i = 0; i < abstract.count; i++)
        if (!abstract.at[i]->info->signature_problems.count)
            reach_virtual(reach, abstract.at[i], class->span);
}

/* ---- Rules and queries ---- */

static void reach_conjunction(Reach *reach, const Conjunction *conjunction);

static void reach_alternatives(Reach *reach, Alternatives alternatives)
{
    for (size_t i = 0; i < alternatives.count; i++)
        reach_conjunction(reach, &alternatives.at[i]);
}

static void reach_accumulate(Reach *reach, const Accumulate *accumulate, Span at)
{
    reach_alternatives(reach, accumulate->source);
    reach_code(reach, accumulate->start);
    reach_method(reach, accumulate->add, at);
    reach_method(reach, accumulate->remove, at);
    reach_method(reach, accumulate->finish, at);
}

static void reach_condition(Reach *reach, const Condition *condition)
{
    if (condition->slot && condition->slot->type)
        reach_type(reach, condition->slot->type);
    if (condition->class)
        reach_type(reach, condition->class->type);
    if (condition->class && condition->class->info->unsupported.count)
        complain_of_use(reach->checker, condition->span, condition->class->name,
                        condition->class->info->unsupported);
    if (condition->class && condition->kind == CONDITION_PATTERN)
        checker_publish(reach->checker, condition->class);
    if (condition->kind == CONDITION_FROM)
        reach_code(reach, condition->from.source);
    else if (condition->kind == CONDITION_NOT || condition->kind == CONDITION_EXISTS)
        reach_alternatives(reach, condition->group);
    else if (condition->kind == CONDITION_ACCUMULATE && condition->accumulate)
        reach_accumulate(reach, condition->accumulate, condition->span);
    else if (condition->kind == CONDITION_CALL)
        reach_code(reach, condition->call.arguments);
    for (size_t i = 0; i < condition->tests.count; i++)
        reach_code(reach, condition->tests.at[i]);
}

static void reach_conjunction(Reach *reach, const Conjunction *conjunction)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++)
        if (conjunction->conditions.at[i])
            reach_condition(reach, conjunction->conditions.at[i]);
    reach_code(reach, conjunction->result);
    reach_code(reach, conjunction->key);
}

static void reach_rule(Reach *reach, const Rule *rule)
{
    reach->root = arena_printf(reach->checker->arena, "rule \"%s\"", rule->name);
    for (size_t i = 0; i < rule->branches.count; i++) {
        const Branch *branch = &rule->branches.at[i];
        reach_conjunction(reach, &branch->when);
        reach_method(reach, branch->consequence, (Span){0});
        for (size_t j = 0; j < branch->arguments.count; j++)
            reach_code(reach, branch->arguments.at[j]);
        reach_code(reach, branch->salience);
        reach_code(reach, branch->enabled);
    }
}

static void reach_query_class(Reach *reach, const Query *query, Class *class)
{
    if (!class)
        return;
    reach_instances(reach, class);
    if (query->use != QUERY_CALLED)
        publish_fields(reach->checker, class);
    for (size_t i = 0; i < class->info->constructors.count; i++)
        reach_method(reach, class->info->constructors.at[i], (Span){0});
}

static void reach_query(Reach *reach, const Query *query)
{
    reach->root = query_title(reach->checker->arena, query);
    reach_query_class(reach, query, query->arguments ? query->arguments->type->class : NULL);
    reach_query_class(reach, query, query->row);
    reach_alternatives(reach, query->branches);
    if (query->apply)
        reach_method(reach, query->apply, (Span){0});
}

static void reach_roots(Reach *reach, const Program *program)
{
    Checker *checker = reach->checker;
    reach_type(reach, checker->string->type);
    for (size_t i = 0; i < program->rules.count; i++)
        reach_rule(reach, program->rules.at[i]);
    for (size_t i = 0; i < program->queries.count; i++)
        reach_query(reach, program->queries.at[i]);
    reach->root = NULL;
    for (size_t i = 0; i < program->time.code.count; i++)
        reach_code(reach, *program->time.code.at[i]);
    for (size_t i = 0; i < checker->exports.count; i++) {
        Method *method = checker->exports.at[i];
        raise_problems(checker, method->info->signature_problems);
        if (!method->info->signature_problems.count)
            (method->self ? reach_virtual : reach_method)(reach, method, (Span){0});
    }
    for (size_t i = 0; i < checker->functions.count; i++)
        if (checker->functions.at[i]->kind == METHOD_EXTERN)
            reach_method(reach, checker->functions.at[i], (Span){0});
    for (size_t i = 0; i < checker->globals.count; i++) {
        reach_type(reach, checker->globals.at[i]->type);
        publish_type(checker, checker->globals.at[i]->type);
    }
    for (size_t i = 0; i < checker->rule_files.count; i++)
        publish_imports(checker->rule_files.at[i]);
}

/* What is written in rule files is checked whether or not it is reached. */
static void check_all(Checker *checker, Methods methods)
{
    for (size_t i = 0; i < methods.count; i++) {
        check_method(checker, methods.at[i]);
        report_method(checker, methods.at[i]);
    }
}

static void check_declarations(Checker *checker)
{
    check_all(checker, checker->functions);
    for (size_t i = 0; i < checker->published.count; i++) {
        Class *class = checker->published.at[i];
        if (class->origin != ORIGIN_DECLARED)
            continue;
        check_all(checker, class->methods);
        check_all(checker, class->info->static_parts);
    }
}

/* ---- What is wished for ---- */

/* Without it the runtime would fall back on Object's, and give a wrong answer. */
static void replace_by_fault(Checker *checker, Method *hook)
{
    Arena *arena = checker->arena;
    Scope *scope = hook->class->info->scope;
    const char *text =
        arena_printf(arena, "%s uses Java that drl2c does not support", method_text(checker, hook));
    Expr *fault = make_new(scope, hook->span,
                           library_class(checker, "java.lang.UnsupportedOperationException"),
                           EXPRS(arena, make_string(scope, hook->span, text)));
    hook->body = stmt_block(arena, hook->span, STMTS(arena, stmt_throw(arena, hook->span, fault)));
    hook->info->problems.count = 0;
    hook->info->progress = FINISHED;
}

/* A script may make one of these for a global, though the rules never do. */
static void offer_atomic(Reach *reach, Class *class)
{
    if (!class || !class_is_atomic(class))
        return;
    reach_instances(reach, class);
    for (size_t i = 0; i < class->methods.count; i++)
        if (class->methods.at[i]->kind == METHOD_CONSTRUCTOR)
            PUSH(reach->checker->arena, reach->wished, class->methods.at[i]);
}

static void reach_to_fixpoint(Reach *reach)
{
    Checker *checker = reach->checker;
    size_t opened = 0, granted = 0;
    bool has_offered = false;
    for (;;) {
        reach_all(reach);
        if (opened < checker->published.count) {
            open_to_host(reach, checker->published.at[opened++], has_offered);
        } else if (!has_offered) {
            has_offered = true;
            for (size_t i = 0; i < checker->globals.count; i++)
                offer_callbacks(reach, checker->globals.at[i]->type->class);
            for (size_t i = 0; checker->expects_scripts && i < checker->globals.count; i++)
                offer_atomic(reach, checker->globals.at[i]->type->class);
            if (checker->expects_scripts)
                publish_for_scripts(checker);
        } else if (granted < reach->wished.count) {
            Method *wish = reach->wished.at[granted++];
            if (!try_reaching(reach, wish) && is_hook(wish)) {
                replace_by_fault(checker, wish);
                reach_method(reach, wish, (Span){0});
            }
        } else {
            return;
        }
    }
}

/* ---- The program ---- */

static void find_overriders(Arena *arena, Method *method)
{
    Classes instances = method->class->info->instances;
    Map seen = {0};
    for (size_t i = 0; i < instances.count; i++) {
        Method *override = class_implementation(instances.at[i], method);
        if (!override || override == method || !override->is_reached ||
            override->class->native_type || map_get_pointer(&seen, override))
            continue;
        map_put_pointer(arena, &seen, override, override);
        PUSH(arena, method->overriders, override);
    }
}

static void drop_unreached_statics(Class *class)
{
    size_t kept = 0;
    for (size_t i = 0; i < class->fields.count; i++)
        if (!class->fields.at[i]->is_static || class->fields.at[i]->info->is_reached)
            class->fields.at[kept++] = class->fields.at[i];
    class->fields.count = kept;
}

static void list_class(Arena *arena, Program *program, Class *class)
{
    if (class->info->is_listed)
        return;
    class->info->is_listed = true;
    for (size_t i = 0; i < class->info->supertypes.count; i++)
        list_class(arena, program, class->info->supertypes.at[i]->class);
    drop_unreached_statics(class);
    PUSH(arena, program->classes, class);
}

void checker_finish(Checker *checker, Program *program)
{
    Arena *arena = checker->arena;
    Reach reach = {.checker = checker};
    reach_roots(&reach, program);
    reach_to_fixpoint(&reach);
    check_declarations(checker);

    for (size_t i = 0; i < reach.reached.count; i++) {
        Method *method = reach.reached.at[i];
        if (method->kind == METHOD_INSTANCE &&
            (method->info->is_called_virtually || is_hook(method)))
            find_overriders(arena, method);
    }
    for (size_t i = 0; i < checker->classes.count; i++)
        if (checker->classes.at[i]->info->is_used)
            list_class(arena, program, checker->classes.at[i]);
    program->initializers = join_initializers(checker, program->classes);
    program->globals = checker->globals;
    program->functions = checker->functions;
    program->object = checker->object;
    program->string = checker->string;
}
