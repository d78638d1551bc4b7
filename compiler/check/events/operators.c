/* The temporal operators become comparisons of longs, in forms that an ordered index serves. */
#include "check/events/state.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

/* In `a op b`, the four points of time. */
typedef enum Point {
    A_START,
    A_END,
    B_START,
    B_END,
} Point;

typedef enum Shape {
    SHAPE_AFTER,
    SHAPE_COINCIDES,
    SHAPE_DURING,
    SHAPE_FINISHES,
    SHAPE_MEETS,
    SHAPE_OVERLAPS,
    SHAPE_STARTS,
} Shape;

typedef struct TemporalOperator {
    const char *name;
    Shape shape;
    bool is_converse; /* `a op b` is `b shape a` */
    size_t most_parameters;
    int64_t least, most; /* its Distance, whatever the parameters; but see distance_of() */
} TemporalOperator;

static const TemporalOperator operators[] = {
    {"after", SHAPE_AFTER, false, 2, 0, 0},
    {"before", SHAPE_AFTER, true, 2, 0, 0},
    {"coincides", SHAPE_COINCIDES, false, 2, 0, 0},
    {"during", SHAPE_DURING, false, 4, 1, UNLIMITED},
    {"includes", SHAPE_DURING, true, 4, -UNLIMITED, 0},
    {"finishes", SHAPE_FINISHES, false, 1, 0, UNLIMITED},
    {"finishedby", SHAPE_FINISHES, true, 1, -UNLIMITED, 0},
    {"meets", SHAPE_MEETS, false, 1, 0, UNLIMITED},
    {"metby", SHAPE_MEETS, true, 1, -UNLIMITED, 0},
    {"overlaps", SHAPE_OVERLAPS, false, 2, -UNLIMITED, 0},
    {"overlappedby", SHAPE_OVERLAPS, true, 2, 0, UNLIMITED},
    {"starts", SHAPE_STARTS, false, 1, 0, 0},
    {"startedby", SHAPE_STARTS, true, 1, 0, 0},
};

typedef struct Range {
    int64_t least, most;
} Range;

typedef struct Relation {
    RuleSet *set;
    Scope *scope;
    const AstExpr *syntax;
    const TemporalOperator *op;
    int64_t parameters[4];
    size_t count;
    Expr *points[4];
    Stmts setup;
    Expr *test; /* NULL for true */
} Relation;

/* ---- Parameters ---- */

static bool read_parameters(Relation *relation)
{
    RuleSet *set = relation->set;
    AstNames written = relation->syntax->word.parameters;
    const TemporalOperator *op = relation->op;
    if (written.count > op->most_parameters || written.count == 3) {
        static const char *const counts[] = {[1] = "one parameter at most",
                                             [2] = "two parameters at most",
                                             [4] = "one, two or four parameters, or none"};
        report_error(set->diagnostics, relation->syntax->word.name.span, "'%s' takes %s", op->name,
                     counts[op->most_parameters]);
        return false;
    }
    bool is_tolerance = op->shape == SHAPE_COINCIDES || op->most_parameters == 1;
    for (; relation->count < written.count; relation->count++) {
        AstName text = written.at[relation->count];
        if (!read_length(set, text, &relation->parameters[relation->count]))
            return false;
        if (is_tolerance && relation->parameters[relation->count] < 0) {
            report_error(set->diagnostics, text.span, "the tolerance of '%s' cannot be negative",
                         op->name);
            return false;
        }
    }
    return true;
}

static Range range_of_after(const Relation *relation)
{
    const int64_t *given = relation->parameters;
    if (relation->count < 2)
        return (Range){relation->count ? given[0] : 1, UNLIMITED};
    return given[0] <= given[1] ? (Range){given[0], given[1]} : (Range){given[1], given[0]};
}

/* `[most]` or `[least, most]`; of four parameters, the nth pair. */
static Range range_of_gap(const Relation *relation, size_t nth)
{
    const int64_t *given = relation->parameters + (relation->count == 4 ? nth * 2 : 0);
    if (relation->count < 2)
        return (Range){1, relation->count ? given[0] : UNLIMITED};
    return (Range){given[0], given[1]};
}

static Range tolerance(const Relation *relation, size_t nth)
{
    int64_t most = relation->parameters[nth < relation->count ? nth : 0];
    return (Range){-most, most};
}

/* ---- Operands ---- */

static EventPattern *pattern_of(RuleSet *set, Expr *operand)
{
    operand = without_conversions(operand);
    if (operand->kind != EXPR_VARIABLE)
        return NULL;
    return map_get_pointer(&set->events->patterns, operand->variable);
}

static Expr *apply_reader(RuleSet *set, const TimeReader *reader, Expr *event)
{
    Map substitutions = {0};
    map_put_pointer(set->arena, &substitutions, reader->subject,
                    expr_convert(set->arena, event, reader->subject->type));
    return clone_expr(set->arena, reader->value, &substitutions);
}

/* One that no pattern has matched may not be a fact, so its own word is taken where it has one. */
static void read_event(Relation *relation, Expr *event, Expr **points)
{
    RuleSet *set = relation->set;
    const EventPattern *pattern = pattern_of(set, event);
    Class *class = event->type->class;
    const TimeReader *start = pattern ? NULL : find_time_reader(set, class, "timestamp");
    if (!start) {
        size_t entry_point = pattern ? pattern->condition->stream.entry_point : 0;
        points[0] = recorded_time(set, relation->scope, "start", event, entry_point);
        points[1] = recorded_time(set, relation->scope, "end", event, entry_point);
        return;
    }
    const TimeReader *duration = find_time_reader(set, class, "duration");
    points[0] = points[1] = apply_reader(set, start, event);
    if (duration) {
        points[1] = expr_binary(set->arena, event->span, OP_ADD, points[0],
                                apply_reader(set, duration, event));
    }
}

/* Fills in a start and an end. */
static bool read_operand(Relation *relation, Expr *operand, Expr **points)
{
    RuleSet *set = relation->set;
    if (has_failed(operand))
        return false;
    operand = make_repeatable(relation->scope, operand, &relation->setup);
    const Class *class = operand->type->class;
    if (class && is_event_class(set, class)) {
        read_event(relation, operand, points);
        return true;
    }
    points[0] = points[1] = find_millis(set, relation->scope, operand);
    if (points[0])
        return !has_failed(points[0]);
    bool may_be_event = class && class->origin != ORIGIN_LIBRARY;
    report_error(set->diagnostics, operand->span,
                 "'%s' needs an event, a date or a number here, not %s%s", relation->op->name,
                 type_text(set->arena, operand->type),
                 may_be_event ? "; declare it with @role( event )" : "");
    return false;
}

/* ---- Tests ---- */

static void add_comparison(Relation *relation, Point left, Operator op, Point right, int64_t offset)
{
    Arena *arena = relation->set->arena;
    Span span = relation->syntax->span;
    Expr *bound = clone_expr(arena, relation->points[right], NULL);
    if (offset != 0) {
        bound = expr_binary(arena, span, offset > 0 ? OP_ADD : OP_SUBTRACT, bound,
                            time_literal(relation->set, span, offset > 0 ? offset : -offset));
    }
    Expr *value = clone_expr(arena, relation->points[left], NULL);
    relation->test = expr_and(arena, relation->test, expr_binary(arena, span, op, value, bound));
}

/* `later - earlier` is within the range. */
static void add_gap(Relation *relation, Point later, Point earlier, Range range)
{
    Arena *arena = relation->set->arena;
    if (range.least == UNLIMITED || range.most == -UNLIMITED) {
        relation->test =
            expr_and(arena, relation->test, expr_boolean(arena, relation->syntax->span, false));
    } else if (range.least == range.most) {
        add_comparison(relation, later, OP_EQUAL, earlier, range.least);
    } else {
        if (range.least == 1)
            add_comparison(relation, later, OP_GREATER, earlier, 0);
        else if (range.least != -UNLIMITED)
            add_comparison(relation, later, OP_GREATER_EQUAL, earlier, range.least);
        if (range.most != UNLIMITED)
            add_comparison(relation, later, OP_LESS_EQUAL, earlier, range.most);
    }
}

static void add_shape(Relation *relation)
{
    const Range positive = {1, UNLIMITED};
    switch (relation->op->shape) {
    case SHAPE_AFTER:
        add_gap(relation, A_START, B_END, range_of_after(relation));
        break;
    case SHAPE_COINCIDES:
        add_gap(relation, A_START, B_START, tolerance(relation, 0));
        add_gap(relation, A_END, B_END, tolerance(relation, 1));
        break;
    case SHAPE_DURING:
        add_gap(relation, A_START, B_START, range_of_gap(relation, 0));
        add_gap(relation, B_END, A_END, range_of_gap(relation, 1));
        break;
    case SHAPE_FINISHES:
        add_gap(relation, A_END, B_END, tolerance(relation, 0));
        add_gap(relation, A_START, B_START, positive);
        break;
    case SHAPE_MEETS:
        add_gap(relation, A_END, B_START, tolerance(relation, 0));
        break;
    case SHAPE_OVERLAPS:
        add_gap(relation, A_END, B_START, range_of_gap(relation, 0));
        add_gap(relation, B_START, A_START, positive);
        add_gap(relation, B_END, A_END, positive);
        break;
    case SHAPE_STARTS:
        add_gap(relation, A_START, B_START, tolerance(relation, 0));
        add_gap(relation, B_END, A_END, positive);
        break;
    }
}

/* ---- Distances ---- */

static Range reversed(Range range)
{
    return (Range){-range.most, -range.least};
}

/* Of the left operand from the right one. */
static Range distance_of(const Relation *relation)
{
    const TemporalOperator *op = relation->op;
    const Range any = {-UNLIMITED, UNLIMITED};
    if (op->shape != SHAPE_AFTER)
        return relation->syntax->word.is_negated ? any : (Range){op->least, op->most};
    Range range = range_of_after(relation);
    if (op->is_converse)
        range = reversed(range);
    if (!relation->syntax->word.is_negated)
        return range;
    if (range.least == range.most || (range.least == -UNLIMITED) == (range.most == UNLIMITED))
        return any;
    return range.most == UNLIMITED ? (Range){-UNLIMITED, range.least - 1}
                                   : (Range){range.most + 1, UNLIMITED};
}

/* The pattern of the event that an operand is, or is a property of. */
static EventPattern *pattern_behind(RuleSet *set, Expr *operand)
{
    operand = without_conversions(operand);
    if (property_read_by(set, operand))
        operand = operand->kind == EXPR_CALL ? operand->call.target : operand->field.target;
    return pattern_of(set, operand);
}

/* Only a constraint that must hold by itself bounds how long its events are needed. */
static void note_distance(const Relation *relation, Expr *self, Expr *left, Expr *right)
{
    RuleSet *set = relation->set;
    if (set->events->conjunct != relation->syntax || !self)
        return;
    EventPattern *own = pattern_of(set, self);
    EventPattern *a = pattern_behind(set, left), *b = pattern_behind(set, right);
    if (!a || !b || a == b || (own != a && own != b))
        return;
    Range range = own == a ? distance_of(relation) : reversed(distance_of(relation));
    PUSH(set->arena, own->distances,
         (Distance){(own == a ? b : a)->condition->slot, range.least, range.most});
}

void note_conjunct(RuleSet *set, const AstExpr *syntax)
{
    set->events->conjunct = syntax;
}

Expr *check_temporal_operator(RuleSet *set, Scope *scope, Expr *self, const AstExpr *syntax)
{
    Arena *arena = set->arena;
    Relation relation = {.set = set, .scope = scope, .syntax = syntax, .op = operators};
    while (!string_equals(relation.op->name, syntax->word.name.text))
        relation.op++;
    Expr *left = check_expr(scope, syntax->word.left, NULL);
    Expr *right = check_expr(scope, syntax->word.right, NULL);
    if (has_failed(left) || has_failed(right) || !read_parameters(&relation))
        return expr_error(arena, syntax->span);
    if (right->kind == EXPR_STRING)
        right = to_date(set, scope, right, left->type);
    bool is_converse = relation.op->is_converse;
    if (!read_operand(&relation, left, &relation.points[is_converse ? B_START : A_START]) ||
        !read_operand(&relation, right, &relation.points[is_converse ? A_START : B_START]))
        return expr_error(arena, syntax->span);

    add_shape(&relation);
    note_distance(&relation, self, left, right);
    Expr *test = relation.test ? relation.test : expr_boolean(arena, syntax->span, true);
    if (syntax->word.is_negated)
        test = expr_not(arena, test);
    return expr_let(arena, syntax->span, relation.setup, test);
}
