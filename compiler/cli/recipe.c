/* Putting a recipe into words. */
#include "cli/recipe.h"

#include "base/text.h"
#include "cli/digest.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* By opening it, since under an emulator the path leads to this program only then. */
static bool find_own_status(struct stat *status)
{
    int file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool is_found = fstat(file, status) == 0;
    close(file);
    return is_found;
}

/* Such as the path of a script, which only the runner reads. */
static bool is_for_runner(const Options *options, const char *argument)
{
    for (size_t i = 0; i < options->runner_arguments.count; i += 2) {
        if (options->runner_arguments.at[i + 1] == argument ||
            string_equals(options->runner_arguments.at[i], argument))
            return true;
    }
    return false;
}

const char *recipe_of_run(Arena *arena, const Options *options, Sources sources)
{
    /* Any file under an -I folder might hold a class that the sources name. */
    struct stat self;
    if (options->include_folders.count > 0 || !find_own_status(&self))
        return NULL;
    Text recipe = {.arena = arena};
    text_printf(&recipe, "%ju %ju %jd %jd %d\n", (uintmax_t)self.st_dev, (uintmax_t)self.st_ino,
                (intmax_t)self.st_size, (intmax_t)self.st_ctime, options->debug_info);
    for (size_t i = 0; i < options->arguments.count; i++) {
        const char *argument = options->arguments.at[i];
        if (!is_for_runner(options, argument))
            text_printf(&recipe, "%zu %s\n", strlen(argument), argument);
    }
    for (size_t i = 0; i < sources.count; i++) {
        const Source *source = sources.at[i];
        text_printf(&recipe, "%s %d %zu %s\n", sha256(arena, source->text, source->length),
                    source->has_invalid_bytes, strlen(source->path), source->path);
    }
    return text_string(&recipe);
}
