/* Files and folders, over POSIX. */
#include "cli/files.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uintmax_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uintmax_t)status.st_size : 0;
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (string_equals(folder, "."))
        return name;
    return arena_printf(arena, "%s%s%s", folder, string_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : arena_strndup(arena, path, (size_t)(slash - path));
}

bool list_folder(Arena *arena, const char *path, Strings *names)
{
    *names = (Strings){0};
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!string_equals(entry->d_name, ".") && !string_equals(entry->d_name, ".."))
            PUSH(arena, *names, arena_printf(arena, "%s", entry->d_name));
    }
    closedir(folder);
    sort_strings(*names);
    return true;
}

bool make_folders(Arena *arena, const char *path, mode_t mode)
{
    if (is_folder(path))
        return true;
    const char *parent = path_folder(arena, path);
    if (!string_equals(parent, path) && !make_folders(arena, parent, mode))
        return false;
    if (mkdir(path, mode) == 0)
        return true;
    if (errno != EEXIST)
        return false;
    errno = ENOTDIR;
    return is_folder(path); /* another process may have made it meanwhile */
}

void remove_tree(Arena *arena, const char *path)
{
    struct stat status;
    Strings names;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && list_folder(arena, path, &names)) {
        for (size_t i = 0; i < names.count; i++)
            remove_tree(arena, path_join(arena, path, names.at[i]));
    }
    remove(path);
}

const char *read_file(Arena *arena, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    Text text = {.arena = arena};
    char chunk[8192];
    size_t length;
    while ((length = fread(chunk, 1, sizeof chunk, file)) > 0)
        text_add_bytes(&text, chunk, length);
    bool failed = ferror(file);
    fclose(file);
    return failed ? NULL : text_string(&text);
}

bool write_file(const char *path, const char *text)
{
    return write_bytes(path, text, strlen(text));
}

bool write_bytes(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool is_written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_written;
}
