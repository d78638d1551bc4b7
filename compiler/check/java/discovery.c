/* Finds the classes that only a script names, such as the implementations of an interface that the
 * rules match. Under Drools these would simply be on the class path. */
#include "check/java/model.h"

typedef struct Discovery {
    Checker *checker;
    Map names;    /* the simple names of the public classes */
    Map packages; /* those that rule files import whole */
    size_t noted; /* how many public classes are in `names` */
} Discovery;

void checker_expect_scripts(Checker *checker)
{
    checker->expects_scripts = true;
}

/* Two of one name would make a script's "@type" ambiguous. */
static void offer(Discovery *discovery, Class *class)
{
    if (class && !class->info->is_inner && !map_get(&discovery->names, class->name)) {
        map_put(discovery->checker->arena, &discovery->names, class->name, class);
        checker_publish(discovery->checker, class);
    }
}

static void note_public_classes(Discovery *discovery)
{
    Checker *checker = discovery->checker;

    for (; discovery->noted < checker->published.count; discovery->noted++) {
        Class *class = checker->published.at[discovery->noted];
        map_put(checker->arena, &discovery->names, class->name, class);
        class_complete(checker, class);
        for (size_t i = 0; i < class->info->nested.count; i++)
            offer(discovery, class->info->nested.at[i]);
        publish_fields(checker, class);
    }
}

static bool names_public_class(const Discovery *discovery, AstTypes types)
{
    for (size_t i = 0; i < types.count; i++)
        if (types.at[i]->kind == AST_TYPE_NAMED &&
            map_get(&discovery->names, last_part(types.at[i]->name.text)))
            return true;
    return false;
}

static bool has_public_supertype(const Class *class)
{
    for (size_t i = 0; class && i < class->info->supertypes.count; i++) {
        const Class *super = class->info->supertypes.at[i]->class;
        if (super->info->is_published && !super->is_callbacks)
            return true;
    }
    return false;
}

static void consider(Discovery *discovery, const char *prefix, const AstClass *syntax)
{
    Checker *checker = discovery->checker;
    const char *name = qualify(checker->arena, prefix, syntax->name.text);
    bool is_imported = prefix && map_get(&discovery->packages, prefix);
    if (!map_get(&discovery->names, syntax->name.text) &&
        (is_imported || names_public_class(discovery, syntax->extends) ||
         names_public_class(discovery, syntax->implements))) {
        Class *class = find_qualified_class(checker, name);
        if (is_imported || has_public_supertype(class))
            offer(discovery, class);
    }
    for (size_t i = 0; i < syntax->members.count; i++)
        if (syntax->members.at[i]->kind == AST_MEMBER_CLASS)
            consider(discovery, name, syntax->members.at[i]->nested);
}

void publish_for_scripts(Checker *checker)
{
    Discovery discovery = {.checker = checker};
    for (size_t i = 0; i < checker->rule_files.count; i++) {
        Strings wildcards = checker->rule_files.at[i]->imports.wildcards;
        for (size_t j = 0; j < wildcards.count; j++)
            map_put(checker->arena, &discovery.packages, wildcards.at[j], wildcards.at[j]);
    }
    for (size_t i = 0; i < checker->published.count; i++)
        map_put(checker->arena, &discovery.names, checker->published.at[i]->name,
                checker->published.at[i]);
    AstJavaFiles files = all_folder_files(checker);
    do {
        note_public_classes(&discovery);
        for (size_t i = 0; i < files.count; i++)
            for (size_t j = 0; j < files.at[i]->classes.count; j++)
                consider(&discovery, files.at[i]->package.text, files.at[i]->classes.at[j]);
    } while (discovery.noted < checker->published.count);
}
