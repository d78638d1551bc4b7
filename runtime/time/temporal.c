/* The classes of dates and times: making their values, and comparing them. */
#include "temporal.h"

#include "../core/exceptions.h"
#include "../java/arithmetic.h"
#include "../java/numbers.h"

/* The start of the year -999,999,999 and the end of 999,999,999. */
#define TEMPORAL_FIRST_SECOND INT64_C(-31557014135596800)
#define TEMPORAL_LAST_SECOND INT64_C(31556889832780799)

const drl_type drl_date_time_error_type =
    DRL_EXCEPTION_TYPE("java.time.DateTimeException", &drl_runtime_exception_type);
const drl_type drl_date_time_parse_error_type =
    DRL_EXCEPTION_TYPE("java.time.format.DateTimeParseException", &drl_date_time_error_type);
const drl_type drl_unsupported_unit_type = DRL_EXCEPTION_TYPE(
    "java.time.temporal.UnsupportedTemporalTypeException", &drl_date_time_error_type);

static bool temporal_equals(drl_engine *engine, const void *self, const void *other)
{
    return drl_type_of(self) == drl_type_of(other) && drl_time_compare(engine, self, other) == 0;
}

static int32_t temporal_hash(drl_engine *engine, const void *self)
{
    const drl_time *time = self;
    const drl_type *type = drl_type_of(self);
    (void)engine;
    if (type == &drl_date_type)
        return drl_long_hash(drl_time_millis(time));
    if (type == &drl_instant_type || type == &drl_duration_type)
        return drl_int_add(drl_long_hash(time->seconds), drl_int_multiply(51, time->nanos));
    const drl_time_parts parts = drl_time_split(time);
    const uint32_t year = (uint32_t)parts.year;
    const uint32_t date =
        (year & 0xfffff800U) ^ ((year << 11) + (uint32_t)(parts.month * 64 + parts.day));
    const int32_t clock = drl_long_hash(
        drl_floor_rest(time->seconds, DRL_DAY_SECONDS) * DRL_SECOND_NANOS + time->nanos);
    return type == &drl_local_time_type ? clock : (int32_t)date ^ clock;
}

/* Java's compareTo() of dates gives the difference of the first part that differs. */
static int32_t temporal_date_difference(const drl_time *left, const drl_time *right)
{
    const drl_time_parts a = drl_time_split(left);
    const drl_time_parts b = drl_time_split(right);
    if (a.year != b.year)
        return a.year - b.year;
    return a.month != b.month ? a.month - b.month : a.day - b.day;
}

int32_t drl_time_compare(drl_engine *engine, const void *self, const void *other)
{
    const drl_time *right = drl_cast(engine, other, drl_type_of(self));
    return drl_require(engine, right) ? drl_time_order(self, right) : 0;
}

int32_t drl_order_of_times(const void *left, const void *right)
{
    return drl_time_order(left, right);
}

int32_t drl_time_order(const drl_time *left, const drl_time *right)
{
    const drl_type *type = drl_type_of(left);
    if ((type == &drl_local_date_type || type == &drl_local_date_time_type) &&
        drl_time_epoch_day(left) != drl_time_epoch_day(right))
        return temporal_date_difference(left, right);
    if (left->seconds != right->seconds)
        return drl_long_compare(left->seconds, right->seconds);
    if (type == &drl_instant_type || type == &drl_duration_type)
        return left->nanos - right->nanos;
    return drl_int_compare(left->nanos, right->nanos);
}

const drl_type drl_temporal_type = {.header = DRL_CLASS_HEADER,
                                    .name = DRL_NAME("java.time.temporal.Temporal"),
                                    .flags = DRL_TYPE_INTERFACE};

static const drl_type *const temporal_interfaces[] = {&drl_temporal_type, &drl_comparable_type,
                                                      NULL};
static const drl_type *const temporal_comparable[] = {&drl_comparable_type, NULL};

#define DRL_TIME_CLASS(class_name, class_interfaces, text)                                         \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(class_name),                                  \
        .interfaces = (class_interfaces), .equals = temporal_equals, .hash = temporal_hash,        \
        .to_string = (text), .compare = drl_time_compare, .size = sizeof(drl_time)                 \
    }

const drl_type drl_date_type =
    DRL_TIME_CLASS("java.util.Date", temporal_comparable, drl_date_to_string);
const drl_type drl_duration_type =
    DRL_TIME_CLASS("java.time.Duration", temporal_comparable, drl_duration_to_string);
const drl_type drl_instant_type =
    DRL_TIME_CLASS("java.time.Instant", temporal_interfaces, drl_time_to_string);
const drl_type drl_local_date_type =
    DRL_TIME_CLASS("java.time.LocalDate", temporal_interfaces, drl_time_to_string);
const drl_type drl_local_date_time_type =
    DRL_TIME_CLASS("java.time.LocalDateTime", temporal_interfaces, drl_time_to_string);
const drl_type drl_local_time_type =
    DRL_TIME_CLASS("java.time.LocalTime", temporal_interfaces, drl_time_to_string);

drl_time *drl_time_make(drl_engine *engine, const drl_type *type, int64_t seconds, int64_t nanos)
{
    seconds = drl_long_add_exact(engine, seconds, drl_floor_quotient(nanos, DRL_SECOND_NANOS));
    nanos = drl_floor_rest(nanos, DRL_SECOND_NANOS);
    if (type == &drl_local_time_type)
        seconds = drl_floor_rest(seconds, DRL_DAY_SECONDS);
    if (type != &drl_duration_type &&
        (seconds < TEMPORAL_FIRST_SECOND || seconds > TEMPORAL_LAST_SECOND))
        drl_raise(engine, &drl_date_time_error_type, "the year is out of range");
    drl_time *time = drl_faulted(engine) ? NULL : drl_new_object(engine, type);
    if (time == NULL)
        return NULL;
    if (type == &drl_local_date_type) {
        time->seconds = seconds - drl_floor_rest(seconds, DRL_DAY_SECONDS);
    } else {
        time->seconds = seconds;
        time->nanos = (int32_t)(nanos - (type == &drl_date_type ? nanos % DRL_MILLI_NANOS : 0));
    }
    return time;
}

drl_time *drl_time_of_millis(drl_engine *engine, const drl_type *type, int64_t millis)
{
    return drl_time_make(engine, type, millis / 1000, millis % 1000 * DRL_MILLI_NANOS);
}

drl_time *drl_time_convert(drl_engine *engine, const drl_type *type, const drl_time *time)
{
    if (!drl_require(engine, time))
        return NULL;
    return drl_time_make(engine, type, time->seconds, time->nanos);
}

/* Raises a fault unless an earlier one is pending, so the first bad part is the one reported. */
static void temporal_check(drl_engine *engine, int32_t value, int32_t least, int32_t most,
                           const char *message)
{
    if (value < least || value > most)
        drl_raise_numbers(engine, &drl_date_time_error_type, message, value, 0);
}

drl_time *drl_time_of_parts(drl_engine *engine, const drl_type *type, drl_time_parts parts)
{
    temporal_check(engine, parts.year, -999999999, 999999999,
                   "Invalid value for Year (valid values -999999999 - 999999999): %d");
    temporal_check(engine, parts.month, 1, 12,
                   "Invalid value for MonthOfYear (valid values 1 - 12): %d");
    temporal_check(engine, parts.day, 1, 31,
                   "Invalid value for DayOfMonth (valid values 1 - 28/31): %d");
    temporal_check(engine, parts.hour, 0, 23,
                   "Invalid value for HourOfDay (valid values 0 - 23): %d");
    temporal_check(engine, parts.minute, 0, 59,
                   "Invalid value for MinuteOfHour (valid values 0 - 59): %d");
    temporal_check(engine, parts.second, 0, 59,
                   "Invalid value for SecondOfMinute (valid values 0 - 59): %d");
    temporal_check(engine, parts.nano, 0, DRL_SECOND_NANOS - 1,
                   "Invalid value for NanoOfSecond (valid values 0 - 999999999): %d");
    if (!drl_faulted(engine) && parts.day > drl_month_length(parts.year, parts.month))
        drl_raise_numbers(engine, &drl_date_time_error_type, "Invalid date: day %d of month %d",
                          parts.day, parts.month);
    if (drl_faulted(engine))
        return NULL;
    const int32_t clock = parts.hour * 3600 + parts.minute * 60 + parts.second;
    const int64_t day = drl_epoch_day(parts.year, parts.month, parts.day);
    return drl_time_make(engine, type, day * DRL_DAY_SECONDS + clock, parts.nano);
}

drl_time *drl_local_date_of(drl_engine *engine, int32_t year, int32_t month, int32_t day)
{
    const drl_time_parts parts = {.year = year, .month = month, .day = day};
    return drl_time_of_parts(engine, &drl_local_date_type, parts);
}

drl_time *drl_local_date_of_epoch_day(drl_engine *engine, int64_t epoch_day)
{
    return drl_local_date_of_seconds(
        engine, drl_long_multiply_exact(engine, epoch_day, DRL_DAY_SECONDS), 0);
}

drl_time *drl_local_time_of(drl_engine *engine, int32_t hour, int32_t minute, int32_t second,
                            int32_t nano)
{
    const drl_time_parts parts = {1970, 1, 1, hour, minute, second, nano, 0};
    return drl_time_of_parts(engine, &drl_local_time_type, parts);
}

drl_time *drl_local_date_time_of(drl_engine *engine, const drl_time *date, const drl_time *time)
{
    if (!drl_require(engine, date) || !drl_require(engine, time))
        return NULL;
    return drl_local_date_time_of_seconds(engine, date->seconds + time->seconds, time->nanos);
}

void drl_date_set_millis(drl_engine *engine, const drl_time *self, int64_t millis)
{
    drl_time *date = (drl_time *)self;
    if (!drl_may_write(engine, date, date, sizeof *date))
        return;
    date->seconds = drl_floor_quotient(millis, 1000);
    date->nanos = (int32_t)drl_floor_rest(millis, 1000) * DRL_MILLI_NANOS;
}

int64_t drl_time_millis(const drl_time *time)
{
    if (time == NULL)
        return 0;
    return drl_long_add(drl_long_multiply(time->seconds, 1000), time->nanos / DRL_MILLI_NANOS);
}
