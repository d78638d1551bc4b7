/* Writes syntax trees as nested lists, for the parser's tests: `a + b * c` is `(+ a (* b c))`. */
#ifndef DRL2C_TESTS_TREE_TEXT_H
#define DRL2C_TESTS_TREE_TEXT_H

#include "base/text.h"
#include "syntax/drl.h"

static Arena *arena;

#define SHOW(...) arena_printf(arena, __VA_ARGS__)

/* Defines `name`, which writes each item of a list with a space before it. */
#define DEFINE_SHOW_ALL(name, List, show_item)                                                     \
    static const char *name(List list)                                                             \
    {                                                                                              \
        Text text = {.arena = arena};                                                              \
        for (size_t i = 0; i < list.count; i++)                                                    \
            text_printf(&text, " %s", show_item(list.at[i]));                                      \
        return text_string(&text);                                                                 \
    }

static const char *show_type(const AstType *type);
static const char *show_expr(const AstExpr *e);
static const char *show_stmt(const AstStmt *s);
static const char *show_condition(const AstCondition *c);

static const char *show_name(AstName name)
{
    return name.text ? name.text : "_";
}

static const char *show_variable(const AstVariable *v)
{
    return SHOW("%s:%s%s%s", v->name.text, show_type(v->type), v->initializer ? "=" : "",
                v->initializer ? show_expr(v->initializer) : "");
}

DEFINE_SHOW_ALL(show_names, AstNames, show_name)
DEFINE_SHOW_ALL(show_types, AstTypes, show_type)
DEFINE_SHOW_ALL(show_exprs, AstExprs, show_expr)
DEFINE_SHOW_ALL(show_stmts, AstStmts, show_stmt)
DEFINE_SHOW_ALL(show_variables, AstVariables, show_variable)
DEFINE_SHOW_ALL(show_conditions, AstConditions, show_condition)

static const char *show_type(const AstType *type)
{
    if (!type)
        return "_";
    if (type->kind == AST_TYPE_ARRAY)
        return SHOW("%s[]", show_type(type->element));
    if (type->kind == AST_TYPE_WILDCARD)
        return SHOW("?%s%s", type->is_lower_bound ? "-" : "+", show_type(type->element));
    if (type->arguments.count > 0)
        return SHOW("%s<%s>", type->name.text, show_types(type->arguments) + 1);
    return SHOW("%s%s", type->name.text, type->is_diamond ? "<>" : "");
}

static const char *show_case(AstCase one)
{
    return SHOW("(case%s %s%s)", show_exprs(one.labels), one.is_arrow ? "->" : ":",
                show_stmts(one.body));
}

static const char *show_catch(AstCatch one)
{
    return SHOW("(catch%s %s %s)", show_types(one.types), one.name.text, show_stmt(one.body));
}

DEFINE_SHOW_ALL(show_cases, AstCases, show_case)
DEFINE_SHOW_ALL(show_catches, AstCatches, show_catch)

static const char *show_switch(AstSwitch on)
{
    return SHOW("(switch %s%s)", show_expr(on.subject), show_cases(on.cases));
}

static const char *show_path(const AstExpr *e)
{
    Text text = {.arena = arena};
    for (size_t i = 0; i < e->path.count; i++) {
        const AstPathStep *step = e->path.at[i];
        text_printf(&text, " (%s%s%s %s%s)", step->is_passive ? "?" : "",
                    step->is_dotted ? "." : "/", step->name.text, show_type(step->cast),
                    show_exprs(step->constraints));
    }
    return SHOW("(path%s)", text_string(&text));
}

static const char *show_drl_expr(const AstExpr *e)
{
    switch (e->kind) {
    case AST_EXPR_WORD_OPERATOR:
        return SHOW("(%s%s%s %s %s)", e->word.is_negated ? "!" : "", e->word.name.text,
                    show_names(e->word.parameters), show_expr(e->word.left),
                    show_expr(e->word.right));
    case AST_EXPR_IN:
        return SHOW("(%sin %s%s)", e->in.is_negated ? "!" : "", show_expr(e->in.operand),
                    show_exprs(e->in.values));
    case AST_EXPR_INLINE_CAST:
        return SHOW("(# %s %s)", show_expr(e->cast.operand), show_type(e->cast.type));
    case AST_EXPR_GROUPED:
        return SHOW("(grouped %s%s)", show_expr(e->grouped.target),
                    show_exprs(e->grouped.constraints));
    case AST_EXPR_BINDING:
        return SHOW("(%s %s %s)", e->binding.unifies ? ":=" : ":", e->binding.name.text,
                    show_expr(e->binding.value));
    case AST_EXPR_PATH:
        return show_path(e);
    default:
        return SHOW("(%s%s)", e->kind == AST_EXPR_LIST ? "list" : "map", show_exprs(e->elements));
    }
}

static const char *show_expr(const AstExpr *e)
{
    if (!e)
        return "_";
    switch (e->kind) {
    case AST_EXPR_LITERAL:
        return e->literal.text;
    case AST_EXPR_NAME:
        return e->name.text;
    case AST_EXPR_THIS:
    case AST_EXPR_SUPER:
        return SHOW("%s%s%s", e->qualifier ? show_type(e->qualifier) : "", e->qualifier ? "." : "",
                    e->kind == AST_EXPR_THIS ? "this" : "super");
    case AST_EXPR_FIELD:
        return SHOW("(%s %s %s)", e->field.is_null_safe ? "!." : ".", show_expr(e->field.target),
                    e->field.name.text);
    case AST_EXPR_CALL:
        return SHOW("(call %s%s %s%s)", show_expr(e->call.target),
                    show_types(e->call.type_arguments), e->call.name.text,
                    show_exprs(e->call.arguments));
    case AST_EXPR_CONSTRUCTOR_CALL:
        return SHOW("(%s%s)", e->constructor_call.is_super ? "super" : "this",
                    show_exprs(e->constructor_call.arguments));
    case AST_EXPR_INDEX:
        return SHOW("(index %s %s)", show_expr(e->index.target), show_expr(e->index.index));
    case AST_EXPR_NEW:
        return SHOW("(new %s%s%s)", show_type(e->new_object.type),
                    show_exprs(e->new_object.arguments), e->new_object.body ? " {}" : "");
    case AST_EXPR_NEW_ARRAY:
        return SHOW("(new %s%s %s)", show_type(e->new_array.type), show_exprs(e->new_array.lengths),
                    show_expr(e->new_array.initializer));
    case AST_EXPR_ARRAY_INITIALIZER:
        return SHOW("(array%s)", show_exprs(e->elements));
    case AST_EXPR_UNARY:
        return SHOW("(%s%s %s)", e->unary.op >= AST_UNARY_POST_INCREMENT ? "post" : "",
                    ast_unary_op_text(e->unary.op), show_expr(e->unary.operand));
    case AST_EXPR_BINARY:
    case AST_EXPR_ASSIGN:
        return SHOW("(%s%s %s %s)", ast_binary_op_text(e->binary.op),
                    e->kind == AST_EXPR_ASSIGN ? "=" : "", show_expr(e->binary.left),
                    show_expr(e->binary.right));
    case AST_EXPR_CONDITIONAL:
        return SHOW("(? %s %s %s)", show_expr(e->conditional.condition),
                    show_expr(e->conditional.then), show_expr(e->conditional.otherwise));
    case AST_EXPR_CAST:
        return SHOW("(cast %s %s)", show_type(e->cast.type), show_expr(e->cast.operand));
    case AST_EXPR_INSTANCEOF:
        return SHOW("(instanceof %s %s %s)", show_expr(e->instance_of.operand),
                    show_type(e->instance_of.type), show_name(e->instance_of.binding));
    case AST_EXPR_CLASS_LITERAL:
        return SHOW("(class %s)", show_type(e->type));
    case AST_EXPR_LAMBDA:
        return SHOW("(lambda%s %s)", show_variables(e->lambda.parameters),
                    e->lambda.block ? show_stmt(e->lambda.block) : show_expr(e->lambda.value));
    case AST_EXPR_METHOD_REFERENCE:
        return SHOW("(:: %s %s %s)", show_expr(e->reference.target), show_type(e->reference.type),
                    e->reference.name.text);
    case AST_EXPR_SWITCH:
        return show_switch(e->switch_on);
    case AST_EXPR_ANNOTATION:
        return SHOW("@%s", e->annotation->name.text);
    default:
        return show_drl_expr(e);
    }
}

static const char *show_stmt(const AstStmt *s)
{
    if (!s)
        return "_";
    switch (s->kind) {
    case AST_STMT_EMPTY:
        return ";";
    case AST_STMT_BLOCK:
        return SHOW("{%s }", show_stmts(s->block));
    case AST_STMT_VARIABLES:
        return SHOW("(var%s)", show_variables(s->variables));
    case AST_STMT_CLASS:
        return SHOW("(class %s)", s->local_class->name.text);
    case AST_STMT_EXPRESSION:
        return show_expr(s->value);
    case AST_STMT_IF:
        return SHOW("(if %s %s %s)", show_expr(s->branch.condition), show_stmt(s->branch.then),
                    show_stmt(s->branch.otherwise));
    case AST_STMT_WHILE:
    case AST_STMT_DO:
        return SHOW("(%s %s %s)", s->kind == AST_STMT_DO ? "do" : "while",
                    show_expr(s->loop.condition), show_stmt(s->loop.body));
    case AST_STMT_FOR:
        return SHOW("(for%s; %s;%s %s)", show_stmts(s->loop.start), show_expr(s->loop.condition),
                    show_exprs(s->loop.steps), show_stmt(s->loop.body));
    case AST_STMT_FOR_EACH:
        return SHOW("(each %s %s %s)", show_variable(s->each.variable), show_expr(s->each.values),
                    show_stmt(s->each.body));
    case AST_STMT_SWITCH:
        return show_switch(s->switch_on);
    case AST_STMT_BREAK:
    case AST_STMT_CONTINUE:
        return SHOW("(%s %s)", s->kind == AST_STMT_BREAK ? "break" : "continue",
                    show_name(s->label));
    case AST_STMT_RETURN:
        return SHOW("(return %s)", show_expr(s->value));
    case AST_STMT_YIELD:
        return SHOW("(yield %s)", show_expr(s->value));
    case AST_STMT_THROW:
        return SHOW("(throw %s)", show_expr(s->value));
    case AST_STMT_TRY:
        return SHOW("(try%s %s%s %s)", show_stmts(s->try_block.resources),
                    show_stmt(s->try_block.body), show_catches(s->try_block.catches),
                    show_stmt(s->try_block.finally));
    case AST_STMT_LABELED:
        return SHOW("(label %s %s)", s->labeled.label.text, show_stmt(s->labeled.body));
    case AST_STMT_SYNCHRONIZED:
        return SHOW("(synchronized %s %s)", show_expr(s->synchronized.lock),
                    show_stmt(s->synchronized.body));
    case AST_STMT_ASSERT:
        return SHOW("(assert %s %s)", show_expr(s->assertion.condition),
                    show_expr(s->assertion.message));
    default:
        return SHOW("(%s %s%s)", s->kind == AST_STMT_WITH ? "with" : "modify",
                    show_expr(s->modify.target), show_exprs(s->modify.changes));
    }
}

static const char *show_annotation(const AstAnnotation *annotation)
{
    return SHOW("@%s=%s", annotation->name.text, annotation->text ? annotation->text : "");
}

static const char *show_accumulator(AstAccumulator one)
{
    return SHOW("%s=(%s%s)", show_name(one.binding), one.function.text, show_exprs(one.arguments));
}

static const char *show_window(AstWindow window)
{
    return SHOW("over %s=%s", window.kind.text, window.argument.text);
}

DEFINE_SHOW_ALL(show_annotations, AstAnnotations, show_annotation)
DEFINE_SHOW_ALL(show_accumulators, AstAccumulators, show_accumulator)
DEFINE_SHOW_ALL(show_windows, AstWindows, show_window)

static const char *show_accumulate(const AstAccumulate *a)
{
    if (a->result)
        return SHOW("(accumulate %s %s %s %s %s)", show_condition(a->source), show_stmt(a->init),
                    show_stmt(a->action), show_stmt(a->reverse), show_expr(a->result));
    return SHOW("(accumulate %s%s%s%s)", show_condition(a->source),
                a->key ? SHOW(" by %s=%s", show_name(a->key_binding), show_expr(a->key)) : "",
                show_accumulators(a->functions), show_exprs(a->constraints));
}

static const char *show_from(AstFrom from)
{
    switch (from.kind) {
    case AST_FROM_MEMORY:
        return "";
    case AST_FROM_EXPRESSION:
        return SHOW(" from %s", show_expr(from.expression));
    case AST_FROM_COLLECT:
        return SHOW(" collect %s", show_condition(from.collect));
    case AST_FROM_ACCUMULATE:
        return SHOW(" from %s", show_accumulate(from.accumulate));
    default:
        return SHOW(" %s %s", from.kind == AST_FROM_WINDOW ? "window" : "entry", from.name.text);
    }
}

static const char *show_pattern(const AstPattern *p)
{
    return SHOW("[%s%s%s%s%s%s%s%s%s]",
                p->binding.text ? SHOW("%s%s", p->binding.text, p->unifies ? ":=" : ":") : "",
                p->is_pull ? "?" : "", p->type.text, show_exprs(p->positional),
                p->positional.count ? ";" : "", show_exprs(p->constraints),
                show_annotations(p->annotations), show_windows(p->windows), show_from(p->from));
}

static const char *show_condition(const AstCondition *c)
{
    if (!c)
        return "_";
    switch (c->kind) {
    case AST_CONDITION_PATTERN:
        return show_pattern(c->pattern);
    case AST_CONDITION_AND:
        return SHOW("(and%s)", show_conditions(c->operands));
    case AST_CONDITION_OR:
        return SHOW("(or%s)", show_conditions(c->operands));
    case AST_CONDITION_FORALL:
        return SHOW("(forall%s)", show_conditions(c->operands));
    case AST_CONDITION_NOT:
        return SHOW("(not %s)", show_condition(c->operand));
    case AST_CONDITION_EXISTS:
        return SHOW("(exists %s)", show_condition(c->operand));
    case AST_CONDITION_EVAL:
        return SHOW("(eval %s)", show_expr(c->test));
    case AST_CONDITION_ACCUMULATE:
        return show_accumulate(c->accumulate);
    case AST_CONDITION_PATH:
        return SHOW("%s:%s", show_name(c->path.binding), show_expr(c->path.steps));
    default:
        return SHOW("(%s %s %s %s)", c->branch.breaks ? "break" : "do", c->branch.consequence.text,
                    show_expr(c->branch.test), show_condition(c->branch.otherwise));
    }
}

#endif
