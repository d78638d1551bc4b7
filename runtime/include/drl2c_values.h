/* Decimals, dates, times and annotations for the host. Part of drl2c.h: include that.
 * A call that reads a value gives 0 for NULL. */
#ifndef DRL2C_VALUES_H
#define DRL2C_VALUES_H

/* A BigDecimal or a BigInteger. */
typedef struct drl_decimal drl_decimal;

/* "19.90" keeps its scale. */
const drl_decimal *drl_decimal_new(drl_engine *engine, const char *text);
/* unscaled * 10^-scale, so (1990, 2) is 19.90. */
const drl_decimal *drl_decimal_new_scaled(drl_engine *engine, int64_t unscaled, int32_t scale);
const drl_decimal *drl_big_integer_new(drl_engine *engine, const char *text);
/* The nearest double. */
double drl_decimal_double(const drl_decimal *number);
/* The number in units of 10^-scale; not present if that is no integer or does not fit. */
drl_long drl_decimal_scaled(const drl_decimal *number, int32_t scale);

/* A Date, Instant, LocalDate, LocalDateTime, LocalTime or Duration. All are in UTC. */
typedef struct drl_time drl_time;

const drl_time *drl_date_new(drl_engine *engine, int64_t epoch_millis);
const drl_time *drl_instant_new(drl_engine *engine, int64_t epoch_millis);
const drl_time *drl_duration_new(drl_engine *engine, int64_t millis);
/* Months and days count from 1. */
const drl_time *drl_local_date_new(drl_engine *engine, int32_t year, int32_t month, int32_t day);
const drl_time *drl_local_time_new(drl_engine *engine, int32_t hour, int32_t minute,
                                   int32_t second);
const drl_time *drl_local_date_time_new(drl_engine *engine, int32_t year, int32_t month,
                                        int32_t day, int32_t hour, int32_t minute, int32_t second);

typedef struct drl_time_parts {
    int32_t year, month, day, hour, minute, second, nano;
    int32_t weekday; /* 1 is Monday */
} drl_time_parts;

/* Since 1970, since midnight for a LocalTime, or the length of a Duration. Wraps on overflow. */
int64_t drl_time_millis(const drl_time *time);
drl_time_parts drl_time_split(const drl_time *time);

/* What toString() gives for any object, such as "19.90" or "2024-02-29", as a string to release. */
const char *drl_text_of(drl_engine *engine, const void *object);

/* `@difficulty( "easy" )` of a quest. The value is "" if there are no brackets. */
typedef struct drl_annotation {
    const char *name, *value;
} drl_annotation;

/* Looks in a table such as NAME_Riddle_annotations. NULL if the quest has no such annotation. */
const char *drl_annotation_value(const drl_annotation *annotations, const char *name);

#endif
