/* Builds types. */
#include "build.h"

AstType *build_type(Parser *p, AstTypeKind kind, AstName name)
{
    AstType *type = NEW(tree_arena(p), AstType);
    *type = (AstType){.kind = kind, .span = name.span, .name = name};
    return type;
}

AstType *build_generic_type(Parser *p, Span span, AstName name, AstTypes arguments)
{
    AstType *type = build_type(p, AST_TYPE_NAMED, name);
    type->span = span;
    type->arguments = arguments;
    type->is_diamond = arguments.count == 0;
    return type;
}

AstType *build_inner_type(Parser *p, Span span, AstName outer, AstName inner, AstTypes arguments)
{
    AstName parts[] = {outer, inner};
    AstName name = join_names(p, (AstNames){.at = parts, .count = COUNT_OF(parts)});
    AstType *type = build_generic_type(p, span, name, arguments);
    type->is_diamond = false;
    return type;
}

AstType *build_array_type(Parser *p, Span span, AstType *element, unsigned dimensions)
{
    if (dimensions > MAX_NESTING)
        fail(p, span, "an array may have at most %d dimensions", MAX_NESTING);
    for (; dimensions > 0; dimensions--) {
        AstType *array = build_type(p, AST_TYPE_ARRAY, (AstName){.span = span});
        array->element = element;
        element = array;
    }
    return element;
}

AstType *build_wildcard(Parser *p, Span span, AstType *bound, bool is_lower_bound)
{
    AstType *type = build_type(p, AST_TYPE_WILDCARD, (AstName){.span = span});
    type->element = bound;
    type->is_lower_bound = is_lower_bound;
    return type;
}

AstType *build_inline_type(Parser *p, Span cast)
{
    AstName name = name_after_sign(p, cast);
    if (name.text[0] == '\0')
        fail(p, cast, "expected a type after '#'");
    return build_type(p, AST_TYPE_NAMED, name);
}
