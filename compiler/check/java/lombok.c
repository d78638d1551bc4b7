/* The members that Lombok's annotations stand for, as Java source. */
#include "check/java/code.h"

#include <string.h>

typedef struct Lombok {
    Checker *checker;
    Arena *arena;
    Class *class;
    AstAnnotations annotations;
    AstVariables fields; /* of instances */
    bool is_data, is_value;
    Text text;
} Lombok;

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

/* `name` may be nested, as "ToString.Exclude" is. */
static const AstAnnotation *find_lombok(const Lombok *lombok, AstAnnotations annotations,
                                        const char *name)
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

static const AstAnnotation *on_class(const Lombok *lombok, const char *name)
{
    return find_lombok(lombok, lombok->annotations, name);
}

static const AstAnnotation *on_field(const Lombok *lombok, const AstVariable *field,
                                     const char *name)
{
    return find_lombok(lombok, field->modifiers.annotations, name);
}

static const AstAnnotation *on_field_or_class(const Lombok *lombok, const AstVariable *field,
                                              const char *name)
{
    const AstAnnotation *own = on_field(lombok, field, name);
    return own || (field->modifiers.flags & AST_STATIC) ? own : on_class(lombok, name);
}

static bool is_final(const Lombok *lombok, const AstVariable *field)
{
    return (field->modifiers.flags & AST_FINAL) ||
           (lombok->is_value && !on_field(lombok, field, "NonFinal"));
}

/* "public", "private", or NULL for AccessLevel.NONE. */
static const char *access_of(const AstAnnotation *annotation)
{
    const char *text = annotation && annotation->text ? annotation->text : "";
    if (strstr(text, "NONE"))
        return NULL;
    return strstr(text, "PRIVATE") ? "private" : "public";
}

/* "Box<T>", or with `prefix` in place of the name. */
static const char *with_type_parameters(const Lombok *lombok, const char *prefix)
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

/* A boolean `isOn` has isOn() and setOn(). */
static const char *accessor_name(const Lombok *lombok, const AstVariable *field, const char *prefix)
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
               ? access_of(annotation)
               : NULL;
}

static const char *getter_access(const Lombok *lombok, const AstVariable *field)
{
    return accessor_access(lombok, field, "Getter", lombok->is_data || lombok->is_value);
}

static void write_store(Lombok *lombok, const AstVariable *field)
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
    const char *getter = accessor_name(lombok, field, "get"),
               *setter = accessor_name(lombok, field, "set");
    const char *access = getter_access(lombok, field);
    if (access && !declares_method(lombok->class, getter, 0))
        text_printf(&lombok->text, "%s%s %s %s() { return %s; }\n", access, is_static, type, getter,
                    name);
    access = accessor_access(lombok, field, "Setter", lombok->is_data);
    if (!access || is_final(lombok, field) || declares_method(lombok->class, setter, 1))
        return;
    bool chains = !*is_static && accessors_flag(lombok, field, "chain",
                                                accessors_flag(lombok, field, "fluent", false));
    text_printf(&lombok->text, "%s%s %s %s(%s %s) {", access, is_static,
                chains ? with_type_parameters(lombok, lombok->class->name) : "void", setter, type,
                name);
    write_store(lombok, field);
    text_add(&lombok->text, chains ? " return this; }\n" : " }\n");
}

/* ---- toString, equals and hashCode ---- */

static bool lists(Strings names, const char *name)
{
    for (size_t i = 0; i < names.count; i++)
        if (string_equals(names.at[i], name))
            return true;
    return false;
}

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
            lists(excluded, field->name.text) ||
            on_field(lombok, field, qualify(lombok->arena, kind, "Exclude")) ||
            ((field->modifiers.flags & AST_TRANSIENT) && !string_equals(kind, "ToString"));
        if (lists(only, field->name.text) ||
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
    const char *getter = accessor_name(lombok, field, "get");
    bool has_getter = getter_access(lombok, field) || declares_method(lombok->class, getter, 0);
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

static void write_to_string(Lombok *lombok)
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

static void write_equality(Lombok *lombok)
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

/* ---- Constructors and builders ---- */

static AstVariables constructor_fields(const Lombok *lombok, bool only_required)
{
    AstVariables chosen = {0};
    for (size_t i = 0; i < lombok->fields.count; i++) {
        AstVariable *field = lombok->fields.at[i];
        bool is_set = has_initializer(field) && !on_field(lombok, field, "Builder.Default");
        if (only_required
                ? !is_set && (is_final(lombok, field) || on_field(lombok, field, "NonNull"))
                : !(is_set && is_final(lombok, field)))
            PUSH(lombok->arena, chosen, field);
    }
    return chosen;
}

static void write_constructor(Lombok *lombok, const AstAnnotation *annotation, AstVariables fields)
{
    const char *name = lombok->class->name;
    const char *factory = annotation_string(lombok->checker, annotation, "staticName");
    if (!factory)
        factory = annotation_string(lombok->checker, annotation, "staticConstructor");
    const char *parameters = parameters_text(lombok->arena, fields, true);
    text_printf(&lombok->text, "%s %s(%s) {",
                factory || !access_of(annotation) ? "private" : access_of(annotation), name,
                parameters);
    for (size_t i = 0; i < fields.count; i++)
        write_store(lombok, fields.at[i]);
    text_add(&lombok->text, " }\n");
    if (factory)
        text_printf(&lombok->text, "public static %s %s %s(%s) { return new %s(%s); }\n",
                    with_type_parameters(lombok, ""), with_type_parameters(lombok, name), factory,
                    parameters, name, parameters_text(lombok->arena, fields, false));
}

static bool declares_constructor(const Class *class)
{
    for (size_t i = 0; i < class->info->members.count; i++)
        if (class->info->members.at[i]->kind == AST_MEMBER_CONSTRUCTOR)
            return true;
    return false;
}

static void write_constructors(Lombok *lombok)
{
    const AstAnnotation *none = on_class(lombok, "NoArgsConstructor");
    const AstAnnotation *required = on_class(lombok, "RequiredArgsConstructor");
    const AstAnnotation *all = on_class(lombok, "AllArgsConstructor");
    if (!none && !required && !all && !declares_constructor(lombok->class)) {
        all = lombok->is_value ? on_class(lombok, "Value") : on_class(lombok, "Builder");
        required = all ? NULL : on_class(lombok, "Data");
    }
    if (none)
        write_constructor(lombok, none, (AstVariables){0});
    if (required)
        write_constructor(lombok, required, constructor_fields(lombok, true));
    if (all)
        write_constructor(lombok, all, constructor_fields(lombok, false));
}

static void write_builder(Lombok *lombok)
{
    Arena *arena = lombok->arena;
    Text *text = &lombok->text;
    const char *name = lombok->class->name;
    const char *builder = with_type_parameters(lombok, arena_printf(arena, "%sBuilder", name));
    AstVariables fields = constructor_fields(lombok, false);
    Text defaults = {.arena = arena}; /* evaluated anew by each build() that needs them */
    text_printf(text,
                "public static %s %s builder() { return new %s(); }\npublic static class %s {\n",
                with_type_parameters(lombok, ""), builder, builder, builder);
    for (size_t i = 0; i < fields.count; i++) {
        const AstVariable *field = fields.at[i];
        const char *type = ast_type_text(arena, field->type), *own = field->name.text;
        bool has_default =
            on_field(lombok, field, "Builder.Default") && field->deferred_initializer.source;
        text_printf(text, "private %s %s;\npublic %s %s(%s %s) { this.%s = %s;", type, own, builder,
                    own, type, own, own, own);
        if (!has_default) {
            text_add(text, " return this; }\n");
            continue;
        }
        text_printf(text, " %s$set = true; return this; }\nprivate boolean %s$set;\n", own, own);
        text_printf(&defaults, "%s %s = this.%s; if (!%s$set) { %s $value = %s; %s = $value; }\n",
                    type, own, own, own, type, span_text(arena, field->deferred_initializer), own);
    }
    text_printf(text, "public %s build() { %s return new %s(%s); }\n}\n",
                with_type_parameters(lombok, name), text_string(&defaults), name,
                parameters_text(arena, fields, false));
    if (!annotation_flag(lombok->checker, on_class(lombok, "Builder"), "toBuilder", false))
        return;
    text_printf(text, "public %s toBuilder() { return new %s()", builder, builder);
    for (size_t i = 0; i < fields.count; i++)
        text_printf(text, ".%s(this.%s)", fields.at[i]->name.text, fields.at[i]->name.text);
    text_add(text, "; }\n");
}

static bool has_simple_builder(const Lombok *lombok)
{
    for (size_t i = 0; i < lombok->fields.count; i++)
        if (on_field(lombok, lombok->fields.at[i], "Singular"))
            return false;
    return on_class(lombok, "Builder") && !declares_method(lombok->class, "builder", 0);
}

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
    write_constructors(&lombok);
    if ((is_whole || on_class(&lombok, "ToString")) && !declares_method(class, "toString", 0))
        write_to_string(&lombok);
    if ((is_whole || on_class(&lombok, "EqualsAndHashCode")) &&
        !declares_method(class, "equals", 1) && !declares_method(class, "hashCode", 0))
        write_equality(&lombok);
    if (has_simple_builder(&lombok))
        write_builder(&lombok);
    if (on_class(&lombok, "Slf4j") || on_class(&lombok, "Log4j2") || on_class(&lombok, "Log4j"))
        text_printf(&lombok.text,
                    "private static final org.slf4j.Logger log = "
                    "org.slf4j.LoggerFactory.getLogger(%s.class);\n",
                    class->name);
    if (lombok.text.length)
        class_add_source(checker, class, text_string(&lombok.text));
}
