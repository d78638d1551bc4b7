/* The bytes of a snapshot: a header, then sections, each cut into frames with a running checksum.
 * No byte is believed before its frame has been checked. Failure is a fault, after which writing
 * does nothing and reading gives zeroes, so callers need test only in their loops. */
#ifndef DRL_SNAPSHOT_STREAM_H
#define DRL_SNAPSHOT_STREAM_H

#include "../core/matching.h"

enum {
    DRL_SNAPSHOT_FORMAT = 1,
    DRL_FRAME_HEAD = 2, /* its section's tag, and the size of its payload */
    DRL_FRAME_PAYLOAD = 255,
    DRL_FRAME_SIZE = DRL_FRAME_HEAD + DRL_FRAME_PAYLOAD + 4
};

/* In their order. A reader skips an unknown section whose tag is a small letter. */
enum {
    DRL_SECTION_CLASSES = 'C',
    DRL_SECTION_OBJECTS = 'O',
    DRL_SECTION_SHARED = 'S',
    DRL_SECTION_CONTENTS = 'V',
    DRL_SECTION_FACTS = 'F',
    DRL_SECTION_TIME = 'T',
    DRL_SECTION_RULES = 'R',
    DRL_SECTION_PATTERNS = 'P',
    DRL_SECTION_MATCHES = 'M',
    DRL_SECTION_AGENDA = 'A',
    DRL_SECTION_LABELS = 'l',
    DRL_SECTION_END = 'Z'
};

typedef struct drl_outstream {
    drl_engine *engine;
    drl_write_function *write; /* NULL to write nothing */
    void *user;
    uint32_t checksum;
    unsigned char frame[DRL_FRAME_SIZE];
} drl_outstream;

void drl_put_header(drl_outstream *out);
/* Ends the one before. */
void drl_put_section(drl_outstream *out, unsigned char tag);
void drl_put_end(drl_outstream *out);
void drl_put_number(drl_outstream *out, uint64_t number);
void drl_put_signed(drl_outstream *out, int64_t number);
/* The lowest `size` bytes. */
void drl_put_fixed(drl_outstream *out, uint64_t bits, size_t size);
void drl_put_sized_text(drl_outstream *out, const char *bytes, size_t size);
/* NULL is written as the empty text. */
void drl_put_text(drl_outstream *out, const char *text);

typedef struct drl_instream {
    drl_engine *engine;
    drl_read_function *read;
    void *user;
    drl_network *shown; /* what the host sees of the engine while it reads */
    uint32_t checksum;
    unsigned char section; /* the one being read */
    size_t taken;          /* of the frame's payload */
    unsigned char frame[DRL_FRAME_SIZE];
} drl_instream;

void drl_get_header(drl_instream *in);
/* Ends the one before, and gives whether this one is next. */
bool drl_has_section(drl_instream *in, unsigned char tag);
/* The same for one that every snapshot has. */
bool drl_get_section(drl_instream *in, unsigned char tag);
/* Whether the section has more. */
bool drl_has_bytes(drl_instream *in);
uint64_t drl_get_number(drl_instream *in);
/* One that is at most `most`. */
size_t drl_get_at_most(drl_instream *in, size_t most);
int64_t drl_get_signed(drl_instream *in);
uint64_t drl_get_fixed(drl_instream *in, size_t size);
/* A string object that nothing counts yet; NULL on a fault. */
const char *drl_get_text(drl_instream *in);

/* Gives the condition. If it is false, the snapshot is refused as damaged. */
bool drl_expect(drl_instream *in, bool condition);

/* The size of a list. */
static inline size_t drl_get_count(drl_instream *in)
{
    return drl_get_at_most(in, INT32_MAX);
}

/* For `for (size_t left = drl_get_count(in); drl_get_another(in, &left);)` */
static inline bool drl_get_another(const drl_instream *in, size_t *left)
{
    return !drl_faulted(in->engine) && (*left)-- > 0;
}

/* A fault whose message has the texts of `parts`, which end in NULL. */
void drl_refuse_snapshot(drl_engine *engine, drl_status status, const char *const *parts);

#define DRL_REFUSE(engine, status, ...)                                                            \
    drl_refuse_snapshot(engine, status, (const char *const[]){__VA_ARGS__, NULL})

/* The number as text, which lasts to the end of the block. */
#define DRL_DIGITS(number) drl_digits_in(number, (char[11]){0})
const char *drl_digits_in(uint32_t number, char *buffer);

#endif
