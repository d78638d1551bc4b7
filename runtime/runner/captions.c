/* Making and keeping captions. */
#include "captions.h"

#include "../java/java.h"
#include "reflect.h"

static drl_caption new_caption(drl_session *session, const char *before, const char *name,
                               const char *after)
{
    drl_buffer text = {NULL, 0, 0};
    drl_buffer_add(&text, before);
    drl_json_add_text(&text, name);
    drl_buffer_add(&text, after);
    drl_caption caption = {drl_scratch_copy(&session->lasting, text.bytes, text.size), text.size};
    drl_buffer_free(&text);
    return caption;
}

static const drl_captions *new_captions(drl_session *session, const drl_type *type)
{
    size_t count = 0;
    while (drl_field_at(type, count) != NULL)
        count++;
    drl_captions *captions =
        drl_scratch_take(&session->lasting, sizeof *captions + count * sizeof *captions->fields);
    const drl_model_class *class = drl_model_class_of(session, type);
    captions->type = type;
    captions->opening = new_caption(session, "{\"@type\": ", drl_simple_name(type), "");
    captions->is_flat = class != NULL && !class->is_library && !class->is_wrapper &&
                        !drl_is_subtype(type, &drl_enum_type) &&
                        !(type->flags & (DRL_TYPE_ARRAY | DRL_TYPE_COLLECTION | DRL_TYPE_MAP));
    captions->field_count = count;
    for (size_t i = 0; i < count; i++) {
        const drl_field *field = drl_field_at(type, i);
        captions->fields[i] =
            (drl_captioned_field){field, new_caption(session, "", field->name, ": ")};
        if (field->kind == DRL_KIND_REFERENCE && field->type != &drl_string_type)
            captions->is_flat = false;
    }
    drl_table_put(&session->captions_by_type, type, captions);
    return captions;
}

const drl_captions *drl_captions_of(drl_session *session, const drl_type *type)
{
    const drl_captions *captions = session->latest_captions;
    if (captions == NULL || captions->type != type)
        captions = drl_table_get(&session->captions_by_type, type);
    return session->latest_captions = captions != NULL ? captions : new_captions(session, type);
}
