/* Writes dates and times as their toString() does. */
#include "../core/exceptions.h"
#include "../java/text.h"
#include "temporal.h"

/* 1 January 1583, the first whole year of the Gregorian calendar. */
#define STAMP_GREGORIAN_MILLIS INT64_C(-12212553600000)

/* Adds `before` and then a number that is not negative, padded with zeros. */
static void stamp_add(drl_text *text, const char *before, int32_t value, int width)
{
    drl_text_add_c(text, before);
    for (int32_t rest = value / 10; width > 1; width--, rest /= 10)
        if (rest == 0)
            drl_text_add_c(text, "0");
    drl_text_add_long(text, value);
}

/* Drops trailing zeros `step` at a time. */
static void stamp_add_fraction(drl_text *text, int32_t nanos, int step)
{
    const int32_t divisor = step == 3 ? 1000 : 10;
    int width = 9;
    if (nanos == 0)
        return;
    for (; nanos % divisor == 0; nanos /= divisor)
        width -= step;
    stamp_add(text, ".", nanos, width);
}

static void stamp_add_clock(drl_text *text, const drl_time_parts *parts, bool has_seconds)
{
    stamp_add(text, "", parts->hour, 2);
    stamp_add(text, ":", parts->minute, 2);
    if (has_seconds)
        stamp_add(text, ":", parts->second, 2);
}

static const char *stamp_iso(drl_engine *engine, const drl_time *time, const drl_type *type)
{
    const drl_time_parts parts = drl_time_split(time);
    const bool is_instant = type == &drl_instant_type;
    drl_text text;
    drl_text_begin(engine, &text);
    if (type != &drl_local_time_type) {
        if (parts.year < 0)
            stamp_add(&text, "-", -parts.year, 4);
        else
            stamp_add(&text, parts.year > 9999 ? "+" : "", parts.year, 4);
        stamp_add(&text, "-", parts.month, 2);
        stamp_add(&text, "-", parts.day, 2);
    }
    if (type != &drl_local_date_type) {
        drl_text_add_c(&text, type != &drl_local_time_type ? "T" : "");
        stamp_add_clock(&text, &parts, is_instant || parts.second != 0 || parts.nano != 0);
        stamp_add_fraction(&text, parts.nano, 3);
        drl_text_add_c(&text, is_instant ? "Z" : "");
    }
    return drl_text_end(&text);
}

const char *drl_time_to_string(drl_engine *engine, const void *self)
{
    return stamp_iso(engine, self, drl_type_of(self));
}

const char *drl_date_to_iso(drl_engine *engine, const void *self)
{
    return stamp_iso(engine, self, &drl_instant_type);
}

bool drl_date_is_gregorian(drl_engine *engine, int64_t millis)
{
    if (millis < STAMP_GREGORIAN_MILLIS)
        drl_raise(engine, &drl_unsupported_type,
                  "drl2c does not support the calendar fields of a Date before 1583");
    return millis >= STAMP_GREGORIAN_MILLIS;
}

const char *drl_date_to_string(drl_engine *engine, const void *self)
{
    static const char weekdays[] = "Mon Tue Wed Thu Fri Sat Sun ";
    const drl_time_parts parts = drl_time_split(self);
    if (!drl_date_is_gregorian(engine, drl_time_millis(self)))
        return NULL;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_bytes(&text, &weekdays[(parts.weekday - 1) * 4], 4);
    drl_text_add_bytes(&text, &drl_month_letters[(parts.month - 1) * 3], 3);
    stamp_add(&text, " ", parts.day, 2);
    drl_text_add_c(&text, " ");
    stamp_add_clock(&text, &parts, true);
    stamp_add(&text, " UTC ", parts.year, 1);
    return drl_text_end(&text);
}

static void stamp_add_amount(drl_text *text, int64_t amount, const char *unit)
{
    if (amount != 0) {
        drl_text_add_long(text, amount);
        drl_text_add_c(text, unit);
    }
}

const char *drl_duration_to_string(drl_engine *engine, const void *self)
{
    const drl_time *length = self;
    const bool is_negative_fraction = length->seconds < 0 && length->nanos > 0;
    const int64_t whole = length->seconds + is_negative_fraction;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, "PT");
    stamp_add_amount(&text, whole / 3600, "H");
    stamp_add_amount(&text, whole / 60 % 60, "M");
    if (whole % 60 != 0 || length->nanos != 0 || whole == 0) {
        drl_text_add_c(&text, is_negative_fraction && whole % 60 == 0 ? "-" : "");
        drl_text_add_long(&text, whole % 60);
        stamp_add_fraction(
            &text, is_negative_fraction ? DRL_SECOND_NANOS - length->nanos : length->nanos, 1);
        drl_text_add_c(&text, "S");
    }
    return drl_text_end(&text);
}
