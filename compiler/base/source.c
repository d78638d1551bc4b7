/* Reads source files, brings them to one encoding and one kind of line end, and finds places. */
#include "base/source.h"

#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    MAX_SOURCE_SIZE = 256 * 1024 * 1024,
    COUNT_SPACING = 256, /* in bytes */
};

static const char too_large[] = "the file is larger than the limit of 256 MB; split it up";

/* Every Source is the start of one. */
typedef struct CountedSource {
    Source source;
    /* How many characters come before each evenly spaced byte, for the columns of long lines. */
    VEC(uint32_t) counts;
} CountedSource;

typedef enum Encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
} Encoding;

typedef struct Decoder {
    const char *bytes;
    size_t length, at;
    Encoding encoding;
    bool has_invalid_bytes;
} Decoder;

/* Without a byte-order mark, UTF-16 shows itself by the zero half of a first ASCII letter. */
static Encoding detect_encoding(const char *bytes, size_t length)
{
    if (length < 2)
        return UTF8;
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))
        return UTF16_LITTLE;
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]))
        return UTF16_BIG;
    return UTF8;
}

static bool next_utf16_unit(Decoder *decoder, uint32_t *unit)
{
    if (decoder->length - decoder->at < 2)
        return false;
    uint32_t first = (unsigned char)decoder->bytes[decoder->at++];
    uint32_t second = (unsigned char)decoder->bytes[decoder->at++];
    *unit = decoder->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
    return true;
}

static bool next_character(Decoder *decoder, uint32_t *character)
{
    if (decoder->encoding == UTF8) {
        size_t size =
            utf8_decode(decoder->bytes + decoder->at, decoder->length - decoder->at, character);
        if (size == 0) {
            *character = REPLACEMENT_CHARACTER;
            decoder->has_invalid_bytes = true;
        }
        decoder->at += size > 0 ? size : 1;
        return true;
    }
    if (!next_utf16_unit(decoder, character) || is_low_surrogate(*character))
        return false;
    if (!is_high_surrogate(*character))
        return true;
    uint32_t low = 0;
    if (!next_utf16_unit(decoder, &low) || !is_low_surrogate(low))
        return false;
    *character = join_surrogates(*character, low);
    return true;
}

/* Copies the ASCII that comes next and needs no attention, and gives its last character, or else
 * `previous`. */
static uint32_t copy_plain_run(Decoder *decoder, Text *text, uint32_t previous)
{
    const unsigned char *bytes = (const unsigned char *)decoder->bytes;
    size_t start = decoder->at, end = start;
    while (decoder->encoding == UTF8 && end < decoder->length && bytes[end] >= ' ' &&
           bytes[end] < 0x80)
        end++;
    text_add_bytes(text, decoder->bytes + start, end - start);
    decoder->at = end;
    return end > start ? bytes[end - 1] : previous;
}

static void set_text(Source *source, const Text *text)
{
    source->text = text_string(text);
    source->length = (uint32_t)text->length;
    CountedSource *counted = (CountedSource *)source;
    uint32_t count = 0;
    PUSH(text->arena, counted->counts, count);
    for (size_t at = 0; text->length - at >= COUNT_SPACING; at += COUNT_SPACING) {
        count += (uint32_t)utf8_count_characters(source->text + at, COUNT_SPACING);
        PUSH(text->arena, counted->counts, count);
    }
}

/* `text` is what could be decoded, so the trouble is at its end. */
static const char *describe_problem(Source *source, const Text *text, const char *what)
{
    set_text(source, text);
    Span place = {source, source->length, source->length};
    return arena_printf(text->arena,
                        "this is not UTF-8: %s at line %u, column %u; save the file as UTF-8 text",
                        what, span_line(place), span_column(place));
}

Source *source_from_bytes(Arena *arena, const char *path, const char *bytes, size_t length,
                          const char **problem)
{
    if (length > MAX_SOURCE_SIZE) {
        *problem = too_large;
        return NULL;
    }
    Source *source = &NEW(arena, CountedSource)->source;
    source->path = arena_strndup(arena, path, strlen(path));
    PUSH(arena, source->line_starts, 0);

    Decoder decoder = {bytes, length, 0, detect_encoding(bytes, length), false};
    Text text = {arena, arena_alloc(arena, length + 1), 0, length + 1};
    uint32_t character = 0;
    for (uint32_t previous = 0; decoder.at < length; previous = character) {
        if (!next_character(&decoder, &character)) {
            *problem = describe_problem(source, &text, "broken UTF-16");
            return NULL;
        }
        if (character == 0) {
            *problem = describe_problem(source, &text, "a zero byte");
            return NULL;
        }
        if ((character == 0xFEFF && previous == 0) || (character == '\n' && previous == '\r'))
            continue;
        utf8_encode(&text, character == '\r' ? '\n' : character);
        if (character == '\n' || character == '\r')
            PUSH(arena, source->line_starts, (uint32_t)text.length);
        character = copy_plain_run(&decoder, &text, character);
    }
    set_text(source, &text);
    source->has_invalid_bytes = decoder.has_invalid_bytes;
    return source;
}

/* Gives NULL, or the problem. The size of a pipe or a device shows only as it is read. */
static const char *read_bytes(FILE *file, char **bytes, size_t *length)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return strerror(errno);
    if (status.st_size > MAX_SOURCE_SIZE)
        return too_large;
    for (size_t room = (size_t)status.st_size + BUFSIZ; *length <= MAX_SOURCE_SIZE;) {
        char *grown = realloc(*bytes, room);
        if (!grown)
            return strerror(ENOMEM);
        *bytes = grown;
        *length += fread(grown + *length, 1, room - *length, file);
        if (*length < room)
            return ferror(file) ? strerror(errno) : NULL;
        room = room <= MAX_SOURCE_SIZE / 2 ? 2 * room : MAX_SOURCE_SIZE + 1;
    }
    return too_large;
}

Source *source_read(Arena *arena, const char *path, const char **problem)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        *problem = strerror(errno);
        return NULL;
    }
    char *bytes = NULL;
    size_t length = 0;
    *problem = read_bytes(file, &bytes, &length);
    Source *source = *problem ? NULL : source_from_bytes(arena, path, bytes, length, problem);
    (void)fclose(file);
    free(bytes);
    return source;
}

uint32_t span_line(Span span)
{
    if (!span.source)
        return 0;
    size_t low = 0;
    size_t high = span.source->line_starts.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (span.source->line_starts.at[middle] <= span.start)
            low = middle;
        else
            high = middle;
    }
    return (uint32_t)low + 1;
}

static uint32_t characters_before(const Source *source, uint32_t at)
{
    uint32_t rest = at % COUNT_SPACING;
    return ((const CountedSource *)source)->counts.at[at / COUNT_SPACING] +
           (uint32_t)utf8_count_characters(source->text + at - rest, rest);
}

uint32_t span_column(Span span)
{
    if (!span.source)
        return 0;
    uint32_t start = span.source->line_starts.at[span_line(span) - 1];
    return characters_before(span.source, span.start) - characters_before(span.source, start) + 1;
}

const char *span_text(Arena *arena, Span span)
{
    if (!span.source)
        return "";
    return arena_strndup(arena, span.source->text + span.start, span.end - span.start);
}

Span span_join(Span first, Span last)
{
    if (!first.source)
        return last;
    if (first.source != last.source)
        return first;
    return (Span){first.source, first.start < last.start ? first.start : last.start,
                  first.end > last.end ? first.end : last.end};
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
