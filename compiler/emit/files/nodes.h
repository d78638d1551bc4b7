/* A unit's items with what they use, on their way into files. */
#ifndef DRL2C_EMIT_FILES_NODES_H
#define DRL2C_EMIT_FILES_NODES_H

#include "emit/files/unit.h"

typedef enum FileKind {
    HEADER_FILE,
    SOURCE_FILE,
    SCRIPT_FILE,
    FILE_COUNT,
} FileKind;

typedef struct Node Node;
typedef VEC(Node *) Nodes;

/* What a name stands for: an item or, if that is a list of constants, one of those. */
typedef struct Named {
    Node *node;
    const Node *last_user;
    uint32_t place;     /* of a constant */
    uint32_t base;      /* the place of the last one up to here that has a value, or else 0 */
    uint32_t listed_in; /* the last file of a split rule set that copied or declared it, from 1 */
} Named;

typedef VEC(Named *) Uses;

struct Node {
    Item item;
    Named named;
    Uses uses;
    bool is_kept; /* a step has ended since it was added */
    bool is_needed, is_visited, is_placed, is_declared_early;
    uint32_t weight;   /* the names in it, as a measure of the C compiler's work */
    uint32_t position; /* in the order of printing */
    uint32_t file;     /* of a split rule set; 0 is NAME.c */
};

/* What is printed, in its order. */
typedef struct Contents {
    Nodes placed[SECTION_COUNT];
    Nodes declared_early[FILE_COUNT];
    bool is_split;
} Contents;

/* One file of a split rule set. Lists of constants are long, so it gets only those that it uses. */
typedef struct Share {
    Nodes nodes, declared;
    Uses constants;
} Share;

typedef VEC(Share) Shares;

struct Unit {
    Arena *arena;
    const EmitOptions *options;
    Nodes sections[SECTION_COUNT];
    Strings includes[FILE_COUNT];
    Span owner;
    Map by_name, words;
    Nodes dropped; /* to be used again */
    Node *scanning;
    Uses found; /* in that */
    Nodes to_scan;
    Contents whole;
};

FileKind file_of(Section section);

/* order.c */
/* Fills `whole` with the items that are needed. */
void order_unit(Unit *unit);
void visit_signature(const NameVisitor *visitor, const Item *item);
/* An enum without a name. */
bool is_list_of_constants(const Item *item);

/* printed.c: `text` may be NULL. */
void visit_printed(const NameVisitor *visitor, const char *text);

/* split.c: the private items of NAME.c, and of each further file; nothing if NAME.c has all. */
Shares split_unit(Unit *unit);
Contents contents_of_share(Arena *arena, const Share *share);

#endif
