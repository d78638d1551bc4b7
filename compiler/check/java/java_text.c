/* Pieces of Java source, for the members that records, enums and Lombok imply. */
#include "check/java/model.h"

const char *ast_type_text(Arena *arena, const AstType *type)
{
    if (type->kind == AST_TYPE_ARRAY)
        return arena_printf(arena, "%s[]", ast_type_text(arena, type->element));
    if (type->kind == AST_TYPE_WILDCARD && type->element)
        return arena_printf(arena, "? %s %s", type->is_lower_bound ? "super" : "extends",
                            ast_type_text(arena, type->element));
    if (type->kind == AST_TYPE_WILDCARD)
        return "?";
    Text text = {.arena = arena};
    text_add(&text, type->name.text);
    for (size_t i = 0; i < type->arguments.count; i++)
        text_printf(&text, "%s%s", i ? ", " : "<", ast_type_text(arena, type->arguments.at[i]));
    if (type->arguments.count)
        text_add_char(&text, '>');
    return text_string(&text);
}

TypeKind ast_primitive_kind(const AstType *type)
{
    return type->kind == AST_TYPE_PRIMITIVE ? primitive_kind(type->name.text) : TYPE_ERROR;
}

const char *parameters_text(Arena *arena, AstVariables parameters, bool with_types)
{
    Text text = {.arena = arena};
    for (size_t i = 0; i < parameters.count; i++) {
        text_add(&text, i ? ", " : "");
        if (with_types)
            text_printf(&text, "%s ", ast_type_text(arena, parameters.at[i]->type));
        text_add(&text, parameters.at[i]->name.text);
    }
    return text_string(&text);
}

const char *equality_text(Arena *arena, const AstType *type, const char *a, const char *b)
{
    switch (ast_primitive_kind(type)) {
    case TYPE_ERROR:
        return arena_printf(arena, "java.util.Objects.equals(%s, %s)", a, b);
    case TYPE_FLOAT:
        return arena_printf(arena, "java.lang.Float.compare(%s, %s) == 0", a, b);
    case TYPE_DOUBLE:
        return arena_printf(arena, "java.lang.Double.compare(%s, %s) == 0", a, b);
    default:
        return arena_printf(arena, "%s == %s", a, b);
    }
}

const char *hash_text(Arena *arena, const AstType *type, const char *value)
{
    static const char *const owners[TYPE_DOUBLE + 1] = {[TYPE_ERROR] = "util.Objects",
                                                        [TYPE_BOOLEAN] = "lang.Boolean",
                                                        [TYPE_LONG] = "lang.Long",
                                                        [TYPE_FLOAT] = "lang.Float",
                                                        [TYPE_DOUBLE] = "lang.Double"};
    const char *owner = owners[ast_primitive_kind(type)];
    return owner ? arena_printf(arena, "java.%s.hashCode(%s)", owner, value) : value;
}
