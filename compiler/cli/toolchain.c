/* Finding the C compiler and running it. */
#include "cli/toolchain.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/interruption.h"
#include "cli/process.h"
#include "cli/status.h"
#include "embedded/embedded.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Strings words_of_variable(Arena *arena, const char *variable)
{
    Strings words = {0};
    const char *value = getenv(variable);
    if (value)
        split_words(arena, value, &words);
    return words;
}

static bool find_compiler(Arena *arena, Strings *command, const char **problem)
{
    *command = words_of_variable(arena, "CC");
    if (command->count > 0) {
        if (find_program(arena, command->at[0]))
            return true;
        *problem =
            arena_printf(arena, "'run' needs a C compiler, and '%s', which CC names, was not found",
                         command->at[0]);
        return false;
    }
    static const char *const usual[] = {"cc", "gcc", "clang"};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (find_program(arena, usual[i])) {
            PUSH(arena, *command, usual[i]);
            return true;
        }
    }
    *problem =
        "'run' needs a C compiler, and there is no cc, gcc or clang on PATH; install one, or "
        "name it in CC";
    return false;
}

static const char *identity_of(Arena *arena, Strings command, size_t compiler_words)
{
    Text identity = {.arena = arena};
    for (size_t i = 0; i < command.count; i++) {
        text_printf(&identity, "%s\n", command.at[i]);
        /* Any word of CC may be the compiler, as in "ccache gcc". */
        const char *program = i < compiler_words ? find_program(arena, command.at[i]) : NULL;
        struct stat status;
        if (program && stat(program, &status) == 0)
            text_printf(&identity, "%ju %jd %jd\n", (uintmax_t)status.st_ino,
                        (intmax_t)status.st_size, (intmax_t)status.st_mtime);
    }
    return text_string(&identity);
}

/* Another version of that compiler will do, since it has the same calling conventions. */
static bool is_prebuilding_compiler(Arena *arena, const char *name)
{
    char *resolved = realpath(find_program(arena, name), NULL);
    bool is_same = string_equals(resolved, embedded_objects_compiler);
    free(resolved);
    return is_same;
}

bool find_toolchain(Arena *arena, Toolchain *toolchain, const char **problem)
{
    Strings command;
    if (!find_compiler(arena, &command, problem))
        return false;
    size_t compiler_words = command.count;
    split_words(arena, "-std=c99 -ffp-contract=off", &command); /* Java fuses no multiply-add */
    Strings flags = words_of_variable(arena, "CFLAGS");
    if (flags.count == 0)
        PUSH(arena, flags, "-O2");
    for (size_t i = 0; i < flags.count; i++)
        PUSH(arena, command, flags.at[i]);
    bool is_plain = compiler_words == 1 && flags.count == 1 && string_equals(flags.at[0], "-O2");
    *toolchain = (Toolchain){command, identity_of(arena, command, compiler_words),
                             is_plain && is_prebuilding_compiler(arena, command.at[0])};
    return true;
}

/* -1 after complaining. */
static pid_t start_job(Arena *arena, const Toolchain *toolchain, const Job *job)
{
    Strings words = {0};
    for (size_t i = 0; i < toolchain->command.count; i++)
        PUSH(arena, words, toolchain->command.at[i]);
    for (size_t i = 0; i < job->arguments.count; i++)
        PUSH(arena, words, job->arguments.at[i]);
    pid_t process = start_process(arena, words, job->log, NULL);
    if (process < 0)
        complain_of_file("start the C compiler", toolchain->command.at[0]);
    return process;
}

/* Several jobs given one bad flag all say the same. Gives the last that was shown. */
static const char *show_messages(Arena *arena, Jobs jobs)
{
    const char *previous = "";
    for (size_t i = 0; i < jobs.count; i++) {
        const char *messages = read_file(arena, jobs.at[i].log);
        if (messages && *messages && !string_equals(messages, previous)) {
            fputs(messages, stderr);
            previous = messages;
        }
    }
    return previous;
}

/* On a full disk the compiler may not even have been able to say so. */
static void explain_failure(Arena *arena, const Toolchain *toolchain, const char *folder,
                            const char *messages)
{
    enum {
        PROBE_SIZE = 1024 * 1024
    };
    const char *compiler = toolchain->command.at[0];
    if (!write_bytes(path_join(arena, folder, "probe"), arena_alloc(arena, PROBE_SIZE), PROBE_SIZE))
        complain("the C compiler '%s' cannot write to '%s': %s; make room, or set DRL2C_CACHE",
                 compiler, folder, strerror(errno));
    else if (strstr(messages, strerror(ENOSPC)))
        complain("the C compiler '%s' ran out of disk space; make room, or set TMPDIR and "
                 "DRL2C_CACHE",
                 compiler);
    else
        complain("the C compiler '%s' failed; check CC and CFLAGS", compiler);
}

bool run_jobs(Arena *arena, const Toolchain *toolchain, Jobs jobs)
{
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    Processes running = {0};
    bool are_started = true, succeeded = true;
    for (size_t next = 0;;) {
        bool may_start = are_started && succeeded && !is_interrupted() && next < jobs.count;
        if (may_start && (running.count == 0 || (long)running.count < processors)) {
            pid_t process = start_job(arena, toolchain, &jobs.at[next++]);
            are_started = process >= 0;
            if (are_started)
                PUSH(arena, running, process);
        } else if (running.count > 0) {
            succeeded = finish_one_of(&running) && succeeded;
        } else {
            break;
        }
    }
    if (is_interrupted())
        return false;
    const char *messages = show_messages(arena, jobs);
    if (!succeeded)
        explain_failure(arena, toolchain, path_folder(arena, jobs.at[0].log), messages);
    return are_started && succeeded;
}
