/* From the names of types to classes, through nesting, imports and packages. */
#include "check/java/code.h"

#include "library/library.h"

#include <string.h>

/* So that these are named as unsupported, and not as unknown, where no import spells them out. */
static const char *const well_known_classes[] = {
    "java.io.BufferedReader",
    "java.io.File",
    "java.io.FileReader",
    "java.io.FileWriter",
    "java.io.InputStream",
    "java.io.PrintStream",
    "java.io.PrintWriter",
    "java.lang.ClassLoader",
    "java.lang.Process",
    "java.lang.ProcessBuilder",
    "java.lang.Runtime",
    "java.lang.StrictMath",
    "java.lang.Thread",
    "java.lang.ThreadLocal",
    "java.lang.Void",
    "java.security.SecureRandom",
    "java.text.Collator",
    "java.text.DecimalFormatSymbols",
    "java.text.MessageFormat",
    "java.text.Normalizer",
    "java.text.NumberFormat",
    "java.time.Clock",
    "java.time.MonthDay",
    "java.time.OffsetDateTime",
    "java.time.OffsetTime",
    "java.time.Year",
    "java.time.YearMonth",
    "java.time.temporal.ChronoField",
    "java.time.temporal.TemporalAdjusters",
    "java.util.Base64",
    "java.util.BitSet",
    "java.util.Currency",
    "java.util.Enumeration",
    "java.util.Hashtable",
    "java.util.IdentityHashMap",
    "java.util.Properties",
    "java.util.ResourceBundle",
    "java.util.Scanner",
    "java.util.SplittableRandom",
    "java.util.StringTokenizer",
    "java.util.TimeZone",
    "java.util.Timer",
    "java.util.WeakHashMap",
    "java.util.concurrent.ThreadLocalRandom",
};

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

static const AstImport *find_import(const FileScope *file, const char *name)
{
    const AstImport *import = map_get(&file->imports.by_name, name);
    if (!import && file->package_imports)
        import = map_get(&file->package_imports->by_name, name);
    return import;
}

static const Imports *all_imports(const FileScope *file)
{
    return file->package_imports ? file->package_imports : &file->imports;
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
    const AstImport *import = find_import(file, name);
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
    if (!class && file->origin != ORIGIN_LIBRARY && name[0] >= 'A' && name[0] <= 'Z') {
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

/* ---- When there is no such class ---- */

void complain_of_random(Checker *checker, Span span, const char *name)
{
    raise_error(checker, span,
                "%s is not supported: the engine has no random generator; draw with "
                "chance.roll or chance.pick in an input's 'then' part",
                name);
}

static bool imports_package(const FileScope *file, const char *package)
{
    Strings wildcards = all_imports(file)->wildcards;
    for (size_t i = 0; i < wildcards.count; i++)
        if (string_equals(wildcards.at[i], package))
            return true;
    return string_equals(package, "java.lang");
}

/* What a name would stand for if its class could be found; NULL if that is not known. */
static const char *intended_class(Scope *scope, const char *name)
{
    const char *first = arena_strndup(scope->arena, name, strcspn(name, "."));
    const AstImport *import = find_import(scope->file, first);
    if (import)
        return arena_printf(scope->arena, "%s%s", import->name.text, name + strlen(first));
    for (size_t i = 0; i < COUNT_OF(well_known_classes); i++) {
        const char *known = well_known_classes[i];
        if (string_equals(last_part(known), name) &&
            imports_package(scope->file, without_last_part(scope->arena, known)))
            return known;
    }
    return name == last_part(name) ? NULL : name;
}

bool explain_missing_class(Scope *scope, AstName name)
{
    Checker *checker = scope->checker;
    const char *intended = intended_class(scope, name.text);
    if (!intended)
        return false;
    if (string_starts_with(intended, "java.") && string_ends_with(intended, "Random")) {
        complain_of_random(checker, name.span, intended);
    } else if (string_starts_with(intended, "java.") || string_starts_with(intended, "javax.")) {
        raise_error(checker, name.span, "%s is not supported", intended);
    } else if (string_starts_with(intended, "org.kie.api.") ||
               string_starts_with(intended, "org.drools.core.")) {
        raise_error(checker, name.span, "%s, of Drools' own Java interface, is not supported",
                    intended);
    } else {
        raise_error(checker, name.span,
                    "cannot find class '%s'; add its source, or a folder that holds it with -I",
                    intended);
        explain_unused_source(checker, last_part(intended));
    }
    return true;
}

bool explain_missing_static_import(Scope *scope, AstName member)
{
    AstImports statics = all_imports(scope->file)->statics;
    for (size_t i = 0; i < statics.count; i++) {
        const char *owner = without_last_part(scope->arena, statics.at[i].name.text);
        if (owner && !statics.at[i].is_wildcard &&
            string_equals(last_part(statics.at[i].name.text), member.text) &&
            !find_qualified_class(scope->checker, owner))
            return explain_missing_class(scope, (AstName){owner, member.span});
    }
    return false;
}

Strings visible_class_names(Scope *scope)
{
    Arena *arena = scope->arena;
    Strings names = {0};
    if (!may_suggest(scope->checker))
        return names;
    Classes classes = scope->checker->classes;
    for (size_t i = 0; i < classes.count; i++)
        if (classes.at[i]->origin == ORIGIN_DECLARED || classes.at[i]->origin == ORIGIN_JAVA)
            PUSH(arena, names, classes.at[i]->name);
    Strings imported = all_imports(scope->file)->names;
    for (size_t i = 0; i < imported.count; i++)
        PUSH(arena, names, imported.at[i]);
    Strings library = library_class_names(arena);
    for (size_t i = 0; i < library.count; i++)
        if (imports_package(scope->file, without_last_part(arena, library.at[i])))
            PUSH(arena, names, last_part(library.at[i]));
    return names;
}

const char *import_advice(Scope *scope, const char *name)
{
    if (!may_suggest(scope->checker))
        return NULL;
    Strings known = library_class_names(scope->arena);
    Classes classes = scope->checker->classes;
    for (size_t i = 0; i < classes.count; i++)
        if (classes.at[i]->origin == ORIGIN_JAVA)
            PUSH(scope->arena, known, classes.at[i]->qualified_name);
    for (size_t i = 0; i < known.count; i++)
        if (string_equals(last_part(known.at[i]), name) &&
            !string_starts_with(known.at[i], "drl2c."))
            return arena_printf(scope->arena, "; add 'import %s'", known.at[i]);
    return NULL;
}

Class *resolve_class(Scope *scope, AstName name)
{
    Class *class = find_class_in_scope(scope, name.text);
    if (class || explain_missing_class(scope, name))
        return class;
    const char *advice = import_advice(scope, name.text);
    raise_error(scope->checker, name.span, "unknown type '%s'%s", name.text,
                advice ? advice
                       : did_you_mean(scope->arena, name.text, visible_class_names(scope)));
    if (!advice)
        explain_unused_source(scope->checker, name.text);
    return NULL;
}

/* ---- Types ---- */

static const Type *find_type_variable(const Scope *scope, const char *name)
{
    for (; scope; scope = scope->parent)
        for (size_t i = 0; i < scope->type_parameters.count; i++)
            if (string_equals(scope->type_parameters.at[i]->name, name))
                return &scope->type_parameters.at[i]->type;
    return NULL;
}

/* A Java file may name, as a type argument, a class that is nowhere to be found. */
static const Type *resolve_type_argument(Scope *scope, const AstType *syntax)
{
    Checker *checker = scope->checker;
    Problems ignored = {0};
    bool is_forgiven = scope->file->origin != ORIGIN_DECLARED;
    Problems *before = hold_problems(checker, is_forgiven ? &ignored : checker->held);
    const Type *type = resolve_value_type(scope, syntax);
    hold_problems(checker, before);
    return type->kind == TYPE_ERROR && is_forgiven ? &checker->unknown : type;
}

static const Type *resolve_named_type(Scope *scope, const AstType *syntax)
{
    const Type *variable = find_type_variable(scope, syntax->name.text);
    if (variable)
        return variable;
    Class *class = resolve_class(scope, syntax->name);
    if (!class)
        return type_of_kind(TYPE_ERROR);
    Types arguments = {0};
    for (size_t i = 0; i < syntax->arguments.count; i++) {
        const Type *argument = resolve_type_argument(scope, syntax->arguments.at[i]);
        if (argument->kind == TYPE_ERROR)
            return argument;
        PUSH(scope->arena, arguments, argument);
    }
    size_t wanted = class->info->parameters.count;
    if (arguments.count && arguments.count != wanted) {
        raise_error(scope->checker, syntax->span, "'%s' takes %zu type argument%s, not %zu",
                    class->name, wanted, wanted == 1 ? "" : "s", arguments.count);
        return type_of_kind(TYPE_ERROR);
    }
    return type_applied(scope->checker, class, arguments);
}

/* Generics are erased, with a checked cast wherever a value is read, so a wildcard can stand for
 * its bound. */
const Type *resolve_type(Scope *scope, const AstType *syntax)
{
    switch (syntax->kind) {
    case AST_TYPE_PRIMITIVE:
        return type_of_kind(primitive_kind(syntax->name.text));
    case AST_TYPE_ARRAY:
        return type_array_of(scope->arena, resolve_value_type(scope, syntax->element));
    case AST_TYPE_WILDCARD:
        return syntax->element ? resolve_type(scope, syntax->element) : &scope->checker->unknown;
    default:
        return resolve_named_type(scope, syntax);
    }
}

const Type *resolve_value_type(Scope *scope, const AstType *syntax)
{
    const Type *type = resolve_type(scope, syntax);
    if (type->kind != TYPE_VOID)
        return type;
    raise_error(scope->checker, syntax->span, "void is not allowed here");
    return type_of_kind(TYPE_ERROR);
}

TypeKind primitive_kind(const char *name)
{
    for (TypeKind kind = TYPE_VOID; kind <= TYPE_DOUBLE; kind++)
        if (string_equals(type_kind_name(kind), name))
            return kind;
    return TYPE_ERROR;
}
