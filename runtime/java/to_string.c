/* toString() of any object. */
#include "../core/call.h"
#include "class.h"
#include "text.h"
#include "throwable.h"

const char *drl_identity_string(drl_engine *engine, const void *object)
{
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, drl_type_of(object)->name);
    drl_text_add_c(&text, "@");
    drl_text_add_unsigned(&text, (uint32_t)drl_hash(engine, object), 16);
    return drl_text_end(&text);
}

const char *drl_throwable_to_string(drl_engine *engine, const void *self)
{
    const char *message = ((const drl_throwable *)self)->message;
    return drl_concat(engine, message != NULL ? "%t: %s" : "%t", drl_type_of(self)->name, message);
}

/* The classes without a hook, which would link this file into every rule set. */
static const char *to_string_without_hook(drl_engine *engine, const void *object)
{
    if (drl_is_instance(object, &drl_throwable_type))
        return drl_throwable_to_string(engine, object);
    if (drl_type_of(object) != &drl_class_type)
        return drl_identity_string(engine, object);
    const drl_type *type = drl_class_descriptor(object);
    return drl_concat(engine, (type->flags & DRL_TYPE_INTERFACE) ? "interface %t" : "class %t",
                      type->name);
}

const char *drl_to_string(drl_engine *engine, const void *object)
{
    static DRL_LITERAL(null, "null", 3392903);
    const char *string = object;
    if (object != NULL && !drl_is_string(object)) {
        const drl_type *type = drl_type_of(object);
        if (drl_faulted(engine))
            return NULL;
        string = type->to_string != NULL ? type->to_string(engine, object)
                                         : to_string_without_hook(engine, object);
    }
    return string != NULL || drl_faulted(engine) ? string : null.text;
}

const char *drl_text_of(drl_engine *engine, const void *object)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    return drl_leave_with(engine, &call,
                          drl_accept(engine, object) ? drl_to_string(engine, object) : NULL);
}
