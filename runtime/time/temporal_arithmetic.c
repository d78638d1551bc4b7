/* Adding to dates and times, and measuring between them. */
#include "../core/exceptions.h"
#include "../java/arithmetic.h"
#include "../java/numbers.h"
#include "temporal.h"

/* In nanoseconds below DRL_SECONDS, in seconds below DRL_MONTHS, and then in months. */
static int32_t unit_size(unsigned unit)
{
    static const int32_t sizes[] = {1,     1000,   1000000, 1,  60,  3600, 43200,
                                    86400, 604800, 1,       12, 120, 1200, 12000};
    return sizes[unit - DRL_NANOS];
}

static bool unit_fits(drl_engine *engine, const drl_type *type, unsigned unit)
{
    bool fits = unit <= DRL_DAYS;
    if (type == &drl_local_date_type)
        fits = unit >= DRL_DAYS;
    else if (type == &drl_local_time_type)
        fits = unit < DRL_DAYS;
    else if (type == &drl_local_date_time_type)
        fits = true;
    if (unit == 0)
        drl_raise_null(engine, "the unit is null");
    else if (!fits)
        drl_raise(engine, &drl_unsupported_unit_type, "Unsupported unit");
    return fits && unit != 0;
}

static drl_time *unit_add_months(drl_engine *engine, const drl_time *self, int64_t months)
{
    const int64_t far_out_of_range = INT64_C(2000000000);
    const drl_time_parts parts = drl_time_split(self);
    const int64_t count =
        drl_long_add_exact(engine, parts.year * INT64_C(12) + parts.month - 1, months);
    const int32_t month = (int32_t)drl_floor_rest(count, 12) + 1;
    int64_t year = drl_floor_quotient(count, 12);
    if (year < -far_out_of_range || year > far_out_of_range)
        year = far_out_of_range;
    const int32_t last = drl_month_length(year, month);
    const int64_t day = drl_epoch_day(year, month, parts.day < last ? parts.day : last);
    return drl_time_make(engine, drl_type_of(self),
                         self->seconds + (day - drl_time_epoch_day(self)) * DRL_DAY_SECONDS,
                         self->nanos);
}

static drl_time *unit_add_span(drl_engine *engine, const drl_type *type, const drl_time *start,
                               int64_t seconds, int64_t nanos)
{
    if (type == &drl_local_time_type)
        seconds %= DRL_DAY_SECONDS;
    return drl_time_make(engine, type, drl_long_add_exact(engine, start->seconds, seconds),
                         start->nanos + nanos);
}

/* `unit` fits the class, and is below DRL_MONTHS. */
static drl_time *unit_add(drl_engine *engine, const drl_type *type, const drl_time *start,
                          int64_t amount, unsigned unit)
{
    if (unit < DRL_SECONDS) {
        const int32_t per_second = DRL_SECOND_NANOS / unit_size(unit);
        return unit_add_span(engine, type, start, amount / per_second,
                             amount % per_second * unit_size(unit));
    }
    if (type == &drl_local_time_type)
        amount %= DRL_DAY_SECONDS;
    return unit_add_span(engine, type, start,
                         drl_long_multiply_exact(engine, amount, unit_size(unit)), 0);
}

drl_time *drl_time_plus(drl_engine *engine, const drl_time *self, int64_t amount, unsigned unit)
{
    if (!unit_fits(engine, drl_type_of(self), unit))
        return NULL;
    if (unit >= DRL_MONTHS)
        return unit_add_months(engine, self,
                               drl_long_multiply_exact(engine, amount, unit_size(unit)));
    return unit_add(engine, drl_type_of(self), self, amount, unit);
}

drl_time *drl_time_minus(drl_engine *engine, const drl_time *self, int64_t amount, unsigned unit)
{
    if (amount != INT64_MIN)
        return drl_time_plus(engine, self, -amount, unit);
    const drl_time *almost = drl_time_plus(engine, self, INT64_MAX, unit);
    return almost != NULL ? drl_time_plus(engine, almost, 1, unit) : NULL;
}

drl_time *drl_duration_of(drl_engine *engine, int64_t amount, unsigned unit)
{
    const drl_time zero = {0, 0};
    if (!unit_fits(engine, &drl_duration_type, unit))
        return NULL;
    return unit_add(engine, &drl_duration_type, &zero, amount, unit);
}

drl_time *drl_time_plus_duration(drl_engine *engine, const drl_time *self, const drl_time *length)
{
    if (!drl_require(engine, length))
        return NULL;
    return unit_add_span(engine, drl_type_of(self), self, length->seconds, length->nanos);
}

drl_time *drl_time_minus_duration(drl_engine *engine, const drl_time *self, const drl_time *length)
{
    if (!drl_require(engine, length))
        return NULL;
    return unit_add_span(engine, drl_type_of(self), self,
                         drl_long_multiply_exact(engine, length->seconds, -1), -length->nanos);
}

drl_time *drl_time_truncate(drl_engine *engine, const drl_time *self, unsigned unit)
{
    if (!unit_fits(engine, &drl_instant_type, unit))
        return NULL;
    if (unit < DRL_SECONDS)
        return drl_time_make(engine, drl_type_of(self), self->seconds,
                             self->nanos - self->nanos % unit_size(unit));
    return drl_time_make(engine, drl_type_of(self),
                         self->seconds - drl_floor_rest(self->seconds, unit_size(unit)), 0);
}

/* seconds + nanos, where the nanoseconds are less than a second, rounded towards zero. */
static int64_t unit_count(drl_engine *engine, int64_t seconds, int32_t nanos, unsigned unit)
{
    const int32_t borrowed = (seconds > 0 && nanos < 0) - (seconds < 0 && nanos > 0);
    seconds -= borrowed;
    nanos += borrowed * DRL_SECOND_NANOS;
    if (unit >= DRL_SECONDS)
        return seconds / unit_size(unit);
    const int32_t per_second = DRL_SECOND_NANOS / unit_size(unit);
    return drl_long_add_exact(engine, drl_long_multiply_exact(engine, seconds, per_second),
                              nanos / unit_size(unit));
}

int64_t drl_duration_in(drl_engine *engine, const drl_time *self, unsigned unit)
{
    return unit_count(engine, self->seconds, self->nanos, unit);
}

int64_t drl_time_exact_millis(drl_engine *engine, const drl_time *self)
{
    return unit_count(engine, self->seconds, self->nanos - self->nanos % DRL_MILLI_NANOS,
                      DRL_MILLIS);
}

/* `end` in the class of `start`. Only a LocalDateTime holds another class's value. */
static const drl_time *unit_end_for(drl_engine *engine, const drl_time *start, const drl_time *end)
{
    if (!drl_require(engine, start) || !drl_require(engine, end))
        return NULL;
    const drl_type *type = drl_type_of(start);
    if (drl_type_of(end) == type)
        return end;
    if (drl_type_of(end) == &drl_local_date_time_type && type != &drl_instant_type)
        return drl_time_convert(engine, type, end);
    drl_raise(engine, &drl_date_time_error_type, "the end is not of the same class as the start");
    return NULL;
}

/* Whole months, where a last day that is not whole does not count. */
static int64_t unit_months_between(const drl_time *start, const drl_time *end)
{
    const int64_t days = drl_time_epoch_day(end) - drl_time_epoch_day(start);
    const int64_t nanos_past_days =
        (end->seconds - start->seconds - days * DRL_DAY_SECONDS) * DRL_SECOND_NANOS +
        (end->nanos - start->nanos);
    const int32_t short_day = (days > 0 && nanos_past_days < 0) - (days < 0 && nanos_past_days > 0);
    const drl_time last = {end->seconds - short_day * DRL_DAY_SECONDS, 0};
    const drl_time_parts from = drl_time_split(start);
    const drl_time_parts to = drl_time_split(&last);
    const int64_t months = ((int64_t)to.year - from.year) * 12 + (to.month - from.month);
    return (months * 32 + (to.day - from.day)) / 32;
}

int64_t drl_time_until(drl_engine *engine, const drl_time *self, const drl_time *end, unsigned unit)
{
    end = unit_end_for(engine, self, end);
    if (end == NULL || !unit_fits(engine, drl_type_of(self), unit))
        return 0;
    if (unit >= DRL_MONTHS)
        return unit_months_between(self, end) / unit_size(unit);
    int32_t nanos = end->nanos - self->nanos;
    if (unit == DRL_MILLIS && drl_type_of(self) == &drl_instant_type) /* Java rounds each first */
        nanos -= end->nanos % DRL_MILLI_NANOS - self->nanos % DRL_MILLI_NANOS;
    return unit_count(engine, end->seconds - self->seconds, nanos, unit);
}

drl_time *drl_duration_between(drl_engine *engine, const drl_time *start, const drl_time *end)
{
    end = unit_end_for(engine, start, end);
    if (end == NULL || !unit_fits(engine, drl_type_of(start), DRL_SECONDS))
        return NULL;
    return drl_duration_of_seconds(engine, end->seconds - start->seconds,
                                   end->nanos - start->nanos);
}
