/* The Gregorian calendar. Years are counted from March, which puts the leap day last. The compiler
 * uses this file too. */
#include "temporal.h"

#define CALENDAR_ERA_DAYS INT32_C(146097)  /* in 400 years */
#define CALENDAR_EPOCH_DAY INT32_C(719468) /* 1 January 1970, counted from 1 March 0 */

const char drl_month_letters[] = "JanFebMarAprMayJunJulAugSepOctNovDec";

int32_t drl_month_length(int64_t year, int32_t month)
{
    if (month == 2)
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    return 30 + (month + month / 8) % 2;
}

static int64_t calendar_days_before_year(int64_t year)
{
    return year * 365 + drl_floor_quotient(year, 4) - drl_floor_quotient(year, 100) +
           drl_floor_quotient(year, 400);
}

/* Every five months from March have 153 days. */
static int32_t calendar_days_before_month(int32_t months_after_march)
{
    return (153 * months_after_march + 2) / 5;
}

int64_t drl_epoch_day(int64_t year, int32_t month, int32_t day)
{
    return calendar_days_before_year(year - (month < 3)) +
           calendar_days_before_month((month + 9) % 12) + day - 1 - CALENDAR_EPOCH_DAY;
}

drl_time_parts drl_time_split(const drl_time *time)
{
    drl_time_parts parts = {0};
    if (time == NULL)
        return parts;
    const int64_t days = drl_time_epoch_day(time) + CALENDAR_EPOCH_DAY;
    int64_t year = drl_floor_quotient(days * 400, CALENDAR_ERA_DAYS) + 1;
    while (calendar_days_before_year(year) > days)
        year--;
    const int32_t day_of_year = (int32_t)(days - calendar_days_before_year(year));
    const int32_t months_after_march = (5 * day_of_year + 2) / 153;
    const int32_t second_of_day = (int32_t)drl_floor_rest(time->seconds, DRL_DAY_SECONDS);
    parts.month = (months_after_march + 2) % 12 + 1;
    parts.year = (int32_t)(year + (parts.month < 3));
    parts.day = day_of_year - calendar_days_before_month(months_after_march) + 1;
    parts.weekday = (int32_t)drl_floor_rest(days + 2, 7) + 1;
    parts.hour = second_of_day / 3600;
    parts.minute = second_of_day / 60 % 60;
    parts.second = second_of_day % 60;
    parts.nano = time->nanos;
    return parts;
}

/* -1 unless they are all digits. */
static int32_t calendar_number(const char *digits, size_t count)
{
    int32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        if (digits[i] < '0' || digits[i] > '9')
            return -1;
        value = value * 10 + (digits[i] - '0');
    }
    return value;
}

/* 0 if the letters, in either case, name no month. */
static int32_t calendar_month(const char *letters)
{
    int32_t month = 12;
    for (; month > 0; month--) {
        const char *name = &drl_month_letters[(month - 1) * 3];
        if ((((letters[0] ^ name[0]) | (letters[1] ^ name[1]) | (letters[2] ^ name[2])) & ~0x20) ==
            0)
            break;
    }
    return month;
}

bool drl_scan_rule_date(const char *text, size_t size, int64_t *epoch_day)
{
    const size_t tail_size = sizeof "-Oct-2009" - 1;
    if (size != tail_size + 1 && size != tail_size + 2)
        return false;
    const char *tail = text + size - tail_size;
    const int32_t day = calendar_number(text, size - tail_size);
    const int32_t month = calendar_month(tail + 1);
    const int32_t year = calendar_number(tail + 5, 4);
    if (tail[0] != '-' || tail[4] != '-' || day < 1 || day > 31 || month == 0 || year < 1)
        return false;
    /* As in Drools, 31-Apr is the last of April. */
    const int32_t last = drl_month_length(year, month);
    *epoch_day = drl_epoch_day(year, month, day < last ? day : last);
    return true;
}
