/* The host's calls that make dates and times. */
#include "../core/call.h"
#include "temporal.h"

static const drl_time *temporal_new_of_millis(drl_engine *engine, const drl_type *type,
                                              int64_t millis)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    return drl_leave_with(engine, &call, drl_time_of_millis(engine, type, millis));
}

static const drl_time *temporal_new_of_parts(drl_engine *engine, const drl_type *type,
                                             drl_time_parts parts)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    return drl_leave_with(engine, &call, drl_time_of_parts(engine, type, parts));
}

const drl_time *drl_date_new(drl_engine *engine, int64_t epoch_millis)
{
    return temporal_new_of_millis(engine, &drl_date_type, epoch_millis);
}

const drl_time *drl_instant_new(drl_engine *engine, int64_t epoch_millis)
{
    return temporal_new_of_millis(engine, &drl_instant_type, epoch_millis);
}

const drl_time *drl_duration_new(drl_engine *engine, int64_t millis)
{
    return temporal_new_of_millis(engine, &drl_duration_type, millis);
}

const drl_time *drl_local_date_new(drl_engine *engine, int32_t year, int32_t month, int32_t day)
{
    const drl_time_parts parts = {.year = year, .month = month, .day = day};
    return temporal_new_of_parts(engine, &drl_local_date_type, parts);
}

const drl_time *drl_local_time_new(drl_engine *engine, int32_t hour, int32_t minute, int32_t second)
{
    const drl_time_parts parts = {1970, 1, 1, hour, minute, second, 0, 0};
    return temporal_new_of_parts(engine, &drl_local_time_type, parts);
}

const drl_time *drl_local_date_time_new(drl_engine *engine, int32_t year, int32_t month,
                                        int32_t day, int32_t hour, int32_t minute, int32_t second)
{
    const drl_time_parts parts = {year, month, day, hour, minute, second, 0, 0};
    return temporal_new_of_parts(engine, &drl_local_date_time_type, parts);
}
