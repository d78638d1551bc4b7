/* The descriptors of the everyday exceptions, and which a catch takes. */
#include "exceptions.h"
#include "string_object.h"

static const drl_type *const throwable_interfaces[] = {&drl_serializable_type, NULL};

static const drl_field throwable_fields[] = {
    DRL_FIELD("message", drl_throwable, message, DRL_KIND_REFERENCE, &drl_string_type, NULL),
    DRL_FIELD("cause", drl_throwable, cause, DRL_KIND_REFERENCE, &drl_throwable_type, NULL),
};

const drl_type drl_throwable_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("java.lang.Throwable"),
    .interfaces = throwable_interfaces,
    .fields = throwable_fields,
    .field_count = 2,
    .size = sizeof(drl_throwable),
    .flags = DRL_TYPE_CYCLIC,
};

const drl_type drl_exception_type = DRL_EXCEPTION_TYPE("java.lang.Exception", &drl_throwable_type);
const drl_type drl_java_error_type = DRL_EXCEPTION_TYPE("java.lang.Error", &drl_throwable_type);
const drl_type drl_stack_overflow_type =
    DRL_EXCEPTION_NAMED(drl_stack_overflow_name, &drl_java_error_type);
const drl_type drl_assertion_type =
    DRL_EXCEPTION_TYPE("java.lang.AssertionError", &drl_java_error_type);
const drl_type drl_runtime_exception_type =
    DRL_EXCEPTION_NAMED(drl_runtime_exception_name, &drl_exception_type);
const drl_type drl_null_pointer_type =
    DRL_EXCEPTION_NAMED(drl_null_pointer_name, &drl_runtime_exception_type);
const drl_type drl_arithmetic_type =
    DRL_EXCEPTION_NAMED(drl_arithmetic_name, &drl_runtime_exception_type);
const drl_type drl_class_cast_type =
    DRL_EXCEPTION_TYPE("java.lang.ClassCastException", &drl_runtime_exception_type);
const drl_type drl_illegal_argument_type =
    DRL_EXCEPTION_TYPE("java.lang.IllegalArgumentException", &drl_runtime_exception_type);
const drl_type drl_illegal_state_type =
    DRL_EXCEPTION_TYPE("java.lang.IllegalStateException", &drl_runtime_exception_type);
const drl_type drl_number_format_type =
    DRL_EXCEPTION_TYPE("java.lang.NumberFormatException", &drl_illegal_argument_type);
const drl_type drl_index_type =
    DRL_EXCEPTION_TYPE("java.lang.IndexOutOfBoundsException", &drl_runtime_exception_type);
const drl_type drl_array_index_type =
    DRL_EXCEPTION_TYPE("java.lang.ArrayIndexOutOfBoundsException", &drl_index_type);
const drl_type drl_string_index_type =
    DRL_EXCEPTION_TYPE("java.lang.StringIndexOutOfBoundsException", &drl_index_type);
const drl_type drl_negative_size_type =
    DRL_EXCEPTION_TYPE("java.lang.NegativeArraySizeException", &drl_runtime_exception_type);
const drl_type drl_array_store_type =
    DRL_EXCEPTION_TYPE("java.lang.ArrayStoreException", &drl_runtime_exception_type);
const drl_type drl_unsupported_type =
    DRL_EXCEPTION_TYPE("java.lang.UnsupportedOperationException", &drl_runtime_exception_type);
const drl_type drl_no_such_element_type =
    DRL_EXCEPTION_TYPE("java.util.NoSuchElementException", &drl_runtime_exception_type);
const drl_type drl_concurrent_change_type =
    DRL_EXCEPTION_TYPE("java.util.ConcurrentModificationException", &drl_runtime_exception_type);

bool drl_catches(drl_engine *engine, const drl_type *type)
{
    static const drl_type *const named[] = {&drl_null_pointer_type, &drl_arithmetic_type,
                                            &drl_stack_overflow_type, &drl_runtime_exception_type};
    drl_fault *fault = &engine->fault;
    if (!drl_is_exception(fault))
        return false;
    for (size_t i = 0; fault->exception == NULL; i++) {
        if (named[i]->name == fault->with.name)
            fault->exception = named[i];
    }
    return drl_is_subtype(fault->exception, type);
}
