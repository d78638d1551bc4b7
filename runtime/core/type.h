/* The hidden header of every object, and the descriptors of classes. */
#ifndef DRL_CORE_TYPE_H
#define DRL_CORE_TYPE_H

#include "../include/drl2c.h"
#include "target.h"

enum {
    DRL_STATIC = 1,  /* a constant: never written, counted or reclaimed */
    DRL_PENDING = 2, /* on the engine's list of objects that may be unreferenced */
    DRL_FACT = 4,    /* `link` is its fact record */
    DRL_TRACKED = 8, /* the cycle collector's links come before the header */
    DRL_REACHED = 16,
    DRL_STRING = 32, /* a string's size and hash come before the header */
    DRL_ASCII = 64,  /* a string whose bytes are its UTF-16 units */
    DRL_WAS_FACT = 128,
    DRL_DRAFT = 256,       /* a collection that the host made, and has not passed to anything yet */
    DRL_SEALED = 512,      /* had the engine's seal, while the cycle collector needs its `link` */
    DRL_IDENTITY_BIT = 11, /* the bits from this one up are the identity hash, once asked for */
};

/* A reference points just past this. */
typedef struct drl_header {
    const drl_type *type;
    void *link; /* see drl_link_of(); in a constant, NULL or the only rule set that may take it */
    uint32_t count; /* references from the heap and the host, not from locals */
    uint32_t flags;
} drl_header;

/* clang-format off */
#define DRL_STATIC_HEADER(type) {(type), NULL, 0, DRL_STATIC}
/* clang-format on */

typedef enum drl_kind {
    DRL_KIND_REFERENCE, /* a string too */
    DRL_KIND_BOOLEAN,
    DRL_KIND_BYTE,
    DRL_KIND_SHORT,
    DRL_KIND_CHAR,
    DRL_KIND_INT,
    DRL_KIND_LONG,
    DRL_KIND_FLOAT,
    DRL_KIND_DOUBLE,
    DRL_KIND_BOXED, /* {present, value}; the `kind` of the field's type says of what */
    DRL_KIND_ENUM   /* a C enum of `size` bytes: 0 for null, or the ordinal + 1 */
} drl_kind;

/* The type arguments of a collection or map. Only scripts read them. */
typedef struct drl_arguments {
    const drl_type *types[2];              /* NULL where unknown */
    const struct drl_arguments *nested[2]; /* theirs in turn; may be NULL */
} drl_arguments;

/* Text for a static initializer. Plain literals there would share one section, which the linker
 * keeps whole; and in drl2c.c that would be all of the runtime's. */
/* clang-format off */
#define DRL_NAME(text) ((const char[]){text})
/* clang-format on */

/* Scripts see every field, with its name and type. The runtime itself needs only the references,
 * and the arguments of queries. */
typedef struct drl_field {
    const char *name;
    const drl_type *type;           /* NULL for a primitive */
    const drl_arguments *arguments; /* may be NULL */
    uint16_t offset;
    uint8_t size;
    uint8_t kind; /* a drl_kind */
} drl_field;

/* clang-format off */
#define DRL_FIELD(name, owner, member, kind, type, arguments) \
    {DRL_NAME(name), (type), (arguments), offsetof(owner, member), sizeof(((owner *)0)->member), \
     (kind)}
#define DRL_BARE_FIELD(owner, member, kind) \
    {NULL, NULL, NULL, offsetof(owner, member), sizeof(((owner *)0)->member), (kind)}
/* clang-format on */

enum {
    DRL_TYPE_CYCLIC = 1, /* its objects can be part of a cycle */
    DRL_TYPE_INTERFACE = 2,
    DRL_TYPE_ABSTRACT = 4,
    DRL_TYPE_ENUM = 8,   /* `details` is its array of drl_enum_constant */
    DRL_TYPE_ARRAY = 16, /* of `kind`; `details` is the drl_type of its elements, or of their box */
    DRL_TYPE_COLLECTION = 32, /* `details` is its drl_collection_methods */
    DRL_TYPE_MAP = 64
};

/* Supertypes that a descriptor can have without pointing at theirs, so that a firmware with strings
 * need not hold them. */
enum {
    DRL_IS_OBJECT = 1, /* every class, whether it says so or not */
    DRL_IS_SERIALIZABLE = 2,
    DRL_IS_COMPARABLE = 4,
    DRL_IS_CHAR_SEQUENCE = 8
};

/* Gets each counted reference of an object, which may be NULL. */
typedef void drl_visit(drl_engine *engine, const void *reference);

/* For objects that are more than a struct of described fields. Any member may be NULL. */
typedef struct drl_layout {
    size_t (*extra_size)(const void *object); /* the bytes that follow the type's `size` */
    /* Those that `fields` does not list. A subclass must name its parent's layout itself. */
    void (*references)(drl_engine *engine, const void *object, drl_visit *visit);
    void (*dispose)(drl_engine *engine, void *object); /* frees buffers; touches no references */
} drl_layout;

struct drl_type {
    drl_header header;      /* DRL_CLASS_HEADER: a descriptor is also its Class object */
    const char *name;       /* as Class.getName() gives it: "shop.Order$Line" */
    const drl_type *parent; /* NULL stands for Object */
    const drl_type *const
        *interfaces;          /* all that `parent` lacks, at any depth, then NULL; or NULL */
    const drl_field *fields;  /* its own; the parent's are found through `parent` */
    const drl_layout *layout; /* may be NULL */
    const void *details;

    /* Nothing is inherited: a descriptor names its parent's hooks itself. NULL means what Object
     * does, or not Comparable. `self` is never NULL, and `other` is any object but NULL. */
    bool (*equals)(drl_engine *engine, const void *self, const void *other);
    int32_t (*hash)(drl_engine *engine, const void *self);
    const char *(*to_string)(drl_engine *engine, const void *self);
    int32_t (*compare)(drl_engine *engine, const void *self, const void *other);
    /* A Comparator's compare(). Here `left` and `right` may be NULL. */
    int32_t (*order)(drl_engine *engine, const void *self, const void *left, const void *right);

    uint16_t size;
    uint16_t field_count;
    uint16_t constant_count; /* of an enum */
    uint16_t fact_kind;      /* the rule set's own number for it, or 0 */
    uint8_t flags;
    uint8_t kind;   /* a drl_kind: what a box holds, or an array */
    uint8_t traits; /* DRL_IS_... */
    uint8_t trait;  /* the one that it is itself, or 0 */
};

extern const drl_type drl_object_type, drl_class_type, drl_comparable_type, drl_comparator_type,
    drl_serializable_type;

#define DRL_CLASS_HEADER DRL_STATIC_HEADER(&drl_class_type)

#define DRL_INTERFACE_TYPE(type_name, parents)                                                     \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .interfaces = (parents),          \
        .flags = DRL_TYPE_INTERFACE                                                                \
    }

#define DRL_TRAIT_TYPE(type_name, own_trait)                                                       \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .flags = DRL_TYPE_INTERFACE,      \
        .trait = (own_trait)                                                                       \
    }

static inline drl_header *drl_header_of(const void *object)
{
    return (drl_header *)object - 1;
}

static inline const drl_type *drl_type_of(const void *object)
{
    return drl_header_of(object)->type;
}

bool drl_is_subtype(const drl_type *type, const drl_type *ancestor);

/* False for NULL. */
static inline bool drl_is_instance(const void *object, const drl_type *type)
{
    return object != NULL &&
           (drl_type_of(object) == type || drl_is_subtype(drl_type_of(object), type));
}

#endif
