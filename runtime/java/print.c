/* Printing strings. */
#include "print.h"

void drl_print_string(drl_engine *engine, const char *string)
{
    if (string != NULL)
        drl_print_bytes(engine, string, drl_string_size(string));
    else
        drl_print_bytes(engine, "null", 4);
}

void drl_println(drl_engine *engine)
{
    drl_print_bytes(engine, "\n", 1);
}

void drl_println_string(drl_engine *engine, const char *string)
{
    drl_print_string(engine, string);
    drl_println(engine);
}
