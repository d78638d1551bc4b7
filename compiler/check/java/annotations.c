/* Reading annotations, and what those of the library say about native classes and methods. */
#include "check/java/model.h"

#include "syntax/parse.h"

#include <string.h>

const AstAnnotation *find_annotation(AstAnnotations annotations, const char *name)
{
    for (size_t i = 0; i < annotations.count; i++)
        if (string_equals(last_part(annotations.at[i]->name.text), name))
            return annotations.at[i];
    return NULL;
}

/* The value of that name, or NULL. */
static const AstExpr *annotation_value(Checker *checker, const AstAnnotation *annotation,
                                       const char *name)
{
    if (!annotation || !annotation->text)
        return NULL;
    AstAnnotationValues values =
        parse_annotation_values(checker->arena, diagnostics_new(checker->arena), annotation);
    for (size_t i = 0; i < values.count; i++)
        if (string_equals(values.at[i].name.text, name))
            return values.at[i].value;
    return NULL;
}

static const char *literal_text(const AstExpr *value)
{
    return value && value->kind == AST_EXPR_LITERAL ? value->literal.value : NULL;
}

const char *annotation_string(Checker *checker, const AstAnnotation *annotation, const char *name)
{
    return literal_text(annotation_value(checker, annotation, name));
}

Strings annotation_strings(Checker *checker, const AstAnnotation *annotation, const char *name)
{
    const AstExpr *value = annotation_value(checker, annotation, name);
    Strings strings = {0};
    if (literal_text(value))
        PUSH(checker->arena, strings, literal_text(value));
    if (value && value->kind == AST_EXPR_ARRAY_INITIALIZER)
        for (size_t i = 0; i < value->elements.count; i++)
            if (literal_text(value->elements.at[i]))
                PUSH(checker->arena, strings, literal_text(value->elements.at[i]));
    return strings;
}

bool annotation_flag(Checker *checker, const AstAnnotation *annotation, const char *name,
                     bool otherwise)
{
    const char *text = annotation_string(checker, annotation, name);
    return text ? string_equals(text, "true") : otherwise;
}

void read_native_class(Checker *checker, Class *class)
{
    AstAnnotations annotations = class->info->syntax->modifiers.annotations;
    const AstAnnotation *native = find_annotation(annotations, "Native");
    class->native_type = annotation_string(checker, native, "type");
    class->native_descriptor = annotation_string(checker, native, "descriptor");
    class->info->is_extensible = !native || find_annotation(annotations, "Extensible");
    const char *boxes = annotation_string(checker, find_annotation(annotations, "Boxes"), "value");
    class->boxes = boxes ? primitive_kind(boxes) : TYPE_ERROR;
}

static unsigned callback_effects(const char *calls)
{
    unsigned effects = EFFECT_FAULTS | EFFECT_ALLOCATES;
    if (strstr(calls, "equals") || strstr(calls, "hashCode"))
        effects |= EFFECT_CALLS_EQUALS;
    if (strstr(calls, "toString"))
        effects |= EFFECT_CALLS_TO_STRING;
    if (strstr(calls, "compare"))
        effects |= EFFECT_CALLS_COMPARE;
    return effects;
}

void read_native_method(Checker *checker, Method *method)
{
    static const struct {
        const char *annotation;
        Effect effect;
    } effects[] = {{"Faults", EFFECT_FAULTS},
                   {"Allocates", EFFECT_ALLOCATES},
                   {"Writes", EFFECT_WRITES},
                   {"ReadsState", EFFECT_READS_STATE}};

    AstAnnotations annotations = method->info->syntax->modifiers.annotations;
    method->native = annotation_string(checker, find_annotation(annotations, "Native"), "value");
    if (!method->native)
        return;
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        if (find_annotation(annotations, effects[i].annotation))
            method->effects |= effects[i].effect;
    const AstAnnotation *calls = find_annotation(annotations, "Calls");
    if (calls && calls->text)
        method->effects |= callback_effects(calls->text);
    method->never_returns_null = find_annotation(annotations, "NeverNull") != NULL;
}
