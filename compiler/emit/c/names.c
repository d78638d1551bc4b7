/* The one table that issues every C name. */
#include "emit/c/names.h"

#include "base/text.h"
#include "emit/c/reserved.h"

#include <string.h>

typedef struct PublicName {
    const char *owner;
    Span span;
} PublicName;

struct Names {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *prefix;
    const char *private_prefix; /* may be NULL */
    Map reserved;
    Map public_names; /* to PublicName */
    Map file_level;   /* public and private */
    Map ever_local;
    Map next_number;
    Strings issued_publicly;
    bool forgives_prefix;
    bool has_collision; /* a public name had been given to something private */
};

Names *names_new(Arena *arena, Diagnostics *diagnostics, const char *prefix)
{
    Names *names = NEW(arena, Names);
    *names = (Names){.arena = arena, .diagnostics = diagnostics, .prefix = prefix};
    names->reserved = reserved_names(arena);
    map_put(arena, &names->file_level, "engine", names);
    return names;
}

void names_forgive_prefix(Names *names)
{
    names->forgives_prefix = true;
}

void names_prefix_all(Names *names)
{
    names->private_prefix = arena_printf(names->arena, "%s__", names->prefix);
}

Names *names_for_second_try(const Names *first)
{
    if (!first->has_collision)
        return NULL;
    Names *names = names_new(first->arena, first->diagnostics, first->prefix);
    names->forgives_prefix = first->forgives_prefix;
    names->private_prefix = first->private_prefix;
    for (size_t i = 0; i < first->issued_publicly.count; i++)
        map_put(names->arena, &names->file_level, first->issued_publicly.at[i], first);
    return names;
}

static void report_clash(Names *names, const char *name, PublicName first, PublicName second)
{
    Span at = second.span.source != NULL ? second.span : first.span;
    report_error(names->diagnostics, at, "%s and %s would both be called '%s' in C; rename one",
                 second.owner, first.owner, name);
    if (first.span.source != NULL && second.span.source != NULL)
        report_note(names->diagnostics, first.span, "%s is declared here", first.owner);
}

const char *name_public(Names *names, const char *hint, const char *owner, Span span)
{
    Arena *arena = names->arena;
    const char *name = arena_printf(arena, "%s_%s", names->prefix, c_spelling(arena, hint));
    PublicName *claim = arena_copy(arena, &(PublicName){owner, span}, sizeof *claim);
    const PublicName *earlier = map_get(&names->public_names, name);
    const Reservation *reservation = map_get(&names->reserved, name);
    if (earlier != NULL) {
        report_clash(names, name, *earlier, *claim);
        return name;
    }
    if (reservation != NULL)
        report_warning(
            names->diagnostics, names->forgives_prefix ? WARNING_NAME_CLASH : NOT_A_WARNING, span,
            "%s would be called '%s' in C, a name that belongs to %s; rename it, or choose "
            "another prefix with --name",
            owner, name, reservation->owner);
    names->has_collision |=
        map_get(&names->file_level, name) == names || map_get(&names->ever_local, name) != NULL;
    map_put(arena, &names->public_names, name, claim);
    map_put(arena, &names->file_level, name, claim);
    PUSH(arena, names->issued_publicly, name);
    return name;
}

/* The hint, changed as little as it must be to be allowed where names of this reach are not. */
static const char *allowed_spelling(Names *names, const char *hint, Reach reach)
{
    Arena *scratch = arena_scratch(names->arena);
    const char *name = c_spelling(scratch, hint);
    bool keeps_underscore = reach == RESERVED_EVERYWHERE && name[0] == '_' && name[1] >= 'a';
    name += keeps_underscore ? 0 : strspn(name, "_");
    if (name[0] == '\0')
        return "unnamed";
    if (name[0] >= '0' && name[0] <= '9')
        return arena_printf(scratch, "n%s", name);
    const Reservation *reservation = map_get(&names->reserved, name);
    if ((reservation != NULL && reservation->reach <= reach) || string_starts_with(name, "drl_") ||
        string_starts_with(name, "DRL_"))
        return arena_printf(scratch, "%s_", name);
    return name;
}

static const char *copy_in(Arena *arena, const char *name)
{
    return arena_strndup(arena, name, strlen(name));
}

/* The first of name, name_2, name_3, ... that is in neither set. `next_number` saves counting from
 * the start each time. */
static const char *numbered(Arena *arena, const char *name, const Map *taken, const Map *also_taken,
                            Map *next_number)
{
    if (map_get(taken, name) == NULL && map_get(also_taken, name) == NULL)
        return copy_in(arena, name);
    size_t *next = map_get(next_number, name);
    if (next == NULL) {
        next = NEW(arena, size_t);
        *next = 2;
        map_put(arena, next_number, copy_in(arena, name), next);
    }
    for (;;) {
        const char *candidate =
            arena_printf(arena, "%s%s%zu", name, string_ends_with(name, "_") ? "" : "_", (*next)++);
        if (map_get(taken, candidate) == NULL && map_get(also_taken, candidate) == NULL)
            return candidate;
    }
}

const char *name_unlinked(Names *names, const char *hint)
{
    const char *name = numbered(names->arena, allowed_spelling(names, hint, RESERVED_AT_FILE_LEVEL),
                                &names->file_level, &names->ever_local, &names->next_number);
    map_put(names->arena, &names->file_level, name, names);
    return name;
}

const char *name_private(Names *names, const char *hint)
{
    Arena *scratch = arena_scratch(names->arena);
    const char *prefix = names->private_prefix;
    if (prefix != NULL && !string_starts_with(hint, prefix))
        hint = arena_printf(scratch, "%s%s", prefix, c_spelling(scratch, hint));
    return name_unlinked(names, hint);
}

const char *name_member(Names *names, MemberNames *members, const char *hint)
{
    /* In C++ a member hides a type of its name. */
    const char *name = numbered(names->arena, allowed_spelling(names, hint, RESERVED_EVERYWHERE),
                                &members->taken, &names->public_names, &members->next_number);
    map_put(names->arena, &members->taken, name, names);
    return name;
}

const char *name_local(Names *names, LocalNames *locals, const char *hint)
{
    Arena *scratch = arena_scratch(names->arena);
    const char *name = numbered(scratch, allowed_spelling(names, hint, RESERVED_IN_FUNCTIONS),
                                &locals->taken, &names->file_level, &locals->next_number);
    const char *lasting = map_get(&names->ever_local, name);
    if (lasting == NULL) {
        lasting = copy_in(names->arena, name);
        map_put(names->arena, &names->ever_local, lasting, lasting);
    }
    map_put(scratch, &locals->taken, lasting, names);
    PUSH(scratch, locals->stack, lasting);
    return lasting;
}

void release_locals(Names *names, LocalNames *locals, size_t mark)
{
    while (locals->stack.count > mark)
        map_put(arena_scratch(names->arena), &locals->taken,
                locals->stack.at[--locals->stack.count], NULL);
}
