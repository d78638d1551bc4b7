/* Builds what DRL adds to expressions, and settles what a binding holds and what a shortened
 * comparison compares. */
#include "build.h"
#include "vocabulary.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* ---- Operators ---- */

/* `text` is what is between the brackets of `after[1s, 2m]`. */
static AstNames split_parameters(Parser *p, Span text)
{
    AstNames parameters = {0};
    const char *comment_end = NULL; /* what will close the comment that is open */
    for (uint32_t start = text.start, at = start; text.start < text.end && at <= text.end; at++) {
        const char *here = text.source->text + at;
        if (comment_end && string_starts_with(here, comment_end))
            comment_end = NULL;
        else if (!comment_end && here[0] == '/' && (here[1] == '*' || here[1] == '/'))
            comment_end = here[1] == '*' ? "*/" : "\n";
        if (at < text.end && (comment_end || *here != ','))
            continue;
        PUSH(p->arena, parameters, build_name(p, trim_span((Span){text.source, start, at})));
        start = at + 1;
    }
    return parameters;
}

AstExpr *build_word_operator(Parser *p, AstExpr *left, Span op, AstExpr *right, bool is_negated)
{
    const char *text = op.source->text + op.start;
    Span word = {op.source, op.start, op.start};
    while (word.end < op.end && isalpha((unsigned char)op.source->text[word.end]))
        word.end++;
    const char *bracket = memchr(text, '[', op.end - op.start);

    AstExpr *expr = new_expression(p, AST_EXPR_WORD_OPERATOR, span_join(left->span, right->span));
    expr->word.op = find_word_operator(word)->op;
    expr->word.name = build_name(p, word);
    expr->word.is_negated = is_negated;
    if (bracket) {
        Span inside = {op.source, op.start + (uint32_t)(bracket - text) + 1, op.end - 1};
        expr->word.parameters = split_parameters(p, trim_span(inside));
    }
    expr->word.left = adopt(p, expr, left);
    expr->word.right = adopt(p, expr, right);
    return expr;
}

AstExpr *build_in(Parser *p, Span span, AstExpr *operand, AstExprs values, bool is_negated)
{
    AstExpr *expr = new_expression(p, AST_EXPR_IN, span);
    expr->in.operand = adopt(p, expr, operand);
    expr->in.values = adopt_all(p, expr, values);
    expr->in.is_negated = is_negated;
    return expr;
}

AstExpr *build_grouped(Parser *p, Span span, AstExpr *target, AstExprs constraints,
                       bool is_null_safe)
{
    AstExpr *expr = new_expression(p, AST_EXPR_GROUPED, span);
    expr->grouped.target = adopt(p, expr, target);
    expr->grouped.constraints = adopt_all(p, expr, constraints);
    expr->grouped.is_null_safe = is_null_safe;
    return expr;
}

/* ---- Left operands ---- */

static bool is_logical(const AstExpr *expr)
{
    return expr->kind == AST_EXPR_BINARY &&
           (expr->binary.op == AST_BINARY_AND || expr->binary.op == AST_BINARY_OR);
}

static bool is_comparison(const AstExpr *expr)
{
    return (expr->kind == AST_EXPR_BINARY && expr->binary.op >= AST_BINARY_EQUAL) ||
           expr->kind == AST_EXPR_WORD_OPERATOR || expr->kind == AST_EXPR_IN ||
           expr->kind == AST_EXPR_INSTANCEOF;
}

/* NULL unless the expression is an infix operator. */
static AstExpr **left_operand(AstExpr *expr)
{
    switch (expr->kind) {
    case AST_EXPR_BINARY:
        return &expr->binary.left;
    case AST_EXPR_WORD_OPERATOR:
        return &expr->word.left;
    case AST_EXPR_IN:
        return &expr->in.operand;
    case AST_EXPR_INSTANCEOF:
        return &expr->instance_of.operand;
    default:
        return NULL;
    }
}

/* A copy, since shortened comparisons share their nodes. */
static AstExpr *with_left_operand(Parser *p, const AstExpr *expr, AstExpr *left)
{
    AstExpr *copy = arena_copy(tree_arena(p), expr, size_of_expression(expr->kind));
    *left_operand(copy) = adopt(p, copy, left);
    return copy;
}

/* ---- Bindings ---- */

static bool starts_with_comparison(const AstExpr *expr)
{
    while (is_logical(expr) && !expr->is_parenthesized)
        expr = expr->binary.left;
    return is_comparison(expr) && !expr->is_parenthesized;
}

static AstExpr *bind_whole(Parser *p, Binder binder, AstExpr *value)
{
    AstExpr *expr = new_expression(p, AST_EXPR_BINDING, span_join(binder.name.span, value->span));
    expr->binding.name = binder.name;
    expr->binding.unifies = binder.unifies;
    expr->binding.value = adopt(p, expr, value);
    return expr;
}

static AstExpr *bind_first_operand(Parser *p, Binder binder, AstExpr *value)
{
    if (value->is_parenthesized || !left_operand(value))
        return bind_whole(p, binder, value);
    AstExpr *bound =
        with_left_operand(p, value, bind_first_operand(p, binder, *left_operand(value)));
    bound->span = span_join(binder.name.span, value->span);
    return bound;
}

AstExpr *build_binding(Parser *p, Span name, Span sign, AstExpr *value)
{
    Binder binder = {build_name(p, name), span_is(sign, ":=")};
    if (starts_with_comparison(value))
        return bind_first_operand(p, binder, value);
    return bind_whole(p, binder, value);
}

static AstExpr *without_binding(Parser *p, AstExpr *expr)
{
    if (expr->kind == AST_EXPR_BINDING)
        return expr->binding.value;
    if (!left_operand(expr))
        return expr;
    AstExpr *left = without_binding(p, *left_operand(expr));
    return left == *left_operand(expr) ? expr : with_left_operand(p, expr, left);
}

/* ---- Shortened comparisons ---- */

/* It has no text, and is replaced before the parse ends. */
AstExpr *build_missing_subject(Parser *p, Span span)
{
    return build_name_expression(p, (AstName){"", span});
}

static bool is_missing_subject(const AstExpr *expr)
{
    return expr->kind == AST_EXPR_NAME && expr->name.text[0] == '\0';
}

/* The first comparison that lacks a subject gets `*subject`; the rest get it without its binding.
 */
static void supply_subject(Parser *p, AstExpr *expr, AstExpr **subject)
{
    AstExpr **left = left_operand(expr);
    if (!left)
        return;
    if (is_missing_subject(*left)) {
        *left = *subject;
        *subject = without_binding(p, *subject);
    } else {
        supply_subject(p, *left, subject);
    }
    adopt(p, expr, *left);
    if (is_logical(expr)) {
        supply_subject(p, expr->binary.right, subject);
        adopt(p, expr, expr->binary.right);
    }
}

/* Each comparison repeats the subject, so those inside a subject multiply. */
static void share_subject(Parser *p, AstExpr *comparisons, AstExpr *subject)
{
    enum {
        MAX_SHORTENED_DEPTH = 4
    };
    if (is_missing_subject(subject))
        return; /* the whole row gets it at once, from the comparison that has one */
    bool holds_latest =
        subject->span.start <= p->shortened.start && p->shortened.end <= subject->span.end;
    p->shortened_depth = holds_latest ? p->shortened_depth + 1 : 1;
    p->shortened = comparisons->span;
    if (p->shortened_depth > MAX_SHORTENED_DEPTH)
        fail(p, comparisons->span,
             "shortened comparisons are nested more than %d deep here; write the left side out",
             MAX_SHORTENED_DEPTH);
    supply_subject(p, comparisons, &subject);
}

AstExpr *build_shortened(Parser *p, AstExpr *left, Span op, AstExpr *right)
{
    AstExpr *last = left;
    while (is_logical(last))
        last = last->binary.right;
    if (is_comparison(last)) {
        share_subject(p, right, without_binding(p, *left_operand(last)));
    } else {
        fail(p, right->span,
             "this comparison has no left side, and none comes before it to lend one");
    }
    return build_binary(p, left, op, right);
}

AstExpr *build_shortened_group(Parser *p, Span span, AstExpr *subject, AstExpr *comparisons)
{
    share_subject(p, comparisons, subject);
    comparisons->span = span;
    /* So that a binding before it holds the subject. */
    AstExpr *first = comparisons;
    for (; is_logical(first); first = first->binary.left)
        first->is_parenthesized = false;
    first->is_parenthesized = false;
    return comparisons;
}

/* ---- OOPath ---- */

AstPathStep *build_step(Parser *p, Span span, AstName name, AstType *cast, AstExprs constraints)
{
    AstPathStep *step = NEW(p->arena, AstPathStep);
    *step = (AstPathStep){.span = span, .name = name, .cast = cast, .constraints = constraints};
    return step;
}

AstExpr *build_path(Parser *p, AstExpr *path, Span mark, AstPathStep *step)
{
    step->span = span_join(mark, step->span);
    step->is_passive = mark.source->text[mark.start] == '?';
    step->is_dotted = span_is(mark, ".");
    if (!path)
        path = new_expression(p, AST_EXPR_PATH, step->span);
    path->span = span_join(path->span, step->span);
    PUSH(p->arena, path->path, step);
    adopt_all(p, path, step->constraints);
    stack_on(p, path->span, &path->height, (unsigned)path->path.count);
    return path;
}
