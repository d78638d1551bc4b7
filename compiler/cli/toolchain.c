/* Finding the C compiler and running it. */
#include "cli/toolchain.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/process.h"
#include "cli/status.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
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

static bool find_compiler(Arena *arena, Strings *command)
{
    *command = words_of_variable(arena, "CC");
    if (command->count > 0) {
        if (find_program(arena, command->at[0]))
            return true;
        complain("'run' needs a C compiler, and '%s', which CC names, was not found",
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
    complain("'run' needs a C compiler, and there is no cc, gcc or clang on PATH; install one, or "
             "name it in CC");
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

bool find_toolchain(Arena *arena, Toolchain *toolchain)
{
    Strings command;
    if (!find_compiler(arena, &command))
        return false;
    size_t compiler_words = command.count;
    split_words(arena, "-std=c99 -ffp-contract=off", &command); /* Java fuses no multiply-add */
    Strings flags = words_of_variable(arena, "CFLAGS");
    if (flags.count == 0)
        PUSH(arena, flags, "-O2");
    for (size_t i = 0; i < flags.count; i++)
        PUSH(arena, command, flags.at[i]);
    *toolchain = (Toolchain){command, identity_of(arena, command, compiler_words)};
    return true;
}

static bool start_job(Arena *arena, const Toolchain *toolchain, const Job *job)
{
    Strings words = {0};
    for (size_t i = 0; i < toolchain->command.count; i++)
        PUSH(arena, words, toolchain->command.at[i]);
    for (size_t i = 0; i < job->arguments.count; i++)
        PUSH(arena, words, job->arguments.at[i]);
    if (start_process(arena, words, job->log, NULL) >= 0)
        return true;
    complain_of_file("start the C compiler", toolchain->command.at[0]);
    return false;
}

/* Several jobs given one bad flag all say the same. */
static void show_messages(Arena *arena, Jobs jobs)
{
    const char *previous = "";
    for (size_t i = 0; i < jobs.count; i++) {
        const char *messages = read_file(arena, jobs.at[i].log);
        if (messages && *messages && !string_equals(messages, previous)) {
            fputs(messages, stderr);
            previous = messages;
        }
    }
}

bool run_jobs(Arena *arena, const Toolchain *toolchain, Jobs jobs)
{
    long processors = sysconf(_SC_NPROCESSORS_ONLN), running = 0;
    bool are_started = true, succeeded = true;
    for (size_t next = 0;;) {
        bool may_start = are_started && succeeded && next < jobs.count;
        if (may_start && (running == 0 || running < processors)) {
            are_started = start_job(arena, toolchain, &jobs.at[next++]);
            running += are_started;
        } else if (running > 0) {
            succeeded = finish_process(-1) && succeeded;
            running--;
        } else {
            break;
        }
    }
    show_messages(arena, jobs);
    if (!succeeded)
        complain("the C compiler '%s' failed; check CC and CFLAGS", toolchain->command.at[0]);
    return are_started && succeeded;
}
