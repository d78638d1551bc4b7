/* Builds variables, and the annotations and modifiers that go before a declaration. */
#include "build.h"

/* ---- Annotations and modifiers ---- */

AstAnnotation *build_annotation(Parser *p, Span name, Span brackets)
{
    AstAnnotation *annotation = NEW(tree_arena(p), AstAnnotation);
    annotation->span = span_join(name, brackets);
    annotation->name = name_after_sign(p, name);
    if (brackets.source) {
        AstName text = build_raw_text(p, brackets);
        annotation->text = text.text;
        annotation->text_span = text.span;
    }
    return annotation;
}

unsigned modifier_flag(Span word)
{
    static const struct {
        const char *word;
        AstModifierFlag flag;
    } modifiers[] = {
        {"public", AST_PUBLIC},
        {"protected", AST_PROTECTED},
        {"private", AST_PRIVATE},
        {"static", AST_STATIC},
        {"final", AST_FINAL},
        {"abstract", AST_ABSTRACT},
        {"native", AST_NATIVE},
        {"default", AST_DEFAULT},
        {"synchronized", AST_SYNCHRONIZED},
        {"transient", AST_TRANSIENT},
        {"volatile", AST_VOLATILE},
        {"strictfp", AST_STRICTFP},
        {"sealed", AST_SEALED},
    };
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (span_is(word, modifiers[i].word))
            return modifiers[i].flag;
    }
    return AST_NON_SEALED;
}

/* ---- Variables ---- */

AstVariable *build_variable(Parser *p, Span span, AstName name, AstType *type)
{
    AstVariable *variable = NEW(tree_arena(p), AstVariable);
    *variable = (AstVariable){.span = span, .name = name, .type = type};
    return variable;
}

AstVariable *build_parameter(Parser *p, Span span, AstModifiers modifiers, AstType *type,
                             AstName name, unsigned dimensions)
{
    AstVariable *variable =
        build_variable(p, span, name, build_array_type(p, type->span, type, dimensions));
    variable->modifiers = modifiers;
    return variable;
}

AstVariable *build_declarator(Parser *p, Span span, AstName name, unsigned dimensions,
                              AstExpr *initializer)
{
    AstVariable *variable =
        build_variable(p, span, name, build_array_type(p, name.span, NULL, dimensions));
    variable->initializer = initializer;
    return variable;
}

void complete_declarators(AstVariables variables, AstModifiers modifiers, AstType *type)
{
    for (size_t i = 0; i < variables.count; i++) {
        AstType **element = &variables.at[i]->type;
        while (*element)
            element = &(*element)->element;
        *element = type;
        variables.at[i]->modifiers = modifiers;
    }
}
