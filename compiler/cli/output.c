/* Writing output files all or not at all. */
#include "cli/output.h"

#include "cli/files.h"
#include "cli/status.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *draft_path(Arena *arena, const Output *output)
{
    return arena_printf(arena, "%s.%jd.tmp", output->path, (intmax_t)getpid());
}

/* A device or a pipe, such as /dev/stdout, must be written to and not replaced. */
static bool is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool write_output(const char *path, const Output *output)
{
    if (output->text)
        return write_file(path, output->text);
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    output->deferred->write(output->deferred->draft, file);
    bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

static bool write_draft(Arena *arena, const Output *output)
{
    const char *folder = path_folder(arena, output->path);
    if (!make_folders(arena, folder, 0777)) {
        complain_of_file("make the folder", folder);
        return false;
    }
    if (is_folder(output->path))
        errno = EISDIR;
    else if (is_stream(output->path) || write_output(draft_path(arena, output), output))
        return true;
    complain_of_file("write", output->path);
    return false;
}

static bool publish(Arena *arena, const Output *output)
{
    if (is_stream(output->path) ? write_output(output->path, output)
                                : rename(draft_path(arena, output), output->path) == 0)
        return true;
    complain_of_file("write", output->path);
    return false;
}

bool write_outputs(Arena *arena, Outputs outputs)
{
    bool succeeded = true;
    for (size_t i = 0; succeeded && i < outputs.count; i++)
        succeeded = write_draft(arena, &outputs.at[i]);
    for (size_t i = 0; succeeded && i < outputs.count; i++)
        succeeded = publish(arena, &outputs.at[i]);
    for (size_t i = 0; !succeeded && i < outputs.count; i++)
        unlink(draft_path(arena, &outputs.at[i]));
    return succeeded;
}
