/* Reading a value into a place: scalars, enums, arrays, collections and maps. */
#include "read.h"

#include "../java/java.h"
#include "reflect.h"
#include "scalars.h"

static const char *purpose_text(drl_reader *reader, drl_purpose purpose)
{
    const char *text = purpose.role;
    if (purpose.name != NULL)
        text = drl_phrase(reader->session, "%s '%s'", text, purpose.name);
    const char *owner =
        purpose.whole != NULL ? purpose_text(reader, *purpose.whole) : purpose.owner;
    return owner != NULL ? drl_phrase(reader->session, "%s of %s", text, owner) : text;
}

bool drl_refuse_for(drl_reader *reader, const drl_json *json, drl_purpose purpose,
                    const char *wanted)
{
    return drl_refuse_value(reader->session, json, purpose_text(reader, purpose), wanted);
}

static const void *refuse_misfit(drl_reader *reader, const drl_json *json, const drl_type *type,
                                 drl_purpose purpose)
{
    const char *wanted;
    if (type == &drl_string_type)
        wanted = "a string";
    else if ((type->flags & DRL_TYPE_ARRAY) || drl_is_subtype(type, &drl_iterable_type))
        wanted = "an array";
    else if (type->flags & DRL_TYPE_ENUM)
        wanted = drl_phrase(reader->session, "the name of a constant of %s", drl_simple_name(type));
    else
        wanted = drl_phrase(reader->session, "a value of type %s", drl_simple_name(type));
    if (json->kind == DRL_JSON_STRING &&
        drl_names_object(&reader->session->names, json->text) != NULL)
        wanted = drl_phrase(reader->session, "%s, such as {\"@ref\": \"%s\"}", wanted, json->text);
    drl_refuse_for(reader, json, purpose, wanted);
    return NULL;
}

static bool read_primitive(drl_reader *reader, const drl_json *json, drl_kind kind,
                           drl_purpose purpose, void *out)
{
    const char *wanted = drl_read_primitive(json, kind, out);
    return wanted == NULL || drl_refuse_for(reader, json, purpose, wanted);
}

static const void *read_box(drl_reader *reader, const drl_json *json, drl_kind kind,
                            drl_purpose purpose)
{
    void *box = drl_new_object(reader->engine, drl_box_type(kind));
    return box != NULL && read_primitive(reader, json, kind, purpose, box) ? box : NULL;
}

/* The C value of a constant; 0 on failure. */
static int read_constant(drl_reader *reader, const drl_json *json, const drl_type *type,
                         drl_purpose purpose)
{
    if (json->kind != DRL_JSON_STRING) {
        refuse_misfit(reader, json, type, purpose);
        return 0;
    }
    if (!drl_check_name(reader->session, json))
        return 0;
    for (int value = 1; value <= type->constant_count; value++) {
        if (drl_json_is(json, drl_enum_name(drl_enum_object(type, value))))
            return value;
    }
    drl_suggestion suggestion = {.wanted = json->text};
    for (int value = 1; value <= type->constant_count; value++)
        drl_suggestion_offer(&suggestion, drl_enum_name(drl_enum_object(type, value)));
    drl_refuse_name(reader->session, json, drl_simple_name(type), "constant", &suggestion);
    return 0;
}

static const void *read_enum_object(drl_reader *reader, const drl_json *json, const drl_type *type,
                                    drl_purpose purpose)
{
    const drl_model_class *class = drl_model_class_of(reader->session, type);
    int value = read_constant(reader, json, type, purpose);
    if (value != 0 && class != NULL && class->constant != NULL)
        return class->constant(reader->engine, value);
    return drl_enum_object(type, value);
}

static const void *read_text_form(drl_reader *reader, const drl_json *json,
                                  const drl_model_class *class, drl_purpose purpose)
{
    drl_engine *engine = reader->engine;
    const char *text = drl_string_of(engine, json->text, json->size);
    const void *object = text != NULL ? class->parse(engine, text) : NULL;
    if (engine->fault.exception != NULL) {
        drl_drop_fault(engine, &engine->fault);
        drl_refuse_for(reader, json, purpose,
                       drl_phrase(reader->session, "a %s, as in \"%s\"",
                                  drl_simple_name(class->type), class->example));
        return NULL;
    }
    return object;
}

static const void *read_scalar(drl_reader *reader, const drl_json *json, const drl_type *type,
                               drl_purpose purpose)
{
    drl_kind kind = drl_natural_kind(json);
    if (kind == DRL_KIND_REFERENCE && drl_is_subtype(&drl_string_type, type))
        return drl_string_of(reader->engine, json->text, json->size);
    drl_json unquoted = drl_unquoted(json);
    kind = drl_natural_kind(&unquoted);
    if (kind != DRL_KIND_REFERENCE && drl_is_subtype(drl_box_type(kind), type))
        return read_box(reader, json, kind, purpose);

    const drl_model_class *class = drl_model_class_of(reader->session, type);
    if (class != NULL && class->parse != NULL)
        return read_text_form(reader, json, class, purpose);
    return refuse_misfit(reader, json, type, purpose);
}

static const void *read_wrapper(drl_reader *reader, const drl_json *json, const drl_type *type,
                                drl_purpose purpose)
{
    drl_value value;
    if (!drl_read(reader, json, type->fields, purpose, &value))
        return NULL;
    const void *wrapper = drl_new_object(reader->engine, type);
    if (wrapper != NULL)
        drl_assign(reader->engine, wrapper, type->fields, &value);
    return wrapper;
}

static drl_purpose part_of(const char *role, const drl_purpose *whole)
{
    return (drl_purpose){role, NULL, NULL, whole};
}

static const void *read_array(drl_reader *reader, const drl_json *json, const drl_field *place,
                              drl_purpose purpose)
{
    drl_array *array = drl_new_array(reader->engine, place->type, (int32_t)json->size);
    if (array == NULL)
        return NULL;
    drl_field element = drl_element_place(place, 0);
    char *at = DRL_ELEMENTS(char, array);
    for (const drl_json *each = json->first; each != NULL; each = each->next, at += element.size) {
        drl_value value;
        if (!drl_read(reader, each, &element, part_of("an element", &purpose), &value))
            return NULL;
        if (element.kind == DRL_KIND_REFERENCE)
            drl_init_reference(at, value.reference);
        else
            memcpy(at, &value, element.size);
    }
    return array;
}

static const void *read_collection(drl_reader *reader, const drl_json *json, const drl_field *place,
                                   drl_purpose purpose)
{
    drl_engine *engine = reader->engine;
    drl_collection *collection = drl_is_subtype(&drl_array_list_type, place->type)
                                     ? drl_new_array_list(engine)
                                     : drl_new_collection(engine, place->type);
    if (collection == NULL)
        return drl_faulted(engine) ? NULL : refuse_misfit(reader, json, place->type, purpose);
    drl_field element = drl_element_place(place, 0);
    for (const drl_json *each = json->first; each != NULL; each = each->next) {
        drl_value value;
        if (!drl_read(reader, each, &element, part_of("an element", &purpose), &value))
            return NULL;
        drl_collection_add(engine, collection, value.reference);
    }
    return collection;
}

static const void *refuse_repeated_key(drl_reader *reader, const drl_json *key, drl_purpose purpose)
{
    drl_refuse(reader->session, key->position,
               "%s is given twice: ", purpose_text(reader, purpose));
    drl_json_describe(&reader->session->problem.text, key);
    return NULL;
}

static const void *read_map(drl_reader *reader, const drl_json *json, const drl_field *place,
                            drl_purpose purpose)
{
    drl_engine *engine = reader->engine;
    drl_map *map = drl_new_map(engine, place->type == &drl_object_type ? &drl_linked_hash_map_type
                                                                       : place->type);
    if (map == NULL)
        return drl_faulted(engine) ? NULL : refuse_misfit(reader, json, place->type, purpose);
    drl_field key_place = drl_element_place(place, 0), value_place = drl_element_place(place, 1);
    drl_purpose for_key = part_of("a key", &purpose), for_value = part_of("a value", &purpose);
    for (const drl_json *each = json->first; each != NULL; each = each->next) {
        bool is_pair = json->kind == DRL_JSON_ARRAY;
        if (is_pair && (each->kind != DRL_JSON_ARRAY || each->size != 2)) {
            drl_refuse_for(reader, each, part_of("an entry", &purpose), "a [key, value] pair");
            return NULL;
        }
        const drl_json *written_key = is_pair ? each->first : each->key;
        drl_value key, value;
        if (!drl_read(reader, written_key, &key_place, for_key, &key) ||
            !drl_read(reader, is_pair ? each->first->next : each, &value_place, for_value, &value))
            return NULL;
        size_t size = drl_map_size(map);
        drl_map_store(engine, map, key.reference, value.reference);
        if (!drl_faulted(engine) && drl_map_size(map) == size)
            return refuse_repeated_key(reader, written_key, for_key);
    }
    return map;
}

/* The JSON is not null. */
static const void *read_reference(drl_reader *reader, const drl_json *json, const drl_field *place,
                                  drl_purpose purpose)
{
    const drl_type *type = place->type;
    bool is_map = drl_is_subtype(type, &drl_map_type);
    if (drl_is_box_type(type))
        return read_box(reader, json, (drl_kind)type->kind, purpose);
    if (type->flags & DRL_TYPE_ENUM)
        return read_enum_object(reader, json, type, purpose);
    const drl_model_class *class = drl_model_class_of(reader->session, type);
    if (class != NULL && class->is_wrapper && class->can_be_made &&
        drl_peek_type(reader, json) != type)
        return read_wrapper(reader, json, type, purpose);
    if (json->kind < DRL_JSON_ARRAY)
        return read_scalar(reader, json, type, purpose);
    if (json->kind == DRL_JSON_ARRAY) {
        if (is_map)
            return read_map(reader, json, place, purpose);
        return (type->flags & DRL_TYPE_ARRAY) ? read_array(reader, json, place, purpose)
                                              : read_collection(reader, json, place, purpose);
    }
    if (drl_json_member(json, "@ref") == NULL && drl_json_member(json, "@type") == NULL) {
        if (is_map || (type == &drl_object_type && drl_json_member(json, "@id") == NULL))
            return read_map(reader, json, place, purpose);
        if (class == NULL || (class->is_library && !class->can_be_made && type != &drl_object_type))
            return refuse_misfit(reader, json, type, purpose);
    }
    return drl_read_instance(reader, json, type, purpose);
}

static bool read_boxed(drl_reader *reader, const drl_json *json, const drl_field *place,
                       drl_purpose purpose, drl_value *value)
{
    drl_kind kind = drl_primitive_of(place);
    drl_save_integer(value, sizeof(bool), true);
    return read_primitive(reader, json, kind, purpose,
                          (char *)value + place->size - drl_primitive_size(kind));
}

bool drl_read(drl_reader *reader, const drl_json *json, const drl_field *place, drl_purpose purpose,
              drl_value *value)
{
    memset(value, 0, sizeof *value);
    if (drl_faulted(reader->engine))
        return false;
    reader->current = json;
    if (place->kind != DRL_KIND_REFERENCE && place->kind <= DRL_KIND_DOUBLE)
        return read_primitive(reader, json, (drl_kind)place->kind, purpose, value);
    if (json->kind == DRL_JSON_NULL)
        return true;
    if (place->kind == DRL_KIND_BOXED)
        return read_boxed(reader, json, place, purpose, value);
    if (place->kind == DRL_KIND_ENUM) {
        int constant = read_constant(reader, json, place->type, purpose);
        drl_save_integer(value, place->size, constant);
        return constant != 0;
    }
    reader->depth++;
    value->reference = read_reference(reader, json, place, purpose);
    reader->depth--;
    return value->reference != NULL && !drl_faulted(reader->engine);
}

const void *drl_read_fact(drl_reader *reader, const drl_json *json)
{
    drl_purpose purpose = {.role = "a fact"};
    drl_field place = drl_reference_place(NULL, NULL);
    drl_value fact;
    if (json->kind == DRL_JSON_NULL) {
        drl_refuse_for(reader, json, purpose, "a value");
        return NULL;
    }
    /* Read as a map, an object whose type was forgotten would silently match nothing. */
    if (json->kind == DRL_JSON_OBJECT)
        return drl_read_instance(reader, json, &drl_object_type, purpose);
    return drl_read(reader, json, &place, purpose, &fact) ? fact.reference : NULL;
}

void drl_assign(drl_engine *engine, const void *owner, const drl_field *field,
                const drl_value *value)
{
    char *place = (char *)owner + field->offset;
    if (field->kind == DRL_KIND_REFERENCE) {
        drl_store_reference(engine, owner, place, value->reference);
    } else if (drl_may_write(engine, owner, place, field->size)) {
        if (field->size == sizeof(int32_t)) /* a copy of a constant size needs no call */
            memcpy(place, value, sizeof(int32_t));
        else
            memcpy(place, value, field->size);
    }
}
