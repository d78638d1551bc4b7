/* Arithmetic on intervals whose ends may be open. */
#include "analysis/symbolic/intervals.h"

Interval interval_at(double point)
{
    return (Interval){{point, false}, {point, false}};
}

bool interval_is_point(Interval interval)
{
    return intervals_equal(interval, interval_at(interval.low.at));
}

bool interval_is_empty(Interval interval)
{
    return interval.low.at >= interval.high.at && !interval_is_point(interval);
}

static bool bounds_equal(Bound a, Bound b)
{
    return a.at == b.at && a.is_open == b.is_open;
}

bool intervals_equal(Interval a, Interval b)
{
    return bounds_equal(a.low, b.low) && bounds_equal(a.high, b.high);
}

Interval intersect_intervals(Interval a, Interval b)
{
    if (b.low.at > a.low.at || (b.low.at == a.low.at && b.low.is_open))
        a.low = b.low;
    if (b.high.at < a.high.at || (b.high.at == a.high.at && b.high.is_open))
        a.high = b.high;
    return a;
}

Interval interval_without(Interval from, Interval removed)
{
    Interval below = from, above = from;
    below.high = (Bound){removed.low.at, !removed.low.is_open};
    above.low = (Bound){removed.high.at, !removed.high.is_open};
    below = intersect_intervals(below, from);
    above = intersect_intervals(above, from);
    return interval_is_empty(below) ? above : interval_is_empty(above) ? below : from;
}

Interval whole_interval(Interval interval)
{
    Bound low = interval.low, high = interval.high;
    return (Interval){{low.is_open ? floor(low.at) + 1 : ceil(low.at), false},
                      {high.is_open ? ceil(high.at) - 1 : floor(high.at), false}};
}

static Bound add_bounds(Bound a, Bound b)
{
    double sum = a.at + b.at;
    return (Bound){sum, isfinite(sum) && (a.is_open || b.is_open)};
}

Interval add_intervals(Interval a, Interval b)
{
    return (Interval){add_bounds(a.low, b.low), add_bounds(a.high, b.high)};
}

Interval scale_interval(Interval interval, double factor)
{
    interval.low.at *= factor;
    interval.high.at *= factor;
    return factor > 0 ? interval : (Interval){interval.high, interval.low};
}
