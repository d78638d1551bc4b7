/* The members that Lombok's annotations stand for, as Java source. */
#include "check/java/lombok.h"

#include <string.h>

#include "lower/accessor_names.h"

/* Other libraries have annotations of the same names. */
static bool imports_lombok(const FileScope *file, const char *name)
{
    const AstImport *import = map_get(&file->imports.by_name, name);
    if (import)
        return string_starts_with(import->name.text, "lombok.");
    for (size_t i = 0; i < file->imports.wildcards.count; i++)
        if (string_starts_with(file->imports.wildcards.at[i], "lombok"))
            return true;
    return false;
}

const AstAnnotation *find_lombok(const Lombok *lombok, AstAnnotations annotations, const char *name)
{
    for (size_t i = 0; i < annotations.count; i++) {
        const char *written = annotations.at[i]->name.text;
        const char *first = arena_strndup(lombok->arena, name, strcspn(name, "."));
        if (string_equals(written, name)
                ? imports_lombok(lombok->class->info->file, first)
                : string_starts_with(written, "lombok.") &&
                      string_ends_with(written, arena_printf(lombok->arena, ".%s", name)))
            return annotations.at[i];
    }
    return NULL;
}

const AstAnnotation *on_class(const Lombok *lombok, const char *name)
{
    return find_lombok(lombok, lombok->annotations, name);
}

const AstAnnotation *on_field(const Lombok *lombok, const AstVariable *field, const char *name)
{
    return find_lombok(lombok, field->modifiers.annotations, name);
}

static const AstAnnotation *on_field_or_class(const Lombok *lombok, const AstVariable *field,
                                              const char *name)
{
    const AstAnnotation *own = on_field(lombok, field, name);
    return own || (field->modifiers.flags & AST_STATIC) ? own : on_class(lombok, name);
}

bool is_final_for_lombok(const Lombok *lombok, const AstVariable *field)
{
    return (field->modifiers.flags & AST_FINAL) ||
           (lombok->is_value && !on_field(lombok, field, "NonFinal"));
}

const char *lombok_access(const AstAnnotation *annotation)
{
    const char *text = annotation && annotation->text ? annotation->text : "";
    if (strstr(text, "NONE"))
        return NULL;
    return strstr(text, "PRIVATE") ? "private" : "public";
}

const char *with_type_parameters(const Lombok *lombok, const char *prefix)
{
    Text text = {.arena = lombok->arena};
    TypeParameters parameters = lombok->class->info->parameters;
    text_add(&text, prefix);
    for (size_t i = 0; i < parameters.count; i++)
        text_printf(&text, "%s%s%s", i ? ", " : "<", parameters.at[i]->name,
                    i + 1 == parameters.count ? ">" : "");
    return text_string(&text);
}

/* ---- Accessors ---- */

static bool accessors_flag(const Lombok *lombok, const AstVariable *field, const char *name,
                           bool otherwise)
{
    return annotation_flag(lombok->checker, on_field_or_class(lombok, field, "Accessors"), name,
                           otherwise);
}

const char *lombok_accessor_name(const Lombok *lombok, const AstVariable *field, const char *prefix)
{
    const char *name = field->name.text;
    if (accessors_flag(lombok, field, "fluent", false))
        return name;
    if (ast_primitive_kind(field->type) != TYPE_BOOLEAN)
        return capitalized(lombok->arena, prefix, name);
    if (string_starts_with(name, "is") && name[2] && !(name[2] >= 'a' && name[2] <= 'z'))
        name += 2;
    return capitalized(lombok->arena, string_equals(prefix, "get") ? "is" : prefix, name);
}

static const char *accessor_access(const Lombok *lombok, const AstVariable *field,
                                   const char *annotation_name, bool is_implied)
{
    const AstAnnotation *annotation = on_field_or_class(lombok, field, annotation_name);
    return annotation || (is_implied && !(field->modifiers.flags & AST_STATIC))
               ? lombok_access(annotation)
               : NULL;
}

const char *lombok_getter_access(const Lombok *lombok, const AstVariable *field)
{
    return accessor_access(lombok, field, "Getter", lombok->is_data || lombok->is_value);
}

void write_lombok_store(Lombok *lombok, const AstVariable *field)
{
    const char *name = field->name.text;
    if (on_field(lombok, field, "NonNull") && field->type->kind != AST_TYPE_PRIMITIVE)
        text_printf(&lombok->text,
                    " if (%s == null) throw new java.lang.NullPointerException(\"%s is marked "
                    "non-null but is null\");",
                    name, name);
    text_printf(&lombok->text, " %s.%s = %s;",
                field->modifiers.flags & AST_STATIC ? lombok->class->name : "this", name, name);
}

static void write_accessors(Lombok *lombok, const AstVariable *field)
{
    const char *type = ast_type_text(lombok->arena, field->type), *name = field->name.text;
    const char *is_static = field->modifiers.flags & AST_STATIC ? " static" : "";
    const char *getter = lombok_accessor_name(lombok, field, "get"),
               *setter = lombok_accessor_name(lombok, field, "set");
    const char *access = lombok_getter_access(lombok, field);
    if (access && !declares_method(lombok->class, getter, 0))
        text_printf(&lombok->text, "%s%s %s %s() { return %s; }\n", access, is_static, type, getter,
                    name);
    access = accessor_access(lombok, field, "Setter", lombok->is_data);
    if (!access || is_final_for_lombok(lombok, field) || declares_method(lombok->class, setter, 1))
        return;
    bool chains = !*is_static && accessors_flag(lombok, field, "chain",
                                                accessors_flag(lombok, field, "fluent", false));
    text_printf(&lombok->text, "%s%s %s %s(%s %s) {", access, is_static,
                chains ? with_type_parameters(lombok, lombok->class->name) : "void", setter, type,
                name);
    write_lombok_store(lombok, field);
    text_add(&lombok->text, chains ? " return this; }\n" : " }\n");
}

/* ---- A whole class ---- */

void add_lombok_members(Checker *checker, Class *class)
{
    Arena *arena = checker->arena;
    Lombok lombok = {checker, arena, class, class->info->syntax->modifiers.annotations,
                     .text = {.arena = arena}};
    lombok.is_data = on_class(&lombok, "Data");
    lombok.is_value = on_class(&lombok, "Value");
    AstMembers members = class->info->members;
    for (size_t i = 0; i < members.count; i++) {
        AstVariable *field = members.at[i]->kind == AST_MEMBER_FIELD ? members.at[i]->field : NULL;
        if (!field || field->name.text[0] == '$')
            continue;
        write_accessors(&lombok, field);
        if (!(field->modifiers.flags & AST_STATIC))
            PUSH(arena, lombok.fields, field);
    }
    bool is_whole = lombok.is_data || lombok.is_value;
    write_lombok_constructors(&lombok);
    if ((is_whole || on_class(&lombok, "ToString")) && !declares_method(class, "toString", 0))
        write_lombok_to_string(&lombok);
    if ((is_whole || on_class(&lombok, "EqualsAndHashCode")) &&
        !declares_method(class, "equals", 1) && !declares_method(class, "hashCode", 0))
        write_lombok_equality(&lombok);
    if (has_simple_builder(&lombok))
        write_lombok_builder(&lombok);
    if (on_class(&lombok, "Slf4j") || on_class(&lombok, "Log4j2") || on_class(&lombok, "Log4j"))
        text_printf(&lombok.text,
                    "private static final org.slf4j.Logger log = "
                    "org.slf4j.LoggerFactory.getLogger(%s.class);\n",
                    class->name);
    if (lombok.text.length)
        class_add_source(checker, class, text_string(&lombok.text));
}
