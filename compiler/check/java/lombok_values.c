/* Lombok's toString(), equals() and hashCode(). */
#include "check/java/lombok.h"

#include <string.h>

#include "lower/accessor_names.h"

/* An included method stands in for the field of its name. It is listed as a field called "m()". */
static void add_included_method(const Lombok *lombok, const AstMethod *method, AstVariables *chosen)
{
    AstVariable *value = NEW(lombok->arena, AstVariable);
    *value = (AstVariable){.modifiers = method->modifiers,
                           .type = method->result,
                           .name.text = arena_printf(lombok->arena, "%s()", method->name.text)};
    size_t kept = 0;
    for (size_t i = 0; i < chosen->count; i++)
        if (!string_equals(chosen->at[i]->name.text, method->name.text))
            chosen->at[kept++] = chosen->at[i];
    chosen->count = kept;
    PUSH(lombok->arena, *chosen, value);
}

/* `kind` is "ToString" or "EqualsAndHashCode". */
static AstVariables chosen_fields(const Lombok *lombok, const char *kind)
{
    const AstAnnotation *annotation = on_class(lombok, kind);
    Strings only = annotation_strings(lombok->checker, annotation, "of");
    Strings excluded = annotation_strings(lombok->checker, annotation, "exclude");
    bool is_explicit =
        only.count || annotation_flag(lombok->checker, annotation, "onlyExplicitlyIncluded", false);
    AstVariables chosen = {0};
    for (size_t i = 0; i < lombok->fields.count; i++) {
        AstVariable *field = lombok->fields.at[i];
        bool is_skipped =
            strings_contain(excluded, field->name.text) ||
            on_field(lombok, field, qualify(lombok->arena, kind, "Exclude")) ||
            ((field->modifiers.flags & AST_TRANSIENT) && !string_equals(kind, "ToString"));
        if (strings_contain(only, field->name.text) ||
            on_field(lombok, field, qualify(lombok->arena, kind, "Include")) ||
            !(is_explicit || is_skipped))
            PUSH(lombok->arena, chosen, field);
    }
    AstMembers members = lombok->class->info->members;
    for (size_t i = 0; i < members.count; i++)
        if (members.at[i]->kind == AST_MEMBER_METHOD &&
            find_lombok(lombok, members.at[i]->method->modifiers.annotations,
                        qualify(lombok->arena, kind, "Include")))
            add_included_method(lombok, members.at[i]->method, &chosen);
    return chosen;
}

static const char *read_of(const Lombok *lombok, const char *kind, const AstVariable *field,
                           const char *object)
{
    const char *getter = lombok_accessor_name(lombok, field, "get");
    bool has_getter =
        lombok_getter_access(lombok, field) || declares_method(lombok->class, getter, 0);
    if (has_getter && !strchr(field->name.text, '(') &&
        !annotation_flag(lombok->checker, on_class(lombok, kind), "doNotUseGetters", false))
        return arena_printf(lombok->arena, "%s.%s()", object, getter);
    return qualify(lombok->arena, object, field->name.text);
}

/* Of java.util.Arrays: `name` for one dimension, and its deep form for more. */
static const char *arrays_method(const Lombok *lombok, const AstType *type, const char *name)
{
    bool is_deep = type->element->kind == AST_TYPE_ARRAY;
    return qualify(lombok->arena, "java.util.Arrays",
                   is_deep ? capitalized(lombok->arena, "deep", name) : name);
}

static const char *nested_name(Arena *arena, const Class *class)
{
    return qualify(arena, class->outer ? nested_name(arena, class->outer) : NULL, class->name);
}

static const char *label_of(const Lombok *lombok, const AstVariable *field)
{
    const char *name = field->name.text;
    const char *given =
        annotation_string(lombok->checker, on_field(lombok, field, "ToString.Include"), "name");
    return given ? given : arena_strndup(lombok->arena, name, strcspn(name, "("));
}

void write_lombok_to_string(Lombok *lombok)
{
    const AstAnnotation *annotation = on_class(lombok, "ToString");
    bool calls_super = annotation_flag(lombok->checker, annotation, "callSuper", false);
    bool shows_names = annotation_flag(lombok->checker, annotation, "includeFieldNames", true);
    AstVariables fields = chosen_fields(lombok, "ToString");
    bool is_enum = lombok->class->kind == CLASS_ENUM;
    text_printf(&lombok->text, "public java.lang.String toString() { return \"%s%s",
                nested_name(lombok->arena, lombok->class), is_enum ? ".\" + name() + \"" : "");
    bool has_brackets = !is_enum || fields.count || calls_super;
    text_printf(&lombok->text, "%s\"%s", has_brackets ? "(" : "",
                calls_super ? " + \"super=\" + super.toString()" : "");
    for (size_t i = 0; i < fields.count; i++) {
        const AstVariable *field = fields.at[i];
        const char *value = read_of(lombok, "ToString", field, "this");
        if (field->type->kind == AST_TYPE_ARRAY)
            value = arena_printf(lombok->arena, "%s(%s)",
                                 arrays_method(lombok, field->type, "toString"), value);
        text_printf(&lombok->text, " + \"%s%s%s\" + %s", i || calls_super ? ", " : "",
                    shows_names ? label_of(lombok, field) : "", shows_names ? "=" : "", value);
    }
    text_printf(&lombok->text, " + \"%s\"; }\n", has_brackets ? ")" : "");
}

/* Lombok takes primitives first, then boxes, and the order decides the hash code. */
static int rank_of(const AstType *type)
{
    static const char *const boxes[] = {"Boolean", "Byte", "Short", "Character",
                                        "Integer", "Long", "Float", "Double"};
    for (size_t i = 0; type->kind == AST_TYPE_NAMED && i < COUNT_OF(boxes); i++)
        if (string_equals(last_part(type->name.text), boxes[i]))
            return 1;
    return type->kind == AST_TYPE_PRIMITIVE ? 0 : 2;
}

static void write_comparison(Lombok *lombok, const AstVariable *field, Text *equal, Text *hashed)
{
    Arena *arena = lombok->arena;
    const AstType *type = field->type;
    const char *own = read_of(lombok, "EqualsAndHashCode", field, "this");
    const char *other = read_of(lombok, "EqualsAndHashCode", field, "other");
    if (type->kind == AST_TYPE_ARRAY)
        text_printf(equal, " && %s(%s, %s)", arrays_method(lombok, type, "equals"), own, other);
    else
        text_printf(equal, " && %s", equality_text(arena, type, own, other));
    text_add(hashed, " hash = hash * 59 + ");
    if (type->kind == AST_TYPE_ARRAY)
        text_printf(hashed, "%s(%s);", arrays_method(lombok, type, "hashCode"), own);
    else if (ast_primitive_kind(type) == TYPE_BOOLEAN)
        text_printf(hashed, "(%s ? 79 : 97);", own);
    else if (type->kind == AST_TYPE_PRIMITIVE)
        text_printf(hashed, "%s;", hash_text(arena, type, own));
    else
        text_printf(hashed, "(%s == null ? 43 : %s.hashCode());", own, own);
}

void write_lombok_equality(Lombok *lombok)
{
    const char *name = lombok->class->name;
    bool calls_super =
        annotation_flag(lombok->checker, on_class(lombok, "EqualsAndHashCode"), "callSuper", false);
    AstVariables fields = chosen_fields(lombok, "EqualsAndHashCode");
    Text equal = {.arena = lombok->arena}, hashed = {.arena = lombok->arena};
    for (int rank = 0; rank <= 2; rank++)
        for (size_t i = 0; i < fields.count; i++)
            if (rank_of(fields.at[i]->type) == rank)
                write_comparison(lombok, fields.at[i], &equal, &hashed);
    text_printf(&lombok->text,
                "public boolean equals(java.lang.Object object) { if (object == this) return true;"
                " if (!(object instanceof %s)) return false; %s other = (%s) object;"
                " return other.canEqual(this)%s%s; }\n"
                "public int hashCode() { int hash = %s;%s return hash; }\n",
                name, name, name, calls_super ? " && super.equals(object)" : "",
                text_string(&equal), calls_super ? "super.hashCode()" : "1", text_string(&hashed));
    if (!declares_method(lombok->class, "canEqual", 1))
        text_printf(
            &lombok->text,
            "protected boolean canEqual(java.lang.Object other) { return other instanceof %s; }\n",
            name);
}
