/* From the names of types to classes, through nesting, imports and packages. */
#include "check/java/code.h"

#include <string.h>

#include "lower/accessor_names.h"

static Class *find_nested_path(Checker *checker, Class *class, const char *path)
{
    while (class && *path) {
        size_t length = strcspn(++path, ".$");
        class = find_member_class(checker, class, arena_strndup(checker->arena, path, length));
        path += length;
    }
    return class;
}

Class *find_qualified_class(Checker *checker, const char *name)
{
    Class *class = find_top_level(checker, name);
    for (const char *end = strpbrk(name, ".$"); !class && end; end = strpbrk(end + 1, ".$")) {
        const char *prefix = arena_strndup(checker->arena, name, (size_t)(end - name));
        class = find_nested_path(checker, find_top_level(checker, prefix), end);
    }
    if (class)
        class_resolve_header(checker, class);
    return class;
}

static Class *find_in(Checker *checker, const char *package_or_class, const char *name)
{
    return find_qualified_class(checker, qualify(checker->arena, package_or_class, name));
}

static Class *find_by_wildcards(Checker *checker, const Imports *imports, const char *name)
{
    Class *class = NULL;
    for (size_t i = 0; !class && i < imports->wildcards.count; i++)
        class = find_in(checker, imports->wildcards.at[i], name);
    for (size_t i = 0; !class && i < imports->statics.count; i++)
        if (string_equals(last_part(imports->statics.at[i].name.text), name))
            class = find_qualified_class(checker, imports->statics.at[i].name.text);
    return class;
}

static Class *find_declared(FileScope *file, const char *name)
{
    Class *class = file->origin == ORIGIN_DECLARED ? map_get(&file->checker->declared, name) : NULL;
    if (class)
        class_resolve_header(file->checker, class);
    return class;
}

static Class *find_simple_class(FileScope *file, const char *name)
{
    Checker *checker = file->checker;
    const AstImport *import = find_type_import(file, name);
    if (import) {
        Class *imported = find_qualified_class(checker, import->name.text);
        return imported ? imported : find_declared(file, name);
    }
    Class *class = find_in(checker, file->package, name);
    if (!class)
        class = find_by_wildcards(checker, &file->imports, name);
    if (!class && file->package_imports)
        class = find_by_wildcards(checker, file->package_imports, name);
    if (!class)
        class = find_in(checker, "java.lang", name);
    if (!class)
        class = find_declared(file, name);
    if (!class && file->origin != ORIGIN_LIBRARY && starts_with_capital(name)) {
        load_package(checker, file->package);
        class = find_in(checker, file->package, name);
    }
    return class;
}

Class *find_class(FileScope *file, const char *name)
{
    Checker *checker = file->checker;
    Class *class = map_get(&file->found, name);
    if (class)
        return class;
    const char *dot = strchr(name, '.');
    if (dot) {
        const char *first = arena_strndup(checker->arena, name, (size_t)(dot - name));
        class = find_nested_path(checker, find_class(file, first), dot);
        class = class ? class : find_qualified_class(checker, name);
    } else {
        class = find_simple_class(file, name);
    }
    if (!class)
        return NULL;
    map_put(checker->arena, &file->found, arena_printf(checker->arena, "%s", name), class);
    if (file->origin == ORIGIN_DECLARED)
        checker_publish(checker, class);
    return class;
}

static Class *find_enclosed_class(Scope *scope, const char *name)
{
    for (; scope; scope = scope->parent) {
        for (size_t i = scope->local_classes.count; i-- > 0;)
            if (string_equals(scope->local_classes.at[i]->name, name))
                return scope->local_classes.at[i];
        if (!scope->class)
            continue;
        if (string_equals(scope->class->name, name))
            return scope->class;
        Class *member = find_member_class(scope->checker, scope->class, name);
        if (member)
            return member;
    }
    return NULL;
}

Class *find_class_in_scope(Scope *scope, const char *name)
{
    size_t length = strcspn(name, ".");
    const char *first = name[length] ? arena_strndup(scope->arena, name, length) : name;
    Class *class = find_enclosed_class(scope, first);
    if (class)
        return find_nested_path(scope->checker, class, name + length);
    return find_class(scope->file, name);
}
