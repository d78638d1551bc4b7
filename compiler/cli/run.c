/* Builds generated code into a program and executes it. The program is cached, and so is each part
 * of the runtime, so that a changed rule set costs one compile and one link. */
#include "cli/run.h"

#include "base/text.h"
#include "cli/cache.h"
#include "cli/digest.h"
#include "cli/files.h"
#include "cli/parts.h"
#include "cli/process.h"
#include "cli/status.h"
#include "cli/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    CACHE_LIMIT = 256 * 1024 * 1024
};

typedef struct Build {
    Arena *arena;
    Toolchain toolchain;
    const char *cache;
    const char *scratch; /* holds the runtime's folders, and the generated files in rules/ */
} Build;

/* Where what is built from `content` is cached. */
static const char *entry_for(const Build *build, const char *content, const char *suffix)
{
    Arena *arena = build->arena;
    const char *key = arena_printf(arena, "%s\n%s\n%s", embedded_runtime.digest,
                                   build->toolchain.identity, content);
    const char *digest = sha256(arena, key, strlen(key));
    return cache_entry(arena, build->cache, arena_printf(arena, "%s%s", digest, suffix));
}

static const char *part_entry(const Build *build, const char *part)
{
    return entry_for(build, part, arena_printf(build->arena, "-%s.o", part));
}

static const char *in_scratch(const Build *build, const char *stem, const char *suffix)
{
    return arena_printf(build->arena, "%s/%s%s", build->scratch, stem, suffix);
}

static bool write_to_scratch(const Build *build, const char *name, const char *text)
{
    const char *path = in_scratch(build, name, "");
    if (make_folders(build->arena, path_folder(build->arena, path), 0700) && write_file(path, text))
        return true;
    complain_of_file("write", path);
    return false;
}

static bool write_sources(const Build *build, OutputFiles files, Strings parts)
{
    Arena *arena = build->arena;
    bool succeeded = true;
    for (size_t i = 0; succeeded && i < files.count; i++)
        succeeded =
            write_to_scratch(build, path_join(arena, "rules", files.at[i].name), files.at[i].text);
    for (size_t i = 0; succeeded && i < embedded_runtime.count; i++) {
        const EmbeddedFile *file = &embedded_runtime.at[i];
        if (parts.count > 0 || string_ends_with(file->path, ".h"))
            succeeded = write_to_scratch(build, file->path, file->text);
    }
    for (size_t i = 0; succeeded && i < parts.count; i++)
        succeeded = write_to_scratch(build, arena_printf(arena, "%s.c", parts.at[i]),
                                     part_source(arena, &embedded_runtime, parts.at[i]));
    return succeeded;
}

static Job compile_job(const Build *build, const char *stem)
{
    const char *const arguments[] = {"-I", in_scratch(build, "include", ""),
                                     "-c", in_scratch(build, stem, ".c"),
                                     "-o", in_scratch(build, stem, ".o")};
    Job job = {.log = in_scratch(build, stem, ".log")};
    for (size_t i = 0; i < COUNT_OF(arguments); i++)
        PUSH(build->arena, job.arguments, arguments[i]);
    return job;
}

static bool move_to_cache(const char *path, const char *entry)
{
    if (rename(path, entry) == 0)
        return true;
    complain_of_file("find the C compiler's output", path);
    return false;
}

static Strings missing_parts(const Build *build, Strings parts)
{
    Strings missing = {0};
    for (size_t i = 0; i < parts.count; i++) {
        if (!cache_use(part_entry(build, parts.at[i])))
            PUSH(build->arena, missing, parts.at[i]);
    }
    return missing;
}

/* Waits for any other run that is compiling the runtime, and holds others off until the result is
 * closed. This only saves work, so a failure (-1) does no harm. */
static int lock_runtime(const Build *build)
{
    int file = open(entry_for(build, "", ".lock"), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (file >= 0)
        fcntl(file, F_SETLKW, &whole);
    return file;
}

static bool compile(const Build *build, const char *stem, OutputFiles files, Strings parts)
{
    Jobs jobs = {0};
    for (size_t i = 0; i < parts.count; i++)
        PUSH(build->arena, jobs, compile_job(build, parts.at[i]));
    PUSH(build->arena, jobs, compile_job(build, stem));
    bool succeeded =
        write_sources(build, files, parts) && run_jobs(build->arena, &build->toolchain, jobs);
    for (size_t i = 0; succeeded && i < parts.count; i++)
        succeeded =
            move_to_cache(in_scratch(build, parts.at[i], ".o"), part_entry(build, parts.at[i]));
    return succeeded;
}

static bool compile_missing(const Build *build, const char *stem, OutputFiles files, Strings parts)
{
    int lock = missing_parts(build, parts).count > 0 ? lock_runtime(build) : -1;
    Strings missing = missing_parts(build, parts);
    if (lock >= 0 && missing.count == 0) {
        close(lock);
        lock = -1;
    }
    bool succeeded = compile(build, stem, files, missing);
    if (lock >= 0)
        close(lock);
    return succeeded;
}

static bool link_program(const Build *build, const char *stem, Strings parts, const char *entry)
{
    Arena *arena = build->arena;
    const char *program = in_scratch(build, "program", "");
    Job job = {.log = in_scratch(build, "program", ".log")};
    PUSH(arena, job.arguments, in_scratch(build, stem, ".o"));
    for (size_t i = 0; i < parts.count; i++)
        PUSH(arena, job.arguments, part_entry(build, parts.at[i]));
    split_words(arena, "-lm -o", &job.arguments);
    PUSH(arena, job.arguments, program);
    return run_jobs(arena, &build->toolchain, (Jobs){&job, 1, 1}) && move_to_cache(program, entry);
}

static bool build_program(Build *build, const char *name, OutputFiles files, const char *code,
                          const char *entry)
{
    Arena *arena = build->arena;
    build->scratch = cache_scratch(arena, build->cache);
    if (!build->scratch)
        return false;
    signal(SIGCHLD, SIG_DFL); /* a caller that ignores it would hide the compiler's status */
    const char *stem = arena_printf(arena, "rules/%s_script", name);
    Strings parts = needed_parts(arena, &embedded_runtime, code);
    bool succeeded =
        compile_missing(build, stem, files, parts) && link_program(build, stem, parts, entry);
    remove_tree(arena, build->scratch);
    cache_trim(arena, build->cache, CACHE_LIMIT);
    return succeeded;
}

static const char *all_code(Arena *arena, OutputFiles files)
{
    Text code = {.arena = arena};
    for (size_t i = 0; i < files.count; i++)
        text_add_bytes(&code, files.at[i].text, files.at[i].length);
    return text_string(&code);
}

void run_rules(Arena *arena, const char *name, OutputFiles files, Strings arguments)
{
    Build build = {.arena = arena};
    if (!find_toolchain(arena, &build.toolchain))
        return;
    build.cache = cache_open(arena);
    if (!build.cache)
        return;
    const char *code = all_code(arena, files);
    const char *program = entry_for(&build, code, "");
    if (!cache_use(program) && !build_program(&build, name, files, code, program))
        return;

    Strings words = {0};
    PUSH(arena, words, program);
    for (size_t i = 0; i < arguments.count; i++)
        PUSH(arena, words, arguments.at[i]);
    /* The runner is plain C99, which cannot tell. */
    if (isatty(STDERR_FILENO))
        split_words(arena, "--progress on", &words);
    execv(program, argument_vector(arena, words));
    complain("cannot execute '%s': %s; the C compiler must build for this machine, and the cache "
             "(DRL2C_CACHE) must allow executing",
             program, strerror(errno));
}
