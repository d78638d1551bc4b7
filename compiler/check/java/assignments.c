/* Assignments, ++ and --, to variables, fields and elements, and in MVEL to properties, lists and
 * maps; and the changes of a `modify`. */
#include "check/java/code.h"

/* Something that can be read and written. */
typedef struct Place {
    Span span;
    Expr *direct;     /* a variable, field or element, or an error; NULL if a method writes it */
    const Type *type; /* of what is written, if it is known; otherwise NULL */
    Expr *target;
    const char *setter;
    AstName property; /* what reads it; left out for a list or map */
    Expr *key;        /* a list's index or a map's key; otherwise NULL */
} Place;

bool is_assignment(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_ASSIGN ||
           (syntax->kind == AST_EXPR_UNARY && syntax->unary.op >= AST_UNARY_PRE_INCREMENT);
}

static bool is_place(const Expr *value)
{
    return value->kind == EXPR_VARIABLE || value->kind == EXPR_FIELD || value->kind == EXPR_ELEMENT;
}

/* From a read, which has a cast around it if its type is a type variable. */
static Place direct_place(Scope *scope, Span span, Expr *read)
{
    Expr *place = read->is_implied ? read->operand : read;
    if (has_failed(place))
        return (Place){.span = span, .direct = place};
    if (!is_place(place))
        place = fail_at(scope, span, "this cannot be assigned to");
    else if (place->kind == EXPR_FIELD && place->field.field->is_final &&
             !scope->body->assigns_finals)
        place = fail_at(scope, span, "field '%s' is final", place->field.field->name);
    else if (place->kind == EXPR_FIELD && place->field.field->is_read_only)
        place = fail_at(scope, span, "field '%s' of quest %s is read-only",
                        place->field.field->name, place->field.field->class->name);
    else if (place->kind == EXPR_VARIABLE && place->variable->is_never_null)
        place = fail_at(scope, span, "'%s' cannot be assigned to", place->variable->name);
    return (Place){.span = span, .direct = place, .type = read->type};
}

static Place indexed_place(Scope *scope, Span span, Expr *target, Expr *key)
{
    const Class *class = target->type->class;
    if (!is_lenient(scope) || !class || has_failed(key) || !has_method(scope, target->type, "get"))
        return direct_place(scope, span, make_index(scope, span, target, key));
    const char *setter = class_has_ancestor(class, "java.util.Map") ? "put" : "set";
    return (Place){.span = span, .target = target, .setter = setter, .key = key};
}

static Place property_place(Scope *scope, Span span, Expr *target, AstName name)
{
    if (has_failed(target))
        return direct_place(scope, span, target);
    const char *setter = find_setter(scope, target->type, name.text);
    if (setter)
        return (Place){.span = span, .target = target, .setter = setter, .property = name};
    Class *class = target->type->class;
    Field *field = class ? find_field(scope->checker, class, name.text) : NULL;
    if (field && can_access(scope, field->class, field->info->is_private))
        return direct_place(scope, span, make_field_read(scope, span, target, field));
    if (class && class_has_ancestor(class, "java.util.Map"))
        return indexed_place(scope, span, target, make_string(scope, name.span, name.text));
    if (field || find_property(scope, target, name))
        return direct_place(scope, span,
                            fail_at(scope, name.span, "property '%s' of %s has no setter",
                                    name.text, type_name(scope, target->type)));
    return direct_place(scope, span, fail_for_member(scope, target->type, "property", name));
}

static Expr *check_relative(Scope *scope, Expr *subject, const AstExpr *syntax)
{
    if (!subject)
        return check_operand(scope, syntax, NULL);
    switch (syntax->kind) {
    case AST_EXPR_NAME: {
        Expr *property = find_property(scope, subject, syntax->name);
        return property ? property : check_operand(scope, syntax, NULL);
    }
    case AST_EXPR_FIELD:
        return make_member_read(scope, syntax->span,
                                check_relative(scope, subject, syntax->field.target),
                                syntax->field.name);
    case AST_EXPR_INDEX: {
        Expr *target = check_relative(scope, subject, syntax->index.target);
        return make_index(scope, syntax->span, target,
                          check_operand(scope, syntax->index.index, NULL));
    }
    case AST_EXPR_CALL:
        if (syntax->call.target)
            subject = check_relative(scope, subject, syntax->call.target);
        return check_call_on(scope, subject, syntax);
    case AST_EXPR_THIS:
        return subject;
    default:
        return check_expr(scope, syntax, NULL);
    }
}

static Place check_member_place(Scope *scope, const AstExpr *syntax, Expr *subject)
{
    AstName name = syntax->field.name;
    if (subject)
        return property_place(scope, syntax->span,
                              check_relative(scope, subject, syntax->field.target), name);
    Qualifier owner = check_qualifier(scope, syntax->field.target);
    if (owner.value)
        return property_place(scope, syntax->span, owner.value, name);
    Expr *read = find_static_value(scope, owner.class, name);
    return direct_place(scope, syntax->span,
                        read ? read : fail_for_member(scope, owner.class->type, "field", name));
}

static Place check_place(Scope *scope, const AstExpr *syntax, Expr *subject)
{
    if (syntax->kind == AST_EXPR_NAME && subject)
        return property_place(scope, syntax->span, subject, syntax->name);
    if (syntax->kind == AST_EXPR_FIELD && (subject || is_lenient(scope)))
        return check_member_place(scope, syntax, subject);
    if (syntax->kind == AST_EXPR_INDEX) {
        Expr *target = check_relative(scope, subject, syntax->index.target);
        return indexed_place(scope, syntax->span, target,
                             check_operand(scope, syntax->index.index, NULL));
    }
    return direct_place(scope, syntax->span, check_operand(scope, syntax, NULL));
}

/* So that reading and then writing it evaluates its parts once. */
static void pin(Scope *scope, Place *place, Stmts *setup)
{
    if (!place->direct) {
        place->target = make_reusable(scope, place->target, setup);
        if (place->key)
            place->key = make_reusable(scope, place->key, setup);
        return;
    }
    Expr *direct = place->direct = arena_copy(scope->arena, place->direct, sizeof(Expr));
    if (direct->kind == EXPR_FIELD && direct->field.target) {
        Expr *target = direct->field.target;
        if (target->kind != EXPR_CONVERT || target->operand->kind != EXPR_VARIABLE)
            direct->field.target = make_reusable(scope, target, setup);
    } else if (direct->kind == EXPR_ELEMENT) {
        direct->binary.left = make_reusable(scope, direct->binary.left, setup);
        direct->binary.right = make_reusable(scope, direct->binary.right, setup);
    }
}

static Expr *read_place(Scope *scope, const Place *place)
{
    if (place->direct)
        return has_failed(place->direct) ? place->direct
                                         : convert(scope, place->direct, place->type);
    if (place->key)
        return make_index(scope, place->span, place->target, place->key);
    return make_property(scope, place->target, place->property);
}

static Expr *write_place(Scope *scope, Span span, const Place *place, Expr *value)
{
    Arena *arena = scope->arena;
    if (!place->direct) {
        Exprs arguments = place->key ? EXPRS(arena, place->key, value) : EXPRS(arena, value);
        return without_result(make_call(scope, span, place->target, place->setter, arguments));
    }
    if (has_failed(place->direct))
        return place->direct;
    Expr *direct = place->direct;
    if (direct->kind == EXPR_FIELD)
        direct = expr_field(arena, direct->span, direct->field.target, direct->field.field);
    value = convert(scope, coerce(scope, value, place->type), direct->type);
    return has_failed(value) ? value : expr_assign(arena, span, direct, value);
}

/* Java casts the result back to the place's type, as in `byte b += 1`. */
static Expr *combine(Scope *scope, Span span, AstBinaryOp op, Expr *old, Expr *operand)
{
    Expr *value = apply_operator(scope, span, op, old, operand);
    const Type *primitive = type_unboxed(old->type);
    if (type_is_numeric(primitive) && type_is_numeric(value->type))
        value = convert(scope, value, primitive);
    return value;
}

static Expr *keep(Scope *scope, Expr *value, Stmts *setup)
{
    Variable *variable = new_variable(scope->arena, value->span, "old", value->type);
    PUSH(scope->arena, *setup, stmt_declare(scope->arena, variable, value));
    return expr_variable(scope->arena, value->span, variable);
}

static Expr *check_step(Scope *scope, const AstExpr *syntax, Expr *subject, bool needs_value)
{
    Arena *arena = scope->arena;
    Span span = syntax->span;
    AstUnaryOp op = syntax->unary.op;
    bool adds = op == AST_UNARY_PRE_INCREMENT || op == AST_UNARY_POST_INCREMENT;
    Stmts setup = {0};
    Place place = check_place(scope, syntax->unary.operand, subject);
    pin(scope, &place, &setup);
    Expr *old = read_place(scope, &place);
    if (has_failed(old))
        return old;
    if (!type_is_numeric(type_unboxed(old->type)) &&
        !(is_lenient(scope) && is_big_decimal(old->type)))
        return fail_at(scope, span, "operator '%s' cannot be applied to %s", ast_unary_op_text(op),
                       type_name(scope, old->type));
    bool gives_old = needs_value && op >= AST_UNARY_POST_INCREMENT;
    if (gives_old)
        old = keep(scope, old, &setup);
    Expr *one = expr_integer(arena, span, TYPE_INT, 1);
    Expr *store =
        write_place(scope, span, &place,
                    combine(scope, span, adds ? AST_BINARY_ADD : AST_BINARY_SUBTRACT, old, one));
    if (!needs_value ||
        (!gives_old && store->kind == EXPR_ASSIGN && type_same(store->type, old->type)))
        return expr_let(arena, span, setup, store);
    PUSH(arena, setup, stmt_expression(arena, store));
    return expr_let(arena, span, setup, gives_old ? old : read_place(scope, &place));
}

Expr *check_assignment(Scope *scope, const AstExpr *syntax, Expr *subject, bool needs_value)
{
    if (syntax->kind == AST_EXPR_UNARY)
        return check_step(scope, syntax, subject, needs_value);
    Arena *arena = scope->arena;
    Span span = syntax->span;
    AstBinaryOp op = syntax->binary.op;
    Stmts setup = {0};
    Place place = check_place(scope, syntax->binary.left, subject);
    const Type *expected =
        place.direct && has_failed(place.direct) ? place.direct->type : place.type;
    Expr *value =
        check_operand(scope, syntax->binary.right, op == AST_BINARY_NONE ? expected : NULL);
    bool reads_back = needs_value && !place.direct;
    if (op != AST_BINARY_NONE || reads_back)
        pin(scope, &place, &setup);
    if (op != AST_BINARY_NONE)
        value = combine(scope, span, op, read_place(scope, &place), value);
    if (reads_back)
        value = make_reusable(scope, value, &setup);
    Expr *store = write_place(scope, span, &place, value);
    if (!reads_back)
        return expr_let(arena, span, setup,
                        needs_value && place.type ? convert(scope, store, place.type) : store);
    PUSH(arena, setup, stmt_expression(arena, store));
    return expr_let(arena, span, setup, value);
}

Expr *check_change(Scope *scope, Expr *target, const AstExpr *change)
{
    if (is_assignment(change))
        return check_assignment(scope, change, target, false);
    return without_result(check_relative(scope, target, change));
}
