/* Choosing the constructor that "@args" means, and running it. */
#include "read.h"

#include "../java/java.h"
#include "reflect.h"
#include "scalars.h"

/* What it costs to pass JSON to a parameter. The cheapest constructor wins, then the first. */
enum {
    FIT_EXACT = 0,
    FIT_WIDENED = 1, /* and up, by how far */
    FIT_CONVERTED = 8,
    FIT_GENERAL = 16,
    FIT_UNQUOTED = 32,
    FIT_NONE = 1 << 16
};

static size_t primitive_fit(const drl_json *json, drl_kind kind)
{
    drl_value value;
    if (drl_read_primitive(json, kind, &value) != NULL)
        return FIT_NONE;
    drl_kind natural = drl_natural_kind(json);
    if (kind != DRL_KIND_CHAR && drl_unquoted(json).kind != json->kind)
        return FIT_UNQUOTED;
    if (natural == DRL_KIND_REFERENCE || kind < natural)
        return FIT_CONVERTED;
    return (size_t)(kind - natural) * FIT_WIDENED;
}

static size_t subtype_fit(const drl_type *given, const drl_type *wanted)
{
    if (given == wanted)
        return FIT_EXACT;
    if (wanted == &drl_object_type)
        return FIT_GENERAL;
    return drl_is_subtype(given, wanted) ? FIT_WIDENED : FIT_NONE;
}

static size_t scalar_fit(drl_reader *reader, const drl_json *json, const drl_type *type)
{
    drl_kind natural = drl_natural_kind(json);
    const drl_model_class *class = drl_model_class_of(reader->session, type);
    if ((class != NULL && class->parse != NULL) ||
        (json->kind == DRL_JSON_STRING && (type->flags & DRL_TYPE_ENUM)))
        return FIT_CONVERTED;
    return subtype_fit(natural == DRL_KIND_REFERENCE ? &drl_string_type : drl_box_type(natural),
                       type);
}

static size_t argument_fit(drl_reader *reader, const drl_json *json, const drl_field *parameter)
{
    const drl_type *type = parameter->type;
    drl_kind primitive = drl_primitive_of(parameter);
    if (json->kind == DRL_JSON_NULL)
        return primitive == DRL_KIND_REFERENCE || parameter->kind == DRL_KIND_BOXED ? FIT_EXACT
                                                                                    : FIT_NONE;
    if (primitive != DRL_KIND_REFERENCE)
        return primitive_fit(json, primitive);
    if (json->kind < DRL_JSON_ARRAY)
        return scalar_fit(reader, json, type);
    if (json->kind == DRL_JSON_ARRAY) {
        bool is_container = (type->flags & DRL_TYPE_ARRAY) ||
                            drl_is_subtype(type, &drl_collection_type) ||
                            drl_is_subtype(type, &drl_map_type);
        return is_container ? FIT_WIDENED : subtype_fit(&drl_array_list_type, type);
    }
    const drl_type *given = drl_peek_type(reader, json);
    if (given != NULL)
        return subtype_fit(given, type);
    return type == &drl_string_type || (type->flags & DRL_TYPE_ENUM) ? FIT_NONE : FIT_CONVERTED;
}

/* One of the right length even if it does not fit, since reading for it then says what is wrong. */
static const drl_model_constructor *
best_constructor(drl_reader *reader, const drl_model_class *class, const drl_json *arguments)
{
    const drl_model_constructor *best = NULL;
    size_t best_cost = SIZE_MAX;
    for (size_t i = 0; i < class->constructor_count; i++) {
        const drl_model_constructor *candidate = &class->constructors[i];
        if (candidate->parameter_count != arguments->size)
            continue;
        size_t cost = 0;
        const drl_field *parameter = candidate->parameters;
        for (const drl_json *argument = arguments->first; argument != NULL;
             argument = argument->next)
            cost += argument_fit(reader, argument, parameter++);
        if (cost < best_cost) {
            best = candidate;
            best_cost = cost;
        }
    }
    return best;
}

static void refuse_count(drl_session *session, const drl_model_class *class,
                         const drl_json *arguments)
{
    drl_refuse(session, arguments->position, "%s has no constructor of %zu argument%s",
               drl_simple_name(class->type), arguments->size, arguments->size == 1 ? "" : "s");
    drl_buffer *text = &session->problem.text;
    for (size_t i = 0; i < class->constructor_count; i++) {
        const drl_model_constructor *constructor = &class->constructors[i];
        drl_buffer_add(text, i == 0 ? "; it takes (" : " or (");
        for (size_t at = 0; at < constructor->parameter_count; at++)
            drl_buffer_printf(text, "%s%s", at > 0 ? ", " : "", constructor->parameters[at].name);
        drl_buffer_add_char(text, ')');
    }
}

const void *drl_construct(drl_reader *reader, const drl_model_class *class,
                          const drl_json *arguments)
{
    drl_session *session = reader->session;
    const drl_model_constructor *constructor = best_constructor(reader, class, arguments);
    if (drl_has_problem(session))
        return NULL;
    if (constructor == NULL && arguments->size == 0 && !class->is_library)
        return drl_new_object(reader->engine, class->type);
    if (constructor == NULL) {
        refuse_count(session, class, arguments);
        return NULL;
    }

    void **values = drl_scratch_take(&session->scratch, arguments->size * sizeof *values);
    const drl_json *argument = arguments->first;
    for (size_t i = 0; argument != NULL; i++, argument = argument->next) {
        const drl_field *parameter = &constructor->parameters[i];
        drl_purpose purpose = {"argument", parameter->name, drl_simple_name(class->type), NULL};
        values[i] = drl_scratch_take(&session->scratch, sizeof(drl_value));
        if (!drl_read(reader, argument, parameter, purpose, values[i]))
            return NULL;
    }
    return constructor->call(reader->engine, values);
}

const void *drl_construct_default(drl_reader *reader, const drl_model_class *class,
                                  drl_json_position position)
{
    if (class->constructor_count > 0 && class->constructors[0].parameter_count == 0)
        return class->constructors[0].call(reader->engine, NULL);
    return drl_construct(reader, class, &(drl_json){.kind = DRL_JSON_ARRAY, .position = position});
}

const drl_model_constructor *drl_canonical_constructor(const drl_model_class *class)
{
    for (size_t i = 0; i < class->constructor_count; i++) {
        if (class->constructors[i].is_canonical)
            return &class->constructors[i];
    }
    return NULL;
}

const void *drl_construct_record(drl_reader *reader, const drl_type *type,
                                 const drl_model_constructor *constructor,
                                 const drl_assignment *given)
{
    drl_scratch *scratch = &reader->session->scratch;
    void **arguments = drl_scratch_take(scratch, constructor->parameter_count * sizeof *arguments);
    void *zero = drl_scratch_take(scratch, sizeof(drl_value));
    for (size_t i = 0; i < constructor->parameter_count; i++)
        arguments[i] = zero;
    for (; given->key != NULL; given++)
        arguments[given->key->field - type->fields] = (void *)&given->value;
    return constructor->call(reader->engine, arguments);
}
