/* Joins the runtime's files, putting each header in place of the first line that includes it. */
#include "cli/bundle.h"

#include "base/map.h"
#include "base/text.h"
#include "cli/files.h"

#include <string.h>

typedef struct Bundler {
    Arena *arena;
    const EmbeddedFiles *runtime;
    Map added;
    Text text;
} Bundler;

/* The file that a line of `includer` includes in quotes, or NULL. */
static const EmbeddedFile *included_file(const Bundler *bundler, const EmbeddedFile *includer,
                                         const char *line)
{
    static const char directive[] = "#include \"";
    if (!string_starts_with(line, directive))
        return NULL;
    Arena *arena = bundler->arena;
    const char *name = line + strlen(directive);
    name = arena_strndup(arena, name, strcspn(name, "\""));
    const char *folder = path_folder(arena, includer->path);
    for (; string_starts_with(name, "../"); name += strlen("../"))
        folder = path_folder(arena, folder);
    const EmbeddedFile *file = embedded_find(bundler->runtime, path_join(arena, folder, name));
    return file ? file : embedded_find(bundler->runtime, path_join(arena, "include", name));
}

static bool ends_in_blank_line(const Text *text)
{
    return text->length >= 2 && memcmp(text->bytes + text->length - 2, "\n\n", 2) == 0;
}

static void add_file(Bundler *bundler, const EmbeddedFile *file)
{
    if (map_get_pointer(&bundler->added, file))
        return;
    map_put_pointer(bundler->arena, &bundler->added, file, file);
    Text *text = &bundler->text;
    text_printf(text, "%s/* ======== %s ======== */\n", ends_in_blank_line(text) ? "" : "\n",
                file->path);

    for (const char *line = file->text; *line;) {
        size_t length = strcspn(line, "\n");
        const EmbeddedFile *included = included_file(bundler, file, line);
        if (included)
            add_file(bundler, included);
        else if (length > 0 || !ends_in_blank_line(text))
            text_printf(text, "%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
}

static void start_text(Bundler *bundler, const char *what)
{
    bundler->text = (Text){.arena = bundler->arena};
    text_printf(&bundler->text,
                "/* %s of drl2c " DRL2C_VERSION ", in one file. Generated: do not edit. */\n",
                what);
}

static void add_features(Text *text, Strings features)
{
    text_add(text, "\n/* What a compact build keeps, unless DRL_FEATURES is defined. */\n"
                   "#define DRL_RULE_SET_FEATURES (0");
    for (size_t i = 0; i < features.count; i++)
        text_printf(text, " | %s", features.at[i]);
    text_add(text, ")\n");
}

Bundle bundle_runtime(Arena *arena, const EmbeddedFiles *runtime, Strings features)
{
    Bundler bundler = {.arena = arena, .runtime = runtime};
    Bundle bundle;
    start_text(&bundler, "The interface to the runtime");
    add_features(&bundler.text, features);
    add_file(&bundler, embedded_find(runtime, "include/drl2c.h"));
    bundle.header = text_string(&bundler.text);

    start_text(&bundler, "The runtime");
    text_add(&bundler.text, "#define DRL_INTERNAL\n#include \"drl2c.h\"\n");
    for (size_t i = 0; i < runtime->count; i++) {
        const EmbeddedFile *file = &runtime->at[i];
        if (string_ends_with(file->path, ".c") && !string_starts_with(file->path, "runner/"))
            add_file(&bundler, file);
    }
    bundle.source = text_string(&bundler.text);
    return bundle;
}
