/* Reading fields, and the properties that getters and setters make. */
#include "check/java/code.h"

#include <string.h>

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

const char *capitalized(Arena *arena, const char *prefix, const char *name)
{
    int first = name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0];
    return arena_printf(arena, "%s%c%s", prefix, first, name + 1);
}

static bool is_only_read(const Expr *value)
{
    if (value->kind == EXPR_FIELD)
        return !value->field.target || is_only_read(value->field.target);
    return value->kind == EXPR_VARIABLE || expr_is_literal(value);
}

Expr *after_evaluating(Scope *scope, Expr *target, Expr *value)
{
    if (!target || is_only_read(target))
        return value;
    return expr_let(scope->arena, value->span,
                    STMTS(scope->arena, stmt_expression(scope->arena, target)), value);
}

/* ---- Fields ---- */

Expr *make_field_place(Scope *scope, Span span, Expr *target, Field *field)
{
    Arena *arena = scope->arena;
    if (field->type->kind == TYPE_ERROR) {
        complain_of_use(scope->checker, span, arena_printf(arena, "field '%s'", field->name),
                        field->info->problems);
        return expr_error(arena, span);
    }
    if (field->is_static)
        return expr_field(arena, span, NULL, field);
    if (field->info->table)
        return make_index(scope, span, expr_field(arena, span, NULL, field->info->table),
                          make_call(scope, span, target, "ordinal", (Exprs){0}));
    if (target->type->class != field->class)
        target = convert(scope, target, field->class->type);
    return expr_field(arena, span, target, field);
}

static const Expr *constant_value(Checker *checker, Field *field)
{
    if (!field->is_final || !(type_is_primitive(field->type) || type_is_string(field->type)))
        return NULL;
    if (field->info->part)
        check_method(checker, field->info->part);
    if (field->is_static || !field->info->syntax)
        return field->constant;
    /* Java puts a literal in place of an instance's field too, even before it is initialized. */
    Problems ignored = {0};
    Problems *before = hold_problems(checker, &ignored);
    const AstExpr *initializer = initializer_syntax(checker, field->info->syntax);
    Expr *value = initializer && initializer->kind == AST_EXPR_LITERAL
                      ? check_expr_as(field->class->info->scope, initializer, field->type)
                      : NULL;
    hold_problems(checker, before);
    return value && expr_is_literal(value) ? value : NULL;
}

static Expr *read_as_declared(Scope *scope, Span span, Expr *target, Field *field)
{
    const Expr *constant = constant_value(scope->checker, field);
    Expr *value = constant ? arena_copy(scope->arena, constant, sizeof *constant)
                           : make_field_place(scope, span, target, field);
    value->span = span;
    return field->is_static || constant ? after_evaluating(scope, target, value) : value;
}

Expr *make_field_read(Scope *scope, Span span, Expr *target, Field *field)
{
    Checker *checker = scope->checker;
    const Type *type = field->type;
    if (!field->is_static)
        type = substitute(checker, type, bindings_of(checker, target->type, field->class));
    Expr *value = read_as_declared(scope, span, target, field);
    return type == field->type ? value : with_generic_type(scope, value, type);
}

Expr *find_static_value(Scope *scope, Class *class, AstName name)
{
    const EnumConstant *constant = find_enum_constant(scope->checker, class, name.text);
    if (constant)
        return expr_enum_constant(scope->arena, name.span, constant);
    Field *field = find_field(scope->checker, class, name.text);
    if (!field || !field->is_static)
        return NULL;
    if (!can_access(scope, field->class, field->info->is_private))
        return fail_at(scope, name.span, "field '%s' of %s is private", name.text,
                       field->class->name);
    return read_as_declared(scope, name.span, NULL, field);
}

static Class *class_of(Checker *checker, const Type *type)
{
    return upper_bound(checker, type_boxed(checker, type))->class;
}

static Expr *find_field_read(Scope *scope, Span span, Expr *target, AstName name)
{
    if (target->type->kind == TYPE_ARRAY && string_equals(name.text, "length")) {
        Expr *length = new_expr(scope->arena, EXPR_LENGTH, type_of_kind(TYPE_INT), span);
        length->operand = target;
        return length;
    }
    Class *class = class_of(scope->checker, target->type);
    if (!class)
        return NULL;
    const EnumConstant *constant = find_enum_constant(scope->checker, class, name.text);
    if (constant)
        return after_evaluating(scope, target, expr_enum_constant(scope->arena, span, constant));
    Field *field = find_field(scope->checker, class, name.text);
    if (!field || !can_access(scope, field->class, field->info->is_private))
        return NULL;
    return make_field_read(scope, span, target, field);
}

/* ---- Properties ---- */

static bool has_accessor(Scope *scope, Class *class, const char *name, size_t parameter_count)
{
    Methods methods = visible_methods(scope->checker, class, name);
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = methods.at[i];
        if (method->parameters.count == parameter_count &&
            (parameter_count || method->result->kind != TYPE_VOID) &&
            can_access(scope, method->class, method->info->is_private))
            return true;
    }
    return false;
}

static const char *find_accessor(Scope *scope, Class *class, const char *prefix,
                                 const char *property, size_t parameter_count)
{
    const char *name = capitalized(scope->arena, prefix, property);
    if (has_accessor(scope, class, name, parameter_count))
        return name;
    name = arena_printf(scope->arena, "%s%s", prefix, property);
    return has_accessor(scope, class, name, parameter_count) ? name : NULL;
}

static const char *find_getter(Scope *scope, Class *class, const char *property)
{
    /* In `status == Status.OPEN`, the second name is the class. */
    if (is_upper(property[0]) && find_class_in_scope(scope, property))
        return NULL;
    const char *name = find_accessor(scope, class, "get", property, 0);
    if (!name)
        name = find_accessor(scope, class, "is", property, 0);
    if (!name && has_accessor(scope, class, property, 0))
        name = property;
    return name;
}

const char *find_setter(Scope *scope, const Type *type, const char *property)
{
    Class *class = class_of(scope->checker, type);
    return class ? find_accessor(scope, class, "set", property, 1) : NULL;
}

Expr *find_property(Scope *scope, Expr *target, AstName name)
{
    if (has_failed(target))
        return target;
    Span span = name.span;
    if (target->span.source == span.source && target->span.end + 1 == span.start)
        span.start = target->span.start;
    Class *class = class_of(scope->checker, target->type);
    const char *getter = class ? find_getter(scope, class, name.text) : NULL;
    if (getter)
        return make_call(scope, span, target, getter, (Exprs){0});
    return find_field_read(scope, span, target, name);
}

Expr *make_property(Scope *scope, Expr *target, AstName name)
{
    const Type *type = target->type;
    Expr *value = find_property(scope, target, name);
    if (value)
        return value;
    if (type->class && class_has_ancestor(type->class, "java.util.Map"))
        return make_index(scope, name.span, target, make_string(scope, name.span, name.text));
    return fail_for_member(scope, type, "property", name);
}

Expr *make_member_read(Scope *scope, Span span, Expr *target, AstName name)
{
    if (is_lenient(scope) || has_failed(target))
        return make_property(scope, target, name);
    Expr *value = find_field_read(scope, span, target, name);
    return value ? value : fail_for_member(scope, target->type, "field", name);
}

/* As java.beans does: getURL() gives URL. */
static const char *decapitalized(Arena *arena, const char *name)
{
    if (!is_upper(name[0]) || is_upper(name[1]))
        return name;
    return arena_printf(arena, "%c%s", name[0] - 'A' + 'a', name + 1);
}

const char *accessor_property(Checker *checker, const Method *method)
{
    if (method->kind != METHOD_INSTANCE || method->class == checker->object)
        return NULL;
    const char *name = method->name;
    bool gets = !method->parameters.count && method->result->kind != TYPE_VOID;
    if (gets && method->class->kind == CLASS_RECORD && class_field(method->class, name))
        return name;
    size_t prefix = 0;
    if (string_starts_with(name, gets ? "get" : "set") && (gets || method->parameters.count == 1))
        prefix = strlen("get");
    else if (gets && string_starts_with(name, "is") &&
             type_unboxed(method->result)->kind == TYPE_BOOLEAN)
        prefix = strlen("is");
    return prefix && name[prefix] ? decapitalized(checker->arena, name + prefix) : NULL;
}

static void add_name(Arena *arena, Map *seen, Strings *names, const char *name)
{
    if (!name || map_get(seen, name))
        return;
    map_put(arena, seen, name, name);
    PUSH(arena, *names, name);
}

Strings class_properties(Checker *checker, Class *class)
{
    Strings properties = {0};
    Map seen = {0};
    Strings fields = inherited_names(checker, class, false);
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = find_field(checker, class, fields.at[i]);
        if (field && !field->is_static)
            add_name(checker->arena, &seen, &properties, field->name);
    }
    Strings names = inherited_names(checker, class, true);
    for (size_t i = 0; i < names.count; i++) {
        Methods methods = visible_methods(checker, class, names.at[i]);
        for (size_t j = 0; j < methods.count; j++)
            add_name(checker->arena, &seen, &properties, accessor_property(checker, methods.at[j]));
    }
    return properties;
}

/* ---- When there is no such member ---- */

static Strings member_names(Checker *checker, Class *class, const char *kind)
{
    if (string_equals(kind, "property"))
        return class_properties(checker, class);
    return inherited_names(checker, class, string_equals(kind, "method"));
}

static bool is_lacking_in_object(const char *method)
{
    static const char *const lacking[] = {"clone", "finalize", "notify", "notifyAll", "wait"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        if (string_equals(method, lacking[i]))
            return true;
    return false;
}

Expr *fail_for_member(Scope *scope, const Type *type, const char *kind, AstName name)
{
    Checker *checker = scope->checker;
    Arena *arena = scope->arena;
    Class *class = class_of(checker, type);
    const char *owner = type_name(scope, type);
    if (!class)
        return fail_at(scope, name.span, "%s has no %s '%s'", owner, kind, name.text);
    bool is_method = string_equals(kind, "method");
    const char *getter = is_method ? NULL : find_getter(scope, class, name.text);
    if (!is_method && find_field(checker, class, name.text))
        return fail_at(scope, name.span, "field '%s' of %s is private%s", name.text, owner,
                       getter ? arena_printf(arena, "; use %s()", getter) : ", and has no getter");
    const Field *set = is_method && string_starts_with(name.text, "set")
                           ? class_field(class, decapitalized(arena, name.text + strlen("set")))
                           : NULL;
    if (set && set->is_read_only)
        return fail_at(scope, name.span, "field '%s' of quest %s is read-only", set->name,
                       set->class->name);
    const Class *incomplete = find_incomplete_ancestor(class);
    if (!incomplete && class->is_abstract && class->info->missing.count)
        incomplete = class;
    if (incomplete) {
        complain_of_use(checker, name.span, arena_printf(arena, "'%s' of %s", name.text, owner),
                        incomplete->info->missing);
        return expr_error(arena, name.span);
    }
    const char *advice = getter
                             ? arena_printf(arena, "; did you mean '%s()'?", getter)
                             : did_you_mean(arena, name.text, member_names(checker, class, kind));
    if (class->origin == ORIGIN_LIBRARY && is_method &&
        (string_starts_with(name.text, "random") || string_equals(name.text, "shuffle")))
        complain_of_random(checker, name.span, arena_printf(arena, "%s.%s()", owner, name.text));
    else if (is_method && is_lacking_in_object(name.text))
        raise_error(checker, name.span, "Object.%s() is not supported", name.text);
    else if (class->origin == ORIGIN_LIBRARY && class != checker->object && !getter)
        raise_error(checker, name.span, "%s '%s' of %s is not supported, or does not exist%s", kind,
                    name.text, class->qualified_name, advice);
    else
        raise_error(checker, name.span, "%s has no %s '%s'%s", owner, kind, name.text, advice);
    return expr_error(arena, name.span);
}
