/* Remembering which field a key names. */
#include "keys.h"

#include "../java/java.h"
#include "reflect.h"

drl_keys *drl_keys_of(drl_session *session, const drl_type *type)
{
    drl_keys *keys = drl_table_get(&session->keys_by_type, type);
    if (keys == NULL) {
        keys = drl_scratch_take(&session->lasting, sizeof *keys);
        *keys = (drl_keys){.type = type, .type_name = drl_simple_name(type)};
        drl_table_put(&session->keys_by_type, type, keys);
    }
    return keys;
}

static drl_key *new_key(drl_session *session, drl_keys *keys, const char *text,
                        const drl_field *field)
{
    const drl_ruleset *rules = session->model->rules;
    drl_key *key = drl_scratch_take(&session->lasting, sizeof *key);
    *key = (drl_key){.text = drl_scratch_copy(&session->lasting, text, strlen(text)),
                     .field = field,
                     .property = drl_property_named(rules, text),
                     .field_property = drl_property_named(rules, field->name),
                     .is_ascii = true};
    for (; *text != '\0'; text++)
        key->is_ascii = key->is_ascii && (unsigned char)*text < 0x80;
    const drl_key *alias = keys->first;
    while (alias != NULL && alias->field != field)
        alias = alias->next;
    key->field_number = alias != NULL ? alias->field_number : keys->field_count++;
    return key;
}

const drl_key *drl_find_key(drl_session *session, drl_keys *keys, const drl_json *name)
{
    if (!drl_check_name(session, name))
        return NULL;
    drl_key **link = &keys->first;
    while (*link != NULL && !drl_json_is(name, (*link)->text))
        link = &(*link)->next;
    const drl_field *field = *link == NULL ? drl_find_field(session, keys->type, name) : NULL;
    if (field != NULL)
        *link = new_key(session, keys, name->text, field);
    return *link;
}
