/* Files and pipes of UTF-8 or UTF-16, read as UTF-8 with \n at the end of each line. */
#ifndef DRL_RUNNER_TEXT_FILE_H
#define DRL_RUNNER_TEXT_FILE_H

#include "buffer.h"

#include <stdio.h>

typedef enum drl_encoding {
    DRL_ENCODING_UNKNOWN,
    DRL_ENCODING_UTF8,
    DRL_ENCODING_UTF16_LITTLE,
    DRL_ENCODING_UTF16_BIG
} drl_encoding;

/* Start with only the first two set. Nothing else may read from the file. */
typedef struct drl_text_file {
    FILE *file;
    void (*before_waiting)(void); /* may be NULL */
    drl_encoding encoding;
    unsigned char ahead[8]; /* decoded and not yet taken, the next one last */
    size_t ahead_count;
    bool follows_return, is_in_long_line, has_ended;
    size_t taken, filled; /* of the block */
    bool has_returns;     /* the block has a CR */
    drl_buffer view;
    char block[32 * 1024];
} drl_text_file;

/* Replaces `line` with the next one, and waits for nothing beyond its end. Of a line longer than
 * `most` bytes it keeps one more than that. False at the end of the file. */
bool drl_read_line(drl_text_file *text, drl_buffer *line, size_t most);

/* The same, but the line may stay in the block, and is only to be read, until the next call.
 * Otherwise it is `spare`. NULL at the end of the file. */
const drl_buffer *drl_view_line(drl_text_file *text, drl_buffer *spare, size_t most);

/* Adds to `out` until that has more than `most` bytes. Gives whether the file ended first. */
bool drl_read_more(drl_text_file *text, drl_buffer *out, size_t most);

#endif
