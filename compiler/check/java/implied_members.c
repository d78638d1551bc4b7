/* The members that records, enums and exceptions have without writing them, as Java source. */
#include "check/java/model.h"

bool declares_method(const Class *class, const char *name, size_t parameter_count)
{
    AstMembers members = class->info->members;
    for (size_t i = 0; i < members.count; i++)
        if (members.at[i]->kind == AST_MEMBER_METHOD &&
            members.at[i]->method->parameters.count == parameter_count &&
            string_equals(members.at[i]->method->name.text, name))
            return true;
    return false;
}

void add_unknown_object_methods(Checker *checker, Class *class)
{
    if (!declares_method(class, "toString", 0))
        class_add_source(checker, class,
                         "java.lang.String toString() { return super.toString(); }");
    if (!declares_method(class, "hashCode", 0))
        class_add_source(checker, class, "int hashCode() { return super.hashCode(); }");
    if (!declares_method(class, "equals", 1))
        class_add_source(checker, class,
                         "boolean equals(java.lang.Object o) { return super.equals(o); }");
}

/* ---- Records ---- */

static bool has_canonical_constructor(Arena *arena, const Class *class)
{
    AstMembers members = class->info->members;
    const char *wanted = parameters_text(arena, class->info->syntax->components, true);
    for (size_t i = 0; i < members.count; i++)
        if (members.at[i]->kind == AST_MEMBER_CONSTRUCTOR &&
            (members.at[i]->method->is_compact ||
             string_equals(parameters_text(arena, members.at[i]->method->parameters, true),
                           wanted)))
            return true;
    return false;
}

static void write_record_object_methods(Text *text, const Class *class)
{
    Arena *arena = text->arena;
    AstVariables components = class->info->syntax->components;
    Text shown = {.arena = arena}, equal = {.arena = arena}, hashed = {.arena = arena};
    for (size_t i = 0; i < components.count; i++) {
        const AstType *type = components.at[i]->type;
        const char *name = components.at[i]->name.text;
        const char *own = arena_printf(arena, "this.%s", name);
        text_printf(&shown, " + \"%s%s=\" + %s", i ? ", " : "", name, own);
        text_printf(&equal, " && %s",
                    equality_text(arena, type, own, arena_printf(arena, "other.%s", name)));
        text_printf(&hashed, "hash = hash * 31 + %s; ", hash_text(arena, type, own));
    }
    if (!declares_method(class, "toString", 0))
        text_printf(text, "public java.lang.String toString() { return \"%s[\"%s + \"]\"; }\n",
                    class->name, text_string(&shown));
    if (!declares_method(class, "equals", 1))
        text_printf(text,
                    "public boolean equals(java.lang.Object object) {"
                    " if (!(object instanceof %s)) return false;"
                    " %s other = (%s) object; return true%s; }\n",
                    class->name, class->name, class->name, text_string(&equal));
    if (!declares_method(class, "hashCode", 0))
        text_printf(text, "public int hashCode() { int hash = 0; %sreturn hash; }\n",
                    text_string(&hashed));
}

static void add_record_members(Checker *checker, Class *class)
{
    Arena *arena = checker->arena;
    AstVariables components = class->info->syntax->components;
    Text text = {.arena = arena};
    for (size_t i = 0; i < components.count; i++) {
        AstMember *member = NEW(arena, AstMember);
        member->kind = AST_MEMBER_FIELD;
        member->field = arena_copy(arena, components.at[i], sizeof(AstVariable));
        member->field->modifiers.flags |= AST_PRIVATE | AST_FINAL;
        PUSH(arena, class->info->members, member);
        const char *name = member->field->name.text;
        if (!declares_method(class, name, 0))
            text_printf(&text, "public %s %s() { return this.%s; }\n",
                        ast_type_text(arena, member->field->type), name, name);
    }
    if (!has_canonical_constructor(arena, class)) {
        AstMember *member = NEW(arena, AstMember);
        member->kind = AST_MEMBER_CONSTRUCTOR;
        member->method = NEW(arena, AstMethod);
        *member->method =
            (AstMethod){.span = class->span, .name = class->info->syntax->name, .is_compact = true};
        PUSH(arena, class->info->members, member);
    }
    write_record_object_methods(&text, class);
    class_add_source(checker, class, text_string(&text));
}

/* ---- Enums ---- */

static void write_enum_lookups(Text *text, const Class *class)
{
    AstEnumConstants constants = class->info->syntax->constants;
    text_printf(text, "public static %s[] values() { return new %s[] {", class->name, class->name);
    for (size_t i = 0; i < constants.count; i++)
        text_printf(text, "%s, ", constants.at[i].name.text);
    text_printf(text, "}; }\npublic static %s valueOf(java.lang.String name) { switch (name) {",
                class->name);
    for (size_t i = 0; i < constants.count; i++)
        text_printf(text, " case \"%s\": return %s.%s;", constants.at[i].name.text, class->name,
                    constants.at[i].name.text);
    text_printf(
        text,
        " } throw new java.lang.IllegalArgumentException(\"No enum constant %s.\" + name); }\n",
        class->qualified_name);
}

/* A method that some of an enum's constants have a body for. Each of those becomes a private method
 * of the enum, and the method itself a switch among them. */
typedef struct Dispatch {
    const AstMethod *signature;
    Strings constants;
} Dispatch;

typedef VEC(Dispatch) Dispatches;

static bool same_signature(Arena *arena, const AstMethod *a, const AstMethod *b)
{
    if (!string_equals(a->name.text, b->name.text) || a->parameters.count != b->parameters.count)
        return false;
    for (size_t i = 0; i < a->parameters.count; i++)
        if (!string_equals(ast_type_text(arena, a->parameters.at[i]->type),
                           ast_type_text(arena, b->parameters.at[i]->type)))
            return false;
    return true;
}

static AstMember *renamed_method(Arena *arena, const AstMember *member, const char *suffix)
{
    AstMember *copy = arena_copy(arena, member, sizeof *member);
    copy->method = arena_copy(arena, member->method, sizeof *member->method);
    copy->method->name.text = arena_printf(arena, "%s_%s", member->method->name.text, suffix);
    copy->method->modifiers.flags = AST_PRIVATE;
    return copy;
}

static void hoist_constant_method(Arena *arena, Class *class, const char *constant,
                                  const AstMember *member, Dispatches *dispatches)
{
    size_t at = 0;
    while (at < dispatches->count &&
           !same_signature(arena, dispatches->at[at].signature, member->method))
        at++;
    if (at == dispatches->count)
        PUSH(arena, *dispatches, (Dispatch){.signature = member->method});
    PUSH(arena, dispatches->at[at].constants, constant);
    PUSH(arena, class->info->members, renamed_method(arena, member, constant));
}

/* Sets aside the enum's own method, for the other constants. Gives its new name, or NULL. */
static const char *take_fallback(Arena *arena, Class *class, const AstMethod *signature)
{
    AstMembers members = class->info->members;
    for (size_t i = 0; i < members.count; i++)
        if (members.at[i]->kind == AST_MEMBER_METHOD &&
            same_signature(arena, members.at[i]->method, signature)) {
            members.at[i] = renamed_method(arena, members.at[i], "default");
            return members.at[i]->method->name.text;
        }
    return NULL;
}

static void write_dispatch(Text *text, Class *class, const Dispatch *dispatch)
{
    Arena *arena = text->arena;
    const AstMethod *signature = dispatch->signature;
    const char *name = signature->name.text;
    const char *arguments = parameters_text(arena, signature->parameters, false);
    bool is_void = ast_primitive_kind(signature->result) == TYPE_VOID;
    const char *before = is_void ? "" : "return ", *after = is_void ? " return;" : "";
    bool is_covered = dispatch->constants.count == class->info->syntax->constants.count;
    const char *fallback = take_fallback(arena, class, signature);

    text_printf(text, "public %s %s(%s) { switch (this) {", ast_type_text(arena, signature->result),
                name, parameters_text(arena, signature->parameters, true));
    for (size_t i = 0; i < dispatch->constants.count; i++) {
        const char *constant = dispatch->constants.at[i];
        if (is_covered && i + 1 == dispatch->constants.count)
            text_add(text, " default:");
        else
            text_printf(text, " case %s:", constant);
        text_printf(text, " %s%s_%s(%s);%s", before, name, constant, arguments, after);
    }
    if (!is_covered && fallback)
        text_printf(text, " default: %s%s(%s);", before, fallback, arguments);
    else if (!is_covered && (signature->modifiers.flags & AST_PUBLIC))
        text_printf(text, " default: %ssuper.%s(%s);", before, name, arguments);
    else if (!is_covered)
        text_add(text, " default: throw new java.lang.IllegalStateException();");
    text_add(text, " } }\n");
}

static void add_enum_members(Checker *checker, Class *class)
{
    Text text = {.arena = checker->arena};
    Dispatches dispatches = {0};
    AstEnumConstants constants = class->info->syntax->constants;
    for (size_t i = 0; i < constants.count; i++) {
        const AstClass *body = constants.at[i].body;
        for (size_t j = 0; body && j < body->members.count; j++)
            if (body->members.at[j]->kind == AST_MEMBER_METHOD)
                hoist_constant_method(checker->arena, class, constants.at[i].name.text,
                                      body->members.at[j], &dispatches);
            else
                class->info->unsupported_constant = &constants.at[i];
    }
    for (size_t i = 0; i < dispatches.count; i++)
        write_dispatch(&text, class, &dispatches.at[i]);
    write_enum_lookups(&text, class);
    class_add_source(checker, class, text_string(&text));
}

/* ---- Exceptions ---- */

/* The runtime's toString() reads the stored message, where Java's asks the object for it. */
static bool needs_throwable_text(Checker *checker, Class *class)
{
    if (class->origin != ORIGIN_JAVA || !class_has_ancestor(class, "java.lang.Throwable") ||
        !(declares_method(class, "getMessage", 0) ||
          declares_method(class, "getLocalizedMessage", 0)))
        return false;
    for (; class && class->origin == ORIGIN_JAVA; class = class->parent) {
        class_expand(checker, class);
        if (declares_method(class, "toString", 0))
            return false;
    }
    return true;
}

static void add_throwable_text(Checker *checker, Class *class)
{
    class_add_source(checker, class,
                     "public java.lang.String toString() {"
                     " java.lang.String name = getClass().getName(), text = getLocalizedMessage();"
                     " return text == null ? name : name + \": \" + text; }");
}

void add_implied_members(Checker *checker, Class *class)
{
    if (class->kind == CLASS_RECORD)
        add_record_members(checker, class);
    else if (class->kind == CLASS_ENUM)
        add_enum_members(checker, class);
    else if (needs_throwable_text(checker, class))
        add_throwable_text(checker, class);
}
