/* Scopes: which locals, classes and `this` some code can see. */
#include "check/java/code.h"

enum {
    SCANNED_LOCALS = 16 /* of a scope; most have too few to be worth a map */
};

static const Hooks no_hooks = {0};

static const Hooks *kept_hooks(Arena *arena, const Hooks *hooks)
{
    return hooks ? arena_copy(arena_scratch(arena), hooks, sizeof *hooks) : &no_hooks;
}

Scope *scope_new(FileScope *file, Dialect dialect, const Hooks *hooks)
{
    Arena *arena = file->checker->arena;
    Scope *scope = NEW(arena_scratch(arena), Scope);
    *scope = (Scope){.checker = file->checker,
                     .arena = arena,
                     .file = file,
                     .dialect = dialect,
                     .hooks = kept_hooks(arena, hooks),
                     .body = NEW(arena_scratch(arena), Body)};
    scope->body->result = type_of_kind(TYPE_VOID);
    return scope;
}

Scope *scope_nested(Scope *parent)
{
    Scope *scope = NEW(arena_scratch(parent->arena), Scope);
    *scope = (Scope){.checker = parent->checker,
                     .arena = parent->arena,
                     .file = parent->file,
                     .parent = parent,
                     .dialect = parent->dialect,
                     .hooks = parent->hooks,
                     .body = parent->body};
    return scope;
}

void scope_allow_chance(Scope *scope)
{
    scope->allows_chance = true;
}

Scope *scope_with_hooks(Scope *parent, Dialect dialect, const Hooks *hooks)
{
    Scope *scope = scope_nested(parent);
    scope->dialect = dialect;
    scope->hooks = kept_hooks(scope->arena, hooks);
    return scope;
}

Scope *scope_for_body(Scope *parent, const Type *result)
{
    Scope *scope = scope_nested(parent);
    scope->body = NEW(arena_scratch(scope->arena), Body);
    scope->body->result = result;
    return scope;
}

static void add_local(Scope *scope, Local local)
{
    size_t place = scope->locals.count;
    PUSH(scope->arena, scope->locals, local);
    if (place >= SCANNED_LOCALS)
        map_put(scope->arena, &scope->local_places, local.name,
                arena_copy(scope->arena, &place, sizeof place));
}

void scope_add_variable(Scope *scope, Variable *variable)
{
    add_local(scope, (Local){.name = variable->name, .variable = variable});
}

void scope_add_alias(Scope *scope, const char *name, Expr *value)
{
    add_local(scope, (Local){.name = name, .alias = value});
}

const Local *find_own_local(const Scope *scope, const char *name)
{
    size_t count = scope->locals.count;
    const size_t *place = count > SCANNED_LOCALS ? map_get(&scope->local_places, name) : NULL;
    if (place)
        return &scope->locals.at[*place];
    for (size_t i = count < SCANNED_LOCALS ? count : SCANNED_LOCALS; i-- > 0;)
        if (string_equals(scope->locals.at[i].name, name))
            return &scope->locals.at[i];
    return NULL;
}

Expr *local_value(Scope *scope, const Local *local, Span span)
{
    const Expr *meaning =
        local->constant && scope->body->wants_constants ? local->constant : local->alias;
    if (meaning) {
        Expr *use = arena_copy(scope->arena, meaning, sizeof *use);
        use->span = span;
        return use;
    }
    if (local->variable->type->kind == TYPE_ERROR)
        return expr_error(scope->arena, span);
    return expr_variable(scope->arena, span, local->variable);
}

Expr *find_local(Scope *scope, AstName name)
{
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        const Local *local = find_own_local(outer, name.text);
        if (local)
            return local_value(scope, local, name.span);
    }
    return NULL;
}

Variable *declare_local(Scope *scope, AstName name, const Type *type)
{
    Variable *variable = new_variable(scope->arena, name.span, name.text, type);
    for (const Scope *outer = scope; outer && !outer->class; outer = outer->parent) {
        const Local *earlier = find_own_local(outer, name.text);
        if (earlier && earlier->variable) {
            raise_error(scope->checker, name.span, "variable '%s' is already defined", name.text);
            add_note(scope->checker, earlier->variable->span, "the first definition is here");
            break;
        }
    }
    scope_add_variable(scope, variable);
    return variable;
}

Class *enclosing_class(const Scope *scope)
{
    while (scope && !scope->class)
        scope = scope->parent;
    return scope ? scope->class : NULL;
}

/* A local class is inside a method, whose own `this` it captures like any variable. */
Expr *find_this(Scope *scope, const Class *class, Span span)
{
    Expr *instance = NULL;
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        if (outer->method) {
            Variable *self = outer->method->self;
            instance = self ? expr_variable(scope->arena, span, self) : NULL;
        } else if (outer->class == class) {
            return instance;
        } else if (outer->class) {
            Field *link = outer->class->info->outer_field;
            instance = instance && link ? expr_field(scope->arena, span, instance, link) : NULL;
        }
    }
    return NULL;
}

bool can_access(const Scope *scope, const Class *owner, bool is_private)
{
    if (!is_private || !owner)
        return true;
    const Class *class = enclosing_class(scope);
    return owner->info->is_local || (class && top_level_of(class) == top_level_of(owner));
}

Expr *fail_at(Scope *scope, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(scope->arena, format, arguments);
    va_end(arguments);
    raise_error(scope->checker, span, "%s", text);
    return expr_error(scope->arena, span);
}

bool is_lenient(const Scope *scope)
{
    return scope->dialect != DIALECT_JAVA;
}

const char *type_name(const Scope *scope, const Type *type)
{
    return type->parameter ? type->parameter->name : type_text(scope->arena, type);
}
