/* What the runner knows of a rule set beyond its descriptors. The compiler writes these tables into
 * the extra file that `drl2c run` builds, whose main() calls drl_runner_main(). */
#ifndef DRL_RUNNER_MODEL_H
#define DRL_RUNNER_MODEL_H

#include "../core/call.h"

/* A parameter or a result is described as a field at offset 0, and passed by its address. */

typedef struct drl_model_constructor {
    const void *(*call)(drl_engine *engine, void *const *arguments);
    const drl_field *parameters;
    size_t parameter_count;
    bool is_canonical; /* of a record: its parameters are the fields */
} drl_model_constructor;

typedef struct drl_model_class {
    const drl_type *type;
    const drl_model_constructor *constructors;
    size_t constructor_count;
    bool is_library;
    bool is_quest;
    bool is_wrapper;  /* JSON holds it as the value of its one field */
    bool can_be_made; /* it is not abstract, and its methods are compiled */
    /* Of an enum whose constants are not static objects: the object for a C value. */
    const void *(*constant)(drl_engine *engine, int value);
    /* Of a class that JSON holds as text. Without `print`, the text is that of toString(). */
    const void *(*parse)(drl_engine *engine, const char *string);
    const char *(*print)(drl_engine *engine, const void *object);
    const char *example;
} drl_model_class;

/* An extern function, or a method of a global's callbacks. */
typedef struct drl_model_function {
    const char *name;
    const drl_field *parameters;
    size_t parameter_count;
    const drl_field *result; /* NULL for void */
} drl_model_function;

typedef struct drl_model {
    const drl_ruleset *rules;
    const drl_schema *schema;
    const drl_model_class *classes;
    size_t class_count;
    size_t global_count; /* they are the first fields of rules->statics */
    const drl_model_function *functions;
    size_t function_count;
    /* Gives each global of callbacks its stubs, and may fault; may be NULL. */
    void (*set_callbacks)(drl_engine *engine);
    const drl_debug_info *debug_info; /* NULL unless the script or an option may need it */
} drl_model;

int drl_runner_main(const drl_model *model, int argc, char **argv);

/* The body of each host function's stub. It records the call, and gives the address of the result
 * that the script has set, which is zero until then. */
const void *drl_runner_call(drl_engine *engine, size_t function, const void *const *arguments);

#endif
