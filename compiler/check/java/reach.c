/* Finds what the rules can reach. A virtual call reaches an override only in a class that can have
 * objects. */
#include "check/java/reach.h"

#include "core/walk.h"

static void remember(Reach *reach, Undo undo)
{
    if (reach->is_trial)
        PUSH(reach->checker->arena, reach->trail, undo);
}

/* Sets it, and says whether it was clear. */
static bool mark(Reach *reach, bool *flag)
{
    if (*flag)
        return false;
    *flag = true;
    remember(reach, (Undo){.flag = flag});
    return true;
}

static void append(Reach *reach, Methods *methods, Method *method)
{
    PUSH(reach->checker->arena, *methods, method);
    remember(reach, (Undo){.count = &methods->count});
}

/* For a use that makes Java initialize the class. A constant may register itself somewhere. */
static void initialize_class(Reach *reach, Class *class)
{
    for (; class && class->origin != ORIGIN_LIBRARY && mark(reach, &class->info->is_initialized);
         class = class->parent) {
        Methods parts = class->info->static_parts;
        for (size_t i = 0; i < parts.count; i++)
            if (uses_other_statics(reach->checker, parts.at[i]))
                append(reach, &reach->wished, parts.at[i]);
    }
}

/* ---- Types ---- */

static void reach_class(Reach *reach, Class *class)
{
    if (!mark(reach, &class->info->is_used))
        return;
    class_complete(reach->checker, class);
    for (size_t i = 0; i < class->info->supertypes.count; i++)
        reach_class(reach, class->info->supertypes.at[i]->class);
    for (size_t i = 0; i < class->fields.count; i++)
        if (!class->fields.at[i]->is_static)
            reach_type(reach, class->fields.at[i]->type);
    if (class->kind == CLASS_ENUM)
        reach_instances(reach, class);
}

void reach_type(Reach *reach, const Type *type)
{
    if (type->class)
        reach_class(reach, type->class);
    if (type->element)
        reach_type(reach, type->element);
    for (size_t i = 0; i < type->arguments.count; i++)
        reach_type(reach, type->arguments.at[i]);
}

/* ---- Methods ---- */

void reach_method(Reach *reach, Method *method, Span at)
{
    if (!method || !mark(reach, &method->is_reached))
        return;
    method->info->caller = reach->caller;
    method->info->called_at = at;
    method->info->root = reach->root;
    append(reach, &reach->reached, method);
}

bool is_hook(const Method *method)
{
    if (method->kind != METHOD_INSTANCE)
        return false;
    if (!method->parameters.count)
        return string_equals(method->name, "toString") || string_equals(method->name, "hashCode");
    return method->parameters.count == 1 && type_is_object(method->parameters.at[0]->type) &&
           (string_equals(method->name, "equals") ||
            (string_equals(method->name, "compareTo") &&
             class_has_ancestor(method->class, "java.lang.Comparable")));
}

static Method *bridge_to(Checker *checker, Class *class, const Method *overridden, Method *target)
{
    Arena *arena = checker->arena;
    Span span = target->span;
    Class *owner = class_is_subclass(target->class, overridden->class) ? target->class : class;
    Method *bridge = class_implementation(owner, overridden);
    if (bridge && bridge->is_bridge && bridge->class == owner)
        return bridge;
    bridge = new_bridge(checker, owner, overridden, span);
    Exprs arguments = {0};
    for (size_t i = 0; i < bridge->parameters.count; i++)
        PUSH(arena, arguments,
             expr_convert(arena, expr_variable(arena, span, bridge->parameters.at[i]),
                          type_erasure(arena, target->parameters.at[i]->type)));
    Expr *self = expr_convert(arena, expr_variable(arena, span, bridge->self), target->class->type);
    Expr *call = expr_call(arena, span, target, self, arguments);
    call->is_virtual = false;
    Stmt *action = bridge->result->kind == TYPE_VOID
                       ? stmt_expression(arena, call)
                       : stmt_return(arena, span, expr_convert(arena, call, bridge->result));
    bridge->body = stmt_block(arena, span, STMTS(arena, action));
    return bridge;
}

/* A method of that name whose signature cannot be resolved is most likely the one that was meant.
 */
static void complain_of_no_override(Checker *checker, Class *class, const Method *method)
{
    Methods namesakes = visible_methods(checker, class, method->name);
    for (size_t i = 0; i < namesakes.count; i++) {
        const Method *other = namesakes.at[i];
        if (other->info->signature_problems.count) {
            complain_of_use(checker, other->info->syntax->name.span, method_text(checker, other),
                            other->info->signature_problems);
            return;
        }
    }
    const Class *incomplete = find_incomplete_ancestor(class);
    if (incomplete)
        complain_of_use(
            checker, class->span,
            arena_printf(checker->arena, "the %s() that %s inherits", method->name, class->name),
            incomplete->info->missing);
    else
        raise_error(checker, class->span, "%s does not implement %s", class->name,
                    method_text(checker, method));
}

static Method *find_usable_override(Checker *checker, Class *class, const Method *method)
{
    Method *override = find_override(checker, class, method);
    if (!override || override->is_abstract || override->info->signature_problems.count)
        return NULL;
    return override->result->kind == TYPE_ERROR || type_is_subtype(override->result, method->result)
               ? override
               : NULL;
}

/* With the erased signature of `method`. NULL if there is none to run. */
static Method *implementation_in(Reach *reach, Class *class, const Method *method)
{
    Checker *checker = reach->checker;
    Method *override = find_usable_override(checker, class, method);
    if (!override && !class->is_callbacks) {
        reach->trial_failed = true;
        if (!reach->is_trial)
            complain_of_no_override(checker, class, method);
    }
    if (!override)
        return NULL;
    if (type_same(override->result, method->result) && method_same_parameters(override, method))
        return override;
    return override->class->native_type ? NULL : bridge_to(checker, class, method, override);
}

/* Object's own methods are called through hooks, which every instantiated class fills in. */
void reach_virtual(Reach *reach, Method *method, Span at)
{
    reach_method(reach, method, at);
    ClassInfo *info = method->class->info;
    if ((method->class->native_type && is_hook(method)) ||
        !mark(reach, &method->info->is_called_virtually))
        return;
    append(reach, &info->called, method);
    for (size_t i = 0; i < info->instances.count; i++)
        reach_method(reach, implementation_in(reach, info->instances.at[i], method), at);
}

static void wish_for_hooks(Reach *reach, Class *class, Class *declarer)
{
    class_complete(reach->checker, declarer);
    for (size_t i = 0; i < declarer->methods.count; i++) {
        const Method *declared = declarer->methods.at[i];
        if (!is_hook(declared) || !find_usable_override(reach->checker, class, declared))
            continue;
        Method *hook = implementation_in(reach, class, declared);
        if (hook && !hook->native)
            append(reach, &reach->wished, hook);
    }
}

static void join_ancestor(Reach *reach, Class *class, Class *ancestor)
{
    Classes *instances = &ancestor->info->instances;
    if (instances->count && instances->at[instances->count - 1] == class)
        return;
    PUSH(reach->checker->arena, *instances, class);
    remember(reach, (Undo){.count = &instances->count});
    for (size_t i = 0; i < ancestor->info->called.count; i++) {
        Method *called = ancestor->info->called.at[i];
        Method *override = implementation_in(reach, class, called);
        const Method *caller = reach->caller;
        const char *root = reach->root;
        reach->caller = called->info->caller;
        reach->root = called->info->root;
        reach_method(reach, override, called->info->called_at);
        reach->caller = caller;
        reach->root = root;
    }
    if (ancestor == reach->checker->object || class_is_named(ancestor, "java.lang.Comparable"))
        wish_for_hooks(reach, class, ancestor);
    for (size_t i = 0; i < ancestor->info->supertypes.count; i++)
        join_ancestor(reach, class, ancestor->info->supertypes.at[i]->class);
}

void reach_instances(Reach *reach, Class *class)
{
    if (!mark(reach, &class->is_instantiated))
        return;
    reach_class(reach, class);
    initialize_class(reach, class);
    if (!class->native_type)
        join_ancestor(reach, class, class);
}

/* ---- Code ---- */

static void reach_static_field(Reach *reach, Field *field, Span at)
{
    if (!field->class || !mark(reach, &field->info->is_reached))
        return;
    reach_class(reach, field->class);
    initialize_class(reach, field->class);
    reach_method(reach, field->info->part, at);
    Methods parts = field->class->info->static_parts;
    for (size_t i = 0; i < parts.count; i++)
        if (parts.at[i]->info->body_kind == BODY_WRITTEN)
            reach_method(reach, parts.at[i], at);
}

/* Where a type says whose hook will run, one that cannot be compiled is an error. */
static void require_hook(Reach *reach, const Type *type, const char *name, Span at)
{
    if (type->element)
        require_hook(reach, type->element, name, at);
    if (!type->class)
        return;
    if (type->class->origin == ORIGIN_LIBRARY) {
        for (size_t i = 0; i < type->arguments.count; i++)
            require_hook(reach, type->arguments.at[i], name, at);
        return;
    }
    Methods methods = visible_methods(reach->checker, type->class, name);
    for (size_t i = 0; i < methods.count; i++)
        if (is_hook(methods.at[i]) && !methods.at[i]->native)
            reach_virtual(reach, methods.at[i], at);
}

static void require_argument_hooks(Reach *reach, Expr *argument, unsigned effects)
{
    const Type *type = argument->kind == EXPR_CONVERT ? argument->operand->type : argument->type;
    for (size_t i = 0; argument->kind == EXPR_ARRAY && i < argument->operands.count; i++)
        require_argument_hooks(reach, argument->operands.at[i], effects);
    if (effects & EFFECT_CALLS_TO_STRING)
        require_hook(reach, type, "toString", argument->span);
    if (effects & EFFECT_CALLS_EQUALS)
        require_hook(reach, type, "equals", argument->span);
}

static void reach_call(Reach *reach, Expr *expr)
{
    Method *method = expr->call.method;
    if (expr->kind == EXPR_NEW)
        reach_instances(reach, method->class);
    if (expr->kind == EXPR_CALL && expr->is_virtual)
        reach_virtual(reach, method, expr->span);
    else
        reach_method(reach, method, expr->span);
    if (method->native && (method->effects & EFFECT_CALLS_COMPARE)) {
        Class *comparator = library_class(reach->checker, "java.util.Comparator");
        reach_virtual(reach, find_functional_method(reach->checker, comparator), expr->span);
    }
    for (size_t i = 0; method->native && i < expr->call.arguments.count; i++)
        require_argument_hooks(reach, expr->call.arguments.at[i], method->effects);
}

static bool scan_expr(void *context, Expr *expr)
{
    Reach *reach = context;
    reach_type(reach, expr->type);
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW)
        reach_call(reach, expr);
    else if (expr->kind == EXPR_FIELD && expr->field.field->is_static)
        reach_static_field(reach, expr->field.field, expr->span);
    else if (expr->kind == EXPR_INSTANCEOF || expr->kind == EXPR_CLASS)
        reach_type(reach, expr->instance_of.type);
    else if (expr->kind == EXPR_BINARY && expr->binary.op == OP_EQUALS)
        require_hook(reach, expr->binary.left->type, "equals", expr->span);
    for (size_t i = 0; expr->kind == EXPR_CONCAT && i < expr->operands.count; i++)
        require_hook(reach, expr->operands.at[i]->type, "toString", expr->operands.at[i]->span);
    return true;
}

static bool scan_stmt(void *context, Stmt *stmt)
{
    Reach *reach = context;
    if (stmt->kind == STMT_DECLARE)
        reach_type(reach, stmt->declare.variable->type);
    if (stmt->kind == STMT_FOR_EACH)
        reach_type(reach, stmt->each.variable->type);
    for (size_t i = 0; stmt->kind == STMT_TRY && i < stmt->try_block.catches.count; i++) {
        Classes caught = stmt->try_block.catches.at[i].classes;
        for (size_t j = 0; j < caught.count; j++)
            reach_class(reach, caught.at[j]);
    }
    return true;
}

void reach_code(Reach *reach, Expr *code)
{
    visit_expr(&(Visitor){scan_expr, scan_stmt, reach}, code);
}

static void note_callers(Checker *checker, const Method *method)
{
    enum {
        MOST_NOTES = 12
    };
    for (int notes = 0; method && method->info->called_at.source && notes < MOST_NOTES; notes++) {
        const MethodInfo *info = method->info;
        bool is_from_root = !info->caller || info->caller->info->body_kind == BODY_GIVEN;
        const Method *caller = info->caller;
        if (method->class && !method->is_bridge)
            add_note(checker, info->called_at, "%s is reached from %s",
                     method_text(checker, method),
                     is_from_root && info->root ? info->root
                     : caller                   ? method_text(checker, caller)
                                                : "here");
        else if (!method->class && info->syntax && info->root)
            add_note(checker, info->called_at, "function %s is reached from %s", method->name,
                     is_from_root ? info->root : method_text(checker, caller));
        method = caller;
    }
}

void report_method(Checker *checker, Method *method)
{
    MethodInfo *info = method->info;
    if (info->is_reported)
        return;
    info->is_reported = true;
    for (size_t i = 0; i < info->problems.count; i++) {
        raise_problem(checker, info->problems.at[i]);
        bool is_last_line =
            i + 1 == info->problems.count || info->problems.at[i + 1].kind != PROBLEM_NOTE;
        if (is_last_line && method->class && method->class->origin != ORIGIN_DECLARED)
            note_callers(checker, method);
    }
}

static void scan_method(Reach *reach, Method *method)
{
    check_method(reach->checker, method);
    if (method->info->problems.count) {
        reach->trial_failed = true;
        if (!reach->is_trial)
            report_method(reach->checker, method);
    }
    reach->caller = method;
    reach->root = method->info->root;
    if (method->class)
        reach_class(reach, method->class);
    initialize_class(reach, method->class);
    reach_type(reach, method->result);
    for (size_t i = 0; i < method->parameters.count; i++)
        reach_type(reach, method->parameters.at[i]->type);
    visit_stmt(&(Visitor){scan_expr, scan_stmt, reach}, method->body);
    reach->caller = NULL;
    reach->root = NULL;
}

void reach_all(Reach *reach)
{
    while (reach->scanned < reach->reached.count && !(reach->is_trial && reach->trial_failed))
        scan_method(reach, reach->reached.at[reach->scanned++]);
}

static void start_trial(Reach *reach)
{
    reach_all(reach);
    reach->is_trial = true;
    reach->trial_failed = false;
    reach->trail.count = 0;
}

static bool finish_trial(Reach *reach)
{

    reach_all(reach);
    reach->is_trial = false;
    if (!reach->trial_failed)
        return true;
    for (size_t i = 0; i < reach->trail.count; i++)
        if (reach->trail.at[i].flag)
            *reach->trail.at[i].flag = false;
        else
            --*reach->trail.at[i].count;
    reach->scanned = reach->reached.count;
    return false;
}

bool try_reaching(Reach *reach, Method *method)
{
    start_trial(reach);
    reach_method(reach, method, (Span){0});
    return finish_trial(reach);
}

bool try_instances(Reach *reach, Class *class)
{
    start_trial(reach);
    reach_instances(reach, class);
    return finish_trial(reach);
}
