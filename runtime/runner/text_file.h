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
    char block[32 * 1024];
} drl_text_file;

/* Replaces `line` with the next one, and waits for nothing beyond its end. Of a line longer than
 * `most` bytes it keeps one more than that. False at the end of the file. */
bool drl_read_line(drl_text_file *text, drl_buffer *line, size_t most);

/* Adds the rest of the file to `out`. False if that is more than `most` bytes. */
bool drl_read_rest(drl_text_file *text, drl_buffer *out, size_t most);

#endif
