/* The checker itself, and what rule files declare: imports, classes, functions and globals. */
#include "check/java/code.h"

Checker *checker_new(Arena *arena, Diagnostics *diagnostics, Strings include_folders)
{
    Checker *checker = NEW(arena, Checker);
    checker->arena = arena;
    checker->diagnostics = diagnostics;
    checker->index = source_index_new(arena, include_folders);
    checker->object = find_top_level(checker, "java.lang.Object");
    checker->unknown = (Type){.kind = TYPE_VARIABLE, .class = checker->object};
    checker->string = library_class(checker, "java.lang.String");
    return checker;
}

Class *library_class(Checker *checker, const char *qualified_name)
{
    Class *class = find_qualified_class(checker, qualified_name);
    if (class)
        return class;
    report_error(checker->diagnostics, (Span){0}, "drl2c was built without its library class %s",
                 qualified_name);
    return checker->object;
}

FileScope *checker_add_rule_file(Checker *checker, const char *package, AstImports imports)
{
    Arena *arena = checker->arena;
    FileScope *file = new_file_scope(checker, package, ORIGIN_DECLARED, imports);
    file->package_imports = map_get(&checker->package_imports, package ? package : "");
    if (!file->package_imports) {
        file->package_imports = NEW(arena, Imports);
        map_put(arena, &checker->package_imports, package ? package : "", file->package_imports);
    }
    add_imports(arena, file->package_imports, imports);
    PUSH(arena, checker->rule_files, file);
    return file;
}

void checker_publish(Checker *checker, Class *class)
{
    if (class->origin == ORIGIN_LIBRARY || class->info->is_published)
        return;
    class->info->is_published = true;
    PUSH(checker->arena, checker->published, class);
}

void publish_type(Checker *checker, const Type *type)
{
    if (type->class)
        checker_publish(checker, type->class);
    if (type->element)
        publish_type(checker, type->element);
    for (size_t i = 0; i < type->arguments.count; i++)
        publish_type(checker, type->arguments.at[i]);
}

void publish_fields(Checker *checker, const Class *class)
{
    for (size_t i = 0; i < class->fields.count; i++)
        if (!class->fields.at[i]->is_static)
            publish_type(checker, class->fields.at[i]->type);
}

static Class *find_exported_class(Checker *checker, const char *name)
{
    Class *class = find_qualified_class(checker, name);
    for (size_t i = 0; !class && i < checker->rule_files.count; i++)
        class = find_class(checker->rule_files.at[i], name);
    for (size_t i = 0; !class && i < checker->classes.count; i++)
        if (checker->classes.at[i]->origin == ORIGIN_JAVA &&
            string_equals(checker->classes.at[i]->name, name))
            class = checker->classes.at[i];
    return class;
}

bool checker_export(Checker *checker, const char *type_and_method)
{
    const char *class_name = without_last_part(checker->arena, type_and_method);
    Class *class = class_name ? find_exported_class(checker, class_name) : NULL;
    if (!class || class->origin == ORIGIN_LIBRARY)
        return false;
    checker_publish(checker, class);
    Methods methods = visible_methods(checker, class, last_part(type_and_method));
    for (size_t i = 0; i < methods.count; i++) {
        methods.at[i]->is_exported = true;
        PUSH(checker->arena, checker->exports, methods.at[i]);
    }
    return methods.count > 0;
}

Class *declare_class(FileScope *file, const AstClass *syntax, ClassOrigin origin)
{
    Checker *checker = file->checker;
    Scope *scope = scope_new(file, DIALECT_JAVA, NULL);
    const char *name = syntax->name.text;
    if (origin == ORIGIN_GENERATED)
        return new_hidden_class(scope, syntax, syntax->name.span, name);

    if (name == last_part(name))
        name = qualify(checker->arena, file->package, name);
    Class *class = new_class(scope, syntax, name, origin);
    map_put(checker->arena, &checker->top_level, name, class);
    if (!map_get(&checker->declared, class->name))
        map_put(checker->arena, &checker->declared, class->name, class);
    checker_publish(checker, class);
    return class;
}

Class *new_generated_class(FileScope *file, Span span, const char *name)
{
    Class *class = new_hidden_class(scope_new(file, DIALECT_JAVA, NULL), NULL, span, name);
    class_complete(file->checker, class);
    return class;
}

Method *declare_function(FileScope *file, const AstMethod *syntax, bool is_extern)
{
    Checker *checker = file->checker;
    Method *function = method_from_syntax(scope_new(file, DIALECT_JAVA, NULL), NULL,
                                          is_extern ? METHOD_EXTERN : METHOD_STATIC, syntax);

    const Methods *namesakes = map_get(&checker->functions_by_name, function->name);
    for (size_t i = 0; namesakes && i < namesakes->count; i++) {
        const Method *earlier = namesakes->at[i];
        bool is_same_package = earlier->info->scope->file->package_imports == file->package_imports;
        if (method_same_parameters(earlier, function) && (is_same_package || is_extern)) {
            raise_error(checker, syntax->name.span, "function '%s' is defined twice",
                        function->name);
            add_note(checker, earlier->info->syntax->name.span, "the first definition is here");
            return function;
        }
    }
    add_method_by_name(checker->arena, &checker->functions_by_name, function);
    PUSH(checker->arena, checker->functions, function);
    return function;
}

Field *declare_global(FileScope *file, AstName name, const AstType *type)
{
    Checker *checker = file->checker;
    const Type *resolved = resolve_value_type(scope_new(file, DIALECT_JAVA, NULL), type);
    Field *global = map_get(&checker->globals_by_name, name.text);
    if (global) {
        if (!type_same(global->type, resolved) && resolved->kind != TYPE_ERROR &&
            global->type->kind != TYPE_ERROR) {
            raise_error(checker, name.span, "global '%s' is already declared as %s", name.text,
                        type_text(checker->arena, global->type));
            add_note(checker, global->span, "the first declaration is here");
        }
        return global;
    }
    global = new_field(checker, NULL, name, resolved);
    global->is_static = true;
    map_put(checker->arena, &checker->globals_by_name, name.text, global);
    PUSH(checker->arena, checker->globals, global);
    return global;
}

const AstClass *class_syntax(const Class *class)
{
    return class->info->syntax;
}

const AstVariable *field_syntax(const Field *field)
{
    return field->info->syntax;
}

const AstMethod *method_syntax(const Method *method)
{
    return method->info->syntax;
}
