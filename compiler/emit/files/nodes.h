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

struct Node {
    Item item;
    Nodes uses;
    const Node *last_user;
    bool is_kept; /* a step has ended since it was added */
    bool is_needed, is_visited, is_placed, is_declared_early;
    uint32_t weight;   /* the names in it, as a measure of the C compiler's work */
    uint32_t position; /* in the order of printing */
    /* Of a split rule set */
    uint32_t file;      /* 0 is NAME.c */
    uint32_t listed_in; /* the last file that copied or declared it, from 1 */
};

/* What is printed, in its order. */
typedef struct Contents {
    Nodes placed[SECTION_COUNT];
    Nodes declared_early[FILE_COUNT];
    bool is_split;
} Contents;

typedef VEC(Contents) SourceFiles;

struct Unit {
    Arena *arena;
    const EmitOptions *options;
    Nodes sections[SECTION_COUNT];
    Strings includes[FILE_COUNT];
    Span owner;
    Map by_name, words;
    Nodes dropped; /* to be used again */
    Node *scanning;
    Nodes to_scan;
    Contents whole;
};

FileKind file_of(Section section);

/* order.c */
/* Fills `whole` with the items that are needed. */
void order_unit(Unit *unit);
void visit_signature(const NameVisitor *visitor, const Item *item);
void visit_item(const NameVisitor *visitor, const Item *item);

/* printed.c: `text` may be NULL. */
void visit_printed(const NameVisitor *visitor, const char *text);

/* split.c: the private items of NAME.c, and of each further file. */
SourceFiles split_unit(Unit *unit);

#endif
