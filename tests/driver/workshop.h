/* For Check suites that use drl2c as a user does: a new folder to work in, and assertions. */
#ifndef DRL2C_TESTS_WORKSHOP_H
#define DRL2C_TESTS_WORKSHOP_H

#include "base/source.h"
#include "cli/files.h"
#include "cli/process.h"
#include "invoke.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Arena *arena;
static const char *workshop;

static inline void enter_workshop(void)
{
    arena = arena_new();
    workshop = make_scratch(arena);
    ck_assert_int_eq(chdir(workshop), 0);
    setenv("CFLAGS", STRICT_FLAGS " -O0", true); /* as most cases, whose runtime is then shared */
}

static inline void leave_workshop(void)
{
    remove_tree(arena, workshop);
    arena_free(arena);
}

static inline void put(const char *path, const char *text)
{
    ck_assert(make_folders(arena, path_folder(arena, path), 0777));
    ck_assert(write_file(path, text));
}

static inline const char *read_text(const char *path)
{
    const char *problem = NULL;
    const Source *source = source_read(arena, path, &problem);
    ck_assert_msg(source != NULL, "%s: %s", path, problem);
    return source->text;
}

static inline Strings drl2c_words(const char *arguments)
{
    Strings words = {0};
    PUSH(arena, words, drl2c_path);
    split_words(arena, arguments, &words);
    return words;
}

static inline Outcome drl2c(const char *arguments)
{
    return invoke(arena, workshop, drl2c_words(arguments));
}

static inline void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(text && strstr(text, part), "expected '%s' in '%.2000s'", part, text ? text : "");
}

/* Gives its output. */
static inline const char *succeeds(const char *arguments)
{
    Outcome outcome = drl2c(arguments);
    ck_assert_msg(outcome.status == 0 && !*outcome.errors, "%s: status %d: %.1000s%.1000s",
                  arguments, outcome.status, outcome.errors, outcome.output);
    return outcome.output;
}

/* Of a shell command, which must succeed. */
static inline const char *output_of(const char *command)
{
    Strings words = {0};
    PUSH(arena, words, "sh");
    PUSH(arena, words, "-c");
    PUSH(arena, words, command);
    Outcome outcome = invoke(arena, workshop, words);
    ck_assert_msg(outcome.status == 0, "%s: %.1500s%.1500s", command, outcome.errors,
                  outcome.output);
    return outcome.output;
}

/* Says so if it is not. */
static inline bool is_installed(const char *program)
{
    char command[80];
    snprintf(command, sizeof command, "command -v %s >/dev/null", program);
    bool is_found = system(command) == 0; /* NOLINT(cert-env33-c) */
    if (!is_found)
        printf("%s is not installed, so it is not tested\n", program);
    return is_found;
}

static inline void fails(const char *arguments, int status, const char *message)
{
    Outcome outcome = drl2c(arguments);
    assert_contains(outcome.errors, message);
    ck_assert_int_eq(outcome.status, status);
    ck_assert_str_eq(outcome.output, "");
}

#endif
