/* Calls of methods and functions. */
#include "check/java/code.h"

static Expr *unconverted(Expr *value)
{
    return value->kind == EXPR_CONVERT && type_is_object(value->type) ? value->operand : value;
}

/* Objects.equals() of two values of one type needs no objects made for them. */
static Expr *find_direct_equals(Scope *scope, Span span, const Overload *overload)
{
    const Method *method = overload->method;
    if (!method->class || !string_equals(method->name, "equals") ||
        overload->arguments.count != 2 || !class_is_named(method->class, "java.util.Objects"))
        return NULL;
    Expr *a = unconverted(overload->arguments.at[0]), *b = unconverted(overload->arguments.at[1]);
    TypeKind boxed = type_unboxed(a->type)->kind;
    if (!type_same(a->type, b->type) || boxed == TYPE_FLOAT || boxed == TYPE_DOUBLE)
        return NULL;
    return expr_binary(scope->arena, span, type_is_enum(a->type) ? OP_EQUAL : OP_EQUALS, a, b);
}

static Expr *finish_call(Scope *scope, const Call *call, Overload overload, Expr *target,
                         bool is_virtual)
{
    Arena *arena = scope->arena;
    Method *method = overload.method;
    if (!method)
        return expr_error(arena, call->span);
    if (method->self && !target)
        return fail_at(scope, call->name.span, "%s needs an object, and is called without one",
                       method_text(scope->checker, method));
    Expr *value = find_direct_equals(scope, call->span, &overload);
    if (value)
        return value;
    Expr *self = method->self ? target : NULL;
    if (self && self->type->class != method->class)
        self = convert(scope, self, method->class->type);
    value = expr_call(arena, call->span, method, self, overload.arguments);
    value->is_virtual &= is_virtual && !method->info->is_private;
    value = with_generic_type(scope, value, overload.result);
    return self ? value : after_evaluating(scope, target, value);
}

static Expr *fail_for_method(Scope *scope, const Type *type, const Call *call)
{
    fail_for_member(scope, type, "method", call->name);
    return abandon_call(scope, call);
}

static Methods methods_of(Checker *checker, const Type *type, const char *name)
{
    Class *class = class_with_members(checker, type);
    return class ? visible_methods(checker, class, name) : (Methods){0};
}

bool has_method(Scope *scope, const Type *type, const char *name)
{
    return methods_of(scope->checker, type, name).count > 0;
}

Expr *call_on_value(Scope *scope, Expr *target, Call *call)
{
    Checker *checker = scope->checker;
    if (has_failed(target))
        return abandon_call(scope, call);
    if (target->type->kind == TYPE_ARRAY && string_equals(call->name.text, "clone")) {
        Stmts setup = {0};
        target = make_reusable(scope, target, &setup);
        Exprs arguments = EXPRS(scope->arena, target,
                                make_property(scope, target, (AstName){"length", call->span}));
        Class *arrays = library_class(checker, "java.util.Arrays");
        return expr_let(scope->arena, call->span, setup,
                        make_static_call(scope, call->span, arrays, "copyOf", arguments));
    }
    Methods methods = methods_of(checker, target->type, call->name.text);
    const TypeParameter *parameter = target->type->parameter;
    for (size_t i = 0; !methods.count && parameter && i < parameter->other_bounds.count; i++)
        if (has_method(scope, parameter->other_bounds.at[i], call->name.text))
            return call_on_value(scope, convert(scope, target, parameter->other_bounds.at[i]),
                                 call);
    if (!methods.count)
        return fail_for_method(scope, target->type, call);
    if (type_is_primitive(target->type))
        target = convert(scope, target, type_boxed(checker, target->type));
    call->receiver = target->type;
    call->may_be_raw = target->kind == EXPR_FIELD && field_is_global(target->field.field);
    return finish_call(scope, call, resolve_overload(scope, call, methods), target, true);
}

Expr *call_on_class(Scope *scope, Class *class, Call *call)
{
    Methods methods = visible_methods(scope->checker, class, call->name.text);
    if (!methods.count)
        return fail_for_method(scope, class->type, call);
    return finish_call(scope, call, resolve_overload(scope, call, methods), NULL, false);
}

static bool is_in_constant_body(const Class *class, Span span)
{
    AstEnumConstants constants = class->info->syntax->constants;
    for (size_t i = 0; i < constants.count; i++) {
        Span constant = constants.at[i].span;
        if (span.source == constant.source && span.start >= constant.start &&
            span.end <= constant.end)
            return true;
    }
    return false;
}

/* The bodies of an enum's constants have become methods of the enum, whose own are their `super`.
 * Where those were made into a switch, see implied_members.c. */
static Methods enum_super_methods(Checker *checker, Class *class, const Call *call)
{
    const char *name = call->name.text;
    Methods methods = {0};
    if (is_in_constant_body(class, call->span)) {
        methods = visible_methods(checker, class, arena_printf(checker->arena, "%s_default", name));
        Methods own = visible_methods(checker, class, name);
        if (!methods.count && own.count &&
            own.at[0]->span.source == own.at[0]->info->syntax->span.source)
            methods = own;
    }
    if (!methods.count)
        methods = visible_methods(checker, class->parent, name);
    for (size_t i = 0; !methods.count && i < class->interfaces.count; i++)
        methods = visible_methods(checker, class->interfaces.at[i], name);
    return methods;
}

Expr *call_on_super(Scope *scope, const AstExpr *super, Call *call)
{
    Checker *checker = scope->checker;
    Class *class = enclosing_class(scope);
    const Type *named = super->qualifier ? resolve_type(scope, super->qualifier) : NULL;
    if (named && !named->class)
        return abandon_call(scope, call);
    bool names_interface = named && named->class->kind == CLASS_INTERFACE;
    if (named && !names_interface)
        class = named->class;
    Expr *self = class ? find_this(scope, class, super->span) : NULL;
    if (!self || (names_interface ? !class_is_subclass(class, named->class) : !class->parent))
        return fail_at(scope, super->span, "there is no 'super' here");
    Class *parent = names_interface ? named->class : class->parent;
    if (class->info->lacks_parent && !names_interface) {
        complain_of_use(
            checker, call->span,
            arena_printf(scope->arena, "the %s() that %s inherits", call->name.text, class->name),
            class->info->missing);
        return abandon_call(scope, call);
    }
    Methods methods = class->kind == CLASS_ENUM && !named
                          ? enum_super_methods(checker, class, call)
                          : visible_methods(checker, parent, call->name.text);
    if (!methods.count)
        return fail_for_method(scope, parent->type, call);
    call->receiver = self->type;
    Overload overload = resolve_overload(scope, call, methods);
    if (overload.method && overload.method->is_abstract)
        return fail_at(scope, call->name.span, "%s is abstract",
                       method_text(checker, overload.method));
    return finish_call(scope, call, overload, self, false);
}

/* ---- Calls by a bare name ---- */

/* Those of the file's own package hide those of others. */
static Methods functions_named(Scope *scope, const char *name)
{
    const Methods *all = map_get(&scope->checker->functions_by_name, name);
    if (!all || scope->file->origin != ORIGIN_DECLARED)
        return (Methods){0};
    Methods own = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->at[i]->info->scope->file->package_imports == scope->file->package_imports)
            PUSH(scope->arena, own, all->at[i]);
    return own.count ? own : *all;
}

/* `import function a.b.name` may also name a function of the rules in package a.b. */
static Methods imported_methods(Scope *scope, const char *name)
{
    Methods imported = {0};
    Classes classes = static_import_classes(scope->file, name);
    for (size_t i = 0; i < classes.count; i++) {
        Methods methods = visible_methods(scope->checker, classes.at[i], name);
        for (size_t j = 0; j < methods.count; j++)
            if (methods.at[j]->kind == METHOD_STATIC)
                PUSH(scope->arena, imported, methods.at[j]);
    }
    return imported;
}

static Expr *fail_for_function(Scope *scope, const Call *call)
{
    Checker *checker = scope->checker;
    const Class *class = enclosing_class(scope);
    if (explain_missing_static_import(scope, call->name))
        return abandon_call(scope, call);
    if (class && scope->file->origin != ORIGIN_DECLARED)
        return fail_for_method(scope, class->type, call);
    Strings names = {0};
    for (size_t i = 0; may_suggest(checker) && i < checker->functions.count; i++)
        PUSH(scope->arena, names, checker->functions.at[i]->name);
    if (scope->hooks->list_names)
        scope->hooks->list_names(scope->hooks->context, &names);
    raise_error(checker, call->name.span, "unknown function '%s'%s", call->name.text,
                did_you_mean(scope->arena, call->name.text, names));
    return abandon_call(scope, call);
}

static Expr *call_by_name(Scope *scope, Call *call)
{
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        Methods methods =
            outer->class ? visible_methods(scope->checker, outer->class, call->name.text)
                         : (Methods){0};
        if (!methods.count)
            continue;
        call->receiver = outer->class->info->self_type;
        Overload overload = resolve_overload(scope, call, methods);
        return finish_call(scope, call, overload, find_this(scope, outer->class, call->name.span),
                           true);
    }
    Methods methods = functions_named(scope, call->name.text);
    if (!methods.count)
        methods = imported_methods(scope, call->name.text);
    if (!methods.count)
        return fail_for_function(scope, call);
    return finish_call(scope, call, resolve_overload(scope, call, methods), NULL, false);
}

/* ---- From syntax, and from operands ---- */

static Call written_call(Arena *arena, const AstExpr *syntax, const Type *expected)
{
    return (Call){.span = syntax->span,
                  .name = syntax->call.name,
                  .arguments = unchecked_arguments(arena, syntax->call.arguments),
                  .type_arguments = syntax->call.type_arguments,
                  .expected = expected};
}

/* What is picked from a raw collection, as a `declare` often has, takes the type that is expected.
 */
static Expr *call_on_chance(Scope *scope, Class *chance, Call *call)
{
    Scope *inside = scope_nested(scope);
    inside->is_draw = true;
    Expr *drawn = call_on_class(inside, chance, call);
    const Type *expected = call->expected;
    bool is_cast = type_is_object(drawn->type) && expected && expected->kind != TYPE_VARIABLE &&
                   is_castable(scope->checker, drawn->type, expected);
    return is_cast ? make_cast(scope, call->span, drawn, expected) : drawn;
}

Expr *check_call(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    Call call = written_call(scope->arena, syntax, expected);
    const AstExpr *target = syntax->call.target;
    if (syntax->call.is_null_safe)
        return fail_at(scope, syntax->span, "'!.' is supported only in a pattern's constraints");
    if (!target)
        return call_by_name(scope, &call);
    if (target->kind == AST_EXPR_SUPER)
        return call_on_super(scope, target, &call);
    Qualifier qualifier = check_qualifier(scope, target);
    if (qualifier.value)
        return call_on_value(scope, qualifier.value, &call);
    return class_is_named(qualifier.class, "drl2c.chance")
               ? call_on_chance(scope, qualifier.class, &call)
               : call_on_class(scope, qualifier.class, &call);
}

Expr *check_call_on(Scope *scope, Expr *target, const AstExpr *call)
{
    Call written = written_call(scope->arena, call, NULL);
    return call_on_value(scope, target, &written);
}

static Call made_call(Scope *scope, Span span, const char *name, Exprs arguments)
{
    return (Call){.span = span,
                  .name = {name, span},
                  .arguments = checked_arguments(scope->arena, arguments)};
}

Expr *make_call(Scope *scope, Span span, Expr *target, const char *name, Exprs arguments)
{
    Call call = made_call(scope, span, name, arguments);
    return call_on_value(scope, target, &call);
}

Expr *make_static_call(Scope *scope, Span span, Class *class, const char *name, Exprs arguments)
{
    Call call = made_call(scope, span, name, arguments);
    return call_on_class(scope, class, &call);
}

Expr *make_new(Scope *scope, Span span, Class *class, Exprs arguments)
{
    Call call = made_call(scope, span, class->name, arguments);
    return construct(scope, class->type, &call, NULL);
}
