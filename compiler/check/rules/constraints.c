/* The hooks through which the Java checker hands over what is DRL's in a condition. */
#include "check/rules/constraints.h"

#include "base/text.h"
#include "check/events/events.h"
#include "check/rules/actions.h"
#include "check/rules/coercion.h"
#include "check/rules/comparisons.h"
#include "check/rules/unused_bindings.h"
#include "check/rules/watch.h"
#include "check/rules/word_operators.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

static Expr *check_test(Clause *clause, Scope *scope, const AstExpr *syntax);

static Expr *with_span(Clause *clause, const Expr *expr, Span span)
{
    Expr *copy = arena_copy(clause->arena, expr, sizeof *expr);
    copy->span = span;
    if (map_get_pointer(&clause->written_static_calls, expr))
        map_put_pointer(clause->arena, &clause->written_static_calls, copy, copy);
    return copy;
}

/* ---- Guards ---- */

static void add_guard(Clause *clause, Expr *guard)
{
    if (guard && !is_error(guard))
        clause->guard = expr_and(clause->arena, clause->guard, guard);
}

static Expr *open_guard(Clause *clause)
{
    Expr *outer = clause->guard;
    clause->guard = NULL;
    return outer;
}

/* What was added since open_guard(), or NULL. */
static Expr *close_guard(Clause *clause, Expr *outer)
{
    Expr *guard = clause->guard;
    clause->guard = outer;
    return guard;
}

/* A guard goes before the whole test, where a lambda's parameters do not exist. */
static bool refuse_in_lambda(Clause *clause, Expr *operand, Span span)
{
    Variables variables = free_variables_of_expr(clause->arena, operand);
    for (size_t i = 0; i < variables.count; i++) {
        if (!map_get_pointer(&clause->slots, variables.at[i])) {
            report_unsupported(clause->set, span, "'!.', '#' and bindings inside a lambda");
            return true;
        }
    }
    return false;
}

/* ---- Names and members ---- */

static Expr *self_at(Clause *clause, Span span)
{
    return with_span(clause, clause->subject->self, span);
}

/* The value as the class that an earlier `instanceof` has shown it to be, or NULL. */
static Expr *find_narrowed(Clause *clause, Scope *scope, Expr *value)
{
    for (size_t i = clause->narrowings.count; i-- > 0;) {
        const Narrowing *narrowing = &clause->narrowings.at[i];
        if (expr_same(without_conversions(narrowing->value), without_conversions(value)))
            return make_cast(scope, value->span, value, narrowing->type);
    }
    return NULL;
}

static Expr *narrow_for_property(Clause *clause, Scope *scope, Expr *target, AstName name)
{
    Expr *narrowed = find_narrowed(clause, scope, target);
    return narrowed && !find_property(scope, target, name) ? narrowed : target;
}

static Expr *narrow_for_call(Clause *clause, Scope *scope, Expr *target, AstName name)
{
    Expr *narrowed = find_narrowed(clause, scope, target);
    return narrowed && !has_method(scope, target->type, name.text) ? narrowed : target;
}

static Expr *find_own_property(Clause *clause, Scope *scope, AstName name)
{
    if (!clause->subject || is_error(clause->subject->self))
        return NULL;
    Expr *self = narrow_for_property(clause, scope, self_at(clause, name.span), name);
    return find_property(scope, self, name);
}

/* As in Drools, a property hides a binding of the same name. */
static Expr *resolve_name(void *context, Scope *scope, AstName name)
{
    Clause *clause = context;
    Expr *property = find_own_property(clause, scope, name);
    if (property)
        return property;
    const Binding *binding = find_binding(clause->bindings, name.text);
    if (binding)
        return use_binding(clause, binding, name);
    if (clause->subject && is_error(clause->subject->self))
        return expr_error(clause->arena, name.span);
    return report_hidden_binding(clause, name);
}

static void list_names(void *context, Strings *names)
{
    Clause *clause = context;
    Class *class = clause->subject ? clause->subject->self->type->class : NULL;
    Strings properties = class ? class_properties(clause->set->checker, class) : (Strings){0};
    for (size_t i = 0; i < properties.count; i++)
        PUSH(clause->arena, *names, properties.at[i]);
    list_binding_names(clause->arena, clause->bindings, names);
}

static void note_mention(Clause *clause, const AstExpr *syntax)
{
    const Binding *binding = find_binding(clause->bindings, syntax->name.text);
    if (clause->subject && binding && binding->property && syntax != clause->member_target)
        PUSH(clause->arena, clause->subject->mentioned, binding->property);
}

/* False where `a.b` may be the name of a class or package. */
static bool is_value(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    while (syntax->kind == AST_EXPR_FIELD && !syntax->field.is_null_safe)
        syntax = syntax->field.target;
    if (syntax->kind != AST_EXPR_NAME)
        return syntax->kind != AST_EXPR_SUPER;
    return find_binding(clause->bindings, syntax->name.text) ||
           find_own_property(clause, scope, syntax->name);
}

static Expr *check_target(Clause *clause, Scope *scope, const AstExpr *syntax, bool is_null_safe)
{
    clause->member_target = syntax;
    Expr *target = check_expr(scope, syntax, NULL);
    if (is_null_safe && !refuse_in_lambda(clause, target, syntax->span))
        add_guard(clause, null_guard(clause->set, target));
    return target;
}

/* The parser gives an OOPath's `../../a` as the member `a` of the member `..` of the name `..`. */
static size_t count_steps_back(const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_FIELD && string_equals(syntax->field.name.text, ".."))
        return 1 + count_steps_back(syntax->field.target);
    return syntax->kind == AST_EXPR_NAME && string_equals(syntax->name.text, "..");
}

static Expr *step_back(Clause *clause, const AstExpr *syntax)
{
    const Subject *subject = clause->subject;
    for (size_t steps = count_steps_back(syntax); subject && steps > 0; steps--)
        subject = subject->previous;
    if (subject)
        return with_span(clause, subject->self, syntax->span);
    report_error(clause->set->diagnostics, syntax->span, "'../' has no earlier step to go back to");
    return expr_error(clause->arena, syntax->span);
}

static Expr *check_field(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    clause->member_target = syntax->field.target;
    if (!syntax->field.is_null_safe &&
        !(clause->narrowings.count && is_value(clause, scope, syntax->field.target)))
        return NULL;
    Expr *target = check_target(clause, scope, syntax->field.target, syntax->field.is_null_safe);
    if (is_error(target))
        return target;
    target = narrow_for_property(clause, scope, target, syntax->field.name);
    return with_span(clause, make_property(scope, target, syntax->field.name), syntax->span);
}

static Expr *refuse_action(Clause *clause, const AstExpr *syntax)
{
    if (!is_action_call(syntax))
        return NULL;
    report_error(clause->set->diagnostics, syntax->span,
                 "a condition cannot call '%s'; only a consequence can", syntax->call.name.text);
    return expr_error(clause->arena, syntax->span);
}

static bool is_eval(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_CALL && !syntax->call.target &&
           syntax->call.arguments.count == 1 && string_equals(syntax->call.name.text, "eval");
}

static Expr *check_bare_call(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    if (is_eval(syntax))
        return check_test(clause, scope, syntax->call.arguments.at[0]);
    if (clause->subject) {
        Expr *self = self_at(clause, syntax->call.name.span);
        if (is_error(self))
            return self;
        self = narrow_for_call(clause, scope, self, syntax->call.name);
        if (has_method(scope, self->type, syntax->call.name.text))
            return check_call_on(scope, self, syntax);
    }
    return refuse_action(clause, syntax);
}

static Expr *check_call(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    const AstExpr *target_syntax = syntax->call.target;
    if (!target_syntax)
        return check_bare_call(clause, scope, syntax);
    if (syntax->call.is_null_safe || is_value(clause, scope, target_syntax)) {
        Expr *target = check_target(clause, scope, target_syntax, syntax->call.is_null_safe);
        return check_call_on(scope, narrow_for_call(clause, scope, target, syntax->call.name),
                             syntax);
    }
    Expr *call = check_java_expr(scope, syntax, NULL);
    if (call->kind == EXPR_CALL && !call->call.target)
        map_put_pointer(clause->arena, &clause->written_static_calls, call, call);
    return call;
}

/* ---- DRL's own forms ---- */

static Expr *check_inline_cast(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *operand = check_expr(scope, syntax->cast.operand, NULL);
    const Type *type = resolve_type(scope, syntax->cast.type);
    Expr *test = make_instanceof(scope, syntax->span, operand, type);
    if (is_error(test) || refuse_in_lambda(clause, operand, syntax->span))
        return expr_error(clause->arena, syntax->span);
    add_guard(clause, test);
    return make_cast(scope, syntax->span, operand, type);
}

static Expr *check_negated_instanceof(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    AstExpr *plain = arena_copy(clause->arena, syntax, sizeof *syntax);
    plain->instance_of.is_negated = false;
    Expr *test = check_java_expr(scope, plain, NULL);
    return is_error(test) ? test : expr_not(clause->arena, test);
}

static Expr *check_grouped(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Subject inner = {
        check_target(clause, scope, syntax->grouped.target, syntax->grouped.is_null_safe),
        {0},
        NULL};
    Subject *outer = clause->subject;
    size_t narrowing_count = clause->narrowings.count;
    clause->subject = &inner;
    Exprs tests = {0};
    for (size_t i = 0; i < syntax->grouped.constraints.count; i++)
        check_tests(clause, syntax->grouped.constraints.at[i], &tests);
    clause->subject = outer;
    clause->narrowings.count = narrowing_count;
    return join_tests(clause, tests, syntax->span);
}

static Expr *check_binding(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *value = check_expr(scope, syntax->binding.value, NULL);
    if (refuse_in_lambda(clause, value, syntax->span))
        value = expr_error(clause->arena, syntax->span);
    Expr *narrowed = is_error(value) ? NULL : find_narrowed(clause, scope, value);
    expect_use(clause, syntax->binding.name, syntax->binding.value->span, WARNING_UNUSED_BINDING);
    add_guard(clause, bind_name(clause, syntax->binding.name, syntax->binding.unifies,
                                narrowed ? narrowed : value));
    if (clause->subject)
        watch_reads(clause, value);
    return value;
}

/* What the left side of && shows about a class holds on its right, and no further. */
static Expr *check_logic(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    size_t narrowing_count = clause->narrowings.count;
    Expr *left = check_test(clause, scope, syntax->binary.left);
    if (syntax->binary.op == AST_BINARY_OR)
        clause->narrowings.count = narrowing_count;
    Expr *right = check_test(clause, scope, syntax->binary.right);
    clause->narrowings.count = narrowing_count;
    return make_binary(scope, syntax->span, syntax->binary.op, left, right);
}

static Expr *check_binary(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    AstBinaryOp op = syntax->binary.op;
    if (op == AST_BINARY_AND || op == AST_BINARY_OR)
        return check_logic(clause, scope, syntax);
    bool compares = op >= AST_BINARY_EQUAL;
    if (!compares && op > AST_BINARY_REMAINDER)
        return NULL;
    Expr *left = check_expr(scope, syntax->binary.left, NULL);
    Expr *right = check_expr(scope, syntax->binary.right, NULL);
    if (compares)
        return make_comparison(clause->set, scope, syntax->span, op, left, right);
    return make_arithmetic(clause->set, scope, syntax->span, op, left, right);
}

static bool is_temporal(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_WORD_OPERATOR && syntax->word.op == AST_WORD_TEMPORAL;
}

static bool is_increment(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_UNARY && syntax->unary.op >= AST_UNARY_PRE_INCREMENT;
}

/* A lambda may have locals of its own to assign. */
static Expr *refuse_assignment(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    const AstExpr *place = is_increment(syntax) ? syntax->unary.operand : syntax->binary.left;
    if (place->kind == AST_EXPR_NAME && find_local(scope, place->name))
        return NULL;
    bool is_plain = syntax->kind == AST_EXPR_ASSIGN && syntax->binary.op == AST_BINARY_NONE;
    report_error(clause->set->diagnostics, syntax->span, "a condition cannot assign%s",
                 is_plain ? "; did you mean '=='?" : "");
    return expr_error(clause->arena, syntax->span);
}

static Expr *check_drl_expr(void *context, Scope *scope, const AstExpr *syntax)
{
    Clause *clause = context;
    if (count_steps_back(syntax))
        return step_back(clause, syntax);
    switch (syntax->kind) {
    case AST_EXPR_NAME:
        note_mention(clause, syntax);
        return NULL;
    case AST_EXPR_THIS:
        return clause->subject && !syntax->qualifier ? self_at(clause, syntax->span) : NULL;
    case AST_EXPR_FIELD:
        return check_field(clause, scope, syntax);
    case AST_EXPR_CALL:
        return check_call(clause, scope, syntax);
    case AST_EXPR_BINARY:
        return check_binary(clause, scope, syntax);
    case AST_EXPR_UNARY:
        return is_increment(syntax) ? refuse_assignment(clause, scope, syntax) : NULL;
    case AST_EXPR_ASSIGN:
        return refuse_assignment(clause, scope, syntax);
    case AST_EXPR_INSTANCEOF:
        return syntax->instance_of.is_negated ? check_negated_instanceof(clause, scope, syntax)
                                              : NULL;
    case AST_EXPR_WORD_OPERATOR:
        return is_temporal(syntax) ? check_temporal_operator(clause, scope, syntax)
                                   : check_word_operator(clause->set, scope, syntax);
    case AST_EXPR_IN:
        return check_in(clause->set, scope, syntax);
    case AST_EXPR_INLINE_CAST:
        return check_inline_cast(clause, scope, syntax);
    case AST_EXPR_GROUPED:
        return check_grouped(clause, scope, syntax);
    case AST_EXPR_BINDING:
        return check_binding(clause, scope, syntax);
    case AST_EXPR_PATH:
        report_unsupported(clause->set, syntax->span, "OOPaths that are only part of a constraint");
        return expr_error(clause->arena, syntax->span);
    default:
        return NULL;
    }
}

/* ---- Scopes ---- */

static Stmt *refuse_modify(void *context, Scope *scope, const AstStmt *syntax)
{
    (void)scope;
    Clause *clause = context;
    if (syntax->kind != AST_STMT_MODIFY)
        return NULL;
    report_error(clause->set->diagnostics, syntax->span,
                 "a condition cannot use 'modify'; only a consequence can");
    return stmt_block(clause->arena, syntax->span, (Stmts){0});
}

Scope *new_constraint_scope(Clause *clause)
{
    Hooks hooks = {check_drl_expr, refuse_modify, resolve_name, list_names, clause};
    return scope_new(clause->file->scope, DIALECT_CONSTRAINT, &hooks);
}

static Expr *check_inline_expr(void *context, Scope *scope, const AstExpr *syntax)
{
    (void)scope;
    return refuse_action(context, syntax);
}

Scope *new_inline_scope(Clause *clause)
{
    Hooks hooks = {check_inline_expr, refuse_modify, resolve_name, list_names, clause};
    return scope_new(clause->file->scope, clause->dialect, &hooks);
}

/* ---- Tests and values ---- */

static Expr *as_boolean(Clause *clause, Scope *scope, Expr *value)
{
    const Type *boolean = type_of_kind(TYPE_BOOLEAN);
    if (is_error(value))
        return value;
    if (type_unboxed(value->type)->kind == TYPE_BOOLEAN || type_is_object(value->type))
        return make_cast(scope, value->span, value, boolean);
    report_error(clause->set->diagnostics, value->span, "a test must be true or false, not %s",
                 type_text(clause->arena, value->type));
    return expr_error(clause->arena, value->span);
}

/* A boolean, behind the guards that its parts ask for. */
static Expr *check_test(Clause *clause, Scope *scope, const AstExpr *syntax)
{
    Expr *outer = open_guard(clause);
    Expr *test = check_expr(scope, syntax, type_of_kind(TYPE_BOOLEAN));
    Expr *guard = close_guard(clause, outer);
    if (syntax->kind == AST_EXPR_BINDING && !is_error(test))
        return guard ? guard : expr_boolean(clause->arena, syntax->span, true);
    test = as_boolean(clause, scope, test);
    if (test->kind == EXPR_INSTANCEOF) {
        PUSH(clause->arena, clause->narrowings,
             (Narrowing){test->instance_of.operand, test->instance_of.type});
    }
    return is_error(test) ? test : expr_and(clause->arena, guard, test);
}

void add_test(Clause *clause, Exprs *tests, Expr *test, Span span)
{
    if (!test || expr_is_boolean(test, true))
        return;
    bool is_there = test->kind == EXPR_BINARY && test->span.source == span.source &&
                    test->span.start == span.start && test->span.end == span.end;
    PUSH(clause->arena, *tests, is_there ? test : with_span(clause, test, span));
}

Expr *join_tests(Clause *clause, Exprs tests, Span span)
{
    Expr *all = NULL;
    for (size_t i = 0; i < tests.count; i++) {
        if (is_error(tests.at[i]))
            return tests.at[i];
        all = expr_and(clause->arena, all, tests.at[i]);
    }
    return all ? with_span(clause, all, span) : expr_boolean(clause->arena, span, true);
}

static void add_each_test(Clause *clause, Exprs *tests, Expr *test, Span span)
{
    if (test->kind == EXPR_BINARY && test->binary.op == OP_AND) {
        add_each_test(clause, tests, test->binary.left, span);
        add_each_test(clause, tests, test->binary.right, span);
    } else {
        add_test(clause, tests, test, span);
    }
}

/* Also gives, in `written`, the tests that are always true. */
static void split_tests(Clause *clause, const AstExpr *syntax, Exprs *tests, Exprs *written)
{
    if (is_eval(syntax)) {
        split_tests(clause, syntax->call.arguments.at[0], tests, written);
    } else if (syntax->kind == AST_EXPR_BINARY && syntax->binary.op == AST_BINARY_AND) {
        split_tests(clause, syntax->binary.left, tests, written);
        split_tests(clause, syntax->binary.right, tests, written);
    } else {
        note_conjunct(clause->set, syntax);
        Expr *test = check_test(clause, clause->scope, syntax);
        (is_temporal(syntax) ? add_each_test : add_test)(clause, tests, test, syntax->span);
        bool only_binds = syntax->kind == AST_EXPR_BINDING || syntax->kind == AST_EXPR_GROUPED;
        if (!only_binds || !expr_is_boolean(test, true))
            PUSH(clause->arena, *written, test);
    }
}

void check_tests(Clause *clause, const AstExpr *syntax, Exprs *tests)
{
    Exprs written = {0};
    split_tests(clause, syntax, tests, &written);
}

void check_constraint(Clause *clause, const AstExpr *syntax, Exprs *tests)
{
    Exprs written = {0};
    split_tests(clause, syntax, tests, &written);
    watch_constraint(clause, written);
}

Expr *check_value(Clause *clause, const AstExpr *syntax)
{
    Expr *outer = open_guard(clause);
    Expr *value = check_expr(clause->scope, syntax, NULL);
    Expr *guard = close_guard(clause, outer);
    if (value->type->kind == TYPE_VOID) {
        report_error(clause->set->diagnostics, syntax->span, "this gives no value");
        return expr_error(clause->arena, syntax->span);
    }
    if (!guard || is_error(value))
        return value;
    value = coerce(clause->scope, value, type_boxed(clause->set->checker, value->type));
    return expr_conditional(clause->arena, syntax->span, guard, value,
                            expr_null(clause->arena, syntax->span, value->type));
}
