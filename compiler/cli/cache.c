/* Where the cache is, and how it is kept private and bounded. */
#include "cli/cache.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/status.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Only names with this prefix are ever removed, since the user may choose the folder. */
static const char entry_prefix[] = "drl2c-";

enum {
    /* A file is needed only until it is executed or linked; a folder, for a whole compile. */
    FILE_GRACE_SECONDS = 60,
    FOLDER_GRACE_SECONDS = 60 * 60,
    GROWTH_UNIT = 256 * 1024,
    UNITS_BETWEEN_TRIMS = 64,
};

/* What is cached gets executed, so nobody else may be able to write there. */
static bool make_private_folder(Arena *arena, const char *path)
{
    struct stat status;
    return make_folders(arena, path, 0700) && stat(path, &status) == 0 &&
           status.st_uid == geteuid() && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 &&
           access(path, W_OK | X_OK) == 0;
}

/* The folder `name` under the absolute path in an environment variable, or NULL. */
static const char *folder_under(Arena *arena, const char *variable, const char *name)
{
    const char *base = getenv(variable);
    if (!base || *base != '/')
        return NULL;
    const char *path = path_join(arena, base, name);
    return make_private_folder(arena, path) ? path : NULL;
}

static const char *temporary_folder(Arena *arena)
{
    const char *base = getenv("TMPDIR");
    const char *path = arena_printf(arena, "%s/drl2c-cache-%ju", base && *base ? base : "/tmp",
                                    (uintmax_t)geteuid());
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    return !is_link && make_private_folder(arena, path) ? path : NULL;
}

const char *cache_open(Arena *arena, const char **problem)
{
    const char *chosen = getenv("DRL2C_CACHE");
    if (chosen && *chosen) {
        if (make_private_folder(arena, chosen))
            return *chosen == '/' ? chosen : arena_printf(arena, "./%s", chosen);
        *problem = arena_printf(
            arena,
            "DRL2C_CACHE names '%s', which is not a folder that you, and only you, can write to",
            chosen);
        return NULL;
    }
    const char *path = folder_under(arena, "XDG_CACHE_HOME", "drl2c");
    if (!path)
        path = folder_under(arena, "HOME", ".cache/drl2c");
    if (!path)
        path = temporary_folder(arena);
    if (!path)
        *problem =
            "there is no private folder to cache in; set DRL2C_CACHE to one that only you can "
            "write to";
    return path;
}

const char *cache_entry(Arena *arena, const char *cache, const char *key)
{
    return arena_printf(arena, "%s/%s%s", cache, entry_prefix, key);
}

bool cache_use(const char *entry)
{
    /* A crash of the machine can leave a renamed file empty. */
    return file_size(entry) > 0 && utimensat(AT_FDCWD, entry, NULL, 0) == 0;
}

/* A scratch folder has an owner for as long as its file "owner" is locked. */
static void own_scratch(Arena *arena, const char *scratch)
{
    const char *unlocked = path_join(arena, scratch, "owner-to-be");
    int file = open(unlocked, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (file >= 0 && fcntl(file, F_SETLK, &whole) == 0)
        (void)rename(unlocked, path_join(arena, scratch, "owner"));
}

static bool is_abandoned(Arena *arena, const char *scratch)
{
    int file = open(path_join(arena, scratch, "owner"), O_WRONLY | O_CLOEXEC);
    struct stat status;
    if (file < 0)
        return lstat(scratch, &status) == 0 && time(NULL) - status.st_mtime > FOLDER_GRACE_SECONDS;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    bool is_unlocked = fcntl(file, F_GETLK, &whole) == 0 && whole.l_type == F_UNLCK;
    close(file);
    return is_unlocked;
}

/* The compilers of a killed run may still be writing there, so it is first moved from under them.
 */
static void remove_abandoned(Arena *arena, const char *scratch)
{
    const char *moved = arena_printf(arena, "%s-abandoned", scratch);
    remove_tree(arena, rename(scratch, moved) == 0 ? moved : scratch);
}

const char *cache_scratch(Arena *arena, const char *cache)
{
    const char *folder = cache_entry(arena, cache, "scratch");
    Strings others;
    list_folder(arena, folder, &others);
    for (size_t i = 0; i < others.count; i++) {
        const char *other = path_join(arena, folder, others.at[i]);
        if (is_abandoned(arena, other))
            remove_abandoned(arena, other);
    }
    char *path = arena_printf(arena, "%s/XXXXXX", folder);
    if (!make_folders(arena, folder, 0700) || !mkdtemp(path)) {
        complain_of_file("write to", cache);
        return NULL;
    }
    own_scratch(arena, path);
    return path;
}

/* The tally is a file that gains a byte for each unit, which runs can do at once. */
bool cache_has_grown(Arena *arena, const char *cache, uintmax_t size)
{
    static const char marks[UNITS_BETWEEN_TRIMS] = {0};
    const char *tally = cache_entry(arena, cache, "growth");
    uintmax_t units = size / GROWTH_UNIT + 1;
    int file = open(tally, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0)
        return true;
    bool has_grown = units + file_size(tally) >= UNITS_BETWEEN_TRIMS ||
                     write(file, marks, (size_t)units) != (ssize_t)units;
    close(file);
    if (has_grown)
        unlink(tally);
    return has_grown;
}

typedef struct Entry {
    const char *path;
    time_t used;
    uintmax_t size;
} Entry;

static int compare_newest_first(const void *a, const void *b)
{
    time_t first = ((const Entry *)a)->used, second = ((const Entry *)b)->used;
    return (first < second) - (first > second);
}

void cache_trim(Arena *arena, const char *cache, uintmax_t limit)
{
    Strings names;
    list_folder(arena, cache, &names);
    Entry *files = NEW_ARRAY(arena, Entry, names.count);
    size_t count = 0;
    time_t now = time(NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, cache, names.at[i]);
        struct stat status;
        if (!string_starts_with(names.at[i], entry_prefix) || lstat(path, &status) != 0)
            continue;
        if (!S_ISDIR(status.st_mode))
            files[count++] = (Entry){path, status.st_mtime, (uintmax_t)status.st_size};
        else if (now - status.st_mtime > FOLDER_GRACE_SECONDS)
            remove_tree(arena, path); /* the sources of a runtime */
    }

    qsort(files, count, sizeof *files, compare_newest_first);
    uintmax_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += files[i].size;
        if (total > limit && now - files[i].used > FILE_GRACE_SECONDS)
            unlink(files[i].path);
    }
}
