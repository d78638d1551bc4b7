/* Java's bodies and initializers, which are parsed only when something needs them. */
#include "check/java/model.h"

#include "syntax/parse.h"

bool has_body(const AstMethod *method)
{
    return method->body || method->deferred_body.source;
}

bool has_initializer(const AstVariable *field)
{
    return field->initializer || field->deferred_initializer.source;
}

const AstStmt *body_syntax(Checker *checker, const AstMethod *method)
{
    if (!method->deferred_body.source)
        return method->body;
    Arena *arena = checker->arena;
    const AstStmt *body =
        parse_deferred_block(arena, diagnostics_new(arena), method->deferred_body);
    if (!body)
        raise_problem(checker, (Problem){PROBLEM_IN_BLOCK, method->deferred_body, NULL});
    return body;
}

const AstExpr *initializer_syntax(Checker *checker, const AstVariable *field)
{
    Span span = field->deferred_initializer;
    if (!span.source)
        return field->initializer;
    Arena *arena = checker->arena;
    const AstExpr *value = parse_deferred_expression(arena, diagnostics_new(arena), span);
    if (!value)
        raise_problem(checker, (Problem){PROBLEM_IN_EXPRESSION, span, NULL});
    return value;
}
