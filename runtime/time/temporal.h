/* Date and the classes of java.time. They share one struct, a point on the UTC time line or a
 * length of it, and so most functions: a result is of its receiver's class. */
#ifndef DRL_TIME_TEMPORAL_H
#define DRL_TIME_TEMPORAL_H

#include "../core/object.h"

struct drl_time {
    int64_t seconds; /* whole days for a LocalDate, and less than one for a LocalTime */
    int32_t nanos;   /* from 0 to 999,999,999 */
};

#define DRL_DAY_SECONDS INT32_C(86400)
#define DRL_SECOND_NANOS INT32_C(1000000000)
#define DRL_MILLI_NANOS INT32_C(1000000)

/* The values of the library's enum ChronoUnit, where 0 is null. */
enum {
    DRL_NANOS = 1,
    DRL_MICROS,
    DRL_MILLIS,
    DRL_SECONDS,
    DRL_MINUTES,
    DRL_HOURS,
    DRL_HALF_DAYS,
    DRL_DAYS,
    DRL_WEEKS,
    DRL_MONTHS,
    DRL_YEARS,
    DRL_DECADES,
    DRL_CENTURIES,
    DRL_MILLENNIA
};

extern const drl_type drl_temporal_type, drl_date_type, drl_instant_type, drl_local_date_type,
    drl_local_date_time_type, drl_local_time_type, drl_duration_type;
extern const drl_type drl_date_time_error_type, drl_date_time_parse_error_type,
    drl_unsupported_unit_type;

/* `static DRL_DAY_LITERAL(day, drl_date_type, 18262);` makes `&day.value`: 1 January 2020. */
/* clang-format off */
#define DRL_DAY_LITERAL(name, type, epoch_day) \
    const struct { drl_header header; drl_time value; } (name) = \
        {DRL_STATIC_HEADER(&(type)), {(int64_t)(epoch_day) * DRL_DAY_SECONDS, 0}}
/* clang-format on */

/* The calendar, which is Gregorian in all years. These need no engine. */

static inline int64_t drl_floor_quotient(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int64_t drl_floor_rest(int64_t value, int64_t divisor)
{
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}

int32_t drl_month_length(int64_t year, int32_t month);
int64_t drl_epoch_day(int64_t year, int32_t month, int32_t day);
/* A date as a constraint writes it: "27-Oct-2009". */
bool drl_scan_rule_date(const char *text, size_t size, int64_t *epoch_day);
/* "JanFeb...", three letters each. */
extern const char drl_month_letters[];

/* Making values. A value outside its class's range is a DateTimeException. */

/* `nanos` may have any size. What the class does not hold, such as a date's time, is dropped. */
drl_time *drl_time_make(drl_engine *engine, const drl_type *type, int64_t seconds, int64_t nanos);
drl_time *drl_time_of_millis(drl_engine *engine, const drl_type *type, int64_t millis);
drl_time *drl_time_of_parts(drl_engine *engine, const drl_type *type, drl_time_parts parts);
drl_time *drl_time_convert(drl_engine *engine, const drl_type *type, const drl_time *time);

static inline int64_t drl_clock_millis(const drl_engine *engine)
{
    return engine->clock;
}

/* Defines drl_NAME_of_millis, _of_seconds, _now and _from. */
#define DRL_DEFINE_TIME_CLASS(name)                                                                \
    static inline drl_time *drl_##name##_of_millis(drl_engine *engine, int64_t millis)             \
    {                                                                                              \
        return drl_time_of_millis(engine, &drl_##name##_type, millis);                             \
    }                                                                                              \
    static inline drl_time *drl_##name##_of_seconds(drl_engine *engine, int64_t seconds,           \
                                                    int64_t nanos)                                 \
    {                                                                                              \
        return drl_time_make(engine, &drl_##name##_type, seconds, nanos);                          \
    }                                                                                              \
    static inline drl_time *drl_##name##_now(drl_engine *engine)                                   \
    {                                                                                              \
        return drl_##name##_of_millis(engine, drl_clock_millis(engine));                           \
    }                                                                                              \
    static inline drl_time *drl_##name##_from(drl_engine *engine, const drl_time *time)            \
    {                                                                                              \
        return drl_time_convert(engine, &drl_##name##_type, time);                                 \
    }

DRL_DEFINE_TIME_CLASS(date)
DRL_DEFINE_TIME_CLASS(instant)
DRL_DEFINE_TIME_CLASS(local_date)
DRL_DEFINE_TIME_CLASS(local_date_time)
DRL_DEFINE_TIME_CLASS(local_time)
DRL_DEFINE_TIME_CLASS(duration)

drl_time *drl_local_date_of(drl_engine *engine, int32_t year, int32_t month, int32_t day);
drl_time *drl_local_date_of_epoch_day(drl_engine *engine, int64_t epoch_day);
drl_time *drl_local_time_of(drl_engine *engine, int32_t hour, int32_t minute, int32_t second,
                            int32_t nano);
drl_time *drl_local_date_time_of(drl_engine *engine, const drl_time *date, const drl_time *time);
drl_time *drl_duration_of(drl_engine *engine, int64_t amount, unsigned unit);
drl_time *drl_duration_between(drl_engine *engine, const drl_time *start, const drl_time *end);
void drl_date_set_millis(drl_engine *engine, const drl_time *self, int64_t millis);

/* Reading them */

/* Defines drl_time_year and so on. */
#define DRL_DEFINE_TIME_PART(part)                                                                 \
    static inline int32_t drl_time_##part(const drl_time *self)                                    \
    {                                                                                              \
        return drl_time_split(self).part;                                                          \
    }

DRL_DEFINE_TIME_PART(year)
DRL_DEFINE_TIME_PART(month)
DRL_DEFINE_TIME_PART(day)
DRL_DEFINE_TIME_PART(hour)
DRL_DEFINE_TIME_PART(minute)
DRL_DEFINE_TIME_PART(second)
DRL_DEFINE_TIME_PART(nano)
DRL_DEFINE_TIME_PART(weekday)

static inline int64_t drl_time_seconds(const drl_time *self)
{
    return self->seconds;
}

static inline int64_t drl_time_epoch_day(const drl_time *self)
{
    return drl_floor_quotient(self->seconds, DRL_DAY_SECONDS);
}

/* toEpochMilli(), which faults on overflow. */
int64_t drl_time_exact_millis(drl_engine *engine, const drl_time *self);
/* A Duration in a unit of at most a second, rounded towards zero. */
int64_t drl_duration_in(drl_engine *engine, const drl_time *self, unsigned unit);

int32_t drl_time_compare(drl_engine *engine, const void *self, const void *other);
/* The same for two of one class, which cannot fault. */
int32_t drl_time_order(const drl_time *left, const drl_time *right);
/* The same, for drl_key_among(). */
int32_t drl_order_of_times(const void *left, const void *right);

static inline bool drl_time_is_before(drl_engine *engine, const drl_time *self,
                                      const drl_time *other)
{
    return drl_time_compare(engine, self, other) < 0;
}

static inline bool drl_time_is_after(drl_engine *engine, const drl_time *self,
                                     const drl_time *other)
{
    return drl_time_compare(engine, self, other) > 0;
}

/* Arithmetic. A unit that the class does not have is an UnsupportedTemporalTypeException. */

drl_time *drl_time_plus(drl_engine *engine, const drl_time *self, int64_t amount, unsigned unit);
drl_time *drl_time_minus(drl_engine *engine, const drl_time *self, int64_t amount, unsigned unit);
drl_time *drl_time_plus_duration(drl_engine *engine, const drl_time *self, const drl_time *length);
drl_time *drl_time_minus_duration(drl_engine *engine, const drl_time *self, const drl_time *length);
drl_time *drl_time_truncate(drl_engine *engine, const drl_time *self, unsigned unit);
int64_t drl_time_until(drl_engine *engine, const drl_time *self, const drl_time *end,
                       unsigned unit);

/* Defines drl_time_plus_days, drl_time_minus_days and so on. */
#define DRL_DEFINE_TIME_UNIT(name, unit)                                                           \
    static inline drl_time *drl_time_plus_##name(drl_engine *engine, const drl_time *self,         \
                                                 int64_t amount)                                   \
    {                                                                                              \
        return drl_time_plus(engine, self, amount, unit);                                          \
    }                                                                                              \
    static inline drl_time *drl_time_minus_##name(drl_engine *engine, const drl_time *self,        \
                                                  int64_t amount)                                  \
    {                                                                                              \
        return drl_time_minus(engine, self, amount, unit);                                         \
    }

DRL_DEFINE_TIME_UNIT(nanos, DRL_NANOS)
DRL_DEFINE_TIME_UNIT(millis, DRL_MILLIS)
DRL_DEFINE_TIME_UNIT(seconds, DRL_SECONDS)
DRL_DEFINE_TIME_UNIT(minutes, DRL_MINUTES)
DRL_DEFINE_TIME_UNIT(hours, DRL_HOURS)
DRL_DEFINE_TIME_UNIT(days, DRL_DAYS)
DRL_DEFINE_TIME_UNIT(weeks, DRL_WEEKS)
DRL_DEFINE_TIME_UNIT(months, DRL_MONTHS)
DRL_DEFINE_TIME_UNIT(years, DRL_YEARS)

/* Text: ISO 8601, but for Date's toString(). */

const char *drl_time_to_string(drl_engine *engine, const void *self);
const char *drl_duration_to_string(drl_engine *engine, const void *self);
const char *drl_date_to_string(drl_engine *engine, const void *self);
const char *drl_date_to_iso(drl_engine *engine, const void *self);
/* False, and a fault, for a Date so old that Java would read it in the Julian calendar. */
bool drl_date_is_gregorian(drl_engine *engine, int64_t millis);

drl_time *drl_local_date_parse(drl_engine *engine, const char *string);
drl_time *drl_local_date_time_parse(drl_engine *engine, const char *string);
drl_time *drl_local_time_parse(drl_engine *engine, const char *string);
drl_time *drl_instant_parse(drl_engine *engine, const char *string);
drl_time *drl_duration_parse(drl_engine *engine, const char *string);
/* An instant, a date and time, or a date. */
drl_time *drl_date_parse_iso(drl_engine *engine, const char *string);
/* The epoch day of a date as a constraint writes it. */
int64_t drl_rule_date_parse(drl_engine *engine, const char *string);

#endif
