/* A class's own fields, methods and constructors: their types, but not yet their code. */
#include "check/java/code.h"

void add_method_by_name(Arena *arena, Map *map, Method *method)
{
    Methods *namesakes = map_get(map, method->name);
    if (!namesakes) {
        namesakes = NEW(arena, Methods);
        map_put(arena, map, method->name, namesakes);
    }
    PUSH(arena, *namesakes, method);
}

size_t declared_parameter_count(const Method *method)
{
    return method->parameters.count - method->info->hidden_count;
}

static bool constructs(const Method *method)
{
    return method->kind == METHOD_CONSTRUCTOR || method->info->body_kind == BODY_CONSTRUCTOR;
}

const char *method_text(Checker *checker, const Method *method)
{
    Arena *arena = checker->arena;
    const AstMethod *syntax = method->info->syntax;
    const char *owner = method->class ? method->class->name : NULL;
    if (method->info->is_static_part)
        return arena_printf(arena, "the static initializer of %s", owner);
    Text text = {.arena = arena};
    text_printf(&text, "%s(", constructs(method) ? owner : qualify(arena, owner, method->name));
    for (size_t i = 0; i < declared_parameter_count(method); i++)
        text_printf(&text, "%s%s", i ? ", " : "",
                    syntax && i < syntax->parameters.count
                        ? ast_type_text(arena, syntax->parameters.at[i]->type)
                        : type_text(arena, method->parameters.at[i]->type));
    text_add_char(&text, ')');
    return text_string(&text);
}

/* ---- Methods ---- */

static Method *allocate_method(Checker *checker, Class *class, MethodKind kind, AstName name)
{
    Method *method = NEW(checker->arena, Method);
    *method = (Method){.kind = kind,
                       .name = name.text,
                       .span = visible_span(checker, name.span),
                       .class = class,
                       .result = type_of_kind(TYPE_VOID),
                       .info = NEW(arena_scratch(checker->arena), MethodInfo)};
    if (class && (kind == METHOD_INSTANCE || kind == METHOD_CONSTRUCTOR)) {
        method->self = new_variable(checker->arena, method->span, "this", class->info->self_type);
        method->self->is_never_null = true;
    }
    return method;
}

static void register_method(Checker *checker, Method *method)
{
    Arena *arena = checker->arena;
    ClassInfo *info = method->class->info;
    if (!method->info->signature_problems.count)
        PUSH(arena, method->class->methods, method);
    if (constructs(method)) {
        PUSH(arena, info->constructors, method);
        return;
    }
    add_method_by_name(arena, &info->methods, method);
    PUSH(arena, info->method_names, method->name);
    checker->member_count++;
    info->visible = (Map){0};
}

Method *new_method(Checker *checker, Class *class, MethodKind kind, Span span, const char *name,
                   Variables parameters, const Type *result)
{
    Method *method = allocate_method(checker, class, kind, (AstName){name, span});
    method->parameters = parameters;
    method->result = result;
    if (class)
        register_method(checker, method);
    return method;
}

Method *new_bridge(Checker *checker, Class *class, const Method *overridden, Span span)
{
    Arena *arena = checker->arena;
    Method *bridge =
        allocate_method(checker, class, METHOD_INSTANCE, (AstName){overridden->name, span});
    bridge->is_bridge = true;
    bridge->result = type_erasure(arena, overridden->result);
    for (size_t i = 0; i < overridden->parameters.count; i++) {
        const Variable *parameter = overridden->parameters.at[i];
        PUSH(arena, bridge->parameters,
             new_variable(arena, span, parameter->name, type_erasure(arena, parameter->type)));
    }
    PUSH(arena, class->methods, bridge);
    return bridge;
}

Method *new_static_part(Checker *checker, Class *class, BodyKind kind, Span span)
{
    Method *part = allocate_method(checker, class, METHOD_STATIC, (AstName){"initialize", span});
    part->info->scope = class->info->scope;
    part->info->body_kind = kind;
    part->info->is_static_part = true;
    return part;
}

static void read_parameters(Scope *scope, Method *method, AstVariables parameters)
{
    for (size_t i = 0; i < parameters.count; i++) {
        const AstVariable *parameter = parameters.at[i];
        const Type *type = resolve_value_type(scope, parameter->type);
        Span span = visible_span(scope->checker, parameter->name.span);
        PUSH(scope->arena, method->parameters,
             new_variable(scope->arena, span, parameter->name.text, type));
        method->info->is_variadic = parameter->is_variadic;
    }
}

Method *method_from_syntax(Scope *enclosing, Class *class, MethodKind kind, const AstMethod *syntax)
{
    Checker *checker = enclosing->checker;
    Method *method =
        allocate_method(checker, class, kind, (AstName){syntax->name.text, syntax->span});
    MethodInfo *info = method->info;
    info->syntax = syntax;
    info->scope = syntax->type_parameters.count ? scope_nested(enclosing) : enclosing;
    info->is_private = syntax->modifiers.flags & AST_PRIVATE;

    bool is_in_rule_file = enclosing->file->origin == ORIGIN_DECLARED;
    Problems *before = hold_problems(checker, is_in_rule_file ? NULL : &info->signature_problems);
    if (syntax->type_parameters.count) {
        info->type_parameters = declare_type_parameters(info->scope, syntax->type_parameters);
        resolve_bounds(info->scope, info->type_parameters, syntax->type_parameters);
    }
    read_parameters(info->scope, method,
                    class && syntax->is_compact ? class->info->syntax->components
                                                : syntax->parameters);
    if (syntax->result)
        method->result = resolve_type(info->scope, syntax->result);
    if (class && class->origin == ORIGIN_LIBRARY)
        read_native_method(checker, method);
    else if (syntax->modifiers.flags & AST_NATIVE)
        raise_error(checker, syntax->name.span, "native methods are not supported");
    hold_problems(checker, before);

    info->body_kind = has_body(syntax) && !method->native ? BODY_WRITTEN : BODY_GIVEN;
    method->is_abstract = class && !has_body(syntax) && !method->native;
    return method;
}

/* An enum has no objects to construct, so its constructor is a method that fills its tables. */
static MethodKind constructor_kind(const Class *class)
{
    return class->kind == CLASS_ENUM ? METHOD_INSTANCE : METHOD_CONSTRUCTOR;
}

static void register_constructor(Checker *checker, Class *class, Method *constructor)
{
    const Field *outer = class->info->outer_field;
    constructor->name = class->kind == CLASS_ENUM ? "construct" : class->name;
    constructor->is_abstract = false;
    if (!constructor->native)
        constructor->info->body_kind = BODY_CONSTRUCTOR;
    if (outer) {
        PUSH(checker->arena, constructor->parameters,
             new_variable(checker->arena, constructor->span, outer->name, outer->type));
        constructor->info->hidden_count++;
    }
    register_method(checker, constructor);
}

static void add_default_constructor(Checker *checker, Class *class)
{
    Method *constructor = allocate_method(checker, class, constructor_kind(class),
                                          (AstName){class->name, class->span});
    constructor->info->scope = class->info->scope;
    register_constructor(checker, class, constructor);
}

Method *class_add_constructor(Checker *checker, Class *class, Fields fields)
{
    Arena *arena = checker->arena;
    Span span = class->span;
    Method *constructor = new_method(checker, class, METHOD_CONSTRUCTOR, span, class->name,
                                     (Variables){0}, type_of_kind(TYPE_VOID));
    Stmts stores = {0};
    for (size_t i = 0; i < fields.count; i++)
        PUSH(arena, stores, store_new_parameter(arena, constructor, fields.at[i]));
    constructor->body = stmt_block(arena, span, stores);
    return constructor;
}

Stmt *store_parameter(Arena *arena, Method *constructor, Variable *parameter, Field *field)
{
    Span span = constructor->span;
    Expr *place = expr_field(arena, span, expr_variable(arena, span, constructor->self), field);
    return stmt_expression(arena,
                           expr_assign(arena, span, place, expr_variable(arena, span, parameter)));
}

Stmt *store_new_parameter(Arena *arena, Method *constructor, Field *field)
{
    Variable *parameter = new_variable(arena, constructor->span, field->name, field->type);
    PUSH(arena, constructor->parameters, parameter);
    return store_parameter(arena, constructor, parameter, field);
}

/* ---- Fields ---- */

Field *new_field(Checker *checker, Class *class, AstName name, const Type *type)
{
    Field *field = NEW(checker->arena, Field);
    *field = (Field){.name = name.text,
                     .span = visible_span(checker, name.span),
                     .class = class,
                     .type = type,
                     .info = NEW(checker->arena, FieldInfo)};
    return field;
}

static void register_field(Checker *checker, Field *field)
{
    ClassInfo *info = field->class->info;
    map_put(checker->arena, &info->fields, field->name, field);
    PUSH(checker->arena, info->field_names, field->name);
    checker->member_count++;
}

Field *class_add_field(Checker *checker, Class *class, const char *name, const Type *type)
{
    Field *field = new_field(checker, class, (AstName){name, class->span}, type);
    register_field(checker, field);
    PUSH(checker->arena, class->fields, field);
    return field;
}

const char *unused_field_name(Checker *checker, const Class *class, const char *hint)
{
    if (!class_field(class, hint))
        return hint;
    Arena *arena = checker->arena;
    const char *key = arena_printf(arena, "%p %s", (const void *)class, hint);
    int *number = map_get(&checker->field_numbers, key);
    if (!number) {
        number = arena_copy(arena, &(int){2}, sizeof *number);
        map_put(arena, &checker->field_numbers, key, number);
    }
    for (;; ++*number) {
        const char *name = arena_printf(arena, "%s%d", hint, *number);
        if (!class_field(class, name))
            return name;
    }
}

Field *add_hidden_field(Checker *checker, Class *class, const char *hint, const Type *type)
{
    const char *name = unused_field_name(checker, class, hint);
    Field *field = new_field(checker, class, (AstName){name, class->span}, type);
    field->is_final = true;
    PUSH(checker->arena, class->fields, field);
    return field;
}

/* An enum's constants are numbers, so each of its fields is a static array, by ordinal. */
static Field *new_enum_table(Checker *checker, const Field *field)
{
    Arena *arena = checker->arena;
    Class *class = field->class;
    const char *name = arena_printf(arena, "%s_by_ordinal", field->name);
    const Type *type = type_array_of(arena, type_erasure(arena, field->type));
    Field *table = new_field(checker, class, (AstName){name, field->span}, type);
    table->is_static = table->is_final = true;
    table->info->part = class->info->creation;
    PUSH(arena, class->info->tables, table);
    return table;
}

static void add_written_field(Checker *checker, Class *class, const AstVariable *syntax)
{
    Problems problems = {0};
    Problems *before = hold_problems(checker, class->origin == ORIGIN_DECLARED ? NULL : &problems);
    const Type *type = resolve_value_type(class->info->scope, syntax->type);
    hold_problems(checker, before);

    Field *field = new_field(checker, class, syntax->name, type);
    unsigned flags = syntax->modifiers.flags;
    field->is_static = (flags & AST_STATIC) || class->kind == CLASS_INTERFACE;
    field->is_final = (flags & AST_FINAL) || class->kind == CLASS_INTERFACE;
    field->is_key = find_annotation(syntax->modifiers.annotations, "key") ||
                    find_annotation(syntax->modifiers.annotations, "Key");
    *field->info =
        (FieldInfo){.syntax = syntax, .problems = problems, .is_private = flags & AST_PRIVATE};
    register_field(checker, field);
    if (type->kind == TYPE_ERROR)
        return;

    if (field->is_static && has_initializer(syntax)) {
        field->info->part = new_static_part(checker, class, BODY_STATIC_FIELD, syntax->name.span);
        field->info->part->info->field = field;
        PUSH(checker->arena, class->info->static_parts, field->info->part);
    }
    if (class->kind == CLASS_ENUM && !field->is_static)
        field->info->table = new_enum_table(checker, field);
    PUSH(checker->arena, class->fields, field->info->table ? field->info->table : field);
}

/* ---- All members ---- */

static void add_static_block(Checker *checker, Class *class, const AstMethod *syntax)
{
    Method *part = new_static_part(checker, class, BODY_WRITTEN, syntax->span);
    part->info->syntax = syntax;
    PUSH(checker->arena, class->info->static_parts, part);
}

void class_add_member(Checker *checker, Class *class, const AstMember *member)
{
    Scope *scope = class->info->scope;
    switch (member->kind) {
    case AST_MEMBER_FIELD:
        add_written_field(checker, class, member->field);
        break;
    case AST_MEMBER_METHOD: {
        MethodKind kind =
            member->method->modifiers.flags & AST_STATIC ? METHOD_STATIC : METHOD_INSTANCE;
        register_method(checker, method_from_syntax(scope, class, kind, member->method));
        break;
    }
    case AST_MEMBER_CONSTRUCTOR:
        register_constructor(
            checker, class,
            method_from_syntax(scope, class, constructor_kind(class), member->method));
        break;
    case AST_MEMBER_INITIALIZER:
        if (member->method->modifiers.flags & AST_STATIC)
            add_static_block(checker, class, member->method);
        break;
    case AST_MEMBER_CLASS:
        break;
    }
}

static void add_enum_constants(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    for (size_t i = 0; i < info->syntax->constants.count; i++) {
        AstName name = info->syntax->constants.at[i].name;
        EnumConstant *constant = NEW(checker->arena, EnumConstant);
        *constant =
            (EnumConstant){.name = name.text, .span = name.span, .class = class, .ordinal = i};
        PUSH(checker->arena, class->constants, constant);
        map_put(checker->arena, &info->constants, name.text, constant);
        PUSH(checker->arena, info->field_names, name.text);
        checker->member_count++;
    }
    info->creation = new_static_part(checker, class, BODY_ENUM_CREATION, class->span);
    PUSH(checker->arena, info->static_parts, info->creation);
}

static bool needs_default_constructor(const Checker *checker, const Class *class)
{
    const ClassInfo *info = class->info;
    if (info->constructors.count || class->kind == CLASS_INTERFACE || !info->syntax->name.text)
        return false;
    return !class->native_type || class == checker->object;
}

void class_complete(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    if (info->completion != NOT_STARTED)
        return;
    info->completion = STARTED;
    class_resolve_header(checker, class);
    for (size_t i = 0; i < info->supertypes.count; i++)
        class_complete(checker, info->supertypes.at[i]->class);
    class_expand(checker, class);
    if (info->lacks_parent)
        add_unknown_object_methods(checker, class);

    if (class->kind == CLASS_ENUM)
        add_enum_constants(checker, class);
    if (info->is_inner)
        info->outer_field =
            add_hidden_field(checker, class, "outer$", class->outer->info->self_type);
    for (size_t i = 0; i < info->members.count; i++)
        class_add_member(checker, class, info->members.at[i]);
    if (info->syntax && needs_default_constructor(checker, class))
        add_default_constructor(checker, class);
    info->completion = FINISHED;
}
