/* What a file imports. A rule file also has the imports of the others in its package. */
#include "check/java/code.h"

#include <string.h>

void add_imports(Arena *arena, Imports *to, AstImports imports)
{
    for (size_t i = 0; i < imports.count; i++) {
        const AstImport *import = &imports.at[i];
        const char *name = last_part(import->name.text);
        if (import->kind == AST_IMPORT_ACCUMULATE)
            continue;
        if (import->kind != AST_IMPORT_TYPE)
            PUSH(arena, to->statics, *import);
        if (import->is_wildcard) {
            PUSH(arena, to->wildcards, import->name.text);
        } else if (import->kind == AST_IMPORT_TYPE) {
            const char *dollar = strrchr(name, '$');
            name = dollar && dollar != name ? dollar + 1 : name;
            map_put(arena, &to->by_name, name, import);
            PUSH(arena, to->names, name);
        }
    }
}

FileScope *new_file_scope(Checker *checker, const char *package, ClassOrigin origin,
                          AstImports imports)
{
    FileScope *file = NEW(checker->arena, FileScope);
    *file = (FileScope){.checker = checker, .package = package, .origin = origin};
    add_imports(checker->arena, &file->imports, imports);
    return file;
}

const AstImport *find_type_import(const FileScope *file, const char *name)
{
    const AstImport *import = map_get(&file->imports.by_name, name);
    if (!import && file->package_imports)
        import = map_get(&file->package_imports->by_name, name);
    return import;
}

const Imports *all_imports(const FileScope *file)
{
    return file->package_imports ? file->package_imports : &file->imports;
}

bool imports_package(const FileScope *file, const char *package)
{
    return strings_contain(all_imports(file)->wildcards, package) ||
           string_equals(package, "java.lang");
}

Classes static_import_classes(FileScope *file, const char *member)
{
    Checker *checker = file->checker;
    const Imports *imports = all_imports(file);
    Classes classes = {0};
    for (size_t i = 0; i < imports->statics.count; i++) {
        const AstImport *import = &imports->statics.at[i];
        const char *name = import->name.text;
        if (!import->is_wildcard && !string_equals(last_part(name), member))
            continue;
        name = import->is_wildcard ? name : without_last_part(checker->arena, name);
        Class *class = name ? find_qualified_class(checker, name) : NULL;
        if (class)
            PUSH(checker->arena, classes, class);
    }
    return classes;
}
