/* What to say of a name that leads to no class. */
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

void complain_of_random(Checker *checker, Span span, const char *name)
{
    raise_error(checker, span,
                "%s is not supported: the engine has no random generator; draw with "
                "chance.roll or chance.pick in an input's 'then' part",
                name);
}

/* What a name would stand for if its class could be found; NULL if that is not known. */
static const char *intended_class(Scope *scope, const char *name)
{
    const char *first = arena_strndup(scope->arena, name, strcspn(name, "."));
    const AstImport *import = find_type_import(scope->file, first);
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
