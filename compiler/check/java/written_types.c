/* From the syntax of a type to the type. */
#include "check/java/code.h"

static const Type *find_type_variable(const Scope *scope, const char *name)
{
    for (; scope; scope = scope->parent)
        for (size_t i = 0; i < scope->type_parameters.count; i++)
            if (string_equals(scope->type_parameters.at[i]->name, name))
                return &scope->type_parameters.at[i]->type;
    return NULL;
}

/* A Java file may name, as a type argument, a class that is nowhere to be found. */
static const Type *resolve_type_argument(Scope *scope, const AstType *syntax)
{
    Checker *checker = scope->checker;
    Problems ignored = {0};
    bool is_forgiven = scope->file->origin != ORIGIN_DECLARED;
    Problems *before = hold_problems(checker, is_forgiven ? &ignored : checker->held);
    const Type *type = resolve_value_type(scope, syntax);
    hold_problems(checker, before);
    return type->kind == TYPE_ERROR && is_forgiven ? &checker->unknown : type;
}

static const Type *resolve_named_type(Scope *scope, const AstType *syntax)
{
    const Type *variable = find_type_variable(scope, syntax->name.text);
    if (variable)
        return variable;
    Class *class = resolve_class(scope, syntax->name);
    if (!class)
        return type_of_kind(TYPE_ERROR);
    Types arguments = {0};
    for (size_t i = 0; i < syntax->arguments.count; i++) {
        const Type *argument = resolve_type_argument(scope, syntax->arguments.at[i]);
        if (argument->kind == TYPE_ERROR)
            return argument;
        PUSH(scope->arena, arguments, argument);
    }
    size_t wanted = class->info->parameters.count;
    if (arguments.count && arguments.count != wanted) {
        raise_error(scope->checker, syntax->span, "'%s' takes %zu type argument%s, not %zu",
                    class->name, wanted, wanted == 1 ? "" : "s", arguments.count);
        return type_of_kind(TYPE_ERROR);
    }
    return type_applied(scope->checker, class, arguments);
}

/* Generics are erased, with a checked cast wherever a value is read, so a wildcard can stand for
 * its bound. */
const Type *resolve_type(Scope *scope, const AstType *syntax)
{
    switch (syntax->kind) {
    case AST_TYPE_PRIMITIVE:
        return type_of_kind(primitive_kind(syntax->name.text));
    case AST_TYPE_ARRAY:
        return type_array_of(scope->arena, resolve_value_type(scope, syntax->element));
    case AST_TYPE_WILDCARD:
        return syntax->element ? resolve_type(scope, syntax->element) : &scope->checker->unknown;
    default:
        return resolve_named_type(scope, syntax);
    }
}

const Type *resolve_value_type(Scope *scope, const AstType *syntax)
{
    const Type *type = resolve_type(scope, syntax);
    if (type->kind != TYPE_VOID)
        return type;
    raise_error(scope->checker, syntax->span, "void is not allowed here");
    return type_of_kind(TYPE_ERROR);
}

TypeKind primitive_kind(const char *name)
{
    for (TypeKind kind = TYPE_VOID; kind <= TYPE_DOUBLE; kind++)
        if (string_equals(type_kind_name(kind), name))
            return kind;
    return TYPE_ERROR;
}
