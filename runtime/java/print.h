/* System.out and the loggers, which all print through the engine. */
#ifndef DRL_JAVA_PRINT_H
#define DRL_JAVA_PRINT_H

#include "generated.h"
#include "text.h"

/* Defines drl_print_NAME() and drl_println_NAME(). */
#define DRL_DEFINE_PRINT(name, type, pattern, argument)                                            \
    static inline void drl_print_##name(drl_engine *engine, type value)                            \
    {                                                                                              \
        drl_print_concat(engine, pattern, argument);                                               \
    }                                                                                              \
    static inline void drl_println_##name(drl_engine *engine, type value)                          \
    {                                                                                              \
        drl_print_concat(engine, pattern "\n", argument);                                          \
    }

DRL_DEFINE_PRINT(object, const void *, "%o", value)
DRL_DEFINE_PRINT(boolean, bool, "%b", value)
DRL_DEFINE_PRINT(char, uint16_t, "%c", value)
DRL_DEFINE_PRINT(long, int64_t, "%l", value)
DRL_DEFINE_PRINT(float, float, "%t", DRL_FLOAT_TEXT(value))
DRL_DEFINE_PRINT(double, double, "%t", DRL_DOUBLE_TEXT(value))

/* These need no memory. */
void drl_print_string(drl_engine *engine, const char *string);
void drl_println_string(drl_engine *engine, const char *string);
void drl_println(drl_engine *engine);

extern const drl_type drl_logger_type;

/* There is only one logger, whatever its name. */
void *drl_logger_for(const void *name);
/* Each {} stands for the next argument. An exception after them gets a line of its own. */
void drl_log(drl_engine *engine, const char *format, const drl_array *arguments);
void drl_log_thrown(drl_engine *engine, const void *message, const void *thrown);

#endif
