/* The texts of Java's faults. Raising one names its style, so a rule set links only the styles that
 * it can come to need. */
#ifndef DRL_CORE_FAULT_TEXT_H
#define DRL_CORE_FAULT_TEXT_H

#include "engine.h"

struct drl_fault_writer;

typedef struct drl_fault_style {
    /* For the engine's last error. */
    const char *(*keep_text)(drl_engine *engine, const drl_fault *fault);
    void (*write_message)(struct drl_fault_writer *writer, const drl_fault *fault);
} drl_fault_style;

/* Without arguments, and with. */
extern const drl_fault_style drl_plain_fault, drl_formatted_fault;

/* A formatted fault without an exception is the engine's own, like one without a style. */
static inline bool drl_is_exception(const drl_fault *fault)
{
    return fault->exception != NULL || fault->style == &drl_plain_fault;
}

#endif
