/* Class's methods. */
#include "class.h"
#include "../core/exceptions.h"
#include "text.h"

const char *drl_simple_name(const drl_type *type)
{
    const char *name = type->name;
    for (const char *at = name; *at != '\0'; at++) {
        if (*at == '.' || *at == '$')
            name = at + 1;
    }
    return name;
}

const char *drl_class_name(drl_engine *engine, const drl_class *self)
{
    return drl_string_from_c(engine, drl_class_descriptor(self)->name);
}

static const char *class_source_name(drl_engine *engine, const drl_type *type, bool is_qualified)
{
    static const char primitives[][sizeof "boolean"] = {"",    "boolean", "byte",  "short", "char",
                                                        "int", "long",    "float", "double"};
    int dimensions = 0;
    drl_kind kind = DRL_KIND_REFERENCE;
    for (; type->flags & DRL_TYPE_ARRAY; type = type->details, dimensions++)
        kind = (drl_kind)type->kind;
    const char *name = is_qualified ? type->name : drl_simple_name(type);

    drl_text text;
    drl_text_begin(engine, &text);
    for (const char *at = kind != DRL_KIND_REFERENCE ? primitives[kind] : name; *at != '\0';) {
        uint32_t character = drl_next_code_point(&at);
        drl_text_add_code_point(&text, character == '$' ? '.' : character);
    }
    while (dimensions-- > 0)
        drl_text_add_c(&text, "[]");
    return drl_text_end(&text);
}

const char *drl_class_simple_name(drl_engine *engine, const drl_class *self)
{
    return class_source_name(engine, drl_class_descriptor(self), false);
}

const char *drl_class_canonical_name(drl_engine *engine, const drl_class *self)
{
    return class_source_name(engine, drl_class_descriptor(self), true);
}

bool drl_class_is_array(const drl_class *self)
{
    return (drl_class_descriptor(self)->flags & DRL_TYPE_ARRAY) != 0;
}

bool drl_class_has_instance(const drl_class *self, const void *object)
{
    return drl_is_instance(object, drl_class_descriptor(self));
}

bool drl_class_is_assignable(drl_engine *engine, const drl_class *self, const drl_class *other)
{
    return drl_require(engine, other) &&
           drl_is_subtype(drl_class_descriptor(other), drl_class_descriptor(self));
}

void *drl_class_cast(drl_engine *engine, const drl_class *self, const void *object)
{
    if (object == NULL || drl_class_has_instance(self, object))
        return (void *)object;
    drl_raise_types(engine, &drl_class_cast_type, "Cannot cast %t to %t", drl_type_of(object),
                    drl_class_descriptor(self));
    return NULL;
}
