/* Builds Java's expressions. */
#include "build.h"

enum {
    MAX_NULL_SAFE_LINKS = 64 /* each tests the whole path before it */
};

#define SIZE_UP_TO(member) (offsetof(AstExpr, member) + sizeof((AstExpr){0}.member))

/* These three are most of any tree, and need half of the room that a call does. */
size_t size_of_expression(AstExprKind kind)
{
    switch (kind) {
    case AST_EXPR_NAME:
        return SIZE_UP_TO(name);
    case AST_EXPR_LITERAL:
        return SIZE_UP_TO(literal);
    case AST_EXPR_BINARY:
        return SIZE_UP_TO(binary);
    default:
        return sizeof(AstExpr);
    }
}

AstExpr *new_expression(Parser *p, AstExprKind kind, Span span)
{
    AstExpr *expr = arena_alloc(tree_arena(p), size_of_expression(kind));
    expr->kind = kind;
    expr->span = span;
    expr->height = 1;
    return expr;
}

AstExpr *adopt(Parser *p, AstExpr *whole, AstExpr *part)
{
    if (part)
        stack_on(p, whole->span, &whole->height, part->height);
    return part;
}

AstExprs adopt_all(Parser *p, AstExpr *whole, AstExprs parts)
{
    for (size_t i = 0; i < parts.count; i++)
        adopt(p, whole, parts.at[i]);
    return parts;
}

/* ---- Operands ---- */

AstExpr *build_literal(Parser *p, Span span, AstLiteral literal)
{
    AstExpr *expr = new_expression(p, AST_EXPR_LITERAL, span);
    expr->literal = literal;
    return expr;
}

AstExpr *build_word_literal(Parser *p, Span span, AstLiteralKind kind)
{
    const char *text = span_text(p->arena, span);
    return build_literal(p, span, (AstLiteral){kind, text, text, span.end - span.start});
}

AstExpr *build_name_expression(Parser *p, AstName name)
{
    AstExpr *expr = new_expression(p, AST_EXPR_NAME, name.span);
    expr->name = name;
    return expr;
}

AstExpr *build_self(Parser *p, AstExprKind kind, Span span, AstExpr *qualifier)
{
    AstExpr *expr = new_expression(p, kind, span);
    const char *name = qualifier ? ast_dotted_name(p->arena, qualifier) : NULL;
    if (name)
        expr->qualifier = build_type(p, AST_TYPE_NAMED, (AstName){name, qualifier->span});
    else if (qualifier)
        fail(p, qualifier->span, "expected the name of a class here");
    return expr;
}

AstExpr *build_parenthesized(Span span, AstExpr *inner)
{
    inner->span = span;
    inner->is_parenthesized = true;
    return inner;
}

AstExpr *before_null_safe(Parser *p, AstExpr *target)
{
    size_t count = 1;
    const AstExpr *link = target;
    while (link && (link->kind == AST_EXPR_FIELD || link->kind == AST_EXPR_CALL)) {
        bool is_field = link->kind == AST_EXPR_FIELD;
        count += is_field ? link->field.is_null_safe : link->call.is_null_safe;
        link = is_field ? link->field.target : link->call.target;
    }
    if (count > MAX_NULL_SAFE_LINKS)
        fail(p, target->span, "this path has more than %d '!.'; split it up", MAX_NULL_SAFE_LINKS);
    return target;
}

AstExpr *build_field(Parser *p, AstExpr *target, AstName name, bool is_null_safe)
{
    AstExpr *expr = new_expression(p, AST_EXPR_FIELD, span_join(target->span, name.span));
    expr->field.target = adopt(p, expr, target);
    expr->field.name = name;
    expr->field.is_null_safe = is_null_safe;
    return expr;
}

AstExpr *build_call(Parser *p, Span span, AstExpr *target, AstName name, AstExprs arguments)
{
    AstExpr *expr = new_expression(p, AST_EXPR_CALL, span);
    expr->call.target = adopt(p, expr, target);
    expr->call.name = name;
    expr->call.arguments = adopt_all(p, expr, arguments);
    return expr;
}

AstExpr *build_constructor_call(Parser *p, Span span, bool is_super, AstExprs arguments)
{
    AstExpr *expr = new_expression(p, AST_EXPR_CONSTRUCTOR_CALL, span);
    expr->constructor_call.is_super = is_super;
    expr->constructor_call.arguments = adopt_all(p, expr, arguments);
    return expr;
}

AstExpr *build_index(Parser *p, Span span, AstExpr *target, AstExpr *index)
{
    AstExpr *expr = new_expression(p, AST_EXPR_INDEX, span);
    expr->index.target = adopt(p, expr, target);
    expr->index.index = adopt(p, expr, index);
    return expr;
}

AstExpr *build_new(Parser *p, Span span, AstExpr *outer, AstType *type, AstExprs arguments,
                   AstClass *body)
{
    AstExpr *expr = new_expression(p, AST_EXPR_NEW, span);
    expr->new_object.type = type;
    expr->new_object.arguments = adopt_all(p, expr, arguments);
    expr->new_object.outer = adopt(p, expr, outer);
    expr->new_object.body = body;
    return expr;
}

AstExpr *build_new_array(Parser *p, Span span, AstType *element, AstExprs lengths,
                         unsigned dimensions, AstExpr *initializer)
{
    AstExpr *expr = new_expression(p, AST_EXPR_NEW_ARRAY, span);
    expr->new_array.type =
        build_array_type(p, element->span, element, (unsigned)lengths.count + dimensions);
    expr->new_array.lengths = adopt_all(p, expr, lengths);
    expr->new_array.initializer = adopt(p, expr, initializer);
    return expr;
}

AstExpr *build_elements(Parser *p, AstExprKind kind, Span span, AstExprs elements)
{
    AstExpr *expr = new_expression(p, kind, span);
    expr->elements = adopt_all(p, expr, elements);
    return expr;
}

AstExpr *build_class_literal(Parser *p, Span span, AstType *type)
{
    AstExpr *expr = new_expression(p, AST_EXPR_CLASS_LITERAL, span);
    expr->type = type;
    return expr;
}

AstExpr *build_lambda(Parser *p, Span span, AstVariables parameters, AstExpr *value, AstStmt *block)
{
    AstExpr *expr = new_expression(p, AST_EXPR_LAMBDA, span);
    expr->lambda.parameters = parameters;
    expr->lambda.value = adopt(p, expr, value);
    expr->lambda.block = block;
    if (block)
        stack_on(p, span, &expr->height, block->height);
    return expr;
}

AstExpr *build_reference(Parser *p, Span span, AstExpr *target, AstType *type, Span name)
{
    AstExpr *expr = new_expression(p, AST_EXPR_METHOD_REFERENCE, span);
    expr->reference.target = adopt(p, expr, target);
    expr->reference.type = type;
    expr->reference.name = build_name(p, name);
    return expr;
}

AstExpr *build_annotation_value(Parser *p, AstAnnotation *annotation)
{
    AstExpr *expr = new_expression(p, AST_EXPR_ANNOTATION, annotation->span);
    expr->annotation = annotation;
    return expr;
}

/* ---- Operators ---- */

AstExpr *build_unary(Parser *p, Span span, AstUnaryOp op, AstExpr *operand)
{
    AstExpr *expr = new_expression(p, AST_EXPR_UNARY, span);
    expr->unary.op = op;
    expr->unary.operand = adopt(p, expr, operand);
    return expr;
}

static AstBinaryOp binary_op(Span text)
{
    AstBinaryOp op = AST_BINARY_GREATER_EQUAL;
    while (op != AST_BINARY_NONE && !span_is(text, ast_binary_op_text(op)))
        op--;
    return op;
}

AstExpr *build_binary(Parser *p, AstExpr *left, Span op, AstExpr *right)
{
    Span start = left->span.start < left->span.end ? left->span : op;
    AstExpr *expr = new_expression(p, AST_EXPR_BINARY, span_join(start, right->span));
    expr->binary.op = binary_op(op);
    expr->binary.left = adopt(p, expr, left);
    expr->binary.right = adopt(p, expr, right);
    return expr;
}

AstExpr *build_assignment(Parser *p, AstExpr *left, Span op, AstExpr *right)
{
    AstExpr *expr = build_binary(p, left, op, right);
    op.end--;
    expr->kind = AST_EXPR_ASSIGN;
    expr->binary.op = binary_op(op);
    return expr;
}

AstExpr *build_conditional(Parser *p, Span span, AstExpr *condition, AstExpr *then,
                           AstExpr *otherwise)
{
    AstExpr *expr = new_expression(p, AST_EXPR_CONDITIONAL, span);
    expr->conditional.condition = adopt(p, expr, condition);
    expr->conditional.then = adopt(p, expr, then);
    expr->conditional.otherwise = adopt(p, expr, otherwise);
    return expr;
}

AstExpr *build_cast(Parser *p, AstExprKind kind, Span span, AstType *type, AstExpr *operand)
{
    AstExpr *expr = new_expression(p, kind, span);
    expr->cast.type = type;
    expr->cast.operand = adopt(p, expr, operand);
    return expr;
}

AstExpr *build_instanceof(Parser *p, Span span, AstExpr *operand, AstType *type, AstName binding)
{
    AstExpr *expr = new_expression(p, AST_EXPR_INSTANCEOF, span);
    expr->instance_of.operand = adopt(p, expr, operand);
    expr->instance_of.type = type;
    expr->instance_of.binding = binding;
    return expr;
}

/* It looks like `not in` and `not contains`, but a rule with it would not load in Drools. */
AstExpr *refuse_not_instanceof(Parser *p, AstExpr *operand, Span words)
{
    fail(p, words, "DRL has no 'not instanceof'; write !( value instanceof Type )");
    return operand;
}
