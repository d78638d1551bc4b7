/* This needs every class of the program, so it cannot be decided while a constraint is checked. */
#include "lower/identity.h"

#include "core/relations.h"

typedef struct Identities {
    Arena *arena;
    Map by_value; /* the classes that have, or have a subclass with, an equals() of their own */
} Identities;

static void mark_with_ancestors(Identities *identities, const Class *class)
{
    if (!class || map_get_pointer(&identities->by_value, class))
        return;
    map_put_pointer(identities->arena, &identities->by_value, class, class);
    mark_with_ancestors(identities, class->parent);
    for (size_t i = 0; i < class->interfaces.count; i++)
        mark_with_ancestors(identities, class->interfaces.at[i]);
}

bool has_own_equals(const Class *class)
{
    const Method *equals = class_object_method(class, "equals", 1);
    return class->kind == CLASS_RECORD ||
           (equals && !class_is_named(equals->class, "java.lang.Object"));
}

static bool is_only_itself(const Identities *identities, const Expr *value)
{
    while (value->kind == EXPR_CONVERT && type_is_subtype(value->operand->type, value->type))
        value = value->operand;
    const Class *class = value->type->class;
    return class && class->origin != ORIGIN_LIBRARY && class->kind != CLASS_ENUM &&
           !map_get_pointer(&identities->by_value, class);
}

static bool simplify(void *context, Expr *expr)
{
    if (expr->kind == EXPR_BINARY && expr->binary.op == OP_EQUALS &&
        is_only_itself(context, expr->binary.left))
        expr->binary.op = OP_EQUAL;
    return true;
}

void compare_by_identity(Program *program, const CodeRoots *roots)
{
    Arena *arena = arena_new();
    Identities identities = {.arena = arena};
    for (size_t i = 0; i < program->classes.count; i++) {
        if (has_own_equals(program->classes.at[i]))
            mark_with_ancestors(&identities, program->classes.at[i]);
    }
    visit_code(&(Visitor){.expr = simplify, .context = &identities}, roots);
    arena_free(arena);
}
