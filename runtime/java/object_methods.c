/* equals(), hashCode() and compareTo() of any object. */
#include "../core/string_object.h"

bool drl_equals(drl_engine *engine, const void *left, const void *right)
{
    if (left == right || left == NULL || right == NULL)
        return left == right;
    if (drl_is_string(left))
        return drl_string_equals_object(left, right);
    const drl_type *type = drl_type_of(left);
    return type->equals != NULL && !drl_faulted(engine) && type->equals(engine, left, right);
}

int32_t drl_hash(drl_engine *engine, const void *object)
{
    if (object == NULL || drl_is_string(object))
        return drl_string_hash(object);
    const drl_type *type = drl_type_of(object);
    if (type->hash == NULL)
        return drl_identity_hash(engine, object);
    return drl_faulted(engine) ? 0 : type->hash(engine, object);
}

int32_t drl_compare(drl_engine *engine, const void *left, const void *right)
{
    if (!drl_require(engine, left) || !drl_require(engine, right) || drl_faulted(engine))
        return 0;
    const drl_type *type = drl_type_of(left);
    if (type->compare != NULL)
        return type->compare(engine, left, right);
    if (!drl_is_string(left))
        drl_raise_cast(engine, left, &drl_comparable_type);
    else if (drl_cast(engine, right, &drl_string_type) != NULL)
        return drl_string_order(left, right);
    return 0;
}

int32_t drl_order(drl_engine *engine, const void *comparator, const void *left, const void *right)
{
    if (comparator == NULL)
        return drl_compare(engine, left, right);
    return drl_faulted(engine) ? 0
                               : drl_type_of(comparator)->order(engine, comparator, left, right);
}

static int32_t identity_of_name(const char *name)
{
    uint32_t hash = 0;
    for (; *name != '\0'; name++)
        hash = hash * 31 + (unsigned char)*name;
    return (int32_t)hash;
}

int32_t drl_identity_hash(drl_engine *engine, const void *object)
{
    if (object == NULL)
        return 0;
    drl_header *header = drl_header_of(object);
    /* A constant cannot be numbered. A class's header starts its descriptor. */
    if (header->flags & DRL_STATIC)
        return identity_of_name(header->type == &drl_class_type ? ((const drl_type *)header)->name
                                                                : header->type->name);
    if (header->flags >> DRL_IDENTITY_BIT == 0 && drl_is_logged(engine, object)) {
        if (!drl_goes_on(engine))
            return 0;
        engine->trail->header(engine, object);
    }
    while (header->flags >> DRL_IDENTITY_BIT == 0)
        header->flags |= ++engine->identities << DRL_IDENTITY_BIT;
    return (int32_t)(((header->flags >> DRL_IDENTITY_BIT) * UINT32_C(0x9e3779b1)) & INT32_MAX);
}
