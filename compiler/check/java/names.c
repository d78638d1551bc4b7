/* What a name in an expression stands for: a value, a class, or the start of a package. */
#include "check/java/code.h"

#include "lower/accessor_names.h"

static Expr *find_own_member(Scope *scope, Class *class, AstName name)
{
    Field *field = find_field(scope->checker, class, name.text);
    if (!field || field->is_static)
        return find_static_value(scope, class, name);
    if (!can_access(scope, field->class, field->info->is_private) &&
        class->origin != ORIGIN_DECLARED)
        return NULL;
    Expr *self = find_this(scope, class, name.span);
    if (!self)
        return fail_at(scope, name.span, "field '%s' needs an object, and this code is static",
                       name.text);
    return make_field_read(scope, name.span, self, field);
}

Expr *find_simple_value(Scope *scope, AstName name)
{
    const Hooks *hooks = scope->hooks;
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        const Local *local = find_own_local(outer, name.text);
        if (local)
            return local_value(scope, local, name.span);
        Expr *member = outer->class ? find_own_member(scope, outer->class, name) : NULL;
        if (member)
            return member;
    }
    Expr *value = hooks->name ? hooks->name(hooks->context, scope, name) : NULL;
    if (value)
        return value;
    Field *global = map_get(&scope->checker->globals_by_name, name.text);
    if (global && scope->file->origin == ORIGIN_DECLARED)
        return make_field_read(scope, name.span, NULL, global);
    Classes imported = static_import_classes(scope->file, name.text);
    for (size_t i = 0; i < imported.count && !value; i++)
        value = find_static_value(scope, imported.at[i], name);
    return value;
}

static Strings visible_value_names(Scope *scope)
{
    Arena *arena = scope->arena;
    Strings names = {0};
    if (!may_suggest(scope->checker))
        return names;
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        for (size_t i = 0; i < outer->locals.count; i++)
            PUSH(arena, names, outer->locals.at[i].name);
        Strings fields =
            outer->class ? inherited_names(scope->checker, outer->class, false) : (Strings){0};
        for (size_t i = 0; i < fields.count; i++)
            PUSH(arena, names, fields.at[i]);
    }
    if (scope->hooks->list_names)
        scope->hooks->list_names(scope->hooks->context, &names);
    Fields globals = scope->checker->globals;
    for (size_t i = 0; scope->file->origin == ORIGIN_DECLARED && i < globals.count; i++)
        PUSH(arena, names, globals.at[i]->name);
    return names;
}

static Expr *fail_for_simple_name(Scope *scope, AstName name)
{
    Checker *checker = scope->checker;
    if (explain_missing_class(scope, name) || explain_missing_static_import(scope, name))
        return expr_error(scope->arena, name.span);
    const Class *incomplete = find_incomplete_ancestor(enclosing_class(scope));
    if (incomplete && !starts_with_capital(name.text)) {
        complain_of_use(checker, name.span, arena_printf(scope->arena, "'%s'", name.text),
                        incomplete->info->missing);
        return expr_error(scope->arena, name.span);
    }
    const char *advice = starts_with_capital(name.text) ? import_advice(scope, name.text) : NULL;
    if (!advice)
        advice = did_you_mean(scope->arena, name.text, visible_value_names(scope));
    if (!*advice && starts_with_capital(name.text))
        advice = did_you_mean(scope->arena, name.text, visible_class_names(scope));
    return fail_at(scope, name.span, "unknown name '%s'%s", name.text, advice);
}

/* For names and dots that lead nowhere: `a.b.C.d` most likely starts with the class a.b.C. */
static Expr *fail_for_path(Scope *scope, const AstExpr *syntax)
{
    const AstExpr *class = NULL;
    for (; syntax->kind == AST_EXPR_FIELD; syntax = syntax->field.target)
        if (starts_with_capital(syntax->field.name.text))
            class = syntax;
    if (!class || starts_with_capital(syntax->name.text) || syntax->name.text[0] == '$')
        return fail_for_simple_name(scope, syntax->name);
    explain_missing_class(scope, (AstName){ast_dotted_name(scope->arena, class), class->span});
    return expr_error(scope->arena, class->span);
}

static Qualifier find_java_qualifier(Scope *scope, const AstExpr *syntax);

/* Both members are NULL for what can only be a package. */
static Qualifier find_qualifier(Scope *scope, const AstExpr *syntax)
{
    if (syntax->kind != AST_EXPR_NAME && syntax->kind != AST_EXPR_FIELD)
        return (Qualifier){.value = check_operand(scope, syntax, NULL)};
    Expr *hooked = ask_hook(scope, syntax);
    return hooked ? (Qualifier){.value = hooked} : find_java_qualifier(scope, syntax);
}

static Qualifier find_class_member(Scope *scope, Class *class, AstName name)
{
    Expr *value = find_static_value(scope, class, name);
    if (value)
        return (Qualifier){.value = value};
    Class *nested = find_member_class(scope->checker, class, name.text);
    if (nested)
        return (Qualifier){.class = nested};
    if (find_field(scope->checker, class, name.text))
        return (Qualifier){.value = fail_at(scope, name.span, "field '%s' of %s is not static",
                                            name.text, class->name)};
    const char *kind = class->kind == CLASS_ENUM ? "constant" : "field";
    return (Qualifier){.value = fail_for_member(scope, class->type, kind, name)};
}

static Qualifier find_java_qualifier(Scope *scope, const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_NAME) {
        Expr *value = find_simple_value(scope, syntax->name);
        return (Qualifier){value, value ? NULL : find_class_in_scope(scope, syntax->name.text)};
    }
    if (syntax->field.is_null_safe)
        return (Qualifier){.value = fail_at(scope, syntax->span,
                                            "'!.' is supported only in a pattern's constraints")};
    Qualifier target = find_qualifier(scope, syntax->field.target);
    if (target.value)
        return (Qualifier){
            .value = make_member_read(scope, syntax->span, target.value, syntax->field.name)};
    if (target.class)
        return find_class_member(scope, target.class, syntax->field.name);
    const char *dotted = ast_dotted_name(scope->arena, syntax);
    return (Qualifier){.class = dotted ? find_class(scope->file, dotted) : NULL};
}

static bool may_draw(const Scope *scope)
{
    while (scope && !scope->allows_chance)
        scope = scope->parent;
    return scope != NULL;
}

static bool is_chance(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_NAME && string_equals(syntax->name.text, "chance");
}

/* `chance` is no keyword: it draws only where the name has no other meaning. */
static Qualifier find_chance(Scope *scope, Span span)
{
    if (may_draw(scope))
        return (Qualifier){.class = library_class(scope->checker, "drl2c.chance")};
    return (Qualifier){.value = fail_at(scope, span,
                                        "'chance' cannot draw here: a draw belongs in an input's "
                                        "'then' part")};
}

Qualifier check_qualifier(Scope *scope, const AstExpr *syntax)
{
    Qualifier qualifier = find_qualifier(scope, syntax);
    if (qualifier.value || qualifier.class)
        return qualifier;
    return is_chance(syntax) ? find_chance(scope, syntax->span)
                             : (Qualifier){.value = fail_for_path(scope, syntax)};
}

Expr *check_name(Scope *scope, const AstExpr *syntax)
{
    Qualifier meaning = find_java_qualifier(scope, syntax);
    if (meaning.value)
        return meaning.value;
    if (!meaning.class && is_chance(syntax) && may_draw(scope))
        return fail_at(scope, syntax->span,
                       "'chance' is not a value; write chance.roll( sides ) or "
                       "chance.pick( candidates )");
    if (!meaning.class)
        return fail_for_path(scope, syntax);
    if (meaning.class->outer && class_is_named(meaning.class->outer, "java.lang.System"))
        return fail_at(scope, syntax->span, "using System.%s as a value is not supported",
                       meaning.class->name);
    return fail_at(scope, syntax->span, "'%s' is a type, and a value is needed here",
                   meaning.class->name);
}

/* With its type arguments; NULL if it has no parent. */
static const Type *parent_type(const Class *class)
{
    Types supertypes = class->info->supertypes;
    for (size_t i = 0; i < supertypes.count; i++)
        if (supertypes.at[i]->class == class->parent)
            return supertypes.at[i];
    return NULL;
}

Expr *check_this(Scope *scope, const AstExpr *syntax)
{
    Class *class = enclosing_class(scope);
    if (syntax->qualifier) {
        const Type *named = resolve_type(scope, syntax->qualifier);
        if (!named->class)
            return expr_error(scope->arena, syntax->span);
        class = named->class;
    }
    Expr *self = class ? find_this(scope, class, syntax->span) : NULL;
    if (!self)
        return fail_at(scope, syntax->span, "there is no 'this' here");
    return syntax->kind == AST_EXPR_SUPER && class->parent
               ? convert(scope, self, parent_type(class))
               : self;
}
