/* Reads dates, times and durations in ISO 8601. */
#include "../core/exceptions.h"
#include "../core/string_object.h"
#include "temporal.h"

/* Reading goes on harmlessly after a mistake; the string's terminator stops it. */
typedef struct iso_reader {
    const char *string, *at;
    bool is_bad;
} iso_reader;

static bool iso_start(drl_engine *engine, iso_reader *reader, const char *string)
{
    reader->string = reader->at = string;
    reader->is_bad = false;
    return drl_require(engine, string);
}

static bool iso_finish(drl_engine *engine, const iso_reader *reader)
{
    if (!reader->is_bad && reader->at == reader->string + drl_string_size(reader->string))
        return true;
    drl_raise_string(engine, &drl_date_time_parse_error_type, "Text '%s' could not be parsed",
                     reader->string);
    return false;
}

/* A letter is taken in either case. */
static bool iso_take(iso_reader *reader, char wanted)
{
    const char next = *reader->at;
    if (next != wanted && !(wanted >= 'A' && next == wanted + ('a' - 'A')))
        return false;
    reader->at++;
    return true;
}

static void iso_expect(iso_reader *reader, char wanted)
{
    if (!iso_take(reader, wanted))
        reader->is_bad = true;
}

static bool iso_at_digit(const iso_reader *reader)
{
    return *reader->at >= '0' && *reader->at <= '9';
}

static int64_t iso_digits(iso_reader *reader, int fewest, int most)
{
    int64_t value = 0;
    int count = 0;
    for (; count < most && iso_at_digit(reader); count++)
        value = value * 10 + (*reader->at++ - '0');
    if (count < fewest)
        reader->is_bad = true;
    return value;
}

static int32_t iso_two_digits(iso_reader *reader, int32_t least, int32_t most)
{
    const int32_t value = (int32_t)iso_digits(reader, 2, 2);
    if (value < least || value > most)
        reader->is_bad = true;
    return value;
}

/* 1, -1, or 0 if there is none. */
static int32_t iso_sign(iso_reader *reader)
{
    if (iso_take(reader, '+'))
        return 1;
    return iso_take(reader, '-') ? -1 : 0;
}

static int32_t iso_nanos(iso_reader *reader)
{
    int32_t nanos = 0;
    for (int32_t place = DRL_SECOND_NANOS / 10; place > 0 && iso_at_digit(reader); place /= 10)
        nanos += place * (*reader->at++ - '0');
    return nanos;
}

static int64_t iso_date_seconds(iso_reader *reader)
{
    const int32_t sign = iso_sign(reader);
    const int64_t year =
        iso_digits(reader, sign > 0 ? 5 : 4, sign != 0 ? 9 : 4) * (sign < 0 ? -1 : 1);
    iso_expect(reader, '-');
    const int32_t month = iso_two_digits(reader, 1, 12);
    iso_expect(reader, '-');
    const int32_t day = iso_two_digits(reader, 1, drl_month_length(year, month));
    return drl_epoch_day(year, month, day) * DRL_DAY_SECONDS;
}

static int32_t iso_hours_and_minutes(iso_reader *reader)
{
    const int32_t hour = iso_two_digits(reader, 0, 23);
    iso_expect(reader, ':');
    return hour * 3600 + iso_two_digits(reader, 0, 59) * 60;
}

static void iso_add_clock(iso_reader *reader, drl_time *time, bool needs_seconds)
{
    time->seconds += iso_hours_and_minutes(reader);
    if (iso_take(reader, ':')) {
        time->seconds += iso_two_digits(reader, 0, 59);
        time->nanos = iso_take(reader, '.') ? iso_nanos(reader) : 0;
    } else if (needs_seconds) {
        reader->is_bad = true;
    }
}

/* Says whether there was a Z or an offset. */
static bool iso_apply_zone(iso_reader *reader, drl_time *time)
{
    const int32_t sign = iso_sign(reader);
    if (sign != 0)
        time->seconds -= sign * iso_hours_and_minutes(reader);
    return sign != 0 || iso_take(reader, 'Z');
}

static drl_time *iso_parse(drl_engine *engine, const drl_type *type, const char *string)
{
    iso_reader reader;
    drl_time time = {0, 0};
    if (!iso_start(engine, &reader, string))
        return NULL;
    if (type != &drl_local_time_type)
        time.seconds = iso_date_seconds(&reader);
    if (type != &drl_local_date_type && (type != &drl_date_type || *reader.at != '\0')) {
        if (type != &drl_local_time_type)
            iso_expect(&reader, 'T');
        iso_add_clock(&reader, &time, type == &drl_instant_type);
    }
    if (type == &drl_date_type)
        iso_apply_zone(&reader, &time);
    if (type == &drl_instant_type && !iso_apply_zone(&reader, &time))
        reader.is_bad = true;
    return iso_finish(engine, &reader) ? drl_time_make(engine, type, time.seconds, time.nanos)
                                       : NULL;
}

drl_time *drl_local_date_parse(drl_engine *engine, const char *string)
{
    return iso_parse(engine, &drl_local_date_type, string);
}

drl_time *drl_local_date_time_parse(drl_engine *engine, const char *string)
{
    return iso_parse(engine, &drl_local_date_time_type, string);
}

drl_time *drl_local_time_parse(drl_engine *engine, const char *string)
{
    return iso_parse(engine, &drl_local_time_type, string);
}

drl_time *drl_instant_parse(drl_engine *engine, const char *string)
{
    return iso_parse(engine, &drl_instant_type, string);
}

drl_time *drl_date_parse_iso(drl_engine *engine, const char *string)
{
    return iso_parse(engine, &drl_date_type, string);
}

/* Adds an amount such as "-3H" if it is next, and says whether it was. Four of the largest
 * amounts that are allowed still add up to a long. */
static bool iso_add_amount(iso_reader *reader, drl_time *length, char letter, int32_t seconds)
{
    iso_reader attempt = *reader;
    const int32_t sign = iso_sign(&attempt) < 0 ? -1 : 1;
    const int64_t amount = iso_digits(&attempt, 1, 18);
    const bool has_fraction = letter == 'S' && (iso_take(&attempt, '.') || iso_take(&attempt, ','));
    const int32_t nanos = has_fraction ? iso_nanos(&attempt) : 0;
    if (attempt.is_bad || !iso_take(&attempt, letter) || amount > INT64_MAX / 4 / seconds)
        return false;
    length->seconds += sign * amount * seconds;
    length->nanos += sign * nanos;
    *reader = attempt;
    return true;
}

drl_time *drl_duration_parse(drl_engine *engine, const char *string)
{
    iso_reader reader;
    drl_time length = {0, 0};
    if (!iso_start(engine, &reader, string))
        return NULL;
    const int32_t sign = iso_sign(&reader) < 0 ? -1 : 1;
    iso_expect(&reader, 'P');
    bool has_amount = iso_add_amount(&reader, &length, 'D', DRL_DAY_SECONDS);
    if (iso_take(&reader, 'T')) {
        has_amount = iso_add_amount(&reader, &length, 'H', 3600);
        has_amount = iso_add_amount(&reader, &length, 'M', 60) || has_amount;
        has_amount = iso_add_amount(&reader, &length, 'S', 1) || has_amount;
    }
    reader.is_bad = reader.is_bad || !has_amount;
    if (!iso_finish(engine, &reader))
        return NULL;
    return drl_duration_of_seconds(engine, sign * length.seconds, sign * length.nanos);
}

int64_t drl_rule_date_parse(drl_engine *engine, const char *string)
{
    int64_t epoch_day = 0;
    if (drl_require(engine, string) &&
        !drl_scan_rule_date(string, drl_string_size(string), &epoch_day))
        drl_raise_string(engine, &drl_date_time_parse_error_type,
                         "Text '%s' is not a date like 27-Oct-2009", string);
    return epoch_day;
}
