/* Reads a test as a set of keys of one column. */
#include "plan/planner.h"
#include "plan/rows.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* `subject op constant`. A boolean by itself is compared with true. */
typedef struct Comparison {
    Expr *subject;
    Operator op;
    Expr constant;
} Comparison;

/* ---- Constants ---- */

static bool converts_exactly(const Type *from, const Type *to)
{
    TypeKind a = type_unboxed(from)->kind, b = type_unboxed(to)->kind;
    if (a == b)
        return type_is_primitive(type_unboxed(from));
    return (a >= TYPE_BYTE && a < b && (b == TYPE_INT || b == TYPE_LONG)) ||
           (a == TYPE_FLOAT && b == TYPE_DOUBLE);
}

static bool read_constant(const Expr *expr, Expr *constant);

static bool read_converted_constant(const Expr *expr, Expr *constant)
{
    if (!read_constant(expr->operand, constant))
        return false;
    if (constant->kind == EXPR_NULL)
        return type_is_reference(expr->type);
    if (converts_exactly(expr->operand->type, expr->type))
        return true;
    TypeKind to = type_unboxed(expr->type)->kind;
    if (constant->kind != EXPR_INTEGER || (to != TYPE_FLOAT && to != TYPE_DOUBLE))
        return false;
    constant->kind = EXPR_REAL;
    constant->real = to == TYPE_FLOAT ? (float)constant->integer : (double)constant->integer;
    return true;
}

/* Not NaN, nor one of the lowest longs, whose keys mean something else. */
static bool read_constant(const Expr *expr, Expr *constant)
{
    switch (expr->kind) {
    case EXPR_FIELD:
        return expr->field.target == NULL && expr->field.field->constant != NULL &&
               read_constant(expr->field.field->constant, constant);
    case EXPR_CONVERT:
        return read_converted_constant(expr, constant);
    case EXPR_UNARY:
        if (expr->binary.op != OP_NEGATE || !read_constant(expr->binary.left, constant))
            return false;
        if (constant->kind == EXPR_REAL) {
            constant->real = -constant->real;
            return true;
        }
        constant->integer = -constant->integer;
        return constant->integer > NULL_KEY + 1 && constant->integer != -(int64_t)INT32_MIN;
    case EXPR_REAL:
        *constant = *expr;
        constant->real = expr->type->kind == TYPE_FLOAT ? (float)expr->real : expr->real;
        return !isnan(expr->real);
    case EXPR_INTEGER:
        *constant = *expr;
        return expr->integer > NULL_KEY + 1;
    default:
        *constant = *expr;
        return expr_is_literal(expr) || expr->kind == EXPR_STATIC_VALUE;
    }
}

/* ---- Comparisons ---- */

static bool kind_of_column(const Type *type, ColumnKind *kind)
{
    TypeKind plain = type_unboxed(type)->kind;
    if (plain == TYPE_FLOAT || plain == TYPE_DOUBLE)
        *kind = COLUMN_REAL;
    else if (type_is_primitive(type_unboxed(type)) || type_is_enum(type))
        *kind = COLUMN_WHOLE;
    else if (type_is_string(type))
        *kind = COLUMN_WORD;
    else if (type_is_class(type, "java.math.BigDecimal"))
        *kind = COLUMN_DECIMAL;
    else if (type_is_class(type, "java.time.LocalDate") || type_is_class(type, "java.util.Date") ||
             type_is_class(type, "java.time.LocalDateTime"))
        *kind = COLUMN_TIME;
    else
        return false;
    return true;
}

static Operator mirrored(Operator op)
{
    static const Operator opposites[] = {[OP_LESS] = OP_GREATER,
                                         [OP_LESS_EQUAL] = OP_GREATER_EQUAL,
                                         [OP_GREATER] = OP_LESS,
                                         [OP_GREATER_EQUAL] = OP_LESS_EQUAL};
    return op >= OP_LESS && op <= OP_GREATER_EQUAL ? opposites[op] : op;
}

static bool read_sides(Expr *left, Operator op, Expr *right, Comparison *comparison)
{
    bool is_usual = read_constant(right, &comparison->constant);
    if (!is_usual && !read_constant(left, &comparison->constant))
        return false;
    Expr *subject = is_usual ? left : right;
    while (subject->kind == EXPR_CONVERT && converts_exactly(subject->operand->type, subject->type))
        subject = subject->operand;
    comparison->subject = subject;
    comparison->op = is_usual ? op : mirrored(op);
    return true;
}

static bool gives_order(const Expr *expr)
{
    const char *native = expr->kind == EXPR_CALL ? expr->call.method->native : NULL;
    return native != NULL &&
           (string_equals(native, "drl_decimal_order") || string_equals(native, "drl_time_order"));
}

static bool suits_column(const Comparison *comparison)
{
    ColumnKind kind = COLUMN_WHOLE;
    const Type *type = comparison->subject->type;
    if (!kind_of_column(type, &kind))
        return false;
    switch (comparison->constant.kind) {
    case EXPR_NULL:
        return type_is_reference(type);
    case EXPR_INTEGER:
        return kind == COLUMN_WHOLE;
    case EXPR_REAL:
        return kind == COLUMN_REAL;
    case EXPR_STATIC_VALUE:
        return false; /* equals() is not their order */
    default:
        return type_same(type, comparison->constant.type);
    }
}

static bool compares_with_constant(Expr *test, Comparison *comparison)
{
    if (test->kind != EXPR_BINARY || !operator_compares(test->binary.op) ||
        !read_sides(test->binary.left, test->binary.op, test->binary.right, comparison))
        return false;
    const Expr *order = comparison->subject;
    if (!gives_order(order) || comparison->constant.kind != EXPR_INTEGER ||
        comparison->constant.integer != 0)
        return suits_column(comparison);
    ColumnKind kind = COLUMN_WHOLE;
    return read_sides(order->call.target, comparison->op, order->call.arguments.at[0],
                      comparison) &&
           comparison->constant.kind == EXPR_STATIC_VALUE &&
           type_same(comparison->subject->type, comparison->constant.type) &&
           kind_of_column(comparison->subject->type, &kind);
}

static Comparison read_comparison(Expr *test)
{
    Comparison comparison;
    if (compares_with_constant(test, &comparison))
        return comparison;
    if (test->kind == EXPR_CONVERT && converts_exactly(test->operand->type, test->type))
        test = test->operand;
    return (Comparison){test, OP_EQUAL, {.kind = EXPR_INTEGER, .integer = 1}};
}

static bool is_negation(const Expr *test)
{
    return test->kind == EXPR_UNARY && test->binary.op == OP_NOT;
}

static bool is_junction(const Expr *test)
{
    return test->kind == EXPR_BINARY && (test->binary.op == OP_AND || test->binary.op == OP_OR);
}

/* What all of its comparisons are of; NULL if they differ. */
static Expr *subject_of(Expr *test)
{
    if (is_negation(test))
        return subject_of(test->binary.left);
    if (!is_junction(test))
        return read_comparison(test).subject;
    Expr *first = subject_of(test->binary.left);
    return first != NULL && expr_same(first, subject_of(test->binary.right)) ? first : NULL;
}

/* ---- Columns ---- */

/* Whether it is only fields, from the fact through objects that may be null. */
static bool is_path(const Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return true;
    const Expr *holder = expr->kind == EXPR_FIELD ? expr->field.target : NULL;
    while (holder != NULL && holder->kind == EXPR_CONVERT && !type_is_enum(holder->type) &&
           type_is_subtype(holder->operand->type, holder->type))
        holder = holder->operand;
    return holder != NULL && !type_is_enum(holder->type) && is_path(holder);
}

/* A copy of the path that takes its holders not to be null, and lists them. */
static Expr *guarded_path(Arena *arena, const Expr *path, Exprs *holders)
{
    Expr *copy = arena_copy(arena, path, sizeof *path);
    if (path->kind == EXPR_CONVERT)
        copy->operand = guarded_path(arena, path->operand, holders);
    if (path->kind != EXPR_FIELD)
        return copy;
    Expr *holder = guarded_path(arena, path->field.target, holders);
    copy->field.target = holder;
    holder = without_conversions(holder);
    if (holder->kind == EXPR_FIELD) {
        holder->is_guarded = true;
        PUSH(arena, *holders, holder);
    }
    return copy;
}

Column *column_of_test(ColumnFinder *finder, Expr *test)
{
    Arena *arena = finder->arena;
    Expr *subject = subject_of(test);
    if (subject == NULL)
        return NULL;
    unsigned effects = expr_effects(test);
    if (is_path(subject) ? (effects & ~(unsigned)EFFECT_FAULTS) != 0
                         : effects != 0 || !can_run_alone(subject))
        return NULL;
    ShapeKey shape = key_of_shape(expr_shape(subject));
    Column *column = map_get(&finder->by_shape, shape.text);
    if (column != NULL)
        return expr_same(column->value, subject) ? column : NULL;
    column = NEW(arena, Column);
    kind_of_column(subject->type, &column->kind);
    column->value = is_path(subject) ? guarded_path(arena, subject, &column->holders) : subject;
    map_put(arena, &finder->by_shape, arena_copy(arena, shape.text, sizeof shape.text), column);
    PUSH(arena, finder->found, column);
    return column;
}

/* ---- Keys ---- */

static int compare_constants(const void *left, const void *right)
{
    const Expr *a = *(Expr *const *)left, *b = *(Expr *const *)right;
    if (a->kind == EXPR_STRING) {
        size_t x = a->string.length, y = b->string.length;
        return x != y ? (x > y) - (x < y) : memcmp(a->string.bytes, b->string.bytes, x);
    }
    const StaticValue *x = a->static_value, *y = b->static_value;
    if (x->whole != y->whole)
        return x->whole < y->whole ? -1 : 1;
    return (x->fraction > y->fraction) - (x->fraction < y->fraction);
}

void note_test_of_column(Arena *arena, Column *column, Expr *test)
{
    if (column->kind < COLUMN_WORD)
        return;
    if (is_negation(test) || is_junction(test)) {
        note_test_of_column(arena, column, test->binary.left);
        if (is_junction(test))
            note_test_of_column(arena, column, test->binary.right);
        return;
    }
    Expr constant = read_comparison(test).constant;
    if (constant.kind != EXPR_NULL)
        PUSH(arena, column->constants, arena_copy(arena, &constant, sizeof constant));
}

static void sort_constants(Exprs *constants)
{
    if (constants->count == 0)
        return;
    qsort((void *)constants->at, constants->count, sizeof *constants->at, compare_constants);
    size_t kept = 1;
    for (size_t i = 1; i < constants->count; i++)
        if (compare_constants((const void *)&constants->at[kept - 1],
                              (const void *)&constants->at[i]) != 0)
            constants->at[kept++] = constants->at[i];
    constants->count = kept;
}

void plan_words(Plan *plan)
{
    for (size_t i = 0; i < plan->tables.count; i++) {
        for (size_t k = 0; k < plan->tables.at[i]->columns.count; k++) {
            const Column *column = plan->tables.at[i]->columns.at[k];
            for (size_t n = 0; n < column->constants.count && column->kind == COLUMN_WORD; n++)
                PUSH(plan->arena, plan->words, column->constants.at[n]);
        }
    }
    sort_constants(&plan->words);
}

/* As drl_real_rank(). */
static int64_t real_rank(double value)
{
    int64_t bits = 0;
    if (value != 0)
        memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? -(bits & INT64_MAX) : bits;
}

static Interval values_of(const Column *column)
{
    static const Interval ranges[] = {
        [TYPE_BOOLEAN] = {0, 1},
        [TYPE_BYTE] = {INT8_MIN, INT8_MAX},
        [TYPE_SHORT] = {INT16_MIN, INT16_MAX},
        [TYPE_CHAR] = {0, UINT16_MAX},
        [TYPE_INT] = {INT32_MIN, INT32_MAX},
        [TYPE_LONG] = {INT64_MIN, INT64_MAX},
    };
    const Type *type = column->value->type;
    int64_t count = (int64_t)column->constants.count;
    if (column->kind == COLUMN_REAL)
        return (Interval){real_rank(-INFINITY), real_rank(INFINITY)};
    if (column->kind != COLUMN_WHOLE)
        return (Interval){0, column->kind == COLUMN_WORD ? count : 2 * count};
    return type_is_enum(type) ? (Interval){0, (int64_t)type->class->constants.count}
                              : ranges[type_unboxed(type)->kind];
}

void fix_column_keys(Column *column)
{
    const Type *type = column->value->type;
    sort_constants(&column->constants);
    column->values = column->keys = values_of(column);
    bool has_own_null = type_is_enum(type) || type_is_string(type);
    column->null_key = type_is_enum(type) ? 0 : type_is_string(type) ? -1 : NULL_KEY;
    if (type_is_string(type))
        column->values.low = column->keys.low = column->null_key;
    if (column->kind == COLUMN_REAL)
        column->keys.high = NAN_KEY;
    if (column->holders.count > 0 || (type_is_reference(type) && !has_own_null)) {
        column->keys.low = column->holders.count > 0 ? FAULT_KEY : NULL_KEY;
        column->values.low = column->values.low > NULL_KEY ? column->values.low : NULL_KEY + 1;
    }
}

static int64_t key_of_constant(const Column *column, Expr *constant)
{
    if (constant->kind == EXPR_NULL)
        return column->null_key;
    if (constant->kind == EXPR_ENUM_CONSTANT)
        return (int64_t)constant->constant->ordinal + 1;
    if (column->kind < COLUMN_WORD)
        return column->kind == COLUMN_REAL ? real_rank(constant->real) : constant->integer;
    Expr **found = (Expr **)bsearch((const void *)&constant, (const void *)column->constants.at,
                                    column->constants.count, sizeof constant, compare_constants);
    int64_t place = found - column->constants.at;
    return column->kind == COLUMN_WORD ? place + 1 : 2 * place + 1;
}

static KeySet keys_compared(Arena *arena, const Column *column, Comparison comparison)
{
    int64_t key = key_of_constant(column, &comparison.constant);
    Interval all = column->values;
    switch (comparison.op) {
    case OP_LESS:
        return keys_between(arena, all.low, key - 1);
    case OP_LESS_EQUAL:
        return keys_between(arena, all.low, key);
    case OP_GREATER:
        return key < all.high ? keys_between(arena, key + 1, all.high) : (KeySet){0};
    case OP_GREATER_EQUAL:
        return keys_between(arena, key, all.high);
    case OP_NOT_EQUAL:
        return keys_except(arena, keys_between(arena, key, key));
    default:
        return keys_between(arena, key, key);
    }
}

/* Where the test takes the value not to be null, another has seen to that. */
static KeySet keys_holding(Arena *arena, const Column *column, Expr *test)
{
    if (is_negation(test))
        return keys_except(arena, keys_holding(arena, column, test->binary.left));
    if (!is_junction(test))
        return keys_compared(arena, column, read_comparison(test));
    return (test->binary.op == OP_AND ? keys_of_both : keys_of_either)(
        arena, keys_holding(arena, column, test->binary.left),
        keys_holding(arena, column, test->binary.right));
}

KeySet keys_passing(Arena *arena, const Column *column, Expr *test)
{
    KeySet keys = keys_holding(arena, column, test);
    if (expr_effects(test) & EFFECT_FAULTS)
        keys = keys_of_either(arena, keys, keys_between(arena, FAULT_KEY, NULL_KEY));
    return keys;
}
