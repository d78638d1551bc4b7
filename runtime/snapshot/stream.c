/* Frames, checksums, numbers and texts. */
#include "stream.h"

#define STREAM_MAGIC "DRL2CS"

enum {
    STREAM_MAGIC_SIZE = sizeof STREAM_MAGIC - 1,
    STREAM_HEADER_SIZE = STREAM_MAGIC_SIZE + 2
};

/* CRC-32 as in zlib, half a byte at a time, which takes a table of 64 bytes. */
static uint32_t stream_checksum(uint32_t checksum, const unsigned char *bytes, size_t size)
{
    static const uint32_t table[] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac,
                                     0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                     0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                     0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    checksum = ~checksum;
    for (size_t i = 0; i < size; i++) {
        checksum ^= bytes[i];
        checksum = checksum >> 4 ^ table[checksum & 15];
        checksum = checksum >> 4 ^ table[checksum & 15];
    }
    return ~checksum;
}

void drl_refuse_snapshot(drl_engine *engine, drl_status status, const char *const *parts)
{
    size_t size = 0;
    for (const char *const *part = parts; *part != NULL; part++)
        size += strlen(*part);
    char *message = drl_faulted(engine) ? NULL : drl_string_start(engine, size);
    if (message == NULL)
        return;
    for (char *end = message; *parts != NULL; end += strlen(*parts++))
        memcpy(end, *parts, strlen(*parts));
    drl_raise_string(engine, NULL, "%s", drl_string_finish(message));
    engine->fault.status = status;
}

const char *drl_digits_in(uint32_t number, char *buffer)
{
    char *first = buffer + 10;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return first;
}

/* Writing */

static void stream_write(drl_outstream *out, const unsigned char *bytes, size_t size)
{
    if (!drl_faulted(out->engine) && !out->write(out->user, bytes, size))
        drl_fail(out->engine, DRL_IO_ERROR, "the snapshot could not be written");
}

void drl_put_header(drl_outstream *out)
{
    unsigned char header[STREAM_HEADER_SIZE] = STREAM_MAGIC;
    header[STREAM_MAGIC_SIZE] = DRL_SNAPSHOT_FORMAT;
    out->checksum = stream_checksum(0, header, sizeof header);
    out->frame[0] = out->frame[1] = 0;
    stream_write(out, header, sizeof header);
}

static void stream_end_frame(drl_outstream *out)
{
    size_t size = DRL_FRAME_HEAD + (size_t)out->frame[1];
    out->checksum = stream_checksum(out->checksum, out->frame, size);
    for (unsigned shift = 0; shift < 32; shift += 8)
        out->frame[size++] = (unsigned char)(out->checksum >> shift);
    stream_write(out, out->frame, size);
    out->frame[1] = 0;
}

void drl_put_section(drl_outstream *out, unsigned char tag)
{
    if (out->write != NULL && out->frame[0] != 0)
        stream_end_frame(out);
    out->frame[0] = tag;
}

void drl_put_end(drl_outstream *out)
{
    drl_put_section(out, DRL_SECTION_END);
    stream_end_frame(out);
}

static void stream_put_byte(drl_outstream *out, uint64_t byte)
{
    if (out->write == NULL)
        return;
    if (out->frame[1] == DRL_FRAME_PAYLOAD)
        stream_end_frame(out);
    out->frame[DRL_FRAME_HEAD + out->frame[1]++] = (unsigned char)byte;
}

void drl_put_number(drl_outstream *out, uint64_t number)
{
    for (; number > 0x7f; number >>= 7)
        stream_put_byte(out, number | 0x80);
    stream_put_byte(out, number);
}

void drl_put_signed(drl_outstream *out, int64_t number)
{
    drl_put_number(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

void drl_put_fixed(drl_outstream *out, uint64_t bits, size_t size)
{
    for (; size > 0; size--, bits >>= 8)
        stream_put_byte(out, bits);
}

void drl_put_sized_text(drl_outstream *out, const char *bytes, size_t size)
{
    drl_put_number(out, size);
    for (size_t i = 0; i < size && out->write != NULL; i++)
        stream_put_byte(out, (unsigned char)bytes[i]);
}

void drl_put_text(drl_outstream *out, const char *text)
{
    drl_put_sized_text(out, text, text != NULL ? strlen(text) : 0);
}

/* Reading */

bool drl_expect(drl_instream *in, bool condition)
{
    if (!condition)
        drl_fail(in->engine, DRL_DAMAGED, "the snapshot is damaged: its parts do not fit together");
    return condition;
}

static bool stream_read(drl_instream *in, unsigned char *bytes, size_t size)
{
    drl_engine *engine = in->engine;
    drl_network *loading = engine->network;
    engine->network = in->shown;
    while (size > 0 && !drl_faulted(engine)) {
        size_t count = in->read(in->user, bytes, size);
        if (count == 0 || count > size) {
            drl_fail(engine, DRL_DAMAGED, "the snapshot is damaged: it is cut short");
        } else {
            bytes += count;
            size -= count;
        }
    }
    engine->network = loading;
    return !drl_faulted(engine);
}

static void stream_next_frame(drl_instream *in)
{
    in->taken = 0;
    if (!stream_read(in, in->frame, DRL_FRAME_HEAD) ||
        !stream_read(in, in->frame + DRL_FRAME_HEAD, in->frame[1] + 4U))
        return;
    size_t size = DRL_FRAME_HEAD + (size_t)in->frame[1];
    in->checksum = stream_checksum(in->checksum, in->frame, size);
    for (unsigned shift = 0; shift < 32; shift += 8)
        if (in->frame[size++] != (unsigned char)(in->checksum >> shift))
            drl_fail(in->engine, DRL_DAMAGED, "the snapshot is damaged: a checksum is wrong");
}

void drl_get_header(drl_instream *in)
{
    unsigned char header[STREAM_HEADER_SIZE];
    if (!stream_read(in, header, sizeof header))
        return;
    uint32_t format = header[STREAM_MAGIC_SIZE] | (uint32_t)header[STREAM_MAGIC_SIZE + 1] << 8;
    if (memcmp(header, STREAM_MAGIC, STREAM_MAGIC_SIZE) != 0)
        drl_fail(in->engine, DRL_DAMAGED, "this is not a snapshot, or its start is damaged");
    else if (format != DRL_SNAPSHOT_FORMAT)
        DRL_REFUSE(in->engine, DRL_MISMATCH, "the snapshot has format version ", DRL_DIGITS(format),
                   ", and this runtime reads only version ", DRL_DIGITS(DRL_SNAPSHOT_FORMAT));
    in->checksum = stream_checksum(0, header, sizeof header);
    stream_next_frame(in);
}

bool drl_has_bytes(drl_instream *in)
{
    while (!drl_faulted(in->engine) && in->frame[0] == in->section &&
           in->section != DRL_SECTION_END) {
        if (in->taken < in->frame[1])
            return true;
        stream_next_frame(in);
    }
    return false;
}

static bool stream_is_skipped(unsigned char tag, unsigned char wanted)
{
    return tag >= 'a' && tag <= 'z' && tag != wanted;
}

bool drl_has_section(drl_instream *in, unsigned char tag)
{
    if (in->section != 0)
        drl_expect(in, !drl_has_bytes(in));
    while (!drl_faulted(in->engine) && stream_is_skipped(in->frame[0], tag))
        stream_next_frame(in);
    bool is_next = !drl_faulted(in->engine) && in->frame[0] == tag;
    in->section = is_next ? tag : DRL_SECTION_END;
    return is_next;
}

bool drl_get_section(drl_instream *in, unsigned char tag)
{
    if (drl_has_section(in, tag))
        return true;
    drl_fail(in->engine, DRL_MISMATCH,
             "the snapshot has a kind of state that this runtime or rule set does not know");
    return false;
}

static unsigned stream_get_byte(drl_instream *in)
{
    return drl_expect(in, drl_has_bytes(in)) ? in->frame[DRL_FRAME_HEAD + in->taken++] : 0U;
}

uint64_t drl_get_number(drl_instream *in)
{
    uint64_t number = 0;
    for (unsigned shift = 0; drl_expect(in, shift < 64); shift += 7) {
        unsigned byte = stream_get_byte(in);
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte <= 0x7f)
            break;
    }
    return drl_faulted(in->engine) ? 0 : number;
}

size_t drl_get_at_most(drl_instream *in, size_t most)
{
    uint64_t number = drl_get_number(in);
    return drl_expect(in, number <= most) ? (size_t)number : 0;
}

int64_t drl_get_signed(drl_instream *in)
{
    uint64_t number = drl_get_number(in);
    return (number & 1) ? -(int64_t)(number >> 1) - 1 : (int64_t)(number >> 1);
}

uint64_t drl_get_fixed(drl_instream *in, size_t size)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= (uint64_t)stream_get_byte(in) << (i * 8);
    return bits;
}

/* UTF-8, in which half of a surrogate pair is a character too. */
static bool stream_is_well_formed(const unsigned char *bytes, size_t size)
{
    static const uint32_t least[] = {0x80, 0x800, 0x10000};
    for (size_t at = 0; at < size;) {
        uint32_t character = bytes[at++];
        if (character < 0x80)
            continue;
        size_t more = character >= 0xf0 ? 3 : character >= 0xe0 ? 2 : 1;
        if (character < 0xc0 || character > 0xf4 || more > size - at)
            return false;
        character &= 0x3fU >> more;
        for (size_t i = 0; i < more; i++, at++) {
            if ((bytes[at] & 0xc0) != 0x80)
                return false;
            character = character << 6 | (bytes[at] & 0x3fU);
        }
        if (character < least[more - 1] || character > 0x10ffff)
            return false;
    }
    return true;
}

const char *drl_get_text(drl_instream *in)
{
    size_t size = drl_get_count(in);
    char *text = drl_faulted(in->engine) ? NULL : drl_string_start(in->engine, size);
    for (size_t i = 0; text != NULL && i < size && !drl_faulted(in->engine); i++)
        text[i] = (char)stream_get_byte(in);
    if (text == NULL || drl_faulted(in->engine) ||
        !drl_expect(in, stream_is_well_formed((const unsigned char *)text, size)))
        return NULL;
    return drl_string_finish(text);
}
