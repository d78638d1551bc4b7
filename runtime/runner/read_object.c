/* Reading instances of classes, and the ids that name them. Within one input an "@ref" may come
 * before its "@id": the object is then made where it is first needed. */
#include "read.h"

#include "../java/java.h"
#include "reflect.h"

enum {
    /* Deeper than this, an object that is made early gets its fields where it is written. */
    EAGER_DEPTH = 100,
    MAX_READ_DEPTH = 1500
};

typedef struct drl_declaration {
    const drl_json *json; /* not to be used once it is filled */
    const void *object;
    const char *id; /* may be NULL */
    struct drl_declaration *older;
    size_t line;
    bool is_started, is_filled;
} declaration;

static const char *const special_keys[] = {"@type", "@id", "@ref", "@args"};

/* `slot` is the new one for that id. */
static declaration *add_declaration(drl_reader *reader, drl_table_slot *slot, size_t line)
{
    declaration *declared = drl_scratch_take(reader->declared_in, sizeof *declared);
    declared->id = drl_scratch_copy(reader->declared_in, slot->key, strlen(slot->key));
    declared->older = reader->newest;
    declared->line = line;
    slot->key = declared->id;
    slot->value = reader->newest = declared;
    return declared;
}

static bool declare_id(drl_reader *reader, const drl_json *json, const drl_json *id)
{
    if (id->kind != DRL_JSON_STRING)
        return drl_refuse_value(reader->session, id, "\"@id\"", "a string");
    if (!drl_check_name(reader->session, id))
        return false;
    drl_table_slot *slot = drl_table_enter(&reader->declarations, id->text);
    const declaration *earlier = slot->value;
    if (earlier != NULL)
        return drl_refuse(reader->session, id->position, "the id '%s' is already given on line %zu",
                          id->text, earlier->line);
    add_declaration(reader, slot, json->position.line)->json = json;
    reader->unread++;
    return true;
}

void drl_reader_name(drl_reader *reader, const char *id, const void *object, size_t line)
{
    declaration *declared =
        add_declaration(reader, drl_table_enter(&reader->declarations, id), line);
    declared->object = object;
    declared->is_started = declared->is_filled = true;
}

bool drl_reader_add(drl_reader *reader, const drl_json *input)
{
    const drl_json *id = drl_json_member(input, "@id");
    if (id != NULL && !declare_id(reader, input, id))
        return false;
    for (const drl_json *child = input->first; child != NULL; child = child->next) {
        if (child->first != NULL && !drl_reader_add(reader, child))
            return false;
    }
    return true;
}

bool drl_refers_ahead(const drl_reader *reader, const drl_json *json)
{
    const drl_json *id = drl_json_member(json, "@ref");
    if (id != NULL && drl_table_get(&reader->declarations, id->text) == NULL)
        return true;
    for (const drl_json *child = json->first; child != NULL; child = child->next) {
        if (child->first != NULL && drl_refers_ahead(reader, child))
            return true;
    }
    return false;
}

bool drl_reader_begin(drl_reader *reader, drl_session *session, const drl_json *input,
                      drl_access access)
{
    *reader = (drl_reader){.session = session,
                           .engine = session->engine,
                           .declarations = {.has_text_keys = true},
                           .declared_in = &session->scratch,
                           .current = input};
    if ((input->first == NULL || drl_reader_add(reader, input)) &&
        (drl_enter(reader->engine, &reader->call, access) ||
         drl_check_status(session, reader->call.status, input)))
        return true;
    drl_table_free(&reader->declarations);
    return false;
}

bool drl_reader_end(drl_reader *reader)
{
    drl_session *session = reader->session;
    bool is_good = !drl_has_problem(session) && !drl_faulted(reader->engine);
    size_t count = reader->declarations.count;
    drl_table_free(&reader->declarations);
    if (is_good && count > 1)
        drl_table_reserve(&session->names.objects, count);
    for (const declaration *each = reader->newest; is_good && each != NULL; each = each->older) {
        if (each->object != NULL)
            drl_names_define(&session->names, reader->engine, each->id, each->object);
    }
    return drl_check_status(session, drl_leave(reader->engine, &reader->call), reader->current) &&
           is_good;
}

static bool is_special_key(const drl_json *key)
{
    for (size_t i = 0; i < sizeof special_keys / sizeof *special_keys; i++) {
        if (drl_json_is(key, special_keys[i]))
            return true;
    }
    return false;
}

static bool check_special_keys(drl_reader *reader, const drl_json *json)
{
    for (const drl_json *member = json->first; member != NULL; member = member->next) {
        const drl_json *key = member->key;
        if (key->text[0] != '@')
            continue;
        if (!drl_check_name(reader->session, key))
            return false;
        if (drl_json_member(json, key->text) != member)
            return drl_refuse(reader->session, key->position, "\"%s\" is given twice", key->text);
        if (is_special_key(key))
            continue;
        drl_suggestion suggestion = {.wanted = key->text};
        for (size_t i = 0; i < sizeof special_keys / sizeof *special_keys; i++)
            drl_suggestion_offer(&suggestion, special_keys[i]);
        return drl_refuse_name(reader->session, key, "an object", "key", &suggestion);
    }
    return true;
}

bool drl_read_assignment(drl_reader *reader, const drl_json *json, const drl_keys *keys,
                         drl_assignment *assignment)
{
    drl_purpose purpose = {"field", assignment->key->text, keys->type_name, NULL};
    return drl_read(reader, json, assignment->key->field, purpose, &assignment->value);
}

const drl_assignment *drl_read_assignments(drl_reader *reader, const drl_json *members,
                                           const drl_type *type)
{
    drl_session *session = reader->session;
    drl_assignment *assignments =
        drl_scratch_take(&session->scratch, (members->size + 1) * sizeof *assignments);
    drl_assignment *next = assignments;
    drl_keys *keys = drl_keys_of(session, type);
    for (const drl_json *member = members->first; member != NULL; member = member->next) {
        const drl_json *name = member->key;
        if (name->text[0] == '@')
            continue;
        next->key = drl_find_key(session, keys, name);
        if (next->key == NULL)
            return NULL;
        for (const drl_assignment *earlier = assignments; earlier < next; earlier++) {
            if (earlier->key->field == next->key->field) {
                drl_refuse(session, name->position, "field '%s' of %s is given twice", name->text,
                           keys->type_name);
                return NULL;
            }
        }
        if (!drl_read_assignment(reader, member, keys, next++))
            return NULL;
    }
    return assignments;
}

/* The class to make, for JSON without "@ref". */
static const drl_model_class *class_to_make(drl_reader *reader, const drl_json *json,
                                            const drl_type *place)
{
    drl_session *session = reader->session;
    const drl_json *name = drl_json_member(json, "@type");
    const drl_model_class *class =
        name != NULL ? drl_find_class(session, name) : drl_model_class_of(session, place);
    if (class != NULL && class->can_be_made && (name != NULL || place != &drl_object_type))
        return class;
    if (name == NULL && place == &drl_object_type)
        drl_refuse(session, json->position, "this object needs \"@type\" to say what it is");
    else if (name == NULL)
        drl_refuse(session, json->position,
                   "this object needs \"@type\" to say which kind of %s it is",
                   drl_simple_name(place));
    else if (class != NULL && (class->type->flags & (DRL_TYPE_INTERFACE | DRL_TYPE_ABSTRACT)))
        drl_refuse(session, name->position, "%s is %s; name a class that can be made", name->text,
                   (class->type->flags & DRL_TYPE_INTERFACE) ? "an interface" : "abstract");
    else if (class != NULL)
        drl_refuse(session, name->position, "%s cannot be made from a JSON object", name->text);
    return NULL;
}

static void note_filled(drl_reader *reader, declaration *declared)
{
    declared->is_filled = true;
    reader->unread -= declared->id != NULL;
}

static const void *make_object(drl_reader *reader, const drl_type *place, declaration *declared)
{
    const drl_json *json = declared->json;
    const drl_model_class *class = class_to_make(reader, json, place);
    if (class == NULL)
        return NULL;
    const drl_json *arguments = drl_json_member(json, "@args");
    const drl_model_constructor *canonical =
        arguments == NULL ? drl_canonical_constructor(class) : NULL;
    if (canonical != NULL) {
        note_filled(reader, declared);
        const drl_assignment *given = drl_read_assignments(reader, json, class->type);
        if (given == NULL)
            return NULL;
        reader->current = json;
        return drl_construct_record(reader, class->type, canonical, given);
    }
    if (arguments != NULL && arguments->kind != DRL_JSON_ARRAY) {
        drl_refuse_value(reader->session, arguments, "\"@args\"", "an array");
        return NULL;
    }
    const void *object = arguments != NULL ? drl_construct(reader, class, arguments)
                                           : drl_construct_default(reader, class, json->position);
    if (drl_faulted(reader->engine) || object == NULL)
        reader->current = json;
    return object;
}

/* Makes the object if that is still to do, and gives it its fields if asked. */
static const void *realize(drl_reader *reader, declaration *declared, const drl_type *place,
                           bool with_fields)
{
    if (!declared->is_started) {
        declared->is_started = true;
        if (!check_special_keys(reader, declared->json))
            return NULL;
        declared->object = make_object(reader, place, declared);
        if (declared->object == NULL || drl_faulted(reader->engine))
            return NULL;
    }
    if (declared->object == NULL) {
        drl_refuse(reader->session, declared->json->position,
                   "this object is needed to construct itself");
        return NULL;
    }
    if (with_fields && !declared->is_filled) {
        note_filled(reader, declared);
        const drl_assignment *given =
            drl_read_assignments(reader, declared->json, drl_type_of(declared->object));
        if (given == NULL)
            return NULL;
        drl_assign_all(reader->engine, declared->object, given);
    }
    return declared->object;
}

static void offer_ids(drl_suggestion *suggestion, const drl_table *by_id)
{
    for (size_t i = 0; i < by_id->capacity; i++) {
        if (by_id->slots[i].key != NULL)
            drl_suggestion_offer(suggestion, by_id->slots[i].key);
    }
}

static const void *resolve_id(drl_reader *reader, const drl_json *id, const drl_type *place)
{
    drl_session *session = reader->session;
    if (id->kind != DRL_JSON_STRING) {
        drl_refuse_value(session, id, drl_phrase(session, "\"%s\"", id->key->text),
                         "an id, which is a string");
        return NULL;
    }
    if (!drl_check_name(session, id))
        return NULL;
    declaration *declared = drl_table_get(&reader->declarations, id->text);
    const void *earlier = drl_names_object(&session->names, id->text);
    if (earlier != NULL && (declared == NULL || declared->object == NULL))
        return earlier;
    if (declared != NULL && reader->depth <= MAX_READ_DEPTH)
        return realize(reader, declared, place, reader->depth < EAGER_DEPTH);
    if (declared != NULL) {
        drl_refuse(session, id->position,
                   "too many constructors wait for each other here; write the object '%s' before "
                   "its first use",
                   id->text);
        return NULL;
    }
    drl_suggestion suggestion = {.wanted = id->text};
    offer_ids(&suggestion, &session->names.objects);
    offer_ids(&suggestion, &reader->declarations);
    drl_refuse_name(session, id, "the input", "object with the id", &suggestion);
    return NULL;
}

const void *drl_read_named(drl_reader *reader, const drl_json *id)
{
    return resolve_id(reader, id, &drl_object_type);
}

const drl_type *drl_peek_type(drl_reader *reader, const drl_json *json)
{
    const drl_json *id = drl_json_member(json, "@ref");
    if (id != NULL) {
        const declaration *declared = drl_table_get(&reader->declarations, id->text);
        const void *object = declared != NULL ? declared->object
                                              : drl_names_object(&reader->session->names, id->text);
        if (object != NULL || declared == NULL)
            return object != NULL ? drl_type_of(object) : NULL;
        json = declared->json;
    }
    const drl_json *name = drl_json_member(json, "@type");
    const drl_model_class *class = name != NULL ? drl_find_class(reader->session, name) : NULL;
    return class != NULL ? class->type : NULL;
}

static const void *read_any_instance(drl_reader *reader, const drl_json *json,
                                     const drl_type *place)
{
    const drl_json *reference = drl_json_member(json, "@ref");
    if (reference != NULL && json->size > 1) {
        drl_refuse(reader->session, json->position,
                   "an object with \"@ref\" has no other keys; use \"modify\" to change it");
        return NULL;
    }
    if (reference != NULL)
        return resolve_id(reader, reference, place);
    const drl_json *id = drl_json_member(json, "@id");
    declaration unnamed = {.json = json};
    return realize(reader, id != NULL ? drl_table_get(&reader->declarations, id->text) : &unnamed,
                   place, true);
}

const void *drl_read_instance(drl_reader *reader, const drl_json *json, const drl_type *place,
                              drl_purpose purpose)
{
    reader->current = json;
    const void *object = read_any_instance(reader, json, place);
    if (object == NULL || drl_is_instance(object, place))
        return object;
    drl_refuse_for(reader, json, purpose,
                   drl_phrase(reader->session, "a value of type %s", drl_simple_name(place)));
    drl_buffer_printf(&reader->session->problem.text, " of type %s",
                      drl_simple_name(drl_type_of(object)));
    return NULL;
}
