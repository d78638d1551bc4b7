/* Which values an index may be built on. An index must never change a result, so a key has to hash
 * alike whenever the test holds, and stay right for as long as it is stored. */
#include "plan/planner.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

static Method *own_object_method(const Class *class, const char *name, size_t parameter_count)
{
    Method *method = class_object_method(class, name, parameter_count);
    return method != NULL && !class_is_named(method->class, "java.lang.Object") ? method : NULL;
}

bool class_has_safe_hash_code(const Class *class)
{
    const Method *equals = own_object_method(class, "equals", 1);
    const Method *hash_code = own_object_method(class, "hashCode", 0);
    return equals != NULL && hash_code != NULL && equals->class == hash_code->class &&
           hash_code->body != NULL && hash_code->effects == 0;
}

/* How equal objects of a class and those below it can be found. */
static KeyKind class_key_kind(Plan *plan, const Class *class)
{
    const KeyKind *known = map_get_pointer(&plan->key_kinds, class);
    if (known != NULL)
        return *known;
    KeyKind kind = class->origin == ORIGIN_LIBRARY ? KEY_NONE : KEY_ADDRESS;
    for (size_t i = 0; i < plan->program->classes.count && kind != KEY_NONE; i++) {
        const Class *below = plan->program->classes.at[i];
        if (below->kind != CLASS_ENUM && class_is_subclass(below, class) &&
            own_object_method(below, "equals", 1) != NULL)
            kind = class_has_safe_hash_code(below) ? KEY_HASH_CODE : KEY_NONE;
    }
    map_put_pointer(plan->arena, &plan->key_kinds, class,
                    arena_copy(plan->arena, &kind, sizeof kind));
    return kind;
}

static bool is_value_type(const Type *type)
{
    return type_is_primitive(type) || type_is_box(type) || type_is_enum(type) ||
           type_is_string(type);
}

void plan_declared_keys(Plan *plan, FactKind *kind)
{
    Arena *arena = plan->arena;
    const Class *class = kind->class;
    if (class->origin != ORIGIN_DECLARED || class->kind != CLASS_PLAIN)
        return;
    Variable *subject = new_variable(arena, class->span, "object", class->type);
    subject->is_never_null = true;
    Keys keys = {0};
    for (; class->origin == ORIGIN_DECLARED; class = class->parent) {
        for (size_t i = 0; i < class->fields.count; i++) {
            Field *field = class->fields.at[i];
            if (!field->is_key)
                continue;
            if (!is_value_type(field->type))
                return;
            Expr *value =
                expr_field(arena, field->span, expr_variable(arena, field->span, subject), field);
            PUSH(arena, keys, (Key){KEY_VALUE, value});
        }
    }
    if (class == plan->program->object && keys.count > 1) {
        kind->subject = subject;
        kind->keys = keys;
    }
}

static bool is_library_value(const Class *class)
{
    return string_starts_with(class->qualified_name, "java.math.Big") ||
           (string_starts_with(class->qualified_name, "java.time.") && class->is_final) ||
           class_is_named(class, "java.util.UUID");
}

static bool may_lead_to_fact(const Type *type)
{
    if (is_value_type(type))
        return false;
    if (type->kind == TYPE_ARRAY)
        return may_lead_to_fact(type->element);
    if (type->kind != TYPE_CLASS || type->class->origin != ORIGIN_LIBRARY)
        return true;
    for (size_t i = 0; i < type->arguments.count; i++)
        if (may_lead_to_fact(type->arguments.at[i]))
            return true;
    return type->arguments.count == 0 && !is_library_value(type->class);
}

static bool hash_code_may_read_fact(const Class *class)
{
    for (; class != NULL; class = class->parent) {
        for (size_t i = 0; i < class->fields.count; i++) {
            const Field *field = class->fields.at[i];
            bool counts = class->origin == ORIGIN_DECLARED ? field->is_key : !field->is_static;
            if (counts && may_lead_to_fact(field->type))
                return true;
        }
    }
    return false;
}

bool index_has_lone_key(const Plan *plan, const Index *index)
{
    if (index->keys.count != 1)
        return false;
    const Class *key = index->keys.at[0].value->type->class;
    for (size_t i = 0; i < plan->program->classes.count; i++) {
        const Class *below = plan->program->classes.at[i];
        if (class_is_subclass(below, key) && hash_code_may_read_fact(below))
            return false;
    }
    return true;
}

static bool is_object_type(const Type *type)
{
    return type->class != NULL && !is_value_type(type);
}

static Expr *without_upcasts(Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && is_object_type(expr->operand->type) &&
           type_is_subtype(expr->operand->type, expr->type))
        expr = expr->operand;
    return expr;
}

static KeyKind object_key_kind(Plan *plan, Operator op, const Expr *side)
{
    if (op == OP_EQUAL)
        return side->type->class->origin == ORIGIN_LIBRARY ? KEY_NONE : KEY_ADDRESS;
    return class_key_kind(plan, side->type->class);
}

static KeyKind equality_kind(Plan *plan, Operator op, const Expr *left, const Expr *right)
{
    if (left->kind == EXPR_NULL || right->kind == EXPR_NULL)
        return KEY_NONE;
    if (!is_object_type(left->type) || !is_object_type(right->type))
        return is_value_type(left->type) && type_same(left->type, right->type) ? KEY_VALUE
                                                                               : KEY_NONE;
    KeyKind a = object_key_kind(plan, op, left), b = object_key_kind(plan, op, right);
    if (a == KEY_ADDRESS || b == KEY_ADDRESS)
        return KEY_ADDRESS; /* such an object equals only itself */
    return a == b ? a : KEY_NONE;
}

/* A box is read by value, so reading it without its null guard is harmless. */
static bool note_need_of_guard(void *context, Expr *expr)
{
    *(bool *)context |= expr->is_safe_cast || (expr->is_guarded && !type_is_box(expr->type));
    return true;
}

bool can_run_alone(Expr *expr)
{
    bool needs_guard = false;
    visit_expr(&(Visitor){.expr = note_need_of_guard, .context = &needs_guard}, expr);
    return !needs_guard && !expr_acts(expr);
}

void find_equalities(Plan *plan, Expr *test, Equalities *found)
{
    if (test->kind != EXPR_BINARY || expr_acts(test))
        return;
    Operator op = test->binary.op;
    if (op == OP_AND) {
        find_equalities(plan, test->binary.left, found);
        find_equalities(plan, test->binary.right, found);
    } else if (op == OP_EQUAL || op == OP_EQUALS) {
        Expr *left = without_upcasts(test->binary.left);
        Expr *right = without_upcasts(test->binary.right);
        KeyKind kind = equality_kind(plan, op, left, right);
        if (kind != KEY_NONE && can_run_alone(left) && can_run_alone(right))
            PUSH(plan->arena, *found, (Equality){kind, {left, right}});
    }
}

typedef struct Storability {
    const Stage *stage;
    const Variable *own;
    bool is_storable;
} Storability;

/* Whether a change to the field reaches whatever holds the key. */
static bool is_tracked_field(const Storability *check, const Expr *expr)
{
    if (expr->field.target == NULL)
        return false;
    const Expr *target = without_upcasts(expr->field.target);
    if (target->kind != EXPR_VARIABLE)
        return false;
    if (target->variable == check->own)
        return true;
    const Position *position = stage_find_slot(check->stage, target->variable).position;
    if (position == NULL)
        return false;
    const Condition *source = position->condition;
    if (source != NULL && source->kind == CONDITION_PATTERN)
        return has_property(source->watched, expr->field.field->name);
    /* Totals, rows and arguments change only with their token; an element may at any time. */
    return source == NULL || source->kind != CONDITION_FROM || expr->field.field->is_final;
}

bool is_event_time(const Expr *expr)
{
    const char *native = expr->kind == EXPR_CALL ? expr->call.method->native : NULL;
    return native != NULL &&
           (string_equals(native, "drl_event_start") || string_equals(native, "drl_event_end"));
}

/* An element of a `from` may stop being a fact, and still be matched. */
static bool is_matched_fact(const Storability *check, Expr *object)
{
    object = without_upcasts(object);
    if (object->kind != EXPR_VARIABLE || object->variable == check->own)
        return object->kind == EXPR_VARIABLE;
    const Position *position = stage_find_slot(check->stage, object->variable).position;
    return position != NULL && !position_is_token(position);
}

static bool check_storable(void *context, Expr *expr)
{
    Storability *check = context;
    switch (expr->kind) {
    case EXPR_VARIABLE:
    case EXPR_CONVERT:
    case EXPR_UNARY:
    case EXPR_CONDITIONAL:
        break;
    case EXPR_BINARY:
        check->is_storable &= expr->binary.op != OP_EQUALS;
        break;
    case EXPR_FIELD:
        check->is_storable &= is_tracked_field(check, expr);
        break;
    case EXPR_CALL:
        check->is_storable &=
            is_event_time(expr) && is_matched_fact(check, expr->call.arguments.at[0]);
        break;
    default:
        check->is_storable &= expr_is_literal(expr);
    }
    return check->is_storable;
}

bool is_storable_key(const Stage *stage, const Variable *own, Expr *key)
{
    Storability check = {stage, own, (expr_effects(key) & ~(unsigned)EFFECT_READS_STATE) == 0};
    visit_expr(&(Visitor){.expr = check_storable, .context = &check}, key);
    return check.is_storable;
}
