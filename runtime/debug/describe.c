/* Values as short text: a fact with its fields, and what it refers to by its first field alone. No
 * method of the rules runs. */
#include "report.h"

#include "../java/field.h"
#include "../java/java.h"

enum {
    DESCRIBE_MOST_BYTES = 60,
    DESCRIBE_MOST_ELEMENTS = 6,
    DESCRIBE_DEEPEST = 3 /* which bounds the recursion */
};

static void describe_reference(drl_report *report, const void *object, unsigned level);

/* The field at `index`, inherited ones first; NULL past the last. */
static const drl_field *describe_field_at(const drl_report *report, const drl_type *type,
                                          size_t *index)
{
    const drl_field *inherited =
        type->parent != NULL ? describe_field_at(report, type->parent, index) : NULL;
    if (inherited != NULL)
        return inherited;
    const drl_field *fields = type->fields;
    size_t count = fields != NULL && fields->name != NULL ? type->field_count : 0;
    for (drl_id i = 0; i < report->info->classes.count; i++) {
        if (report->info->classes.at[i].type == type) {
            fields = report->info->classes.at[i].fields.at;
            count = report->info->classes.at[i].fields.count;
        }
    }
    if (*index < count)
        return &fields[*index];
    *index -= count;
    return NULL;
}

static const drl_field *describe_nth_field(const drl_report *report, const void *object, size_t nth)
{
    return describe_field_at(report, drl_type_of(object), &nth);
}

static void describe_string(drl_report *report, const char *string)
{
    const char *at = string, *end = string + drl_string_size(string);
    drl_say(report, "\"");
    while (at < end && at - string < DESCRIBE_MOST_BYTES) {
        uint32_t character = drl_next_code_point(&at);
        if (character == '"' || character == '\\' || character == '\n')
            drl_say(report, "\\");
        drl_text_add_code_point(&report->text, character == '\n' ? 'n'
                                               : character < ' ' ? ' '
                                                                 : character);
    }
    drl_say(report, at < end ? "...\"" : "\"");
}

static void describe_primitive(drl_report *report, drl_kind kind, const void *place)
{
    char digits[DRL_REAL_TEXT_SIZE];
    if (kind == DRL_KIND_BOOLEAN) {
        drl_say(report, *(const bool *)place ? "true" : "false");
    } else if (kind == DRL_KIND_CHAR) {
        uint16_t unit = *(const uint16_t *)place;
        drl_say(report, unit < ' ' ? "(char) " : "'");
        if (unit < ' ')
            drl_say_number(report, unit);
        else
            drl_text_add_code_point(&report->text, unit);
        drl_say(report, unit < ' ' ? "" : "'");
    } else if (kind == DRL_KIND_FLOAT) {
        drl_text_add_bytes(&report->text, digits, drl_float_text(*(const float *)place, digits));
    } else if (kind == DRL_KIND_DOUBLE) {
        drl_text_add_bytes(&report->text, digits, drl_double_text(*(const double *)place, digits));
    } else {
        drl_text_add_long(&report->text, drl_primitive_long(kind, place));
    }
}

static void describe_field(drl_report *report, const drl_field *field, const void *owner,
                           unsigned level)
{
    drl_held held = DRL_HELD(owner, field);
    if (held.kind == DRL_KIND_REFERENCE)
        describe_reference(report, held.at, level);
    else
        describe_primitive(report, held.kind, held.at);
}

void drl_say_fields(drl_report *report, const void *object)
{
    const char *separator = "( ";
    const drl_field *field = NULL;
    for (size_t i = 0; (field = describe_nth_field(report, object, i)) != NULL; i++) {
        if (field->name[0] == '#')
            continue;
        drl_say(report, separator);
        drl_say(report, field->name);
        drl_say(report, ": ");
        describe_field(report, field, object, 1);
        separator = ", ";
    }
    drl_say(report, *separator == '(' ? "()" : " )");
}

static void describe_elements(drl_report *report, const void *object, unsigned level)
{
    bool is_map = !drl_is_iterable(object);
    size_t count = is_map ? drl_map_size(object) : 0, most = level > 1 ? 0 : DESCRIBE_MOST_ELEMENTS;
    drl_say(report, is_map ? "{" : "[");
    for (size_t i = 0; i < count && i < most; i++) {
        drl_say(report, i > 0 ? ", " : "");
        describe_reference(report, drl_map_key_at(object, i), level + 1);
        drl_say(report, ": ");
        describe_reference(report, drl_map_value_at(object, i), level + 1);
    }
    if (!is_map) {
        for (drl_cursor each = drl_each(object); drl_next(report->engine, &each); count++) {
            drl_say(report, count > 0 && count < most ? ", " : "");
            if (count < most)
                describe_reference(report, each.value, level + 1);
        }
    }
    if (count > most) {
        drl_say(report, most > 0 ? ", ... " : "... ");
        drl_say_count(report, count, "in all", "in all");
    }
    drl_say(report, is_map ? "}" : "]");
}

static void describe_instance(drl_report *report, const void *object, unsigned level)
{
    const drl_type *type = drl_type_of(object);
    const drl_field *first = describe_nth_field(report, object, 0);
    if (first == NULL && type->fact_kind == 0 && type->to_string != NULL) {
        drl_text_add_object(&report->text, object); /* a decimal or a date */
        return;
    }
    drl_say(report, drl_simple_name(type));
    if (level == 0 || first == NULL) {
        drl_say_fields(report, object);
    } else if (level < DESCRIBE_DEEPEST) {
        drl_say(report, "(");
        describe_field(report, first, object, level + 1);
        drl_say(report, ")");
    }
}

static void describe_reference(drl_report *report, const void *object, unsigned level)
{
    if (object == NULL || drl_faulted(report->engine))
        drl_say(report, "null");
    else if (drl_is_string(object))
        describe_string(report, object);
    else if (drl_is_iterable(object) || (drl_type_of(object)->flags & DRL_TYPE_MAP))
        describe_elements(report, object, level);
    else if (drl_type_of(object)->kind != DRL_KIND_REFERENCE)
        describe_primitive(report, (drl_kind)drl_type_of(object)->kind, object);
    else if (drl_is_instance(object, &drl_enum_type))
        drl_say(report, drl_enum_name(object));
    else
        describe_instance(report, object, level);
}

void drl_say_object(drl_report *report, const void *object)
{
    describe_reference(report, object, 0);
}

/* ---- What a constraint reads ---- */

/* Of the path's first name. Moves past it. */
static const drl_field *describe_take_field(const drl_report *report, const void *object,
                                            const char **path)
{
    size_t size = 0;
    while ((*path)[size] != '\0' && (*path)[size] != '.')
        size++;
    const drl_field *field = NULL;
    for (size_t i = 0; (field = describe_nth_field(report, object, i)) != NULL; i++)
        if (strlen(field->name) == size && memcmp(field->name, *path, size) == 0)
            break;
    *path += size + ((*path)[size] == '.');
    return field;
}

static const void *describe_root(const drl_report *report, const drl_debug_read *read,
                                 const void *const *at)
{
    if (read->position == DRL_GLOBALS)
        return report->engine->statics;
    const void *object = read->stages_back > 0
                             ? drl_at(drl_earlier(at[0], read->stages_back), read->position)
                             : at[read->position];
    return read->is_token ? drl_value_of(object) : object;
}

static void describe_progress(drl_report *report, const drl_field *field, const void *quest)
{
    char progress = ((const char *)quest)[field->offset];
    drl_say(report, progress == 0 ? "not done" : progress == 1 ? "prepared, and not done" : "done");
}

static void describe_read(drl_report *report, unsigned depth, const drl_debug_read *read,
                          const void *object)
{
    const drl_field *field = NULL;
    const char *path = read->path;
    while (*path != '\0' && object != NULL) {
        field = describe_take_field(report, object, &path);
        if (field == NULL)
            return; /* it is of a subclass that the object is not */
        if (*path != '\0')
            object = DRL_HELD(object, field).at;
    }
    drl_report_line(report, (drl_finding){.kind = "value", .depth = depth, .source = read->source});
    drl_say(report, read->source);
    drl_say(report, *path != '\0' ? " cannot be read, since " : " is ");
    if (*path != '\0') {
        drl_say(report, field != NULL ? field->name : "its object");
        drl_say(report, " is null");
    } else if (field == NULL) {
        describe_reference(report, object, 1);
    } else if (field->name[0] == '#') {
        describe_progress(report, field, object);
    } else {
        describe_field(report, field, object, 1);
    }
}

void drl_report_values(drl_report *report, unsigned depth, const drl_debug_read *reads,
                       size_t count, const void *const *at)
{
    for (size_t i = 0; i < count; i++)
        describe_read(report, depth, &reads[i], describe_root(report, &reads[i], at));
}
