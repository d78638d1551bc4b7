/* Decoding input a byte at a time, since the other end of a pipe may wait for a reply. */
#include "text_file.h"

#include "json.h"

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

static long join_bytes(const drl_text_file *text, int first, int second)
{
    if (first == EOF || second == EOF)
        return first == EOF ? EOF : REPLACEMENT_CHARACTER;
    return text->encoding == DRL_ENCODING_UTF16_BIG ? (long)first << 8 | second
                                                    : (long)second << 8 | first;
}

static long read_unit(const drl_text_file *text)
{
    int first = getc(text->file);
    return join_bytes(text, first, getc(text->file));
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
    int first = getc(text->file);
    int second = first != EOF ? getc(text->file) : EOF;
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0))
        text->encoding = DRL_ENCODING_UTF16_LITTLE;
    else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        text->encoding = DRL_ENCODING_UTF16_BIG;
    else
        text->encoding = DRL_ENCODING_UTF8;

    if (text->encoding != DRL_ENCODING_UTF8) {
        decode_from(text, join_bytes(text, first, second));
    } else if (first != EOF) {
        ungetc(second, text->file);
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
        bool is_plain = text->encoding == DRL_ENCODING_UTF8 && text->ahead_count == 0;
        int byte = is_plain ? getc(text->file) : read_decoded(text);
        bool is_second_half = byte == '\n' && text->follows_return;
        text->follows_return = byte == '\r';
        if (!is_second_half)
            return byte == '\r' ? '\n' : byte;
    }
}

/* Adds bytes until `out` has more than `most`, or `stop` or EOF comes. Gives the last one read. */
static int read_until(drl_text_file *text, int stop, drl_buffer *out, size_t most)
{
    for (;;) {
        char chunk[256];
        size_t room = most - out->size < sizeof chunk ? most - out->size + 1 : sizeof chunk;
        size_t size = 0;
        int byte = EOF;
        while (size < room && (byte = read_byte(text)) != stop && byte != EOF)
            chunk[size++] = (char)byte;
        drl_buffer_add_bytes(out, chunk, size);
        if (size < room || out->size > most)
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

/* What a file still holds, which for a pipe is not known and counts as 0. */
static size_t size_ahead(FILE *file)
{
    long start = ftell(file);
    if (start < 0 || fseek(file, 0, SEEK_END) != 0)
        return 0;
    long end = ftell(file);
    return fseek(file, start, SEEK_SET) == 0 && end > start ? (size_t)(end - start) : 0;
}

bool drl_read_rest(drl_text_file *text, drl_buffer *out, size_t most)
{
    return size_ahead(text->file) <= most && read_until(text, EOF, out, most) == EOF;
}
