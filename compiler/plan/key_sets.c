/* Sets of keys, as lists of intervals. */
#include "plan/rows.h"

KeySet keys_between(Arena *arena, int64_t low, int64_t high)
{
    if (low > high)
        return (KeySet){0};
    return (KeySet){arena_copy(arena, &(Interval){low, high}, sizeof(Interval)), 1, 1};
}

static KeySet room_for_intervals(Arena *arena, size_t count)
{
    return (KeySet){NEW_ARRAY(arena, Interval, count), 0, count};
}

KeySet keys_of_both(Arena *arena, KeySet a, KeySet b)
{
    if (a.count == 0 || b.count == 0)
        return (KeySet){0};
    KeySet both = room_for_intervals(arena, a.count + b.count - 1);
    for (size_t i = 0, k = 0; i < a.count && k < b.count;) {
        Interval x = a.at[i], y = b.at[k];
        Interval common = {x.low > y.low ? x.low : y.low, x.high < y.high ? x.high : y.high};
        if (common.low <= common.high)
            both.at[both.count++] = common;
        ++*(x.high < y.high ? &i : &k);
    }
    return both;
}

KeySet keys_of_either(Arena *arena, KeySet a, KeySet b)
{
    if (a.count == 0 || b.count == 0)
        return a.count == 0 ? b : a;
    KeySet either = room_for_intervals(arena, a.count + b.count);
    for (size_t i = 0, k = 0; i < a.count || k < b.count;) {
        bool takes_a = k == b.count || (i < a.count && a.at[i].low < b.at[k].low);
        Interval next = takes_a ? a.at[i++] : b.at[k++];
        Interval *last = either.count > 0 ? &either.at[either.count - 1] : NULL;
        if (last == NULL || (last->high < next.low && last->high + 1 < next.low))
            either.at[either.count++] = next;
        else if (next.high > last->high)
            last->high = next.high;
    }
    return either;
}

KeySet keys_except(Arena *arena, KeySet set)
{
    KeySet others = room_for_intervals(arena, set.count + 1);
    int64_t low = INT64_MIN;
    for (size_t i = 0; i < set.count; i++) {
        if (set.at[i].low > low)
            others.at[others.count++] = (Interval){low, set.at[i].low - 1};
        if (set.at[i].high == INT64_MAX)
            return others;
        low = set.at[i].high + 1;
    }
    others.at[others.count++] = (Interval){low, INT64_MAX};
    return others;
}

Interval keys_hull(KeySet set)
{
    return (Interval){set.at[0].low, set.at[set.count - 1].high};
}
