/* Turns a program into DRL. */
#ifndef DRL2C_RANDOM_WRITE_H
#define DRL2C_RANDOM_WRITE_H

#include "base/text.h"
#include "model.h"

/* Many programs share one rule set and one compile. Each then has a number of its own, which ends
 * every name that it declares. */
enum {
    ALONE = -1
};

/* Gives false if the program uses what it does not declare, as a shrunk one may. */
bool write_program(Text *out, const Program *program, int number);

/* What the text of some programs needs before it. */
const char *write_prelude(Arena *arena, const char *programs);

/* Adds the item, after the separator unless it is the first. */
void add_item(Text *list, const char *separator, const char *item);

/* Focusing a group that no rule is in would be a fault, and is left out. So is focusing MAIN where
 * there is no other group, which Drools cannot do. */
bool has_group(const Program *program, int group);

const char *numbered(Arena *arena, const char *name, int number);
const char *type_name(Arena *arena, Type type, int number);
const char *group_name(Arena *arena, int group, int number);
const char *side_name(Arena *arena, int number);
const char *rule_name(Arena *arena, const Rule *rule, int number);
const char *query_name(Arena *arena, const Query *query, int number);
const char *field_name(Field field);
const char *variable_name(Arena *arena, Term term);
/* The same in JSON and in DRL, but for the type before an enum's constant. */
const char *tag_text(TagType type, int value);

#endif
