/* Tells a tracer which statement makes each change. */
#include "emit/code/translation.h"

bool changes_facts(const Method *method)
{
    static const char *const natives[] = {"drl_insert_fact", "drl_insert_logical",
                                          "drl_delete_fact", "drl_delete_matched"};
    for (size_t i = 0; method->native != NULL && i < COUNT_OF(natives); i++)
        if (string_starts_with(method->native, natives[i]))
            return true;
    return false;
}

void note_line(Builder *b, Span span)
{
    if (b->emitter->options->debug_info && is_user_span(b->emitter, span))
        add_expression(b, call_with_place(b, "drl_note_line", (CExprs){0}, span));
}
