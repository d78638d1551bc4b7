/* What stands at file level in C, and the sections of the generated files. */
#ifndef DRL2C_EMIT_C_ITEM_H
#define DRL2C_EMIT_C_ITEM_H

#include "emit/c/tree.h"

typedef enum Section {
    /* NAME.h. A function or variable added here is public: it is declared here, with its comment,
     * and, unless it is a variable without a value, defined at the end of NAME.c. */
    HEADER_RULES,
    HEADER_ENUMS,
    HEADER_STRUCTS,
    HEADER_DESCRIPTORS,
    HEADER_OBJECTS,
    HEADER_GLOBALS,
    HEADER_HOST,
    HEADER_QUERIES,
    HEADER_INPUTS,
    /* NAME.c */
    SOURCE_TYPES, /* every private enum and struct */
    SOURCE_STRINGS,
    SOURCE_CLASSES,
    SOURCE_METHODS,
    SOURCE_RULES,
    SOURCE_QUERIES,
    SOURCE_NETWORK,
    SOURCE_SCHEMA,
    SOURCE_DEBUG,
    /* NAME_script.c, which sees all of the above. Nothing in it is left out. */
    SCRIPT_BODY,
    SECTION_COUNT,
} Section;

/* A parameter, a member of a struct, or (without a type) a constant of an enum. Where C wraps a
 * type around the name, the type has '@' in its place: "void (*@)(int)", "char @[4]". */
typedef struct CMember {
    const char *type, *name;
    CExpr *value;        /* of a constant; may be NULL */
    const char *comment; /* may be NULL */
} CMember;

typedef VEC(CMember) CMembers;

typedef enum ItemKind {
    ITEM_FUNCTION,
    ITEM_PROTOTYPE, /* of a function that the host defines */
    ITEM_VARIABLE,
    ITEM_STRUCT,
    ITEM_OPAQUE,
    ITEM_ENUM,
    ITEM_TYPEDEF,
    ITEM_MACRO_CALL, /* defines a variable; without a `type`, each file may have its own */
} ItemKind;

typedef struct Item {
    ItemKind kind;
    Section section;
    const char *name;
    const char *comment; /* any text, of any number of lines; may be NULL */
    const char *type;    /* of a variable or typedef; a function's result */
    CMembers members;
    CExpr *value;
    CStmts body;
    bool is_extern; /* not static, though it is not in the header: main(), a stub */
    bool is_inline;
    bool is_dropped; /* set by whoever finds that nothing will name it */
    /* In place of `value` or `body`: all that follows the signature, or each row of a table */
    const char *printed;
    Strings rows;
    Span owner; /* see unit_set_owner() */
} Item;

bool is_header_section(Section section);
bool is_type_item(const Item *item);

#endif
