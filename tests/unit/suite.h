/* What each unit test gives to the shared main(). */
#ifndef DRL2C_TESTS_SUITE_H
#define DRL2C_TESTS_SUITE_H

#include <check.h>

/* Adds the file's tests with tcase_add_test(). */
void add_tests(TCase *tests);

#endif
