/* The times that a cron expression chooses, in UTC. */
#include "../core/time_plan.h"
#include "../time/temporal.h"

enum {
    CRON_SUNDAY = 1,
    CRON_SATURDAY = 7,
    CRON_CYCLE_YEARS = 400 /* after which the calendar repeats */
};

typedef struct cron_month {
    int64_t first_day; /* since 1970 */
    int32_t length;
} cron_month;

static int32_t cron_weekday(cron_month month, int32_t day)
{
    return (int32_t)drl_floor_rest(month.first_day + day + 3, 7) + 1;
}

/* It stays within the month. */
static int32_t cron_nearest_workday(cron_month month, int32_t day)
{
    int32_t weekday = cron_weekday(month, day);
    if (weekday == CRON_SATURDAY)
        return day == 1 ? 3 : day - 1;
    if (weekday == CRON_SUNDAY)
        return day == month.length ? day - 2 : day + 1;
    return day;
}

static bool cron_has_day(const drl_cron *cron, cron_month month, int32_t day)
{
    if (!(cron->weekdays >> cron_weekday(month, day) & 1))
        return false;
    switch (cron->day_is) {
    case DRL_CRON_DAYS_BEFORE_LAST:
        return day == month.length - cron->day_number;
    case DRL_CRON_NEAREST_WORKDAY:
        return cron->day_number <= month.length &&
               day == cron_nearest_workday(month, cron->day_number);
    case DRL_CRON_LAST_WORKDAY:
        return day == cron_nearest_workday(month, month.length);
    case DRL_CRON_NTH_WEEKDAY:
        return (day + 6) / 7 == cron->day_number;
    case DRL_CRON_LAST_GIVEN_WEEKDAY:
        return day + 7 > month.length;
    case DRL_CRON_LISTED_DAYS:
        break;
    }
    return cron->days >> day & 1;
}

static bool cron_has_year(const drl_cron *cron, int32_t year)
{
    for (drl_id i = 0; i < cron->years.count; i++)
        if (cron->years.at[i] == year)
            return true;
    return cron->years.count == 0;
}

/* The first second of a day from this one on; DRL_DAY_SECONDS or more if there is none. */
static int32_t cron_next_second(const drl_cron *cron, int32_t second)
{
    while (second < DRL_DAY_SECONDS) {
        if (!(cron->hours >> (second / 3600) & 1))
            second += 3600 - second % 3600;
        else if (!(cron->minutes >> (second / 60 % 60) & 1))
            second += 60 - second % 60;
        else if (!(cron->seconds >> (second % 60) & 1))
            second++;
        else
            break;
    }
    return second;
}

/* The first second of the month that is chosen and not before `from`, or DRL_UNLIMITED. */
static int64_t cron_next_in_month(const drl_cron *cron, cron_month month, int64_t from)
{
    for (int32_t day = 1; day <= month.length; day++) {
        int64_t midnight = (month.first_day + day - 1) * DRL_DAY_SECONDS;
        if (from - midnight >= DRL_DAY_SECONDS || !cron_has_day(cron, month, day))
            continue;
        int32_t second = cron_next_second(cron, from > midnight ? (int32_t)(from - midnight) : 0);
        if (second < DRL_DAY_SECONDS)
            return midnight + second;
    }
    return DRL_UNLIMITED;
}

int64_t drl_cron_next(const drl_cron *cron, int64_t after)
{
    drl_time from = {drl_floor_quotient(after, 1000) + 1, 0};
    drl_time_parts parts = drl_time_split(&from);
    for (int32_t year = parts.year; year <= parts.year + CRON_CYCLE_YEARS; year++) {
        int32_t number = year == parts.year ? parts.month : 1;
        for (; number <= 12 && cron_has_year(cron, year); number++) {
            if (!(cron->months >> number & 1))
                continue;
            cron_month month = {drl_epoch_day(year, number, 1), drl_month_length(year, number)};
            int64_t second = cron_next_in_month(cron, month, from.seconds);
            if (second != DRL_UNLIMITED)
                return second * 1000;
        }
    }
    return DRL_UNLIMITED;
}
