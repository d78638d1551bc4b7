/* Putting strings together, and printing them. */
#ifndef DRL_JAVA_TEXT_H
#define DRL_JAVA_TEXT_H

#include "../core/string_object.h"

/* Java's + on strings: drl_concat(engine, "%s is %d", name, age). The pattern is C text, with
 *     %s a string   %o any object   %t C text   (each may be NULL)
 *     %d int32_t    %l int64_t      %c a char   %b a bool   %% a percent sign
 * A float or double is made a string first, so that its printer is linked only where needed. */
const char *drl_concat(drl_engine *engine, const char *pattern, ...);
/* Prints the same text without making a string of it; nothing on a fault. */
void drl_print_concat(drl_engine *engine, const char *pattern, ...);
/* `bytes` are well formed. */
void drl_print_bytes(drl_engine *engine, const char *bytes, size_t size);

/* String.valueOf(object): "null" for NULL, and also where toString() gives null. */
const char *drl_to_string(drl_engine *engine, const void *object);
/* Object's own toString(), for super.toString(). */
const char *drl_identity_string(drl_engine *engine, const void *object);

/* Text under construction, in a local that must not be copied. After a fault, adding does nothing.
 * It must be ended or dropped. */
typedef struct drl_text {
    drl_engine *engine;
    char *bytes;
    size_t size, capacity;
    char first[96];
} drl_text;

void drl_text_begin(drl_engine *engine, drl_text *text);
/* Gives the string, or NULL if a fault is pending. */
const char *drl_text_end(drl_text *text);
void drl_text_drop(drl_text *text);

void drl_text_add_bytes(drl_text *text, const char *bytes, size_t size);
void drl_text_add_c(drl_text *text, const char *c_text);
void drl_text_repeat(drl_text *text, const char *filler, int64_t count);
void drl_text_add_string(drl_text *text, const char *string);
void drl_text_add_object(drl_text *text, const void *object);
/* Also takes a UTF-16 unit. Halves of a pair that meet are joined. */
void drl_text_add_code_point(drl_text *text, uint32_t code_point);
void drl_text_add_long(drl_text *text, int64_t value);
/* In lower case; the radix is from 2 to 36. */
void drl_text_add_unsigned(drl_text *text, uint64_t value, unsigned radix);
void drl_text_add_signed(drl_text *text, int64_t value, unsigned radix);

#endif
