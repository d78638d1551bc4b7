/* An object as JSON of bounded size. */
#include "outline.h"

#include "../java/java.h"
#include "reflect.h"
#include "write.h"

/* Whether it is written without going into other objects. */
static bool is_leaf_value(const void *object)
{
    if (object == NULL || drl_is_instance(object, &drl_enum_type))
        return true;
    const drl_type *type = drl_type_of(object);
    return drl_field_at(type, 0) == NULL && !drl_is_iterable(object) &&
           !(type->flags & DRL_TYPE_MAP);
}

static void write_outline(drl_session *session, drl_buffer *out, const void *object, bool is_inner)
{
    const char *id = object != NULL ? drl_names_id(&session->names, object) : NULL;
    if (id != NULL && is_inner) {
        drl_buffer_add(out, "{\"@ref\": ");
        drl_json_add_text(out, id);
        drl_buffer_add_char(out, '}');
        return;
    }
    if (is_leaf_value(object)) {
        drl_write_object(session, out, object);
        return;
    }
    const drl_type *type = drl_type_of(object);
    drl_buffer_add(out, "{\"@type\": ");
    drl_json_add_text(out, (type->flags & DRL_TYPE_ARRAY) ? "array" : drl_simple_name(type));
    if (id != NULL) {
        drl_buffer_add(out, ", \"@id\": ");
        drl_json_add_text(out, id);
    }
    if (drl_is_iterable(object) || (type->flags & DRL_TYPE_MAP))
        drl_buffer_printf(out, ", \"@size\": %zu",
                          (type->flags & DRL_TYPE_MAP)     ? drl_map_size(object)
                          : (type->flags & DRL_TYPE_ARRAY) ? drl_array_size(object)
                                                           : drl_list_size(object));
    const drl_field *field = NULL;
    for (size_t i = 0; (field = drl_field_at(type, i)) != NULL; i++) {
        const void *held = NULL;
        if (field->kind == DRL_KIND_REFERENCE)
            memcpy((void *)&held, (const char *)object + field->offset, sizeof held);
        if (is_inner && !is_leaf_value(held))
            continue;
        drl_buffer_printf(out, ", \"%s\": ", field->name);
        if (held != NULL)
            write_outline(session, out, held, true);
        else
            drl_write_field(session, out, field, object);
    }
    drl_buffer_add_char(out, '}');
}

void drl_write_outline(drl_session *session, drl_buffer *out, const void *object)
{
    write_outline(session, out, object, false);
}
