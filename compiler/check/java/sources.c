/* Where classes come from: the given sources, the embedded library, and the -I folders. */
#include "check/java/code.h"

#include "library/library.h"
#include "syntax/parse.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A .java file in a -I folder. */
typedef struct JavaFile {
    const char *path;
    const char *unreadable;    /* why, if so */
    const AstJavaFile *syntax; /* NULL until it is parsed */
    bool has_errors, is_loaded, is_input;
} JavaFile;

typedef VEC(JavaFile *) JavaFiles;

typedef struct SourceIndex {
    Strings folders;
    size_t indexed_count;
    Map visited;  /* folders, by device and inode: -I folders often nest, and links may loop */
    Map by_stem;  /* to JavaFiles, in the order of the search */
    Map absent;   /* qualified names that were searched for in vain */
    Map packages; /* those that were loaded whole */
    JavaFiles all;
    Strings read_paths;
} SourceIndex;

SourceIndex *source_index_new(Arena *arena, Strings folders)
{
    SourceIndex *index = NEW(arena, SourceIndex);
    index->folders = folders;
    return index;
}

const char *qualify(Arena *arena, const char *prefix, const char *name)
{
    return prefix ? arena_printf(arena, "%s.%s", prefix, name) : name;
}

const char *last_part(const char *dotted)
{
    const char *dot = strrchr(dotted, '.');
    return dot ? dot + 1 : dotted;
}

const char *without_last_part(Arena *arena, const char *dotted)
{
    const char *dot = strrchr(dotted, '.');
    return dot ? arena_strndup(arena, dotted, (size_t)(dot - dotted)) : NULL;
}

/* ---- Files ---- */

/* Gives the classes whose names were still free. */
static Classes load_file(Checker *checker, const AstJavaFile *syntax, ClassOrigin origin)
{
    FileScope *file = new_file_scope(checker, syntax->package.text, origin, syntax->imports);
    Scope *scope = scope_new(file, DIALECT_JAVA, NULL);
    Classes loaded = {0};
    for (size_t i = 0; i < syntax->classes.count; i++) {
        const AstClass *written = syntax->classes.at[i];
        const char *name = qualify(checker->arena, file->package, written->name.text);
        if (map_get(&checker->top_level, name))
            continue;
        Class *class = new_class(scope, written, name, origin);
        map_put(checker->arena, &checker->top_level, name, class);
        PUSH(checker->arena, loaded, class);
    }
    return loaded;
}

void checker_add_java(Checker *checker, const Source *source)
{
    const AstJavaFile *syntax = parse_java(checker->arena, checker->diagnostics, source);
    for (size_t i = 0; i < syntax->classes.count; i++) {
        AstName name = syntax->classes.at[i]->name;
        const char *qualified = qualify(checker->arena, syntax->package.text, name.text);
        const Class *earlier = map_get(&checker->top_level, qualified);
        if (earlier) {
            raise_error(checker, name.span, "class '%s' is defined twice", qualified);
            add_note(checker, earlier->span, "the first definition is here");
        }
    }
    Classes loaded = load_file(checker, syntax, ORIGIN_JAVA);
    for (size_t i = 0; i < loaded.count; i++)
        checker_publish(checker, loaded.at[i]);
}

/* ---- The -I folders ---- */

static void index_file(Arena *arena, SourceIndex *index, const char *path, const char *name)
{
    const char *stem = without_last_part(arena, name);
    JavaFiles *files = map_get(&index->by_stem, stem);
    if (!files) {
        files = NEW(arena, JavaFiles);
        map_put(arena, &index->by_stem, stem, files);
    }
    JavaFile *file = NEW(arena, JavaFile);
    file->path = path;
    PUSH(arena, *files, file);
    PUSH(arena, index->all, file);
}

static bool is_new_folder(Arena *arena, SourceIndex *index, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    const char *key =
        arena_printf(arena, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    if (map_get(&index->visited, key))
        return false;
    map_put(arena, &index->visited, key, key);
    return true;
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void index_folder(Arena *arena, SourceIndex *index, const char *folder)
{
    struct dirent **entries = NULL;
    int count =
        is_new_folder(arena, index, folder) ? scandir(folder, &entries, NULL, compare_entries) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *slash = string_ends_with(folder, "/") ? "" : "/";
        if (name[0] != '.') {
            const char *path = arena_printf(arena, "%s%s%s", folder, slash, name);
            if (string_ends_with(name, ".java"))
                index_file(arena, index, path, name);
            else
                index_folder(arena, index, path);
        }
        free(entries[i]);
    }
    free(entries);
}

static bool index_next_folder(Checker *checker)
{
    SourceIndex *index = checker->index;
    if (index->indexed_count == index->folders.count)
        return false;
    index_folder(checker->arena, index, index->folders.at[index->indexed_count++]);
    return true;
}

static void parse_file(Checker *checker, JavaFile *file)
{
    if (file->syntax || file->unreadable)
        return;
    const Source *source = source_read(checker->arena, file->path, &file->unreadable);
    if (!source)
        return;
    Diagnostics *errors = diagnostics_new(checker->arena);
    file->syntax = parse_java(checker->arena, errors, source);
    file->has_errors = diagnostics_error_count(errors) > 0;
}

static bool same_package(const char *a, const char *b)
{
    return a && b ? string_equals(a, b) : a == b;
}

static void note_input(Checker *checker, JavaFile *file)
{
    if (!file->is_input && file->syntax) {
        file->is_input = true;
        PUSH(checker->arena, checker->index->read_paths, file->path);
    }
}

/* A file with a syntax error may have lost members, so none of it is used. */
static void load_if_in_package(Checker *checker, JavaFile *file, const char *package)
{
    parse_file(checker, file);
    if (file->is_loaded || !file->syntax || file->has_errors ||
        !same_package(file->syntax->package.text, package))
        return;
    file->is_loaded = true;
    note_input(checker, file);
    load_file(checker, file->syntax, ORIGIN_JAVA);
}

/* Folders need not be named after packages, so each file of the right name is asked for its own. */
static Class *search_folders(Checker *checker, const char *qualified_name)
{
    const char *package = without_last_part(checker->arena, qualified_name);
    size_t tried = 0;
    do {
        const JavaFiles *files = map_get(&checker->index->by_stem, last_part(qualified_name));
        for (; files && tried < files->count; tried++) {
            load_if_in_package(checker, files->at[tried], package);
            note_input(checker, files->at[tried]); /* an edit may make it the first hit */
            Class *class = map_get(&checker->top_level, qualified_name);
            if (class)
                return class;
        }
    } while (index_next_folder(checker));
    return NULL;
}

Class *find_top_level(Checker *checker, const char *qualified_name)
{
    Arena *arena = checker->arena;
    Class *class = map_get(&checker->top_level, qualified_name);
    if (class || map_get(&checker->index->absent, qualified_name))
        return class;
    const Source *source = library_source(arena, qualified_name);
    if (source) {
        load_file(checker, parse_java(arena, checker->diagnostics, source), ORIGIN_LIBRARY);
        class = map_get(&checker->top_level, qualified_name);
    } else if (!string_starts_with(qualified_name, "java.")) {
        class = search_folders(checker, qualified_name);
    }
    if (!class)
        map_put(arena, &checker->index->absent, arena_printf(arena, "%s", qualified_name), checker);
    return class;
}

static bool is_in_package_folder(const char *path, const char *package)
{
    size_t length = strlen(package);
    const char *end = strrchr(path, '/');
    if (!end || (size_t)(end - path) < length)
        return false;
    const char *folder = end - length;
    for (size_t i = 0; i < length; i++)
        if (folder[i] != package[i] && !(folder[i] == '/' && package[i] == '.'))
            return false;
    return true;
}

void load_package(Checker *checker, const char *package)
{
    SourceIndex *index = checker->index;
    if (!package || map_get(&index->packages, package))
        return;
    map_put(checker->arena, &index->packages, package, package);
    while (index_next_folder(checker))
        continue;
    for (size_t i = 0; i < index->all.count; i++) {
        JavaFile *file = index->all.at[i];
        if (!is_in_package_folder(file->path, package))
            continue;
        parse_file(checker, file);
        if (file->syntax && file->syntax->classes.count > 1)
            load_if_in_package(checker, file, package);
    }
}

AstJavaFiles all_folder_files(Checker *checker)
{
    while (index_next_folder(checker))
        continue;
    AstJavaFiles files = {0};
    for (size_t i = 0; i < checker->index->all.count; i++) {
        JavaFile *file = checker->index->all.at[i];
        parse_file(checker, file);
        if (file->syntax && !file->has_errors)
            PUSH(checker->arena, files, file->syntax);
    }
    return files;
}

void explain_unused_source(Checker *checker, const char *simple_name)
{
    const JavaFiles *files = map_get(&checker->index->by_stem, simple_name);
    if (!files)
        return;
    JavaFile *file = files->at[0];
    parse_file(checker, file);
    if (!file->syntax)
        add_note(checker, (Span){0}, "%s: %s", file->path, file->unreadable);
    else if (file->has_errors)
        raise_problem(checker, (Problem){PROBLEM_IN_FILE, {file->syntax->source, 0, 0}, NULL});
    else if (file->syntax->package.text)
        add_note(checker, file->syntax->package.span, "there is a '%s' in this package",
                 simple_name);
}

Strings checker_included_files(const Checker *checker)
{
    return checker->index->read_paths;
}
