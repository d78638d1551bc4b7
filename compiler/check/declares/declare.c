/* Every declared class is first made empty, so that any may name any other, and then filled in. */
#include "check/declares/declare.h"

#include "base/text.h"
#include "check/declares/declared_members.h"
#include "check/drl/annotations.h"

typedef struct Declarer {
    RuleSet *set;
    VEC(DeclaredType *) types;
    Map by_name; /* qualified */
    Map by_simple_name;
    Map by_class;
} Declarer;

static const AstVariable *find_field(AstVariables fields, const char *name)
{
    for (size_t i = 0; i < fields.count; i++) {
        if (string_equals(fields.at[i]->name.text, name))
            return fields.at[i];
    }
    return NULL;
}

/* ---- New class or old ---- */

static bool is_dotted(const char *name)
{
    return last_part(name) != name;
}

static const char *qualified_name(const RuleFile *file, const char *name)
{
    if (is_dotted(name) || !file->package[0])
        return name;
    return arena_printf(file->set->arena, "%s.%s", file->package, name);
}

static const AstImport *find_import(const RuleFile *file, const char *name)
{
    for (size_t i = 0; i < file->syntax->imports.count; i++) {
        const AstImport *import = &file->syntax->imports.at[i];
        if (import->kind == AST_IMPORT_TYPE && !import->is_wildcard &&
            string_equals(last_part(import->name.text), name))
            return import;
    }
    return NULL;
}

/* Such a `declare` may only be adding annotations to a type that another declares. */
static bool is_bare(const AstDeclare *syntax)
{
    return syntax->kind == AST_DECLARE_TYPE && !syntax->fields.count && !syntax->extends.count &&
           !syntax->implements.count && !syntax->is_quest;
}

/* The class that a `declare` describes again, or NULL if it makes a new one. One that merely has
 * the name of a class of the library, or of another package's `declare`, is new. */
static Class *find_described_class(const RuleFile *file, const AstDeclare *syntax)
{
    const char *name = syntax->name.text;
    Class *class = find_class(file->scope, name);
    if (!class || is_dotted(name))
        return class;
    if (class->origin == ORIGIN_JAVA)
        return class;
    return is_bare(syntax) && find_import(file, name) ? class : NULL;
}

static void check_described_fields(RuleSet *set, Class *class, const AstDeclare *syntax)
{
    if (!syntax->fields.count || class->origin == ORIGIN_DECLARED)
        return;
    Strings properties = class_properties(set->checker, class);
    for (size_t i = 0; i < syntax->fields.count; i++) {
        AstName name = syntax->fields.at[i]->name;
        if (!strings_contain(properties, name.text)) {
            report_error(set->diagnostics, name.span,
                         "'%s' is a Java class, and has no property '%s'%s", class->name, name.text,
                         did_you_mean(set->arena, name.text, properties));
        }
    }
}

static bool has_same_fields(Arena *arena, const AstDeclare *a, const AstDeclare *b)
{
    if (a->kind != b->kind || a->kind == AST_DECLARE_ENUM || a->fields.count != b->fields.count)
        return false;
    for (size_t i = 0; i < a->fields.count; i++) {
        const AstVariable *field = a->fields.at[i];
        const AstVariable *other = find_field(b->fields, field->name.text);
        if (!other || !string_equals(span_text(arena, field->type->span),
                                     span_text(arena, other->type->span)))
            return false;
    }
    return true;
}

static void redeclare(RuleSet *set, const DeclaredType *type, const AstDeclare *syntax)
{
    bool involves_quest = syntax->is_quest || type->syntax->is_quest;
    if (is_bare(syntax) || (!involves_quest && has_same_fields(set->arena, type->syntax, syntax))) {
        attach_declare(set, type->class, syntax);
        return;
    }
    report_error(set->diagnostics, syntax->name.span, "type '%s' is already declared",
                 syntax->name.text);
    report_note(set->diagnostics, type->syntax->name.span, "the first declaration is here");
}

static AstClassKind class_kind(AstDeclareKind kind)
{
    switch (kind) {
    case AST_DECLARE_INTERFACE:
    case AST_DECLARE_TRAIT:
        return AST_INTERFACE;
    case AST_DECLARE_ENUM:
        return AST_ENUM;
    case AST_DECLARE_TYPE:
        break;
    }
    return AST_CLASS;
}

static void declare_new_type(Declarer *declarer, RuleFile *file, const AstDeclare *syntax)
{
    RuleSet *set = declarer->set;
    AstClass *shell = NEW(set->arena, AstClass);
    *shell = (AstClass){.kind = class_kind(syntax->kind),
                        .span = syntax->span,
                        .modifiers = {AST_PUBLIC, syntax->annotations},
                        .name = syntax->name,
                        .extends = syntax->extends,
                        .implements = syntax->implements,
                        .constants = syntax->constants};
    Class *class = declare_class(file->scope, shell, ORIGIN_DECLARED);
    if (!class)
        return;
    DeclaredType *type = NEW(set->arena, DeclaredType);
    *type = (DeclaredType){.file = file, .syntax = syntax, .shell = shell, .class = class};
    PUSH(set->arena, declarer->types, type);
    map_put(set->arena, &declarer->by_name, qualified_name(file, syntax->name.text), type);
    map_put(set->arena, &declarer->by_simple_name, class->name, type);
    map_put_pointer(set->arena, &declarer->by_class, class, type);
    attach_declare(set, class, syntax);
}

static void declare_type(Declarer *declarer, RuleFile *file, const AstDeclare *syntax)
{
    RuleSet *set = declarer->set;
    if (syntax->kind == AST_DECLARE_TRAIT)
        report_unsupported(set, syntax->name.span, "traits");
    check_class_annotations(set, syntax->annotations, syntax->name.span);

    const DeclaredType *earlier =
        map_get(&declarer->by_name, qualified_name(file, syntax->name.text));
    if (earlier) {
        redeclare(set, earlier, syntax);
        return;
    }
    const AstImport *import = find_import(file, syntax->name.text);
    /* Finding another package's type would look for its parents, which may be yet to come. */
    bool is_namesake = !import && map_get(&declarer->by_simple_name, syntax->name.text);
    Class *described = is_namesake ? NULL : find_described_class(file, syntax);
    if (described && syntax->is_quest) {
        report_error(set->diagnostics, syntax->name.span, "quest '%s' has the name of a Java class",
                     syntax->name.text);
    } else if (described) {
        check_described_fields(set, described, syntax);
        attach_declare(set, described, syntax);
    } else if (import && is_bare(syntax)) {
        resolve_class(scope_new(file->scope, DIALECT_JAVA, NULL), import->name);
    } else {
        declare_new_type(declarer, file, syntax);
    }
}

/* ---- Fields ---- */

/* The type with qualified names, so that it means the same in another package. */
static AstType *qualify_type(const RuleFile *file, const AstType *type)
{
    Arena *arena = file->set->arena;
    AstType *copy = arena_copy(arena, type, sizeof *type);
    const Class *class =
        type->kind == AST_TYPE_NAMED ? find_class(file->scope, type->name.text) : NULL;
    if (class)
        copy->name.text = class->qualified_name;
    if (type->element)
        copy->element = qualify_type(file, type->element);
    copy->arguments = (AstTypes){0};
    for (size_t i = 0; i < type->arguments.count; i++)
        PUSH(arena, copy->arguments, qualify_type(file, type->arguments.at[i]));
    return copy;
}

/* Adds to `list` those of `from`'s fields that the type does not have yet. */
static void take_fields(DeclaredType *type, AstVariables *list, const DeclaredType *from,
                        AstVariables fields)
{
    Arena *arena = type->file->set->arena;
    for (size_t i = 0; i < fields.count; i++) {
        AstVariable *field = fields.at[i];
        if (find_field(type->inherited, field->name.text) ||
            find_field(type->fields, field->name.text))
            continue;
        if (!string_equals(from->file->package, type->file->package)) {
            field = arena_copy(arena, field, sizeof *field);
            field->type = qualify_type(from->file, field->type);
        }
        PUSH(arena, *list, field);
    }
}

/* Those with a @position go there, and the others fill the gaps in order. */
static AstVariables sort_by_position(Arena *arena, AstVariables fields)
{
    AstVariables sorted = {NEW_ARRAY(arena, AstVariable *, fields.count + 1), fields.count,
                           fields.count};
    AstVariables others = {0};
    for (size_t i = 0; i < fields.count; i++) {
        size_t position = annotated_position(fields.at[i]->modifiers.annotations);
        if (position < fields.count && !sorted.at[position])
            sorted.at[position] = fields.at[i];
        else
            PUSH(arena, others, fields.at[i]);
    }
    for (size_t i = 0, next = 0; i < sorted.count && next < others.count; i++) {
        if (!sorted.at[i])
            sorted.at[i] = others.at[next++];
    }
    return sorted;
}

/* A field that is listed again, to give it a default or @key, takes the interface's place. */
static void take_own_fields(DeclaredType *type)
{
    RuleSet *set = type->file->set;
    AstVariables written = type->syntax->fields;
    size_t from_interfaces = type->fields.count;
    for (size_t i = 0; i < written.count; i++) {
        AstName name = written.at[i]->name;
        if (find_field(written, name.text) != written.at[i]) {
            report_error(set->diagnostics, name.span, "'%s' already has a field '%s'",
                         type->class->name, name.text);
        }
        for (size_t j = 0; j < from_interfaces; j++) {
            if (string_equals(type->fields.at[j]->name.text, name.text))
                type->fields.at[j] = written.at[i];
        }
    }
    take_fields(type, &type->fields, type, sort_by_position(set->arena, written));
}

static void find_fields(Declarer *declarer, DeclaredType *type)
{
    if (type->has_fields)
        return;
    type->has_fields = true;
    Class *class = find_class(type->file->scope, type->class->qualified_name);
    if (class != type->class) {
        take_own_fields(type);
        return;
    }
    DeclaredType *parent =
        class->parent ? map_get_pointer(&declarer->by_class, class->parent) : NULL;
    if (parent) {
        find_fields(declarer, parent);
        take_fields(type, &type->inherited, parent, parent->inherited);
        take_fields(type, &type->inherited, parent, parent->fields);
    }
    for (size_t i = 0; i < class->interfaces.count; i++) {
        DeclaredType *interface = map_get_pointer(&declarer->by_class, class->interfaces.at[i]);
        if (!interface)
            continue;
        find_fields(declarer, interface);
        take_fields(type, class->kind == CLASS_INTERFACE ? &type->inherited : &type->fields,
                    interface, interface->inherited);
        take_fields(type, class->kind == CLASS_INTERFACE ? &type->inherited : &type->fields,
                    interface, interface->fields);
    }
    take_own_fields(type);
}

/* ---- All of them ---- */

/* One that is bare and has annotations or an import goes after any that it may be about. */
static bool must_wait(const RuleFile *file, const AstDeclare *syntax)
{
    return is_bare(syntax) && (syntax->annotations.count || find_import(file, syntax->name.text));
}

static void declare_round(Declarer *declarer, bool takes_waiting)
{
    for (size_t i = 0; i < declarer->set->files.count; i++) {
        RuleFile *file = declarer->set->files.at[i];
        for (size_t j = 0; j < file->syntax->declares.count; j++) {
            if (must_wait(file, file->syntax->declares.at[j]) == takes_waiting)
                declare_type(declarer, file, file->syntax->declares.at[j]);
        }
    }
}

void declare_types(RuleSet *set)
{
    Declarer declarer = {.set = set};
    declare_round(&declarer, false);
    declare_round(&declarer, true);
    for (size_t i = 0; i < declarer.types.count; i++) {
        find_fields(&declarer, declarer.types.at[i]);
        add_declared_members(declarer.types.at[i]);
    }
}
