/* Printing to standard output. */
#include "../include/drl2c.h"

#if __STDC_HOSTED__
#include <stdio.h>

void drl_print_to_stdout(void *user, const char *text, size_t size)
{
    (void)user;
    if (text != NULL)
        fwrite(text, 1, size, stdout);
}

#endif
