/* forge SNAPSHOT STEP: writes copies of a snapshot that have one byte changed and right checksums,
 * and prints a script that loads each and works with it. Only every STEPth copy is made. It knows
 * the frames from docs/snapshot-format.md, and shares no code with the runtime. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    HEADER_SIZE = 8,
    FRAME_HEAD = 2,
    CHECKSUM_SIZE = 4,
    MOST_BYTES = 1 << 16
};

static uint32_t crc32(uint32_t crc, const unsigned char *bytes, size_t size)
{
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ ((crc & 1) ? 0xedb88320 : 0);
    }
    return ~crc;
}

static void write_sealed(unsigned char *bytes, size_t size, size_t number)
{
    uint32_t crc = crc32(0, bytes, HEADER_SIZE);
    for (size_t at = HEADER_SIZE; at < size;) {
        size_t frame_size = FRAME_HEAD + (size_t)bytes[at + 1];
        crc = crc32(crc, bytes + at, frame_size);
        at += frame_size;
        for (int i = 0; i < CHECKSUM_SIZE; i++)
            bytes[at++] = (unsigned char)(crc >> (8 * i));
    }
    char name[32];
    snprintf(name, sizeof name, "forged-%zu", number);
    FILE *file = fopen(name, "wb");
    if (file == NULL || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        perror(name);
        exit(1);
    }
    printf("{\"load\": \"%s\", \"lossy\": %s}\n", name, number % 2 ? "true" : "false");
    puts("{\"fire\": 40}\n{\"fire\": 40}\n{\"fire\": 40}\n{\"facts\": \"Object\"}");
    puts("{\"save\": \"/dev/null\"}");
}

int main(int argc, char **argv)
{
    static unsigned char bytes[MOST_BYTES];
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL)
        return 2;
    size_t size = fread(bytes, 1, sizeof bytes, file), step = strtoul(argv[2], NULL, 10), count = 0;
    fclose(file);
    for (size_t at = HEADER_SIZE; step > 0 && at < size; at += CHECKSUM_SIZE) {
        size_t end = at + FRAME_HEAD + bytes[at + 1];
        for (at += FRAME_HEAD; at < end; at++) {
            unsigned char was = bytes[at];
            const int changes[] = {was + 1, was - 1, was == 0 ? 2 : 0, was ^ 0x14};
            for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
                bytes[at] = (unsigned char)changes[i];
                if (count++ % step == 0)
                    write_sealed(bytes, size, count);
            }
            bytes[at] = was;
        }
    }
    return 0;
}
