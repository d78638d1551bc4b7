/* Intervals of real numbers. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_INTERVALS_H
#define DRL2C_ANALYSIS_SYMBOLIC_INTERVALS_H

#include <math.h>
#include <stdbool.h>

typedef struct Bound {
    double at; /* may be infinite */
    bool is_open;
} Bound;

typedef struct Interval {
    Bound low, high;
} Interval;

#define ANY_NUMBER ((Interval){{-INFINITY, false}, {INFINITY, false}})

Interval interval_at(double point);
bool interval_is_point(Interval interval);
bool interval_is_empty(Interval interval);
bool intervals_equal(Interval a, Interval b);

Interval intersect_intervals(Interval a, Interval b);
/* The least interval that has all of `from` that is not in `removed`. */
Interval interval_without(Interval from, Interval removed);
/* Its whole numbers. */
Interval whole_interval(Interval interval);
Interval add_intervals(Interval a, Interval b);
/* `factor` is not 0. */
Interval scale_interval(Interval interval, double factor);

#endif
