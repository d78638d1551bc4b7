/* The writer keeps its own stack, since a chain of objects may be as long as memory allows. */
#include "write.h"

#include "../java/field.h"
#include "../java/java.h"
#include "audited_heap.h"
#include "captions.h"
#include "reflect.h"
#include "scalars.h"

/* Shared objects are written at each use, so a small graph can ask for an endless reply. */
#define MAX_WRITTEN_BYTES ((size_t)1 << 30)

typedef enum container_shape {
    SHAPE_FIELDS,
    SHAPE_ELEMENTS,
    SHAPE_MEMBERS, /* a map as a JSON object */
    SHAPE_PAIRS,   /* a map as an array of [key, value] */
    SHAPE_WRAPPER  /* its one field, bare */
} container_shape;

static const char *const brackets[][2] = {{"{", "}"}, {"[", "]"}, {"{", "}"}, {"[", "]"}, {"", ""}};

typedef struct open_container {
    const void *object;
    container_shape shape;
    size_t next;
    drl_cursor cursor;
    bool has_items;
    bool is_inside_object; /* its items are, so that those with ids are references */
} open_container;

typedef struct writer {
    drl_session *session;
    drl_buffer *out;
    drl_buffer stack;
    drl_table enclosing;
    drl_call call;
} writer;

static void write_string_object(drl_buffer *out, const char *string)
{
    if (string != NULL)
        drl_json_add_string(out, string, drl_string_size(string));
    else
        drl_buffer_add(out, "null");
}

/* Gives false unless the object is of a class of the runtime that JSON holds as text. */
static bool write_text_form(writer *w, const void *object, const drl_model_class *class)
{
    const drl_type *type = drl_type_of(object);
    if ((class != NULL && !class->is_library) || type->to_string == NULL ||
        drl_field_at(type, 0) != NULL)
        return false;
    drl_engine *engine = w->session->engine;
    bool has_printer = class != NULL && class->print != NULL;
    write_string_object(w->out,
                        has_printer ? class->print(engine, object) : drl_to_string(engine, object));
    return true;
}

static bool is_plain_key(const void *key)
{
    return key != NULL &&
           (drl_type_of(key) == &drl_string_type || drl_is_box_type(drl_type_of(key)) ||
            drl_is_instance(key, &drl_enum_type) || drl_is_instance(key, &drl_number_type));
}

static container_shape shape_of(const void *object)
{
    if (drl_is_iterable(object))
        return SHAPE_ELEMENTS;
    if (!(drl_type_of(object)->flags & DRL_TYPE_MAP))
        return SHAPE_FIELDS;
    for (size_t i = 0; i < drl_map_size(object); i++) {
        if (!is_plain_key(drl_map_key_at(object, i)))
            return SHAPE_PAIRS;
    }
    return SHAPE_MEMBERS;
}

static void push_container(writer *w, open_container container)
{
    drl_table_put(&w->enclosing, container.object, container.object);
    drl_buffer_add_bytes(&w->stack, &container, sizeof container);
}

static void write_opening(drl_buffer *out, const drl_captions *captions, const char *id)
{
    drl_buffer_add_bytes(out, captions->opening.text, captions->opening.size);
    if (id != NULL) {
        drl_buffer_add(out, ", \"@id\": ");
        drl_json_add_text(out, id);
    }
}

static void open_object(writer *w, const void *object, const char *id)
{
    write_opening(w->out, drl_captions_of(w->session, drl_type_of(object)), id);
    push_container(w, (open_container){.object = object,
                                       .shape = SHAPE_FIELDS,
                                       .has_items = true,
                                       .is_inside_object = true});
}

/* Writes a field that holds a primitive or a bare box. Of any other it sets `object` instead. */
static bool write_if_primitive(drl_buffer *out, const drl_field *field, const void *owner,
                               const void **object)
{
    drl_held held = DRL_HELD(owner, field);
    *object = held.kind == DRL_KIND_REFERENCE ? held.at : NULL;
    if (held.kind == DRL_KIND_INT) /* the commonest */
        drl_buffer_add_integer(out, *(const int32_t *)held.at);
    else if (held.kind != DRL_KIND_REFERENCE)
        drl_write_primitive(out, held.kind, held.at);
    return held.kind != DRL_KIND_REFERENCE;
}

/* Such an object needs no stack, and runs no code. Gives false for any other. */
static bool write_if_flat(drl_session *session, drl_buffer *out, const void *object, const char *id)
{
    const drl_captions *captions = drl_captions_of(session, drl_type_of(object));
    if (!captions->is_flat)
        return false;
    write_opening(out, captions, id);
    for (size_t i = 0; i < captions->field_count; i++) {
        const drl_captioned_field *each = &captions->fields[i];
        const void *held;
        drl_buffer_add(out, ", ");
        drl_buffer_add_bytes(out, each->caption.text, each->caption.size);
        if (!write_if_primitive(out, each->field, object, &held))
            write_string_object(out, held != NULL && each->field->kind == DRL_KIND_ENUM
                                         ? drl_enum_name(held)
                                         : held);
    }
    drl_buffer_add_char(out, '}');
    return true;
}

static void start_container(writer *w, const void *object, bool is_inside_object)
{
    const char *id = drl_names_id(&w->session->names, object);
    if ((id == NULL || !is_inside_object) && write_if_flat(w->session, w->out, object, id))
        return;
    const drl_model_class *class = drl_model_class_of(w->session, drl_type_of(object));
    container_shape shape = class != NULL && class->is_wrapper ? SHAPE_WRAPPER : shape_of(object);
    if (id != NULL && is_inside_object) {
        drl_buffer_add(w->out, "{\"@ref\": ");
        drl_json_add_text(w->out, id);
        drl_buffer_add_char(w->out, '}');
    } else if (drl_table_get(&w->enclosing, object) != NULL) {
        drl_buffer_add(w->out, "{\"@cycle\": true}");
    } else if (shape != SHAPE_FIELDS) {
        drl_buffer_add(w->out, brackets[shape][0]);
        open_container container = {
            .object = object, .shape = shape, .is_inside_object = is_inside_object};
        if (shape == SHAPE_ELEMENTS)
            container.cursor = drl_each(object);
        push_container(w, container);
    } else if (!write_text_form(w, object, class)) {
        open_object(w, object, id);
    }
}

/* Writes a scalar whole, or the opening of a container. */
static void start_reference(writer *w, const void *object, bool is_inside_object)
{
    const drl_type *type = object != NULL ? drl_type_of(object) : &drl_string_type;
    if (type == &drl_string_type) {
        write_string_object(w->out, object);
    } else if (drl_is_box_type(type)) {
        drl_write_primitive(w->out, (drl_kind)type->kind, object);
    } else if (drl_is_subtype(type, &drl_enum_type)) {
        write_string_object(w->out, drl_enum_name(object));
    } else if (w->out->size > MAX_WRITTEN_BYTES) {
        drl_refuse(w->session, (drl_json_position){0, 0},
                   "the reply is larger than 1 GB; give shared objects an \"@id\"");
        drl_buffer_add(w->out, "null");
    } else {
        start_container(w, object, is_inside_object);
    }
}

static void start_field(writer *w, const drl_field *field, const void *owner, bool is_inside_object)
{
    const void *object;
    if (!write_if_primitive(w->out, field, owner, &object))
        start_reference(w, object, is_inside_object);
}

static void separate(writer *w, open_container *container)
{
    if (container->has_items)
        drl_buffer_add(w->out, ", ");
    container->has_items = true;
}

/* A number or a boolean gains quotes. */
static void write_key(writer *w, const void *key)
{
    drl_buffer *out = w->out, text = {NULL, 0, 0};
    w->out = &text;
    if (drl_is_instance(key, &drl_number_type) && !drl_is_box_type(drl_type_of(key)))
        write_string_object(&text, drl_to_string(w->session->engine, key));
    else
        start_reference(w, key, false);
    w->out = out;
    const char *quote = *drl_buffer_text(&text) == '"' ? "" : "\"";
    drl_buffer_printf(out, "%s%s%s: ", quote, drl_buffer_text(&text), quote);
    drl_buffer_free(&text);
}

/* Each of these starts the container's next item, or gives false if there is none. Starting an item
 * may move the stack, so it comes last. */

static bool next_field(writer *w, open_container *container)
{
    const drl_captions *captions = drl_captions_of(w->session, drl_type_of(container->object));
    if (container->next == captions->field_count)
        return false;
    const drl_captioned_field *each = &captions->fields[container->next++];
    separate(w, container);
    drl_buffer_add_bytes(w->out, each->caption.text, each->caption.size);
    start_field(w, each->field, container->object, container->is_inside_object);
    return true;
}

static bool next_element(writer *w, open_container *container)
{
    if (!drl_next(w->session->engine, &container->cursor))
        return false;
    separate(w, container);
    start_reference(w, container->cursor.value, container->is_inside_object);
    return true;
}

static bool next_member(writer *w, open_container *container)
{
    size_t index = container->next++;
    if (index == drl_map_size(container->object))
        return false;
    separate(w, container);
    write_key(w, drl_map_key_at(container->object, index));
    start_reference(w, drl_map_value_at(container->object, index), container->is_inside_object);
    return true;
}

static bool next_half_of_pair(writer *w, open_container *container)
{
    size_t index = container->next / 2;
    bool is_key = container->next++ % 2 == 0;
    if (is_key && index > 0)
        drl_buffer_add_char(w->out, ']');
    if (index == drl_map_size(container->object))
        return false;
    separate(w, container);
    if (is_key)
        drl_buffer_add_char(w->out, '[');
    start_reference(w, (is_key ? drl_map_key_at : drl_map_value_at)(container->object, index),
                    container->is_inside_object);
    return true;
}

static bool next_wrapped(writer *w, open_container *container)
{
    if (container->next++ > 0)
        return false;
    start_field(w, drl_type_of(container->object)->fields, container->object,
                container->is_inside_object);
    return true;
}

static writer begin_writing(drl_session *session, drl_buffer *out)
{
    writer w = {.session = session,
                .out = out,
                .stack = session->spare_stack,
                .enclosing = session->spare_table};
    session->spare_stack = (drl_buffer){NULL, 0, 0};
    session->spare_table = (drl_table){NULL, 0, 0, false};
    drl_audit_pause(session->settings.audit, true);
    drl_enter(session->engine, &w.call, DRL_LENDING);
    return w;
}

static void finish_writing(writer *w)
{
    static bool (*const next_item[])(writer *, open_container *) = {
        next_field, next_element, next_member, next_half_of_pair, next_wrapped};
    while (w->stack.size > 0) {
        size_t top = w->stack.size - sizeof(open_container);
        open_container *container = (void *)(w->stack.bytes + top);
        if (next_item[container->shape](w, container))
            continue;
        drl_buffer_add(w->out, brackets[container->shape][1]);
        drl_table_remove(&w->enclosing, container->object);
        drl_buffer_cut(&w->stack, top);
    }
    drl_buffer_free(&w->session->spare_stack);
    drl_table_free(&w->session->spare_table);
    w->session->spare_stack = w->stack;
    w->session->spare_table = w->enclosing;
    drl_check_status(w->session, drl_leave(w->session->engine, &w->call), NULL);
    drl_audit_pause(w->session->settings.audit, false);
}

void drl_write_object(drl_session *session, drl_buffer *out, const void *object)
{
    if (object != NULL && out->size <= MAX_WRITTEN_BYTES &&
        write_if_flat(session, out, object, drl_names_id(&session->names, object)))
        return;
    writer w = begin_writing(session, out);
    start_reference(&w, object, false);
    finish_writing(&w);
}

void drl_write_field(drl_session *session, drl_buffer *out, const drl_field *field,
                     const void *owner)
{
    const void *object;
    if (write_if_primitive(out, field, owner, &object))
        return;
    writer w = begin_writing(session, out);
    start_reference(&w, object, false);
    finish_writing(&w);
}

void drl_write_row(drl_session *session, drl_buffer *out, const void *row)
{
    writer w = begin_writing(session, out);
    drl_buffer_add_char(out, '{');
    push_container(&w, (open_container){.object = row, .shape = SHAPE_FIELDS});
    finish_writing(&w);
}
