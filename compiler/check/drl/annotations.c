/* Reads @classReactive, @position and their kin. */
#include "check/drl/annotations.h"

#include "base/text.h"
#include "check/drl/versions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef VEC(const AstDeclare *) ClassDeclares;

void attach_declare(RuleSet *set, Class *class, const AstDeclare *syntax)
{
    read_version(set, class, syntax->annotations);
    ClassDeclares *declares = map_get_pointer(&set->declares, class);
    if (!declares) {
        declares = NEW(set->arena, ClassDeclares);
        map_put_pointer(set->arena, &set->declares, class, declares);
    }
    PUSH(set->arena, *declares, syntax);
}

static ClassDeclares declares_of(RuleSet *set, const Class *class)
{
    const ClassDeclares *declares = map_get_pointer(&set->declares, class);
    return declares ? *declares : (ClassDeclares){0};
}

const AstAnnotation *find_drl_annotation(AstAnnotations annotations, const char *name)
{
    for (size_t i = 0; i < annotations.count; i++) {
        const char *written = last_part(annotations.at[i]->name.text);
        if (tolower((unsigned char)written[0]) == name[0] && string_equals(written + 1, name + 1))
            return annotations.at[i];
    }
    return NULL;
}

Strings annotation_words(Arena *arena, const AstAnnotation *annotation)
{
    const char *text = annotation->text ? annotation->text : "";
    const char *equals = strchr(text, '=');
    Strings words = {0};
    Text word = {.arena = arena};
    for (const char *at = equals ? equals + 1 : text;; at++) {
        if (*at && *at != ',') {
            if (!strchr(" \t\r\n\"{}", *at))
                text_add_char(&word, *at);
            continue;
        }
        if (word.length)
            PUSH(arena, words, text_string(&word));
        if (!*at)
            return words;
        word = (Text){.arena = arena};
    }
}

size_t annotated_position(AstAnnotations annotations)
{
    const AstAnnotation *annotation = find_drl_annotation(annotations, "position");
    const char *digits =
        annotation && annotation->text ? strpbrk(annotation->text, "0123456789") : NULL;
    return digits ? strtoul(digits, NULL, 10) : SIZE_MAX;
}

bool check_class_annotations(RuleSet *set, AstAnnotations annotations, Span span)
{
    if (!find_drl_annotation(annotations, "propertyChangeSupport"))
        return true;
    report_unsupported(set, span, "property change listeners (@propertyChangeSupport)");
    return false;
}

void check_fact_class(RuleSet *set, const Class *class, Span span)
{
    for (; class; class = class->parent) {
        const AstClass *syntax = class->origin == ORIGIN_JAVA ? class_syntax(class) : NULL;
        if (syntax && !check_class_annotations(set, syntax->modifiers.annotations, span))
            return;
    }
}

const AstAnnotation *find_class_annotation(RuleSet *set, const Class *class, const char *name)
{
    ClassDeclares declares = declares_of(set, class);
    for (size_t i = 0; i < declares.count; i++) {
        const AstAnnotation *annotation = find_drl_annotation(declares.at[i]->annotations, name);
        if (annotation)
            return annotation;
    }
    const AstClass *syntax = class_syntax(class);
    return syntax ? find_drl_annotation(syntax->modifiers.annotations, name) : NULL;
}

bool is_class_reactive(RuleSet *set, const Class *class)
{
    /* Drools keeps no record of the properties of the JDK's classes. */
    return class->origin == ORIGIN_LIBRARY || find_class_annotation(set, class, "classReactive");
}

typedef struct Position {
    const char *property;
    size_t position;
} Position;

typedef VEC(Position) Positions;

/* After those with the same position, so that ties go by declaration. */
static void insert_position(Arena *arena, Positions *positions, Position added)
{
    for (size_t i = 0; i < positions->count; i++) {
        if (string_equals(positions->at[i].property, added.property))
            return;
    }
    PUSH(arena, *positions, added);
    size_t at = positions->count - 1;
    for (; at > 0 && positions->at[at - 1].position > added.position; at--)
        positions->at[at] = positions->at[at - 1];
    positions->at[at] = added;
}

/* A Java class has only the positions that it states. A declared one has them for every field. */
static void add_positions(RuleSet *set, const Class *class, Positions *positions)
{
    if (class->parent)
        add_positions(set, class->parent, positions);
    for (size_t i = 0; i < class->fields.count; i++) {
        const AstVariable *field = field_syntax(class->fields.at[i]);
        if (!field || class->fields.at[i]->is_static)
            continue;
        size_t position = annotated_position(field->modifiers.annotations);
        if (position != SIZE_MAX || class->origin == ORIGIN_DECLARED)
            insert_position(set->arena, positions, (Position){field->name.text, position});
    }
    ClassDeclares declares = declares_of(set, class);
    for (size_t i = 0; i < declares.count; i++) {
        for (size_t j = 0; j < declares.at[i]->fields.count; j++) {
            const AstVariable *field = declares.at[i]->fields.at[j];
            size_t position = annotated_position(field->modifiers.annotations);
            insert_position(set->arena, positions, (Position){field->name.text, position});
        }
    }
}

Strings positional_properties(RuleSet *set, Class *class)
{
    class_complete(set->checker, class);
    Positions positions = {0};
    add_positions(set, class, &positions);
    Strings properties = {0};
    for (size_t i = 0; i < positions.count; i++)
        PUSH(set->arena, properties, positions.at[i].property);
    return properties;
}
