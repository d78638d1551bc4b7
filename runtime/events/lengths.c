/* Reads "1h30m" and its kin. */
#include "lengths.h"

typedef struct length_reader {
    const char *at, *end;
} length_reader;

static bool length_take(length_reader *reader, char lower_case)
{
    if (reader->at == reader->end || (*reader->at != lower_case && *reader->at != lower_case - 32))
        return false;
    reader->at++;
    return true;
}

static bool length_take_sign(length_reader *reader, char sign)
{
    if (reader->at == reader->end || *reader->at != sign)
        return false;
    reader->at++;
    return true;
}

static void length_skip_spaces(length_reader *reader)
{
    while (length_take_sign(reader, ' '))
        continue;
}

/* -1 if there is none, or it is too large. */
static int64_t length_take_number(length_reader *reader)
{
    int64_t number = -1;
    for (; reader->at != reader->end && *reader->at >= '0' && *reader->at <= '9'; reader->at++) {
        if (number > DRL_TIME_LIMIT / 10)
            return -1;
        number = (number < 0 ? 0 : number * 10) + (*reader->at - '0');
    }
    return number;
}

static int64_t length_take_unit(length_reader *reader)
{
    if (length_take(reader, 'd'))
        return 86400000;
    if (length_take(reader, 'h'))
        return 3600000;
    if (length_take(reader, 'm'))
        return length_take(reader, 's') ? 1 : 60000;
    return length_take(reader, 's') ? 1000 : 1;
}

bool drl_scan_length(const char *text, size_t size, int64_t *millis)
{
    length_reader reader = {text, text + size};
    length_skip_spaces(&reader);
    bool is_negative = !length_take_sign(&reader, '+') && length_take_sign(&reader, '-');
    bool is_iso = length_take(&reader, 'p'), has_time = !is_iso;
    int64_t total = 0, last_unit = INT64_MAX;
    do {
        has_time = has_time || length_take(&reader, 't');
        int64_t number = length_take_number(&reader), unit = length_take_unit(&reader);
        if (number < 0 || unit >= last_unit || number > (DRL_TIME_LIMIT - total) / unit ||
            (is_iso && (unit == 1 || has_time == (unit == 86400000))))
            return false;
        total += number * unit;
        last_unit = unit;
        length_skip_spaces(&reader);
    } while (reader.at != reader.end);
    *millis = is_negative ? -total : total;
    return true;
}
