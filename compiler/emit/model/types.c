/* The C types of the core's types: a struct for each class, and a C enum for each enum. */
#include "emit/model/model.h"

static const struct {
    const char *c_type, *box_word;
} primitives[] = {
    [TYPE_VOID] = {"void", NULL},
    [TYPE_BOOLEAN] = {"bool", "boolean"},
    [TYPE_BYTE] = {"int8_t", "byte"},
    [TYPE_SHORT] = {"int16_t", "short"},
    [TYPE_CHAR] = {"uint16_t", "character"},
    [TYPE_INT] = {"int32_t", "integer"},
    [TYPE_LONG] = {"int64_t", "long"},
    [TYPE_FLOAT] = {"float", "float"},
    [TYPE_DOUBLE] = {"double", "double"},
    [TYPE_NULL] = {"const void *", NULL},
};

const char *box_word(TypeKind kind)
{
    return primitives[kind].box_word;
}

bool is_pointer_type(const Type *type)
{
    return type_is_reference(type) && !type_is_box(type) && !type_is_enum(type);
}

const char *c_type(Emitter *emitter, const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return "const drl_array *";
    if (type->class == NULL)
        return primitives[type->kind].c_type;
    const char *name = class_name(emitter, type->class);
    if (!is_pointer_type(type))
        return name;
    ClassSymbols *symbols = symbols_of(emitter, type->class);
    if (symbols->pointer == NULL)
        symbols->pointer = arena_printf(emitter->arena, "const %s *", name);
    return symbols->pointer;
}

static bool is_among(const char *word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (string_equals(word, words[i]))
            return true;
    }
    return false;
}

const char *c_public_type(Emitter *emitter, const Type *type)
{
    static const char *const in_drl2c_h[] = {"char",    "drl_list",    "drl_set", "drl_collection",
                                             "drl_map", "drl_decimal", "drl_time"};
    const Class *class = type->class;
    bool is_visible =
        class == NULL || !is_pointer_type(type) ||
        (is_native(class) ? is_among(class->native_type, in_drl2c_h, COUNT_OF(in_drl2c_h))
                          : symbols_of(emitter, class)->is_public);
    return is_visible ? c_type(emitter, type) : "const void *";
}

bool is_same_c_type(const char *a, const char *b)
{
    static const char *const synonyms[] = {"const drl_list *", "const drl_set *",
                                           "const drl_collection *"};
    return string_equals(a, b) ||
           (is_among(a, synonyms, COUNT_OF(synonyms)) && is_among(b, synonyms, COUNT_OF(synonyms)));
}

CExpr *c_zero(Emitter *emitter, const Type *type)
{
    Arena *arena = emitter->arena;
    if (type_is_enum(type))
        return c_constant(emitter, type->class, NULL);
    if (type_is_box(type))
        return c_compound(arena, c_type(emitter, type),
                          C_LIST(arena, c_bool(arena, false), c_integer(arena, 0)));
    switch (type->kind) {
    case TYPE_VOID:
        return NULL;
    case TYPE_BOOLEAN:
        return c_bool(arena, false);
    case TYPE_FLOAT:
        return c_literal(arena, "0.0f");
    case TYPE_DOUBLE:
        return c_literal(arena, "0.0");
    default:
        return type_is_reference(type) ? c_null(arena) : c_integer(arena, 0);
    }
}

/* " extends Room implements Lit", without the library's types. */
static const char *supertypes_text(Arena *arena, const Class *class)
{
    Text text = {.arena = arena};
    if (class->parent != NULL && class->parent->origin != ORIGIN_LIBRARY)
        text_printf(&text, " extends %s", class->parent->name);
    const char *joint = class->kind == CLASS_INTERFACE ? " extends " : " implements ";
    for (size_t i = 0; i < class->interfaces.count; i++) {
        if (class->interfaces.at[i]->origin == ORIGIN_LIBRARY)
            continue;
        text_printf(&text, "%s%s", joint, class->interfaces.at[i]->name);
        joint = ", ";
    }
    return text_string(&text);
}

static const char *class_comment(Emitter *emitter, const Class *class, const char *remark)
{
    const char *kind = class->kind == CLASS_INTERFACE ? "interface"
                       : class->kind == CLASS_ENUM    ? "enum"
                                                      : "class";
    if (class->origin == ORIGIN_GENERATED)
        return quote_source(emitter, class->span, class->name, (Span){0});
    if (class->origin == ORIGIN_DECLARED)
        kind = class->quest != NULL             ? "quest"
               : class->kind == CLASS_INTERFACE ? "declare interface"
                                                : "declare";
    const char *title = arena_printf(emitter->arena, "%s %s%s%s", kind, class->qualified_name,
                                     supertypes_text(emitter->arena, class), remark);
    return quote_source(emitter, class->span, title, (Span){0});
}

/* Enums */

static const char *name_constant(Emitter *emitter, const Class *class, const char *name, Span span)
{
    Arena *arena = emitter->arena;
    const char *hint =
        arena_printf(arena, "%s_%s", nested_name(emitter, class), c_spelling(arena, name));
    if (!symbols_of(emitter, class)->is_public)
        return name_private(emitter->names, hint);
    const char *owner = arena_printf(arena, "constant '%s.%s'", class->qualified_name, name);
    return name_public(emitter->names, hint, owner, span);
}

static void emit_enum(Emitter *emitter, ClassSymbols *symbols)
{
    const Class *class = symbols->class;
    Arena *arena = emitter->arena;
    PUSH(arena, symbols->constants, name_constant(emitter, class, "null", class->span));
    for (size_t i = 0; i < class->constants.count; i++) {
        const EnumConstant *constant = class->constants.at[i];
        PUSH(arena, symbols->constants,
             name_constant(emitter, class, constant->name, constant->span));
    }
    CMembers constants = {0};
    for (size_t i = 0; i < symbols->constants.count; i++)
        PUSH(arena, constants, (CMember){.name = symbols->constants.at[i]});
    unit_add_enum(emitter->unit, symbols->is_public ? HEADER_ENUMS : SOURCE_TYPES, symbols->name,
                  constants)
        ->comment = class_comment(emitter, class, "");
}

CExpr *c_constant(Emitter *emitter, const Class *class, const EnumConstant *constant)
{
    class_name(emitter, class);
    size_t value = constant != NULL ? constant->ordinal + 1 : 0;
    CExpr *name = c_name(emitter->arena, symbols_of(emitter, class)->constants.at[value]);
    name->is_known = true;
    name->known = (int64_t)value;
    return name;
}

/* Structs */

static bool embeds_parent(const Class *class)
{
    const Class *parent = class->parent;
    return parent != NULL && !(is_native(parent) && string_equals(parent->native_type, "void"));
}

static const char *member_hint(Emitter *emitter, const Field *field)
{
    return field->is_hidden ? arena_printf(emitter->arena, "stage_%s", field->name + 1)
                            : field->name;
}

static void name_fields(Emitter *emitter, const Class *class)
{
    MemberNames members = {0};
    if (embeds_parent(class))
        name_member(emitter->names, &members, "base");
    for (size_t i = 0; i < class->fields.count; i++) {
        const Field *field = class->fields.at[i];
        if (!field->is_static)
            map_put_pointer(emitter->arena, &emitter->symbols->fields, field,
                            name_member(emitter->names, &members, member_hint(emitter, field)));
    }
}

const char *field_name(Emitter *emitter, const Field *field)
{
    if (map_get_pointer(&emitter->symbols->fields, field) == NULL) {
        if (field->class == NULL || field->is_static)
            statics_name(emitter);
        else
            name_fields(emitter, field->class);
    }
    return map_get_pointer(&emitter->symbols->fields, field);
}

const char *member_type(Emitter *emitter, const Field *field)
{
    bool is_public =
        field->class != NULL && !field->is_static && symbols_of(emitter, field->class)->is_public;
    return (is_public ? c_public_type : c_type)(emitter, field->type);
}

CMember member_for(Emitter *emitter, const Field *field)
{
    const char *type = member_type(emitter, field);
    bool is_vague = field->type->kind == TYPE_ARRAY || field->type->arguments.count > 0 ||
                    string_equals(type, "const void *");
    const char *comment = is_vague ? type_text(emitter->arena, field->type) : NULL;
    if (field->is_hidden)
        comment = "the engine's own: 1 when prepared, 2 when done";
    return (CMember){.type = type, .name = field_name(emitter, field), .comment = comment};
}

static void emit_struct(Emitter *emitter, const void *subject, const char *name)
{
    const Class *class = subject;
    Section section = symbols_of(emitter, class)->is_public ? HEADER_STRUCTS : SOURCE_TYPES;
    if (class->is_callbacks) {
        emit_callbacks_struct(emitter, class, name);
        return;
    }
    if (class->kind == CLASS_INTERFACE) {
        unit_add(emitter->unit, ITEM_OPAQUE, section, name)->comment =
            class_comment(emitter, class, "");
        return;
    }
    CMembers members = {0};
    if (embeds_parent(class))
        PUSH(emitter->arena, members,
             (CMember){.type = class_name(emitter, class->parent), .name = "base"});
    for (size_t i = 0; i < class->fields.count; i++) {
        if (!class->fields.at[i]->is_static)
            PUSH(emitter->arena, members, member_for(emitter, class->fields.at[i]));
    }
    unit_add_struct(emitter->unit, section, name, members)->comment =
        class_comment(emitter, class, class->is_abstract ? " (abstract)" : "");
}

const char *class_name(Emitter *emitter, const Class *class)
{
    if (is_native(class))
        return class->native_type;
    ClassSymbols *symbols = symbols_of(emitter, class);
    if (symbols->name != NULL)
        return symbols->name;
    const char *hint = nested_name(emitter, class);
    symbols->name = symbols->is_public ? name_public(emitter->names, hint,
                                                     class_title(emitter, class), class->span)
                                       : name_private(emitter->names, hint);
    if (class->kind == CLASS_ENUM)
        emit_enum(emitter, symbols);
    else
        add_job(emitter, (Job){emit_struct, class, symbols->name});
    return symbols->name;
}

void emit_public_types(Emitter *emitter)
{
    ClassList classes = emitter->symbols->public_classes;
    for (size_t i = 0; i < classes.count; i++)
        class_name(emitter, classes.at[i]);
}

static bool is_far_below(const Class *class, const Class *ancestor)
{
    enum {
        MOST_BASES = 6
    };
    for (int bases = 0; class != ancestor && bases < MOST_BASES; bases++)
        class = class->parent;
    return class != ancestor;
}

CExpr *c_field(Emitter *emitter, CExpr *object, const Class *class, const Field *field)
{
    Arena *arena = arena_scratch(emitter->arena);
    /* Each struct starts with its base, so one cast stands for a long row of them. */
    if (is_far_below(class, field->class) && !is_native(field->class)) {
        object = c_cast(arena, c_type(emitter, field->class->type), object);
        class = field->class;
    }
    for (; class != field->class; class = class->parent)
        object = c_address(arena, c_arrow(arena, object, "base"));
    return c_arrow(arena, object, field_name(emitter, field));
}
