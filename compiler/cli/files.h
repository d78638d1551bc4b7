/* Files and folders. A function that gives false leaves the cause in errno. */
#ifndef DRL2C_CLI_FILES_H
#define DRL2C_CLI_FILES_H

#include "base/arena.h"

#include <stdint.h>
#include <sys/types.h>

bool is_file(const char *path);
bool is_folder(const char *path);
/* 0 if there is no such file. */
uintmax_t file_size(const char *path);

const char *path_join(Arena *arena, const char *folder, const char *name);
/* "." if the path names no folder. */
const char *path_folder(Arena *arena, const char *path);

/* The names in a folder, sorted bytewise, without "." and "..". */
bool list_folder(Arena *arena, const char *path, Strings *names);
/* Makes the folder and those above it that are missing. */
bool make_folders(Arena *arena, const char *path, mode_t mode);
/* Removes a file, or a folder with all in it, as far as it can. Follows no links. */
void remove_tree(Arena *arena, const char *path);

/* NULL on failure. */
const char *read_file(Arena *arena, const char *path);
bool write_file(const char *path, const char *text);
bool write_bytes(const char *path, const char *bytes, size_t size);

#endif
