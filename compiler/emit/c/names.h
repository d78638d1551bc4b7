/* The one table that issues every C name, so that none is a keyword, hides another or clashes with
 * a standard header or the runtime. A hint is any text: "$s", "Rule 1: größe". */
#ifndef DRL2C_EMIT_C_NAMES_H
#define DRL2C_EMIT_C_NAMES_H

#include "base/diagnostics.h"
#include "base/map.h"

typedef struct Names Names;

Names *names_new(Arena *arena, Diagnostics *diagnostics, const char *prefix);
/* Makes it only a warning when the prefix leads to a name that a standard header has. */
void names_forgive_prefix(Names *names);
/* Gives private names a prefix too, since the files of a split rule set share them. */
void names_prefix_all(Names *names);
/* Private names are issued before all the public ones are known. If one turned out to be wanted,
 * this gives a table with which to emit everything again; otherwise NULL. */
Names *names_for_second_try(const Names *first);

/* The hint in C's alphabet, keeping its case: "$größe" gives "groesse". */
const char *c_spelling(Arena *arena, const char *hint);
/* The same as lower-case words, at most 48 characters: "Too hot!" and "tooHot" give "too_hot". */
const char *snake_case(Arena *arena, const char *hint);
const char *upper_case(Arena *arena, const char *hint);
/* `words`, with four digits from the hash of `whole`, which they abridge. Unlike a running number,
 * those do not change when another rule does. */
const char *with_digest(Arena *arena, const char *words, const char *whole);

/* PREFIX_hint. If that is taken, reports an error that names both owners. `owner` reads like
 * "query 'hot'". */
const char *name_public(Names *names, const char *hint, const char *owner, Span span);
/* A new name for something at file level that only NAME.c sees; numbered if the hint is taken. */
const char *name_private(Names *names, const char *hint);
/* The same for what the linker never sees, such as the constant of an enum. */
const char *name_unlinked(Names *names, const char *hint);

/* The members of one struct, or the parameters of one prototype. All zeroes is an empty set. */
typedef struct MemberNames {
    Map taken;
    Map next_number;
} MemberNames;

/* Numbered if the hint is taken. */
const char *name_member(Names *names, MemberNames *members, const char *hint);

/* The names in scope at a place in a function. All zeroes is an empty set. */
typedef struct LocalNames {
    Map taken;
    Map next_number;
    Strings stack;
} LocalNames;

const char *name_local(Names *names, LocalNames *locals, const char *hint);
/* Frees the names issued since `locals->stack.count` was `mark`. */
void release_locals(Names *names, LocalNames *locals, size_t mark);

#endif
