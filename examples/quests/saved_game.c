/* drl_save() and drl_load(), on files. */
#include "saved_game.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static size_t read_bytes(void *file, void *bytes, size_t size)
{
    return fread(bytes, 1, size, file);
}

static bool write_bytes(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

load_result load_game(drl_engine *engine, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL && errno == ENOENT)
        return GAME_ABSENT;
    const char *problem = file == NULL ? strerror(errno) : NULL;
    if (file != NULL && drl_load(engine, &tower_schema, read_bytes, file, 0) != DRL_OK)
        problem = drl_last_error(engine)->text;
    if (file != NULL)
        fclose(file);
    if (problem != NULL)
        fprintf(stderr, "cannot resume from %s: %s\n", path, problem);
    return problem == NULL ? GAME_LOADED : GAME_UNREADABLE;
}

/* Gives what went wrong, or NULL. */
static const char *write_game(drl_engine *engine, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return strerror(errno);
    const drl_status status = drl_save(engine, &tower_schema, write_bytes, file);
    if (fclose(file) != 0)
        return strerror(errno);
    return status == DRL_OK ? NULL : drl_last_error(engine)->text;
}

bool save_game(drl_engine *engine, const char *path)
{
    char draft[FILENAME_MAX];
    const int length = snprintf(draft, sizeof draft, "%s.new", path);
    const bool fits = length > 0 && (size_t)length < sizeof draft;
    const char *problem = fits ? write_game(engine, draft) : "the path is too long";
    if (problem == NULL && rename(draft, path) != 0)
        problem = strerror(errno);
    if (problem == NULL)
        return true;
    fprintf(stderr, "cannot save to %s: %s\n", path, problem);
    if (fits)
        remove(draft);
    return false;
}
