/* Looking up classes and fields, and the layout of values. */
#include "reflect.h"

#include "../java/java.h"

#include <ctype.h>

static const struct {
    const drl_type *box;
    size_t size;
} primitives[] = {
    [DRL_KIND_REFERENCE] = {NULL, sizeof(void *)},
    [DRL_KIND_BOOLEAN] = {&drl_boolean_type, sizeof(bool)},
    [DRL_KIND_BYTE] = {&drl_byte_type, sizeof(int8_t)},
    [DRL_KIND_SHORT] = {&drl_short_type, sizeof(int16_t)},
    [DRL_KIND_CHAR] = {&drl_character_type, sizeof(uint16_t)},
    [DRL_KIND_INT] = {&drl_integer_type, sizeof(int32_t)},
    [DRL_KIND_LONG] = {&drl_long_type, sizeof(int64_t)},
    [DRL_KIND_FLOAT] = {&drl_float_type, sizeof(float)},
    [DRL_KIND_DOUBLE] = {&drl_double_type, sizeof(double)},
};

const drl_model_class *drl_model_class_of(const drl_session *session, const drl_type *type)
{
    return drl_table_get(&session->classes_by_type, type);
}

static bool is_separator(char c)
{
    return c == '.' || c == '$';
}

/* How well a name fits a class: 0 if it is not the last parts of its name, and best if it is all.
 */
static int name_fit(const drl_model_class *class, const drl_json *name)
{
    const char *whole = class->type->name;
    size_t size = strlen(whole);
    if (name->size > size || (name->size < size && !is_separator(whole[size - name->size - 1])))
        return 0;
    for (size_t i = 0; i < name->size; i++) {
        char own = whole[size - name->size + i];
        if (own != name->text[i] && !(is_separator(own) && is_separator(name->text[i])))
            return 0;
    }
    if (name->size == size)
        return 3;
    return class->is_library ? 1 : 2;
}

static void refuse_class_name(drl_session *session, const drl_json *name)
{
    const char *last_dot = strrchr(name->text, '.');
    drl_suggestion suggestion = {.wanted = last_dot != NULL ? last_dot + 1 : name->text};
    for (size_t i = 0; i < session->model->class_count; i++)
        drl_suggestion_offer(&suggestion, drl_simple_name(session->model->classes[i].type));
    drl_refuse_name(session, name, "the rule set", "type", &suggestion);
}

static const drl_model_class *best_fitting_class(drl_session *session, const drl_json *name)
{
    const drl_model_class *best = NULL, *rival = NULL;
    int best_fit = 0;
    for (size_t i = 0; i < session->model->class_count; i++) {
        const drl_model_class *class = &session->model->classes[i];
        int fit = name_fit(class, name);
        if (fit > best_fit) {
            best = class;
            best_fit = fit;
            rival = NULL;
        } else if (fit > 0 && fit == best_fit) {
            rival = class;
        }
    }
    if (best_fit == 0)
        refuse_class_name(session, name);
    else if (rival != NULL)
        drl_refuse(session, name->position, "the type '%s' is ambiguous; write '%s' or '%s'",
                   name->text, best->type->name, rival->type->name);
    return rival == NULL ? best : NULL;
}

const drl_model_class *drl_find_class(drl_session *session, const drl_json *name)
{
    if (name->kind != DRL_JSON_STRING) {
        drl_refuse_value(session, name, drl_phrase(session, "\"%s\"", name->key->text),
                         "the name of a type");
        return NULL;
    }
    if (!drl_check_name(session, name))
        return NULL;
    const drl_model_class *class = drl_table_get(&session->classes_by_name, name->text);
    if (class != NULL)
        return class;
    class = best_fitting_class(session, name);
    if (class != NULL)
        drl_table_put(&session->classes_by_name,
                      drl_scratch_copy(&session->lasting, name->text, name->size), class);
    return class;
}

/* A quest's last fields hold the progress of its stages, and their names start with #. */
static size_t shown_field_count(const drl_type *type)
{
    size_t count = type->field_count;
    while (count > 0 && type->fields[count - 1].name[0] == '#')
        count--;
    return count;
}

const drl_field *drl_field_at(const drl_type *type, size_t index)
{
    size_t end = 0;
    for (const drl_type *each = type; each != NULL; each = each->parent)
        end += shown_field_count(each);
    for (; type != NULL && index < end; type = type->parent) {
        end -= shown_field_count(type);
        if (index >= end)
            return &type->fields[index - end];
    }
    return NULL;
}

static bool differ_only_in_first_case(const char *a, const char *b)
{
    return *a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b) &&
           strcmp(a + 1, b + 1) == 0;
}

/* The property `active` may stand on a field `Active` or `isActive`. */
static bool is_behind_property(const char *field, const char *property)
{
    bool has_prefix = strncmp(field, "is", 2) == 0 && isupper((unsigned char)field[2]);
    return !isupper((unsigned char)*property) &&
           differ_only_in_first_case(has_prefix ? field + 2 : field, property);
}

static bool is_writable(drl_session *session, const drl_type *owner, const drl_json *name)
{
    if (!drl_json_is(name, "completedStages") && !drl_json_is(name, "complete"))
        return true;
    const drl_model_class *class = drl_model_class_of(session, owner);
    return class == NULL || !class->is_quest ||
           drl_refuse(session, name->position, "field '%s' of quest %s is read-only", name->text,
                      drl_simple_name(owner));
}

const drl_field *drl_find_field(drl_session *session, const drl_type *type, const drl_json *name)
{
    for (const drl_type *owner = type; owner != NULL; owner = owner->parent) {
        for (size_t i = 0, count = shown_field_count(owner); i < count; i++) {
            if (drl_json_is(name, owner->fields[i].name))
                return is_writable(session, owner, name) ? &owner->fields[i] : NULL;
        }
    }
    drl_suggestion suggestion = {.wanted = name->text};
    const drl_field *field;
    for (size_t i = 0; (field = drl_field_at(type, i)) != NULL; i++) {
        if (is_behind_property(field->name, name->text))
            return field;
        drl_suggestion_offer(&suggestion, field->name);
    }
    drl_refuse_name(session, name, drl_simple_name(type), "field", &suggestion);
    return NULL;
}

drl_field drl_reference_place(const drl_type *type, const drl_arguments *arguments)
{
    return (drl_field){.type = type != NULL ? type : &drl_object_type,
                       .arguments = arguments,
                       .size = sizeof(void *),
                       .kind = DRL_KIND_REFERENCE};
}

drl_field drl_element_place(const drl_field *place, size_t index)
{
    const drl_type *type = place->type;
    const drl_arguments *arguments = place->arguments;
    if (!(type->flags & DRL_TYPE_ARRAY))
        return arguments != NULL
                   ? drl_reference_place(arguments->types[index], arguments->nested[index])
                   : drl_reference_place(NULL, NULL);
    if (type->kind == DRL_KIND_REFERENCE)
        return drl_reference_place(type->details, NULL);
    return (drl_field){.size = (uint8_t)primitives[type->kind].size, .kind = type->kind};
}

bool drl_is_box_type(const drl_type *type)
{
    return type->kind <= DRL_KIND_DOUBLE && primitives[type->kind].box == type;
}

drl_kind drl_primitive_of(const drl_field *place)
{
    if (place->kind != DRL_KIND_REFERENCE && place->kind <= DRL_KIND_DOUBLE)
        return (drl_kind)place->kind;
    return drl_is_box_type(place->type) ? (drl_kind)place->type->kind : DRL_KIND_REFERENCE;
}

size_t drl_primitive_size(drl_kind kind)
{
    return primitives[kind].size;
}

const drl_type *drl_box_type(drl_kind kind)
{
    return primitives[kind].box;
}

typedef union any_integer {
    int8_t one;
    int16_t two;
    int32_t four;
    int64_t eight;
} any_integer;

int64_t drl_load_integer(const void *address, size_t size)
{
    any_integer value;
    if (size == sizeof value.one) {
        memcpy(&value, address, sizeof value.one);
        return (int64_t)value.one;
    }
    if (size == sizeof value.two) {
        memcpy(&value, address, sizeof value.two);
        return value.two;
    }
    if (size == sizeof value.four) {
        memcpy(&value, address, sizeof value.four);
        return value.four;
    }
    memcpy(&value, address, sizeof value.eight);
    return value.eight;
}

void drl_save_integer(void *address, size_t size, int64_t value)
{
    any_integer narrowed = {.eight = value};
    /* A copy of a constant size needs no call. */
    if (size == sizeof narrowed.one) {
        narrowed.one = (int8_t)value;
        memcpy(address, &narrowed, sizeof narrowed.one);
    } else if (size == sizeof narrowed.two) {
        narrowed.two = (int16_t)value;
        memcpy(address, &narrowed, sizeof narrowed.two);
    } else if (size == sizeof narrowed.four) {
        narrowed.four = (int32_t)value;
        memcpy(address, &narrowed, sizeof narrowed.four);
    } else {
        memcpy(address, &narrowed, sizeof narrowed.eight);
    }
}
