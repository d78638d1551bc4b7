/* Reads a cron expression in Quartz's form: seconds, minutes, hours, day of the month, month, day
 * of the week, and perhaps the year. */
#include "check/events/state.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 2299
};

typedef struct CronField {
    const char *name;
    int first, last;
    const char *words; /* three letters for each value; may be NULL */
} CronField;

enum {
    SECONDS,
    MINUTES,
    HOURS,
    DAYS,
    MONTHS,
    WEEKDAYS,
    YEARS,
    FIELD_COUNT
};

static const CronField fields[FIELD_COUNT] = {
    {"seconds", 0, 59, NULL},
    {"minutes", 0, 59, NULL},
    {"hours", 0, 23, NULL},
    {"days of the month", 1, 31, NULL},
    {"months", 1, 12, "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"},
    {"days of the week", 1, 7, "SUNMONTUEWEDTHUFRISAT"},
    {"years", FIRST_YEAR, LAST_YEAR, NULL},
};

typedef struct Chosen {
    bool has[LAST_YEAR + 1];
} Chosen;

static bool take(const char **at, const char *text)
{
    if (!string_starts_with(*at, text))
        return false;
    *at += strlen(text);
    return true;
}

/* -1 if there is none. */
static int take_number(const char **at)
{
    int number = -1;
    for (; isdigit((unsigned char)**at) && number <= LAST_YEAR; ++*at)
        number = (number < 0 ? 0 : number * 10) + (**at - '0');
    return number;
}

/* -1 if there is none in the field's range. */
static int take_value(const char **at, const CronField *field)
{
    for (size_t i = 0; field->words && field->words[i * 3]; i++) {
        if (strncmp(*at, field->words + i * 3, 3) == 0) {
            *at += 3;
            return field->first + (int)i;
        }
    }
    int number = take_number(at);
    return number >= field->first && number <= field->last ? number : -1;
}

/* `*`, `5`, `5-10`, or one of those and `/2`. A range may go round the end: `FRI-MON`. */
static bool take_range(const char **at, const CronField *field, Chosen *chosen)
{
    int first = field->first, last = field->last, step = 1;
    if (!take(at, "*") && **at != '/') {
        first = take_value(at, field);
        if (take(at, "-"))
            last = take_value(at, field);
        else if (**at != '/')
            last = first;
    }
    if (take(at, "/"))
        step = take_number(at);
    int size = field->last - field->first + 1;
    if (first < 0 || last < 0 || step < 0 || step > field->last)
        return false;
    for (int value = first; value <= (last < first ? last + size : last);
         value += step ? step : size)
        chosen->has[value > field->last ? value - size : value] = true;
    return true;
}

static bool read_list(const char *at, const CronField *field, Chosen *chosen)
{
    do {
        if (!take_range(&at, field, chosen))
            return false;
    } while (take(&at, ","));
    return !*at;
}

static bool read_bits(const char *text, const CronField *field, uint64_t *bits)
{
    Chosen chosen = {0};
    bool is_read = read_list(text, field, &chosen);
    for (int value = field->first; value <= field->last; value++)
        *bits |= (uint64_t)chosen.has[value] << value;
    return is_read;
}

static bool read_days(const char *at, Cron *cron)
{
    if (take(&at, "LW")) {
        cron->day_is = CRON_LAST_WORKDAY;
    } else if (take(&at, "L")) {
        cron->day_is = CRON_DAYS_BEFORE_LAST;
        cron->day_number = take(&at, "-") ? take_number(&at) : 0;
    } else if (strchr(at, 'W')) {
        cron->day_is = CRON_NEAREST_WORKDAY;
        cron->day_number = take_value(&at, &fields[DAYS]);
        take(&at, "W");
    } else {
        return read_bits(string_equals(at, "?") ? "*" : at, &fields[DAYS], &cron->days);
    }
    return !*at && cron->day_number >= 0 && cron->day_number <= fields[DAYS].last;
}

static bool read_weekdays(const char *at, Cron *cron)
{
    if (string_equals(at, "?") || string_equals(at, "L"))
        at = at[0] == '?' ? "*" : "SAT";
    if (!strpbrk(at, "L#"))
        return read_bits(at, &fields[WEEKDAYS], &cron->weekdays);
    int weekday = take_value(&at, &fields[WEEKDAYS]);
    cron->day_is = take(&at, "L") ? CRON_LAST_GIVEN_WEEKDAY : CRON_NTH_WEEKDAY;
    if (cron->day_is == CRON_NTH_WEEKDAY) {
        cron->day_number = take(&at, "#") ? take_number(&at) : 0;
        if (cron->day_number < 1 || cron->day_number > 5)
            return false;
    }
    if (weekday < 0 || *at)
        return false;
    cron->weekdays = UINT64_C(1) << weekday;
    return true;
}

static bool read_years(Arena *arena, const char *text, Cron *cron)
{
    Chosen chosen = {0};
    if (string_equals(text, "*"))
        return true;
    bool is_read = read_list(text, &fields[YEARS], &chosen);
    for (int year = FIRST_YEAR; year <= LAST_YEAR; year++) {
        if (chosen.has[year])
            PUSH(arena, cron->years, year);
    }
    return is_read;
}

static bool read_field(Arena *arena, size_t index, const char *written, Cron *cron)
{
    char *text = arena_printf(arena, "%s", written);
    for (char *at = text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    uint64_t *const bits[FIELD_COUNT] = {[SECONDS] = &cron->seconds,
                                         [MINUTES] = &cron->minutes,
                                         [HOURS] = &cron->hours,
                                         [MONTHS] = &cron->months};
    if (bits[index])
        return read_bits(text, &fields[index], bits[index]);
    if (index == YEARS)
        return read_years(arena, text, cron);
    return index == DAYS ? read_days(text, cron) : read_weekdays(text, cron);
}

const Cron *read_cron(RuleSet *set, AstName text)
{
    AstNames words = {0};
    for (size_t at = 0; text.text[at]; at += strspn(text.text + at, " \t\r\n")) {
        size_t end = at + strcspn(text.text + at, " \t\r\n");
        PUSH(set->arena, words, part_of_text(set->arena, text, at, end));
        at = end;
    }
    if (words.count < YEARS || words.count > FIELD_COUNT) {
        report_error(
            set->diagnostics, text.span,
            "cron needs seconds, minutes, hours, a day of the month, a month, a day of the "
            "week and perhaps a year, as in 0 0/15 * * * ?");
        return NULL;
    }
    Cron *cron = NEW(set->arena, Cron);
    cron->text = text.text;
    for (size_t i = 0; i < words.count; i++) {
        if (!read_field(set->arena, i, words.at[i].text, cron)) {
            report_error(set->diagnostics, words.at[i].span,
                         "'%s' does not choose %s, which go from %d to %d", words.at[i].text,
                         fields[i].name, fields[i].first, fields[i].last);
            return NULL;
        }
    }
    if (string_equals(words.at[DAYS].text, "?") != string_equals(words.at[WEEKDAYS].text, "?"))
        return cron;
    report_error(set->diagnostics, span_join(words.at[DAYS].span, words.at[WEEKDAYS].span),
                 "just one of the day of the month and the day of the week must be '?'");
    return NULL;
}
