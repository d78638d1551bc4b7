/* Reading takes what has come and waits for no more, since the other end of a pipe may wait for a
 * reply. */
#include "text_file.h"

#include "json.h"

#include <string.h>
#include <unistd.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

/* Whether the block has a byte to take. */
static bool fill_block(drl_text_file *text)
{
    if (text->taken < text->filled || text->has_ended)
        return !text->has_ended;
    if (text->before_waiting != NULL)
        text->before_waiting();
    ssize_t size = read(fileno(text->file), text->block, sizeof text->block);
    /* The stream then notes the error, or it is one without a descriptor. */
    text->filled = size >= 0 ? (size_t)size : fread(text->block, 1, sizeof text->block, text->file);
    text->taken = 0;
    text->has_ended = text->filled == 0;
    text->has_returns = memchr(text->block, '\r', text->filled) != NULL;
    return !text->has_ended;
}

static int take_byte(drl_text_file *text)
{
    return fill_block(text) ? (unsigned char)text->block[text->taken++] : EOF;
}

static long join_bytes(const drl_text_file *text, int first, int second)
{
    if (first == EOF || second == EOF)
        return first == EOF ? EOF : REPLACEMENT_CHARACTER;
    return text->encoding == DRL_ENCODING_UTF16_BIG ? (long)first << 8 | second
                                                    : (long)second << 8 | first;
}

static long read_unit(drl_text_file *text)
{
    int first = take_byte(text);
    return join_bytes(text, first, take_byte(text));
}

static void put_ahead(drl_text_file *text, long character)
{
    char bytes[4];
    for (size_t size = drl_json_encode(bytes, (unsigned long)character); size > 0; size--)
        text->ahead[text->ahead_count++] = (unsigned char)bytes[size - 1];
}

/* Half a surrogate pair is handed on, for the JSON reader to refuse at its place. */
static void decode_from(drl_text_file *text, long unit)
{
    long low = (unit & 0xFC00) == 0xD800 ? read_unit(text) : EOF;
    if ((low & 0xFC00) == 0xDC00)
        unit = 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF);
    else if (low != EOF)
        put_ahead(text, low);
    if (unit != EOF)
        put_ahead(text, unit);
}

/* Without a byte-order mark, UTF-16 shows itself by the zero half of a first ASCII character. */
static void detect_encoding(drl_text_file *text)
{
    int first = take_byte(text);
    int second = first != EOF ? take_byte(text) : EOF;
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0))
        text->encoding = DRL_ENCODING_UTF16_LITTLE;
    else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        text->encoding = DRL_ENCODING_UTF16_BIG;
    else
        text->encoding = DRL_ENCODING_UTF8;

    if (text->encoding != DRL_ENCODING_UTF8) {
        decode_from(text, join_bytes(text, first, second));
    } else if (first != EOF) {
        text->taken -= second != EOF;
        text->ahead[text->ahead_count++] = (unsigned char)first;
    }
}

static int read_decoded(drl_text_file *text)
{
    if (text->encoding == DRL_ENCODING_UNKNOWN)
        detect_encoding(text);
    else if (text->ahead_count == 0)
        decode_from(text, read_unit(text));
    return text->ahead_count > 0 ? text->ahead[--text->ahead_count] : EOF;
}

/* CR LF, and CR alone, become LF. */
static inline int read_byte(drl_text_file *text)
{
    for (;;) {
        bool is_undecoded = text->encoding == DRL_ENCODING_UTF8 && text->ahead_count == 0;
        int byte = is_undecoded ? take_byte(text) : read_decoded(text);
        bool is_second_half = byte == '\n' && text->follows_return;
        text->follows_return = byte == '\r';
        if (!is_second_half)
            return byte == '\r' ? '\n' : byte;
    }
}

/* Whether the block's next byte starts the next character, as it is. */
static bool is_plain(const drl_text_file *text)
{
    return text->encoding == DRL_ENCODING_UTF8 && text->ahead_count == 0 && !text->follows_return;
}

/* Adds at most `room` of the block's next bytes, as far as they need no decoding. */
static void take_plain_bytes(drl_text_file *text, int stop, drl_buffer *out, size_t room)
{
    if (!is_plain(text))
        return;
    const char *start = text->block + text->taken;
    size_t size = text->filled - text->taken < room ? text->filled - text->taken : room;
    const char *end = stop != EOF ? memchr(start, stop, size) : NULL;
    size = end != NULL ? (size_t)(end - start) : size;
    end = text->has_returns ? memchr(start, '\r', size) : NULL;
    size = end != NULL ? (size_t)(end - start) : size;
    drl_buffer_add_bytes(out, start, size);
    text->taken += size;
}

/* Adds bytes until `out` has more than `most`, or `stop` or EOF comes. Gives the last one read. */
static int read_until(drl_text_file *text, int stop, drl_buffer *out, size_t most)
{
    for (;;) {
        take_plain_bytes(text, stop, out, most - out->size);
        int byte = read_byte(text);
        if (byte == stop || byte == EOF)
            return byte;
        drl_buffer_add_char(out, (char)byte);
        if (out->size > most)
            return byte;
    }
}

bool drl_read_line(drl_text_file *text, drl_buffer *line, size_t most)
{
    while (text->is_in_long_line) {
        int byte = read_byte(text);
        text->is_in_long_line = byte != '\n' && byte != EOF;
    }
    drl_buffer_cut(line, 0);
    int last = read_until(text, '\n', line, most);
    text->is_in_long_line = line->size > most;
    return last != EOF || line->size > 0;
}

const drl_buffer *drl_view_line(drl_text_file *text, drl_buffer *spare, size_t most)
{
    char *start = text->block + text->taken;
    char *end = is_plain(text) && !text->is_in_long_line && !text->has_returns
                    ? memchr(start, '\n', text->filled - text->taken)
                    : NULL;
    if (end == NULL || (size_t)(end - start) > most)
        return drl_read_line(text, spare, most) ? spare : NULL;
    *end = '\0';
    text->view = (drl_buffer){start, (size_t)(end - start), 0};
    text->taken += text->view.size + 1;
    return &text->view;
}

bool drl_read_more(drl_text_file *text, drl_buffer *out, size_t most)
{
    return out->size <= most && read_until(text, EOF, out, most) == EOF;
}
