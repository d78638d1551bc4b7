/* The runtime of drl2c: what a host program calls, besides its rule set's generated header.
 *
 * Ownership: a pointer that a call returns is yours until drl_release(). What you reach through it,
 * and what is marked "borrowed" here, lasts until the engine next changes; drl_retain() keeps it.
 * Failure: a call gives a drl_status or NULL, and drl_last_error() says why. Passing that NULL on
 * is an error, not a crash.
 * Threads: engines share nothing, and one engine is used by one thread at a time. */
#ifndef DRL2C_H
#define DRL2C_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Generated code checks this number when it is compiled, and names this symbol when linked. */
#define DRL_INTERFACE_VERSION 1
#define DRL_VERSION_GUARD drl_runtime_with_interface_version_1

#ifdef __cplusplus
extern "C" {
#endif

typedef struct drl_engine drl_engine;
typedef struct drl_ruleset drl_ruleset;
typedef struct drl_type drl_type;

typedef enum drl_status {
    DRL_OK,
    DRL_LIMIT,     /* a fire reached its limit with work waiting, or a move a cap */
    DRL_FAULT,     /* null access, division by zero, a bad index or cast, or a `throw` */
    DRL_NO_MEMORY, /* the engine's memory is full */
    DRL_BUSY,      /* a callback or host function tried to change the engine */
    DRL_STALE,     /* the object is from before a load */
    DRL_INVALID,   /* NULL, an object of another engine, or another wrong argument */
    DRL_IO_ERROR,  /* the callback did not take a snapshot's bytes */
    DRL_DAMAGED,   /* a snapshot is cut short or altered, or is none */
    DRL_MISMATCH   /* a snapshot is whole, but these rules cannot take it */
} drl_status;

typedef struct drl_error {
    drl_status status;
    const char *text; /* never NULL */
    const char *rule; /* NULL outside a rule */
    const char *file; /* NULL, and line 0, outside the rules' sources */
    int line;
} drl_error;

/* Java's boxed types. `present` is false for null. */
/* clang-format off */
typedef struct drl_boolean { bool present; bool value; } drl_boolean;
typedef struct drl_byte { bool present; int8_t value; } drl_byte;
typedef struct drl_short { bool present; int16_t value; } drl_short;
typedef struct drl_character { bool present; uint16_t value; } drl_character;
typedef struct drl_integer { bool present; int32_t value; } drl_integer;
typedef struct drl_long { bool present; int64_t value; } drl_long;
typedef struct drl_float { bool present; float value; } drl_float;
typedef struct drl_double { bool present; double value; } drl_double;
/* clang-format on */

typedef struct drl_collection drl_collection;
typedef struct drl_collection drl_list;
typedef struct drl_collection drl_set;
typedef struct drl_map drl_map;
typedef struct drl_array drl_array;

/* Engines */

/* An engine that lives wholly in `memory`, of any alignment. It needs no drl_free(), and prints
 * nothing until drl_set_print(). NULL if the block is too small or a static initializer faults. */
drl_engine *drl_init(const drl_ruleset *rules, void *memory, size_t size);
/* Hosted programs only: an engine that grows with malloc() and prints to standard output. */
drl_engine *drl_new(const drl_ruleset *rules);
/* Ends the engine and all its objects, yours too. Does nothing for NULL, or inside a callback. */
void drl_free(drl_engine *engine);

/* The latest failure; borrowed until the next one. Never NULL. */
const drl_error *drl_last_error(const drl_engine *engine);
/* "DRL_OK", ... */
const char *drl_status_name(drl_status status);

void drl_set_user(drl_engine *engine, void *user);
void *drl_user(const drl_engine *engine);

/* Gets what the rules print: `size` bytes of UTF-8, not terminated. NULL drops it. */
typedef void drl_print_function(void *user, const char *text, size_t size);
void drl_set_print(drl_engine *engine, drl_print_function *print, void *user);
/* Hosted programs only. */
void drl_print_to_stdout(void *user, const char *text, size_t size);

/* Bytes in use, now and at most, the engine's own record included. */
size_t drl_memory_used(const drl_engine *engine);
size_t drl_memory_peak(const drl_engine *engine);

/* Objects. Both calls do nothing for NULL, and may be made in a callback. */

drl_status drl_retain(drl_engine *engine, const void *object);
drl_status drl_release(drl_engine *engine, const void *object);
/* The class's qualified name; NULL for NULL. */
const char *drl_type_name(const void *object);

/* Strings and numbers as objects, for collections and for fields of type Object. */

const char *drl_string_new(drl_engine *engine, const char *text);
const void *drl_boolean_new(drl_engine *engine, bool value);
const void *drl_integer_new(drl_engine *engine, int32_t value);
const void *drl_long_new(drl_engine *engine, int64_t value);
const void *drl_double_new(drl_engine *engine, double value);

/* NULL, or not present, for an object of another class. The last two take any Number. */
const char *drl_string_cast(const void *object);
drl_boolean drl_boolean_cast(const void *object);
drl_integer drl_integer_cast(const void *object);
drl_long drl_long_cast(const void *object);
drl_double drl_double_cast(const void *object);
const drl_list *drl_list_cast(const void *object);
const drl_set *drl_set_cast(const void *object);
const drl_map *drl_map_cast(const void *object);

/* Lists, sets, maps and arrays. Elements are objects, never plain C strings: the `_string` calls
 * copy one in. Elements that you get are borrowed, and NULL past the end. The size of NULL is 0.
 * Changing a collection does not announce a change of the fact that holds it: see drl_update().
 * A callback may fill in a new one, until it has passed it to another call or returned it. */

const drl_list *drl_list_new(drl_engine *engine);
size_t drl_list_size(const drl_list *list);
const void *drl_list_at(const drl_list *list, size_t index);
bool drl_list_contains(drl_engine *engine, const drl_list *list, const void *element);
drl_status drl_list_add(drl_engine *engine, const drl_list *list, const void *element);
drl_status drl_list_add_string(drl_engine *engine, const drl_list *list, const char *text);
drl_status drl_list_set(drl_engine *engine, const drl_list *list, size_t index,
                        const void *element);
drl_status drl_list_remove(drl_engine *engine, const drl_list *list, const void *element);
drl_status drl_list_remove_at(drl_engine *engine, const drl_list *list, size_t index);
drl_status drl_list_clear(drl_engine *engine, const drl_list *list);

const drl_set *drl_set_new(drl_engine *engine);
size_t drl_set_size(const drl_set *set);
const void *drl_set_at(const drl_set *set, size_t index);
bool drl_set_contains(drl_engine *engine, const drl_set *set, const void *element);
drl_status drl_set_add(drl_engine *engine, const drl_set *set, const void *element);
drl_status drl_set_add_string(drl_engine *engine, const drl_set *set, const char *text);
drl_status drl_set_remove(drl_engine *engine, const drl_set *set, const void *element);
drl_status drl_set_clear(drl_engine *engine, const drl_set *set);

const drl_map *drl_map_new(drl_engine *engine);
size_t drl_map_size(const drl_map *map);
const void *drl_map_key_at(const drl_map *map, size_t index);
const void *drl_map_value_at(const drl_map *map, size_t index);
const void *drl_map_get(drl_engine *engine, const drl_map *map, const void *key);
const void *drl_map_get_string(drl_engine *engine, const drl_map *map, const char *key);
drl_status drl_map_put(drl_engine *engine, const drl_map *map, const void *key, const void *value);
drl_status drl_map_put_string(drl_engine *engine, const drl_map *map, const char *key,
                              const void *value);
drl_status drl_map_remove(drl_engine *engine, const drl_map *map, const void *key);
drl_status drl_map_clear(drl_engine *engine, const drl_map *map);

size_t drl_array_size(const drl_array *array);
/* The elements, as a C array of their primitive type or of object pointers; borrowed. */
const void *drl_array_data(const drl_array *array);

#include "drl2c_debug.h"
#include "drl2c_inputs.h"
#include "drl2c_rules.h"
#include "drl2c_snapshots.h"
#include "drl2c_values.h"

#ifdef __cplusplus
}
#endif

#endif

/* Generated code and the runner also see the runtime's inside. */
#if defined(DRL_INTERNAL) && !defined(DRL2C_INTERNAL_H)
#define DRL2C_INTERNAL_H
#include "../core/actions.h"
#include "../core/call.h"
#include "../core/network.h"
#include "../debug/debug_info.h"
#include "../decimal/decimal.h"
#include "../format/format.h"
#include "../inputs/inputs.h"
#include "../java/java.h"
#include "../ranges/ranges.h"
#include "../regex/regex.h"
#include "../rows/rows.h"
#include "../rows/words.h"
#include "../snapshot/schema.h"
#include "../time/temporal.h"
#endif
