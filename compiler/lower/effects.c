/* The effects of expressions and statements, given those of the methods that they call. */
#include "lower/effects.h"

#include "core/relations.h"
#include "core/walk.h"

static unsigned faults_if(bool condition)
{
    return condition ? EFFECT_FAULTS : 0;
}

static unsigned dereference_effects(const Expr *target)
{
    return faults_if(target && expr_may_be_null(target));
}

static bool call_may_be_null(const Expr *call)
{
    const Method *method = call->call.method;
    if (!method->never_returns_null)
        return true;
    for (size_t i = 0; call->is_virtual && i < method->overriders.count; i++)
        if (!method->overriders.at[i]->never_returns_null)
            return true;
    return false;
}

bool expr_may_be_null(const Expr *expr)
{
    if (expr->is_guarded || !type_is_reference(expr->type))
        return false;
    switch (expr->kind) {
    case EXPR_STRING:
    case EXPR_TABLE:
    case EXPR_STATIC_VALUE:
    case EXPR_ENUM_CONSTANT:
    case EXPR_NEW:
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
    case EXPR_CONCAT:
        return false;
    case EXPR_VARIABLE:
        return !expr->variable->is_never_null || expr->variable->is_assigned;
    case EXPR_FIELD:
        return !expr->field.field->constant || expr_may_be_null(expr->field.field->constant);
    case EXPR_CALL:
        return call_may_be_null(expr);
    case EXPR_CONDITIONAL:
        return expr_may_be_null(expr->conditional.then) ||
               expr_may_be_null(expr->conditional.otherwise);
    case EXPR_CONVERT:
        return expr_may_be_null(expr->operand);
    case EXPR_ASSIGN:
        return expr_may_be_null(expr->binary.right);
    case EXPR_LET:
        return expr_may_be_null(expr->let.value);
    default:
        return true;
    }
}

bool expr_may_be_zero(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_INTEGER:
        return expr->integer == 0;
    case EXPR_FIELD:
        return !expr->field.field->constant || expr_may_be_zero(expr->field.field->constant);
    case EXPR_UNARY:
        return expr->binary.op != OP_NEGATE || expr_may_be_zero(expr->binary.left);
    case EXPR_CONVERT: /* only a widening keeps a value from zero */
        return !type_is_integral(expr->operand->type) ||
               expr->operand->type->kind > expr->type->kind || expr_may_be_zero(expr->operand);
    default:
        return true;
    }
}

static bool types_may_mismatch(const Type *from, const Type *to)
{
    if (!type_is_reference(from) || to->kind == TYPE_VOID)
        return false;
    if (type_is_box(from) && type_is_primitive(type_unboxed(to)))
        return false;
    return !type_is_subtype(from, to);
}

bool conversion_may_mismatch(const Expr *conversion)
{
    return !conversion->is_safe_cast &&
           types_may_mismatch(conversion->operand->type, conversion->type);
}

/* Primitives and boxes are plain values, which need memory only to become objects. */
static bool is_plain_value(const Type *type)
{
    return type_is_primitive(type_unboxed(type));
}

static unsigned conversion_effects(const Expr *conversion)
{
    const Type *to = conversion->type;
    if (is_plain_value(conversion->operand->type) && type_is_reference(to) && !type_is_box(to))
        return EFFECT_ALLOCATES;
    return faults_if(conversion_may_mismatch(conversion)) |
           (type_is_primitive(to) ? dereference_effects(conversion->operand) : 0);
}

unsigned callee_effects(const Expr *call)
{
    const Method *method = call->call.method;
    return method->effects | (call->is_virtual ? method->overrider_effects : 0) |
           (call->kind == EXPR_NEW ? EFFECT_ALLOCATES : 0);
}

unsigned to_string_effects(const Type *type)
{
    if (is_plain_value(type) || type_is_string(type) || type->kind == TYPE_NULL)
        return 0;
    return EFFECT_ALLOCATES | (type->class ? type->class->to_string_effects : 0);
}

static unsigned equals_effects(const Type *type)
{
    if (is_plain_value(type) || type_is_string(type) || type_is_enum(type) || !type->class)
        return 0;
    return type->class->equals_effects;
}

static unsigned field_effects(const Expr *access)
{
    const Field *field = access->field.field;
    if (access->field.target)
        return dereference_effects(access->field.target);
    return field->is_final && !field_is_global(field) ? 0 : EFFECT_READS_STATE;
}

static unsigned binary_effects(const Expr *expr)
{
    const Operator op = expr->binary.op;
    if (op == OP_EQUALS)
        return equals_effects(expr->binary.left->type) | equals_effects(expr->binary.right->type);
    return faults_if((op == OP_DIVIDE || op == OP_REMAINDER) && type_is_integral(expr->type) &&
                     expr_may_be_zero(expr->binary.right));
}

static unsigned concat_effects(const Expr *concat)
{
    unsigned effects = EFFECT_ALLOCATES;
    for (size_t i = 0; i < concat->operands.count; i++)
        effects |= to_string_effects(concat->operands.at[i]->type);
    return effects;
}

static unsigned store_effects(const Expr *place)
{
    if (place->kind == EXPR_VARIABLE)
        return 0;
    /* An array holds its boxes as objects. */
    return EFFECT_WRITES |
           (place->kind == EXPR_ELEMENT && type_is_box(place->type) ? EFFECT_ALLOCATES : 0);
}

unsigned node_effects(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_FIELD:
        return field_effects(expr);
    case EXPR_ELEMENT:
        return EFFECT_FAULTS;
    case EXPR_LENGTH:
        return dereference_effects(expr->operand);
    case EXPR_CALL:
    case EXPR_NEW:
        return dereference_effects(expr->call.target) | callee_effects(expr);
    case EXPR_NEW_ARRAY:
        return EFFECT_FAULTS | EFFECT_ALLOCATES;
    case EXPR_ARRAY:
        return EFFECT_ALLOCATES;
    case EXPR_BINARY:
        return binary_effects(expr);
    case EXPR_CONCAT:
        return concat_effects(expr);
    case EXPR_CONVERT:
        return conversion_effects(expr);
    case EXPR_ASSIGN:
        return store_effects(expr->binary.left);
    case EXPR_ANNOUNCE:
        return EFFECT_FAULTS | EFFECT_ALLOCATES | EFFECT_WRITES;
    default:
        return 0;
    }
}

static bool add_expr_effects(void *effects, Expr *expr)
{
    *(unsigned *)effects |= node_effects(expr);
    return true;
}

/* Only expressions write. Asking the statements too would double the work for each inner loop. */
bool loop_writes(const Stmt *loop)
{
    unsigned effects = 0;
    visit_stmt(&(Visitor){.expr = add_expr_effects, .context = &effects}, (Stmt *)loop);
    return (effects & EFFECT_WRITES) != 0;
}

unsigned stmt_node_effects(const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_LOOP:
        return faults_if(loop_writes(stmt));
    case STMT_FOR_EACH: {
        /* A collection may be changed under the loop, or hold something of another class. */
        const Type *element = stmt->each.values->type->element;
        if (!element || !type_same(element, stmt->each.variable->type))
            return EFFECT_FAULTS | EFFECT_ALLOCATES;
        return dereference_effects(stmt->each.values);
    }
    case STMT_SWITCH:
        return dereference_effects(stmt->switch_on.subject);
    case STMT_THROW:
        return EFFECT_FAULTS | EFFECT_ALLOCATES;
    case STMT_TRY: /* a caught fault becomes an exception object */
        return EFFECT_ALLOCATES;
    default:
        return 0;
    }
}

static bool add_stmt_effects(void *effects, Stmt *stmt)
{
    *(unsigned *)effects |= stmt_node_effects(stmt);
    return true;
}

unsigned expr_effects(const Expr *expr)
{
    unsigned effects = 0;
    visit_expr(&(Visitor){add_expr_effects, add_stmt_effects, &effects}, (Expr *)expr);
    return effects;
}
