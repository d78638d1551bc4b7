/* What each unit test gives to the shared main(), and what several of them need. */
#ifndef DRL2C_TESTS_SUITE_H
#define DRL2C_TESTS_SUITE_H

#include <check.h>
#include <string.h>

/* Adds the file's tests with tcase_add_test(). */
void add_tests(TCase *tests);

/* Not by strstr(), which under a sanitizer measures the whole rest of the text each time. */
static inline size_t count_of(const char *text, const char *part)
{
    size_t count = 0, length = strlen(part);
    for (; *text != '\0'; text++)
        count += *text == *part && strncmp(text, part, length) == 0;
    return count;
}

#endif
