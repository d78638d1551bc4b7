/* The constant tables that tie a rule set to the names in a snapshot. They are only data, and point
 * at nothing in this folder unless it has time. */
#ifndef DRL_SNAPSHOT_SCHEMA_H
#define DRL_SNAPSHOT_SCHEMA_H

#include "../core/network.h"

/* How the objects of a class are written. The numbers are those of docs/snapshot-format.md. */
typedef enum drl_form {
    DRL_FORM_FIELDS,
    DRL_FORM_STRING,
    DRL_FORM_BOX,
    DRL_FORM_ENUM,
    DRL_FORM_CLASS,
    DRL_FORM_DECIMAL,
    DRL_FORM_TIME,
    DRL_FORM_BUILDER,
    DRL_FORM_PRIMITIVES,
    DRL_FORM_ARRAY,
    DRL_FORM_SEQUENCE,
    DRL_FORM_SET,
    DRL_FORM_MAP,
    DRL_FORM_VIEW,
    DRL_FORM_COUNT
} drl_form;

typedef struct drl_saved_field {
    const char *name;
    const drl_type *type; /* NULL for a primitive */
    uint16_t offset;
    uint8_t size;
    uint8_t kind;          /* a drl_kind */
    bool is_final;         /* of a static field */
    const char *arguments; /* of its type, as in "<String, Integer>"; may be NULL */
    void (*set_default)(drl_engine *engine, const void *object); /* may fault; NULL for zero */
} drl_saved_field;

#define DRL_SAVED(text, owner, member, member_kind)                                                \
    .name = DRL_NAME(text), .offset = offsetof(owner, member),                                     \
    .size = sizeof(((owner *)0)->member), .kind = (member_kind)

typedef struct drl_saved_class {
    const drl_type *type;
    uint8_t form; /* a drl_form */
    bool has_version;
    uint16_t major, minor;
    /* For a class that the compiler made, whose own name depends on all the others. It starts with
     * '#' if only a rule's matches hold its objects. */
    const char *name;
    DRL_LIST_OF(drl_saved_field) fields; /* inherited ones too */
    const drl_type *backing;             /* of a view: what it shows */
} drl_saved_class;

/* What follows the patterns of a stage. The numbers are those of docs/snapshot-format.md. */
typedef enum drl_sequel {
    DRL_SEQUEL_FIRING,
    DRL_SEQUEL_MORE,
    DRL_SEQUEL_FROM,
    DRL_SEQUEL_GROUP,
    DRL_SEQUEL_WITNESS,
    DRL_SEQUEL_ACCUMULATE,
    DRL_SEQUEL_GROUP_BY,
    DRL_SEQUEL_CONTRIBUTION,
    DRL_SEQUEL_CALL,
    DRL_SEQUEL_PULL,
    DRL_SEQUEL_ROW,
    DRL_SEQUEL_WAIT,
    DRL_SEQUEL_COUNT
} drl_sequel;

typedef struct drl_saved_stage {
    uint8_t sequel; /* a drl_sequel */
    bool may_contribute_null;
    const drl_type *type;         /* of its elements, totals, arguments or rows */
    const drl_type *contribution; /* what is added to those totals */
} drl_saved_stage;

typedef struct drl_saved_rule {
    uint64_t fingerprint;
    drl_id unit;
} drl_saved_rule;

#define DRL_WAIT_NUMBERS 8U

/* A match that waits for its time. */
typedef struct drl_saved_wait {
    int64_t numbers[DRL_WAIT_NUMBERS];
    uint64_t found;   /* a moment */
    drl_token *token; /* may be NULL */
} drl_saved_wait;

struct drl_saver;
struct drl_loader;

/* For a rule set that has events, entry points or timers. */
typedef struct drl_saved_time {
    /* The section that follows the facts. It runs twice: see saver.h. */
    void (*save)(struct drl_saver *saver);
    /* A load calls these before the facts, after them, and after the rules. */
    void (*begin)(drl_engine *engine);
    void (*load)(struct drl_loader *loader, bool has_section);
    void (*finish)(drl_engine *engine);
    /* The first gives how many numbers it has filled in. The second takes the token, and gives
     * false if the numbers are wrong. */
    size_t (*describe_wait)(const drl_match *match, drl_saved_wait *saved);
    bool (*restore_wait)(drl_engine *engine, drl_match *match, const drl_saved_wait *saved,
                         size_t count);
} drl_saved_time;

extern const drl_saved_time drl_time_saving;

struct drl_schema {
    const drl_ruleset *rules;
    DRL_LIST_OF(drl_saved_class) classes; /* all but strings, boxes and their like */
    DRL_LIST_OF(drl_saved_field) statics; /* those that hold objects */
    DRL_LIST_OF(drl_saved_rule) units;    /* queries too; by fingerprint */
    const drl_type *const *set_types;     /* by set; NULL for one of tokens */
    const drl_saved_stage *stages;
    DRL_LIST_OF(char *const) properties; /* from DRL_FIRST_PROPERTY on */
    DRL_LIST_OF(char *const) literals;   /* string objects, by hash */
    DRL_LIST_OF(char *const) files;      /* for the places of faults */
    const drl_saved_time *time;          /* may be NULL */
    const uint64_t *windows;             /* the fingerprint of each that has a length */
};

/* Rows of `classes` for the parts of the library. */
/* clang-format off */
#define DRL_SAVED_AS(name, class_form) {.type = &drl_##name##_type, .form = DRL_FORM_##class_form}
#define DRL_SAVED_VIEW(name, shown) \
    {.type = &drl_##name##_type, .form = DRL_FORM_VIEW, .backing = &drl_##shown##_type}
#define DRL_SAVED_STRUCT(name, ...) {.type = &drl_##name##_type, .fields = __VA_ARGS__}
#define DRL_SAVED_OBJECT(owner, member, name) \
    {DRL_SAVED(#member, owner, member, DRL_KIND_REFERENCE), .type = &drl_##name##_type}

#define DRL_SAVED_ENTRY_FIELDS DRL_LIST(drl_saved_field, \
    DRL_SAVED_OBJECT(drl_map_entry, key, object), \
    DRL_SAVED_OBJECT(drl_map_entry, value, object), DRL_SAVED_OBJECT(drl_map_entry, map, map))

#define DRL_SAVED_COLLECTIONS \
    DRL_SAVED_AS(array_list, SEQUENCE), DRL_SAVED_AS(linked_list, SEQUENCE), \
    DRL_SAVED_AS(vector, SEQUENCE), DRL_SAVED_AS(stack, SEQUENCE), \
    DRL_SAVED_AS(array_deque, SEQUENCE), DRL_SAVED_AS(priority_queue, SEQUENCE), \
    DRL_SAVED_AS(strict_list, SEQUENCE), DRL_SAVED_AS(fixed_list, SEQUENCE), \
    {.type = &drl_copy_on_write_list_type, .form = DRL_FORM_SEQUENCE, \
     .backing = &drl_fixed_list_type}, \
    DRL_SAVED_AS(hash_set, SET), DRL_SAVED_AS(linked_hash_set, SET), DRL_SAVED_AS(tree_set, SET), \
    DRL_SAVED_AS(enum_set, SET), DRL_SAVED_AS(strict_set, SET), DRL_SAVED_AS(fixed_set, SET), \
    DRL_SAVED_AS(hash_map, MAP), DRL_SAVED_AS(linked_hash_map, MAP), DRL_SAVED_AS(tree_map, MAP), \
    DRL_SAVED_AS(enum_map, MAP), DRL_SAVED_AS(concurrent_hash_map, MAP), \
    DRL_SAVED_AS(strict_map, MAP), DRL_SAVED_AS(fixed_map, MAP), \
    DRL_SAVED_VIEW(collection_wrapper, collection), DRL_SAVED_VIEW(list_wrapper, list), \
    DRL_SAVED_VIEW(set_wrapper, set), DRL_SAVED_VIEW(map_wrapper, map), \
    DRL_SAVED_VIEW(map_keys, map), DRL_SAVED_VIEW(map_values, map), \
    DRL_SAVED_VIEW(map_entries, map), DRL_SAVED_VIEW(as_list, object_array), \
    DRL_SAVED_STRUCT(simple_entry, DRL_SAVED_ENTRY_FIELDS), \
    DRL_SAVED_STRUCT(fixed_entry, DRL_SAVED_ENTRY_FIELDS)

#define DRL_SAVED_THROWABLE_FIELDS \
    DRL_SAVED_OBJECT(drl_throwable, message, string), \
    DRL_SAVED_OBJECT(drl_throwable, cause, throwable)
/* clang-format on */

#endif
