/* Members are built as syntax so that an error in a field's type or default points at the field.
 * Their bodies are Java text. */
#include "check/declares/declared_members.h"

#include "base/text.h"
#include "check/declares/quests.h"
#include "check/drl/annotations.h"
#include "core/relations.h"
#include "lower/accessor_names.h"
#include "syntax/parse.h"

static Arena *arena_of(const DeclaredType *type)
{
    return type->file->set->arena;
}

static AstType *named_type(const DeclaredType *type, AstTypeKind kind, const char *name)
{
    AstType *syntax = NEW(arena_of(type), AstType);
    Span span = type->syntax->name.span;
    *syntax = (AstType){.kind = kind, .span = span, .name = {name, span}};
    return syntax;
}

static AstVariable *new_parameter(const DeclaredType *type, AstName name, AstType *value_type)
{
    AstVariable *parameter = NEW(arena_of(type), AstVariable);
    *parameter = (AstVariable){.span = name.span, .type = value_type, .name = name};
    return parameter;
}

/* A constructor if `result` is NULL. An interface's methods get no body. */
static AstMethod *add_method(DeclaredType *type, AstName name, AstType *result, const char *body)
{
    RuleSet *set = type->file->set;
    AstMethod *method = NEW(set->arena, AstMethod);
    *method = (AstMethod){.span = name.span, .result = result, .name = name};
    if (result || type->shell->kind != AST_ENUM)
        method->modifiers.flags = AST_PUBLIC;
    if (type->shell->kind != AST_INTERFACE) {
        method->body = parse_block_text(set->arena, set->diagnostics, name.span.source->path,
                                        arena_printf(set->arena, "{ %s }", body));
    }
    AstMember *member = NEW(set->arena, AstMember);
    *member = (AstMember){result ? AST_MEMBER_METHOD : AST_MEMBER_CONSTRUCTOR, .method = method};
    PUSH(set->arena, type->shell->members, member);
    return method;
}

static AstName name_at_type(const DeclaredType *type, const char *name)
{
    return (AstName){name, type->syntax->name.span};
}

static bool is_primitive(const AstVariable *field, const char *name)
{
    return field->type->kind == AST_TYPE_PRIMITIVE && string_equals(field->type->name.text, name);
}

static bool is_key(const AstVariable *field)
{
    return find_drl_annotation(field->modifiers.annotations, "key") != NULL;
}

static AstVariables keys_of(Arena *arena, AstVariables fields)
{
    AstVariables keys = {0};
    for (size_t i = 0; i < fields.count; i++) {
        if (is_key(fields.at[i]))
            PUSH(arena, keys, fields.at[i]);
    }
    return keys;
}

/* ---- Fields and accessors ---- */

static void add_field(DeclaredType *type, const AstVariable *field)
{
    Arena *arena = arena_of(type);
    AstMember *member = NEW(arena, AstMember);
    *member = (AstMember){AST_MEMBER_FIELD, .field = arena_copy(arena, field, sizeof *field)};
    member->field->modifiers.flags = AST_PUBLIC;
    PUSH(arena, type->shell->members, member);
}

static AstName accessor_name(Arena *arena, const char *prefix, AstName field)
{
    return (AstName){capitalized(arena, prefix, field.text), field.span};
}

/* Drools' two compilers disagree on a boolean's getter, so it gets both. */
static void add_getters(DeclaredType *type, const AstVariable *field)
{
    Arena *arena = arena_of(type);
    const char *name = field->name.text;
    const char *read = arena_printf(arena, "return this.%s;", name);
    add_method(type, accessor_name(arena, "get", field->name), field->type, read);
    if (is_primitive(field, "boolean"))
        add_method(type, accessor_name(arena, "is", field->name), field->type, read);
}

static void add_setter(DeclaredType *type, const AstVariable *field)
{
    Arena *arena = arena_of(type);
    const char *name = field->name.text;
    AstMethod *setter = add_method(type, accessor_name(arena, "set", field->name),
                                   named_type(type, AST_TYPE_PRIMITIVE, "void"),
                                   arena_printf(arena, "this.%s = %s;", name, name));
    PUSH(arena, setter->parameters, new_parameter(type, field->name, field->type));
}

/* ---- Constructors ---- */

/* It passes `inherited` to the parent's constructor, and stores `own`. */
static AstMethod *add_constructor(DeclaredType *type, AstVariables inherited, AstVariables own)
{
    Arena *arena = arena_of(type);
    Text body = {.arena = arena};
    AstVariables parameters = {0};
    for (size_t i = 0; i < inherited.count; i++) {
        const AstVariable *field = inherited.at[i];
        text_printf(&body, "%s%s%s", i ? "" : "super(", field->name.text,
                    i + 1 < inherited.count ? ", " : ");");
        PUSH(arena, parameters, new_parameter(type, field->name, field->type));
    }
    for (size_t i = 0; i < own.count; i++) {
        const AstVariable *field = own.at[i];
        text_printf(&body, " this.%s = %s;", field->name.text, field->name.text);
        PUSH(arena, parameters, new_parameter(type, field->name, field->type));
    }
    AstMethod *constructor = add_method(type, type->shell->name, NULL, text_string(&body));
    constructor->parameters = parameters;
    return constructor;
}

/* Drools lists a type's own keys before the inherited ones. */
static void add_key_constructor(DeclaredType *type, AstVariables inherited, AstVariables own)
{
    AstMethod *constructor = add_constructor(type, inherited, own);
    AstVariables parameters = constructor->parameters;
    constructor->parameters = (AstVariables){0};
    for (size_t i = 0; i < parameters.count; i++) {
        PUSH(arena_of(type), constructor->parameters,
             parameters.at[(inherited.count + i) % parameters.count]);
    }
}

static void add_constructors(DeclaredType *type)
{
    size_t field_count = type->inherited.count + type->fields.count;
    add_constructor(type, (AstVariables){0}, (AstVariables){0});
    if (field_count)
        add_constructor(type, type->inherited, type->fields);

    AstVariables inherited_keys = keys_of(arena_of(type), type->inherited);
    AstVariables own_keys = keys_of(arena_of(type), type->fields);
    size_t key_count = inherited_keys.count + own_keys.count;
    if (key_count && key_count < field_count)
        add_key_constructor(type, inherited_keys, own_keys);
}

/* ---- toString, equals and hashCode ---- */

/* `Person( name=Bob, age=3 )`, without inherited fields. */
static void add_to_string(DeclaredType *type, AstVariables fields)
{
    Text body = {.arena = arena_of(type)};
    text_printf(&body, "return (\"%s( ", type->shell->name.text);
    for (size_t i = 0; i < fields.count; i++) {
        const char *name = fields.at[i]->name.text;
        /* Brackets keep a type with very many fields within the parser's limit on height. */
        bool starts_group = i % 100 == 99;
        text_printf(&body, "%s%s=\" + this.%s%s\"", i ? ", " : "", name, name,
                    starts_group ? ") + (" : " + ");
    }
    text_add(&body, " )\");");
    add_method(type, name_at_type(type, "toString"),
               named_type(type, AST_TYPE_NAMED, "java.lang.String"), text_string(&body));
}

static bool has_parent(const DeclaredType *type)
{
    return type->class->parent && !class_is_named(type->class->parent, "java.lang.Object");
}

static const char *key_comparison(Arena *arena, const AstVariable *key)
{
    const char *name = key->name.text;
    if (key->type->kind == AST_TYPE_PRIMITIVE)
        return arena_printf(arena, "this.%s == that.%s", name, name);
    return arena_printf(arena, "java.util.%s.equals(this.%s, that.%s)",
                        key->type->kind == AST_TYPE_ARRAY ? "Arrays" : "Objects", name, name);
}

static void add_equals(DeclaredType *type, AstVariables keys)
{
    Arena *arena = arena_of(type);
    const char *name = type->shell->name.text;
    Text body = {.arena = arena};
    text_printf(&body,
                "if (other == null || getClass() != other.getClass()) return false;"
                " %s that = (%s) other; return %s",
                name, name, has_parent(type) ? "super.equals(other) && " : "");
    for (size_t i = 0; i < keys.count; i++)
        text_printf(&body, "%s%s", i ? " && " : "", key_comparison(arena, keys.at[i]));
    text_add(&body, ";");
    AstMethod *equals =
        add_method(type, name_at_type(type, "equals"),
                   named_type(type, AST_TYPE_PRIMITIVE, "boolean"), text_string(&body));
    PUSH(arena, equals->parameters,
         new_parameter(type, name_at_type(type, "other"),
                       named_type(type, AST_TYPE_NAMED, "java.lang.Object")));
}

static const char *key_hash(Arena *arena, const AstVariable *key)
{
    const char *value = arena_printf(arena, "this.%s", key->name.text);
    if (key->type->kind == AST_TYPE_PRIMITIVE)
        return hash_text(arena, key->type, value);
    if (key->type->kind == AST_TYPE_ARRAY)
        return arena_printf(arena, "java.util.Arrays.hashCode(%s)", value);
    return arena_printf(arena, "(%s == null ? 0 : %s.hashCode())", value, value);
}

static void add_hash_code(DeclaredType *type, AstVariables keys)
{
    Arena *arena = arena_of(type);
    Text body = {.arena = arena};
    text_printf(&body, "int hash = %s;", has_parent(type) ? "super.hashCode()" : "1");
    for (size_t i = 0; i < keys.count; i++)
        text_printf(&body, " hash = 31 * hash + %s;", key_hash(arena, keys.at[i]));
    text_add(&body, " return hash;");
    add_method(type, name_at_type(type, "hashCode"), named_type(type, AST_TYPE_PRIMITIVE, "int"),
               text_string(&body));
}

/* They have no setters, and no constructor takes them. Gives all the fields that toString shows. */
static AstVariables add_quest_fields(DeclaredType *type)
{
    AstVariables all = {0};
    for (size_t i = 0; i < type->fields.count; i++)
        PUSH(arena_of(type), all, type->fields.at[i]);
    AstVariables read_only = declare_quest(type);
    for (size_t i = 0; i < read_only.count; i++) {
        add_field(type, read_only.at[i]);
        add_getters(type, read_only.at[i]);
        PUSH(arena_of(type), all, read_only.at[i]);
    }
    return all;
}

void add_declared_members(DeclaredType *type)
{
    AstClassKind kind = type->shell->kind;
    for (size_t i = 0; i < type->fields.count; i++) {
        if (kind != AST_INTERFACE)
            add_field(type, type->fields.at[i]);
        add_getters(type, type->fields.at[i]);
        if (kind != AST_ENUM)
            add_setter(type, type->fields.at[i]);
    }
    if (kind == AST_ENUM && type->fields.count)
        add_constructor(type, (AstVariables){0}, type->fields);
    if (kind != AST_CLASS)
        return;
    add_constructors(type);
    add_to_string(type, type->syntax->is_quest ? add_quest_fields(type) : type->fields);
    AstVariables keys = keys_of(arena_of(type), type->fields);
    if (keys.count) {
        add_equals(type, keys);
        add_hash_code(type, keys);
    }
}
