/* Classes: making them, their type parameters and supertypes, and the classes nested in them. */
#include "check/java/code.h"

#include "syntax/parse.h"

#include <string.h>

enum {
    MOST_ANCESTORS = 256
};

static ClassKind kind_of(const AstClass *syntax)
{
    switch (syntax->kind) {
    case AST_INTERFACE:
    case AST_ANNOTATION_TYPE:
        return CLASS_INTERFACE;
    case AST_ENUM:
        return CLASS_ENUM;
    case AST_RECORD:
        return CLASS_RECORD;
    default:
        return CLASS_PLAIN;
    }
}

TypeParameters declare_type_parameters(Scope *scope, AstTypeParameters syntax)
{
    Class *object = scope->checker->object;
    for (size_t i = 0; i < syntax.count; i++) {
        TypeParameter *parameter = NEW(scope->arena, TypeParameter);
        parameter->name = syntax.at[i].name.text;
        parameter->type = (Type){.kind = TYPE_VARIABLE, .class = object, .parameter = parameter};
        parameter->bound = object->type;
        PUSH(scope->arena, scope->type_parameters, parameter);
    }
    return scope->type_parameters;
}

static bool is_bounded_by(const Type *type, const TypeParameter *parameter)
{
    while (type->parameter && type->parameter != parameter)
        type = type->parameter->bound;
    return type->parameter == parameter;
}

void resolve_bounds(Scope *scope, TypeParameters parameters, AstTypeParameters syntax)
{
    for (size_t i = 0; i < parameters.count; i++) {
        if (!syntax.at[i].bounds.count)
            continue;
        const Type *bound = resolve_type(scope, syntax.at[i].bounds.at[0]);
        if (bound->class && !is_bounded_by(bound, parameters.at[i]))
            parameters.at[i]->bound = bound;
        for (size_t j = 1; j < syntax.at[i].bounds.count; j++)
            PUSH(scope->arena, parameters.at[i]->other_bounds,
                 resolve_type(scope, syntax.at[i].bounds.at[j]));
    }
    for (size_t i = 0; i < parameters.count; i++)
        parameters.at[i]->type.class = upper_bound(scope->checker, &parameters.at[i]->type)->class;
}

static void read_class_syntax(Checker *checker, Class *class, const AstClass *syntax)
{
    ClassInfo *info = class->info;
    unsigned flags = syntax->modifiers.flags;
    class->kind = kind_of(syntax);
    class->span = visible_span(checker, syntax->name.text ? syntax->name.span : syntax->span);
    class->is_abstract = class->kind == CLASS_INTERFACE || (flags & AST_ABSTRACT);
    class->is_final =
        class->kind == CLASS_ENUM || class->kind == CLASS_RECORD || (flags & AST_FINAL);
    info->parameters = declare_type_parameters(info->scope, syntax->type_parameters);
    Types arguments = {0};
    for (size_t i = 0; i < info->parameters.count; i++)
        PUSH(checker->arena, arguments, &info->parameters.at[i]->type);
    info->self_type = type_applied(checker, class, arguments);
    if (class->origin == ORIGIN_LIBRARY)
        read_native_class(checker, class);
}

Class *new_class(Scope *enclosing, const AstClass *syntax, const char *qualified_name,
                 ClassOrigin origin)
{
    Checker *checker = enclosing->checker;
    Class *class = NEW(checker->arena, Class);
    Type *type = NEW(checker->arena, Type);
    *type = (Type){.kind = TYPE_CLASS, .class = class};
    *class = (Class){.origin = origin,
                     .name = last_part(qualified_name),
                     .qualified_name = qualified_name,
                     .outer = enclosing->class,
                     .type = type,
                     .info = NEW(checker->arena, ClassInfo)};
    *class->info = (ClassInfo){.syntax = syntax,
                               .file = enclosing->file,
                               .scope = scope_nested(enclosing),
                               .is_extensible = true,
                               .self_type = type};
    class->info->scope->class = class;
    if (syntax)
        read_class_syntax(checker, class, syntax);
    PUSH(checker->arena, checker->classes, class);
    return class;
}

Class *new_hidden_class(Scope *enclosing, const AstClass *syntax, Span span, const char *name)
{
    Checker *checker = enclosing->checker;
    const char *unique = arena_printf(checker->arena, "%s$%zu", name, ++checker->generated_count);
    Class *class = new_class(enclosing, syntax, unique, ORIGIN_GENERATED);
    class->name = name;
    class->span = visible_span(checker, span);
    class->is_final |= !syntax || !syntax->name.text;
    return class;
}

const Class *top_level_of(const Class *class)
{
    while (enclosing_class(class->info->scope->parent))
        class = enclosing_class(class->info->scope->parent);
    return class;
}

/* ---- Supertypes ---- */

static void refuse_native_parent(Checker *checker, const Class *class, const Class *super,
                                 Span span)
{
    Problem problem = {
        PROBLEM_ERROR, span,
        arena_printf(checker->arena, "inheriting from %s is not supported", super->qualified_name)};
    raise_problem(checker, problem);
    PUSH(checker->arena, class->info->unsupported, problem);
}

static bool may_inherit(Checker *checker, const Class *class, const Class *super, Span span)
{
    if (super->is_final)
        raise_error(checker, span, "cannot inherit from '%s', which is final", super->name);
    else if (super != checker->object && class_is_subclass(super, class))
        raise_error(checker, span, "'%s' inherits from itself", class->name);
    else if (!super->info->is_extensible && class->origin != ORIGIN_LIBRARY)
        refuse_native_parent(checker, class, super, span);
    else if (super->kind != CLASS_INTERFACE && (class->parent || class->kind == CLASS_INTERFACE))
        raise_error(checker, span, "'%s' is not an interface", super->name);
    else if (class->info->ancestor_count + super->info->ancestor_count >= MOST_ANCESTORS)
        report_limit(checker, span,
                     arena_printf(checker->arena, "'%s' has more than %d supertypes", class->name,
                                  MOST_ANCESTORS));
    else
        return true;
    return false;
}

void class_add_supertype(Checker *checker, Class *class, const Type *supertype, Span span)
{
    if (supertype->kind != TYPE_CLASS) {
        if (supertype->kind != TYPE_ERROR)
            raise_error(checker, span, "cannot inherit from %s",
                        type_text(checker->arena, supertype));
        return;
    }
    Class *super = supertype->class;
    if (!may_inherit(checker, class, super, span))
        return;
    if (super->kind == CLASS_INTERFACE)
        PUSH(checker->arena, class->interfaces, super);
    else
        class->parent = super;
    PUSH(checker->arena, class->info->supertypes, supertype);
    class->info->ancestor_count += 1 + super->info->ancestor_count;
    if (super->info->unsupported.count)
        class->info->unsupported = super->info->unsupported;
}

/* Names in a header are looked up outside the class, but see its type parameters. */
static Scope *header_scope(const Class *class)
{
    Scope *scope = scope_nested(class->info->scope->parent);
    scope->type_parameters = class->info->parameters;
    return scope;
}

static void add_written_supertypes(Scope *scope, Class *class, AstTypes written)
{
    for (size_t i = 0; i < written.count; i++)
        class_add_supertype(scope->checker, class, resolve_type(scope, written.at[i]),
                            written.at[i]->span);
}

static void add_implied_parent(Checker *checker, Class *class)
{
    if (class->parent || class->kind == CLASS_INTERFACE || class == checker->object)
        return;
    const Type *parent = checker->object->type;
    if (class->kind == CLASS_ENUM) {
        Types arguments = {0};
        PUSH(checker->arena, arguments, class->type);
        parent = type_applied(checker, library_class(checker, "java.lang.Enum"), arguments);
    }
    class->parent = parent->class;
    PUSH(checker->arena, class->info->supertypes, parent);
}

void class_resolve_header(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    if (info->header != NOT_STARTED)
        return;
    info->header = STARTED;
    Problems *before =
        hold_problems(checker, class->origin == ORIGIN_DECLARED ? NULL : &info->missing);
    if (info->syntax && start_waiting(checker, class->span)) {
        Scope *scope = header_scope(class);
        resolve_bounds(scope, info->parameters, info->syntax->type_parameters);
        add_written_supertypes(scope, class, info->syntax->extends);
        info->lacks_parent = class->kind == CLASS_PLAIN && class->origin != ORIGIN_DECLARED &&
                             info->supertypes.count < info->syntax->extends.count;
        add_written_supertypes(scope, class, info->syntax->implements);
        checker->waiting_count--;
    }
    add_implied_parent(checker, class);
    hold_problems(checker, before);
    info->header = FINISHED;
}

/* ---- Members as syntax ---- */

static void add_nested_class(Checker *checker, Class *outer, const AstClass *syntax)
{
    const char *name = qualify(checker->arena, outer->qualified_name, syntax->name.text);
    Class *class = new_class(outer->info->scope, syntax, name, outer->origin);
    class->info->is_inner = class->kind == CLASS_PLAIN && outer->kind != CLASS_INTERFACE &&
                            !(syntax->modifiers.flags & AST_STATIC);
    PUSH(checker->arena, outer->info->nested, class);
}

static void add_member_syntax(Checker *checker, Class *class, AstMembers members)
{
    for (size_t i = 0; i < members.count; i++) {
        PUSH(checker->arena, class->info->members, members.at[i]);
        if (members.at[i]->kind == AST_MEMBER_CLASS)
            add_nested_class(checker, class, members.at[i]->nested);
        else if (class->info->completion == FINISHED)
            class_add_member(checker, class, members.at[i]);
    }
}

void class_add_source(Checker *checker, Class *class, const char *members)
{
    Arena *arena = checker->arena;
    const char *text = arena_printf(arena, "class %s {\n%s\n}\n", class->name, members);
    const char *unreadable = NULL;
    const Source *source = source_from_bytes(arena, "<generated>", text, strlen(text), &unreadable);
    if (!source) {
        raise_error(checker, class->span, "%s", unreadable);
        return;
    }
    map_put_pointer(arena, &checker->made_up, source, &class->span);
    const AstJavaFile *file = parse_java(arena, checker->diagnostics, source);
    if (file->classes.count)
        add_member_syntax(checker, class, file->classes.at[0]->members);
}

void class_expand(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    if (info->is_expanded || !info->syntax)
        return;
    info->is_expanded = true;
    AstMembers added_early = info->members;
    info->members = (AstMembers){0};
    add_member_syntax(checker, class, info->syntax->members);
    for (size_t i = 0; i < added_early.count; i++)
        PUSH(checker->arena, info->members, added_early.at[i]);
    if (class->origin == ORIGIN_JAVA)
        add_lombok_members(checker, class);
    add_implied_members(checker, class);
}

Class *find_member_class(Checker *checker, Class *class, const char *name)
{
    class_resolve_header(checker, class);
    if (class->origin != ORIGIN_DECLARED)
        class_expand(checker, class);
    const ClassInfo *info = class->info;
    for (size_t i = 0; i < info->nested.count; i++)
        if (string_equals(info->nested.at[i]->name, name)) {
            class_resolve_header(checker, info->nested.at[i]);
            return info->nested.at[i];
        }
    for (size_t i = 0; i < info->supertypes.count; i++) {
        Class *inherited = find_member_class(checker, info->supertypes.at[i]->class, name);
        if (inherited)
            return inherited;
    }
    return NULL;
}
