/* Builds generated code into a program and executes it. The program is cached, and so is each part
 * of the runtime, so that a changed rule set costs one compile and one link. */
#include "cli/run.h"

#include "base/text.h"
#include "cli/cache.h"
#include "cli/digest.h"
#include "cli/files.h"
#include "cli/interruption.h"
#include "cli/parts.h"
#include "cli/process.h"
#include "cli/status.h"
#include "cli/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CACHE_LIMIT = 256 * 1024 * 1024,
    /* Among the generated files */
    OUTPUT_HEADER = 0,
    OUTPUT_SOURCE = 1,
};

/* An object file of the program. */
typedef struct Object {
    const char *name;   /* in the scratch folder, without a suffix */
    const char *source; /* a path */
    const char *entry;  /* in the cache; NULL if it is not worth keeping */
    size_t weight;      /* the bytes of its C */
    bool is_runtime;
} Object;

typedef VEC(Object) Objects;

typedef struct Build {
    Arena *arena;
    Toolchain toolchain;
    const char *cache;
    const char *runtime; /* the folder in the cache that holds its sources */
    const char *scratch; /* holds what is being made, and the generated files in rules/ */
    OutputFiles files;
    Strings digests; /* of those */
    Objects objects;
    uintmax_t added; /* bytes, to the cache */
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

static const char *in_scratch(const Build *build, const char *stem, const char *suffix)
{
    return arena_printf(build->arena, "%s/%s%s", build->scratch, stem, suffix);
}

static bool complain_of_cache(const Build *build)
{
    complain("cannot write to the cache '%s': %s; make room, or set DRL2C_CACHE", build->cache,
             strerror(errno));
    return false;
}

/* Some compilers, such as tcc, report success for a file that a full disk has cut short. */
static bool had_room(const char *path)
{
    static const char more[8192];
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0)
        return false;
    off_t size = lseek(file, 0, SEEK_END);
    /* A write that only partly fits does not fail, but the next does. */
    bool has_room = write(file, more, sizeof more) >= 0 && write(file, more, 1) == 1 &&
                    ftruncate(file, size) == 0;
    return close(file) == 0 && has_room;
}

static bool move_to_cache(Build *build, const char *path, const char *entry)
{
    if (!is_file(path)) {
        complain_of_file("find the C compiler's output", path);
        return false;
    }
    build->added += file_size(path);
    return (chmod(path, 0700) == 0 && had_room(path) && rename(path, entry) == 0) ||
           complain_of_cache(build);
}

/* Makes the file appear whole, unless it is there. */
static bool provide(Build *build, const char *path, const char *bytes, size_t size)
{
    if (file_size(path) == size)
        return true;
    const char *draft = in_scratch(build, "draft", "");
    build->added += size;
    if (write_bytes(draft, bytes, size) && chmod(draft, 0600) == 0 &&
        make_folders(build->arena, path_folder(build->arena, path), 0700) &&
        rename(draft, path) == 0)
        return true;
    return complain_of_cache(build);
}

static bool provide_runtime_files(Build *build, const char *suffix)
{
    for (size_t i = 0; i < embedded_runtime.count; i++) {
        const EmbeddedFile *file = &embedded_runtime.at[i];
        if (string_ends_with(file->path, suffix) &&
            !provide(build, path_join(build->arena, build->runtime, file->path), file->text,
                     file->length))
            return false;
    }
    return true;
}

/* The objects */

static bool add_runtime_objects(Build *build)
{
    Arena *arena = build->arena;
    Strings code = {0};
    for (size_t i = 0; i < build->files.count; i++)
        PUSH(arena, code, build->files.at[i].text);
    Strings parts = needed_parts(arena, &embedded_runtime, code);
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.at[i], *file = arena_printf(arena, "%s.o", part);
        Object object = {.name = part,
                         .source = arena_printf(arena, "%s/%s.c", build->runtime, part),
                         .entry = entry_for(build, part, arena_printf(arena, "-%s", file)),
                         .weight = part_size(&embedded_runtime, part),
                         .is_runtime = true};
        PUSH(arena, build->objects, object);
        const EmbeddedFile *prebuilt = embedded_find(&embedded_objects, file);
        if (prebuilt && build->toolchain.takes_prebuilt &&
            !provide(build, object.entry, prebuilt->text, prebuilt->length))
            return false;
    }
    return true;
}

/* NAME_script.c includes NAME.c. Any other file needs only NAME.h, so it may outlast a change. */
static bool add_generated_objects(Build *build, const char *name)
{
    Arena *arena = build->arena;
    const char *script = arena_printf(arena, "%s_script.c", name);
    for (size_t i = 0; i < build->files.count; i++) {
        const OutputFile *file = &build->files.at[i];
        Object object = {.name = arena_printf(arena, "rules-%zu", i),
                         .source = in_scratch(build, "rules/", file->name),
                         .weight = file->length};
        if (!provide(build, object.source, file->text, file->length))
            return false;
        if (i == OUTPUT_HEADER || i == OUTPUT_SOURCE)
            continue;
        if (string_equals(file->name, script)) {
            object.weight += build->files.at[OUTPUT_SOURCE].length;
        } else {
            const char *header = build->digests.at[OUTPUT_HEADER];
            object.entry =
                entry_for(build, arena_printf(arena, "%s%s", header, build->digests.at[i]), ".o");
        }
        PUSH(arena, build->objects, object);
    }
    return true;
}

static int compare_heaviest_first(const void *a, const void *b)
{
    size_t first = ((const Object *)a)->weight, second = ((const Object *)b)->weight;
    return (first < second) - (first > second);
}

/* The slowest to compile comes first, so that the processors finish together. */
static Objects missing_objects(const Build *build)
{
    Objects missing = {0};
    for (size_t i = 0; i < build->objects.count; i++) {
        const Object *object = &build->objects.at[i];
        if (!object->entry || !cache_use(object->entry))
            PUSH(build->arena, missing, *object);
    }
    if (missing.count > 0)
        qsort(missing.at, missing.count, sizeof *missing.at, compare_heaviest_first);
    return missing;
}

static bool has_runtime(Objects objects)
{
    for (size_t i = 0; i < objects.count; i++) {
        if (objects.at[i].is_runtime)
            return true;
    }
    return false;
}

/* Compiling and linking */

static Job compile_job(const Build *build, const Object *object)
{
    const char *const arguments[] = {"-I", path_join(build->arena, build->runtime, "include"),
                                     "-c", object->source,
                                     "-o", in_scratch(build, object->name, ".o")};
    Job job = {.log = in_scratch(build, object->name, ".log")};
    for (size_t i = 0; i < COUNT_OF(arguments); i++)
        PUSH(build->arena, job.arguments, arguments[i]);
    return job;
}

static bool compile(Build *build, Objects objects)
{
    if (!provide_runtime_files(build, ".h") ||
        (has_runtime(objects) && !provide_runtime_files(build, ".c")))
        return false;
    Jobs jobs = {0};
    for (size_t i = 0; i < objects.count; i++) {
        const Object *object = &objects.at[i];
        if (object->is_runtime) {
            const char *text = part_source(build->arena, &embedded_runtime, object->name);
            if (!provide(build, object->source, text, strlen(text)))
                return false;
        }
        PUSH(build->arena, jobs, compile_job(build, object));
    }
    bool succeeded = run_jobs(build->arena, &build->toolchain, jobs);
    for (size_t i = 0; succeeded && i < objects.count; i++) {
        const Object *object = &objects.at[i];
        if (object->entry)
            succeeded = move_to_cache(build, in_scratch(build, object->name, ".o"), object->entry);
    }
    return succeeded;
}

/* Waits for any other run that is compiling the runtime, and holds others off until the result is
 * closed. This only saves work, so a failure (-1) does no harm. */
static int lock_runtime(const Build *build)
{
    int file = open(entry_for(build, "", ".lock"), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (file >= 0 && !is_interrupted())
        fcntl(file, F_SETLKW, &whole);
    return file;
}

static bool compile_missing(Build *build)
{
    int lock = has_runtime(missing_objects(build)) ? lock_runtime(build) : -1;
    Objects missing = missing_objects(build);
    if (lock >= 0 && !has_runtime(missing)) {
        close(lock);
        lock = -1;
    }
    bool succeeded = compile(build, missing);
    if (lock >= 0)
        close(lock);
    return succeeded;
}

static bool link_program(Build *build, const char *entry)
{
    Arena *arena = build->arena;
    const char *program = in_scratch(build, "program", "");
    Job job = {.log = in_scratch(build, "program", ".log")};
    for (size_t i = 0; i < build->objects.count; i++) {
        const Object *object = &build->objects.at[i];
        PUSH(arena, job.arguments,
             object->entry ? object->entry : in_scratch(build, object->name, ".o"));
    }
    split_words(arena, "-lm -o", &job.arguments);
    PUSH(arena, job.arguments, program);
    return run_jobs(arena, &build->toolchain, (Jobs){&job, 1, 1}) &&
           move_to_cache(build, program, entry);
}

static bool build_program(Build *build, const char *name, const char *entry)
{
    Arena *arena = build->arena;
    build->runtime =
        cache_entry(arena, build->cache, arena_printf(arena, "%.16s", embedded_runtime.digest));
    cache_use(build->runtime);
    build->scratch = cache_scratch(arena, build->cache);
    if (!build->scratch)
        return false;
    signal(SIGCHLD, SIG_DFL); /* a caller that ignores it would hide the compiler's status */
    defer_interruptions();
    bool succeeded = add_generated_objects(build, name) && add_runtime_objects(build) &&
                     compile_missing(build) && link_program(build, entry);
    remove_tree(arena, build->scratch);
    if (cache_has_grown(arena, build->cache, build->added))
        cache_trim(arena, build->cache, CACHE_LIMIT);
    allow_interruptions();
    return succeeded;
}

static const char *program_entry(Build *build)
{
    Text all = {.arena = build->arena};
    for (size_t i = 0; i < build->files.count; i++) {
        const OutputFile *file = &build->files.at[i];
        PUSH(build->arena, build->digests, sha256(build->arena, file->text, file->length));
        text_add(&all, build->digests.at[i]);
    }
    return entry_for(build, text_string(&all), "");
}

/* False after setting `problem`. */
static bool begin_build(Build *build, const char **problem)
{
    if (find_toolchain(build->arena, &build->toolchain, problem))
        build->cache = cache_open(build->arena, problem);
    return build->cache != NULL;
}

/* Returns only if it cannot. */
static void become_program(Arena *arena, const char *program, Strings arguments)
{
    Strings words = {0};
    PUSH(arena, words, program);
    for (size_t i = 0; i < arguments.count; i++)
        PUSH(arena, words, arguments.at[i]);
    /* The runner is plain C99, which cannot tell. */
    if (isatty(STDERR_FILENO))
        split_words(arena, "--progress on", &words);
    execv(program, argument_vector(arena, words));
}

/* A second name of the program. */
static const char *recipe_entry(const Build *build, const char *recipe)
{
    return entry_for(build, recipe, "-recipe");
}

void run_if_remembered(Arena *arena, const char *recipe, Strings arguments)
{
    Build build = {.arena = arena};
    const char *problem = NULL; /* run_rules() tells it, after any diagnostics */
    if (!begin_build(&build, &problem))
        return;
    const char *program = recipe_entry(&build, recipe);
    if (cache_use(program))
        become_program(arena, program, arguments);
    unlink(program); /* if it is there, it is empty or cannot be executed */
}

void run_rules(Arena *arena, const char *name, OutputFiles files, const char *recipe,
               Strings arguments)
{
    Build build = {.arena = arena, .files = files};
    const char *problem = NULL;
    if (!begin_build(&build, &problem)) {
        complain("%s", problem);
        return;
    }
    const char *program = program_entry(&build);
    if (!cache_use(program) && !build_program(&build, name, program))
        return;
    if (recipe && link(program, recipe_entry(&build, recipe)) != 0)
        errno = 0; /* the next run then translates again */
    become_program(arena, program, arguments);
    complain("cannot execute '%s': %s; the C compiler must build for this machine, and the cache "
             "(DRL2C_CACHE) must allow executing",
             program, strerror(errno));
    unlink(program);
}
