/* The Java of each accumulate function. */
#include "check/rules/recipes.h"

#define SUM(takes, start)                                                                          \
    {                                                                                              \
        "sum", takes, {{"total", start}}, "total += value;", NULL, "total -= value;", "total",     \
            NULL                                                                                   \
    }

/* add_extreme() makes `value` a rank, and `result` reads the best. */
#define EXTREME(function)                                                                          \
    {                                                                                              \
        function, TAKES_RANKED, {{"ranks", "new drl2c.Extremes()"}}, "ranks.add(value);", NULL,    \
            "ranks.remove(value);", "ranks", "!ranks.isEmpty()"                                    \
    }

/* For the user's own classes, whose order a modify may change while they are held. */
#define EXTREME_OBJECT(function, best, beats)                                                      \
    {                                                                                              \
        function, TAKES_COMPARABLE, {{best, NULL}},                                                \
            "if (" best " == null || value.compareTo(" best ") " beats " 0) " best " = value;",    \
            best ".compareTo(value) " beats " 0", NULL, best, best " != null"                      \
    }

/* Welford's method, forwards and backwards. */
#define SPREAD(function, result)                                                                   \
    {                                                                                              \
        function, TAKES_DOUBLE, {{"count", "0"}, {"mean", "0.0"}, {"squares", "0.0"}},             \
            "double before = value - mean; count++; mean += before / count;"                       \
            " squares += before * (value - mean);",                                                \
            NULL,                                                                                  \
            "double after = value - mean;"                                                         \
            " mean = count == 1 ? 0 : mean * count / (count - 1.0) - value / (count - 1.0);"       \
            " count--; squares -= (value - mean) * after;",                                        \
            result, NULL                                                                           \
    }

const Recipe recipes[] = {
    {"count", TAKES_NOTHING, {{"count", "0L"}}, "count++;", NULL, "count--;", "count", NULL},
    SUM(TAKES_INTEGER, NULL),
    {"sum",
     TAKES_DECIMAL,
     {{"total", "java.math.BigDecimal.ZERO"}},
     "total = total.add(value);",
     NULL,
     "total = total.subtract(value);",
     "total",
     NULL},
    SUM(TAKES_DOUBLE, "0.0"),
    {"average",
     TAKES_DECIMAL,
     {{"count", "0"}, {"total", "java.math.BigDecimal.ZERO"}},
     "count++; total = total.add(value);",
     NULL,
     "count--; total = total.subtract(value);",
     "count == 0 ? java.math.BigDecimal.ZERO"
     " : total.divide(java.math.BigDecimal.valueOf(count), java.math.RoundingMode.HALF_EVEN)",
     NULL},
    {"average",
     TAKES_DOUBLE,
     {{"count", "0"}, {"total", "0.0"}},
     "count++; total += value;",
     NULL,
     "count--; total -= value;",
     "total / count",
     "count > 0"},
    EXTREME("min"),
    EXTREME_OBJECT("min", "least", "<"),
    EXTREME("max"),
    EXTREME_OBJECT("max", "greatest", ">"),
    SPREAD("variance", "squares / count"),
    SPREAD("standardDeviation", "java.lang.Math.sqrt(squares / count)"),
    {"collectList",
     TAKES_OBJECT,
     {{"list", "(java.util.List) new java.util.ArrayList()"}},
     "list.add(value);",
     "drl2c.Elements.removeSame(list, value)",
     NULL,
     "list",
     NULL},
    {"collectSet",
     TAKES_OBJECT,
     {{"set", "new drl2c.CountedSet()"}},
     "set.add(value);",
     "set.remove(value)",
     NULL,
     "set.elements",
     NULL},
};

const size_t recipe_count = COUNT_OF(recipes);

const Recipe collect_list_recipe = {"collect",
                                    TAKES_OBJECT,
                                    {{"list", "fresh"}},
                                    "list.add(value);",
                                    "drl2c.Elements.removeSame(list, value)",
                                    NULL,
                                    "list",
                                    NULL};
const Recipe collect_any_recipe = {
    "collect",  TAKES_OBJECT, {{"elements", "fresh"}}, "elements.add(value);", NULL, NULL,
    "elements", NULL};
const Recipe imported_recipe = {"imported",
                                TAKES_OBJECT,
                                {{"function", "fresh"}, {"context", "function.createContext()"}},
                                "function.accumulate(context, value);",
                                "function.supportsReverse()",
                                "function.reverse(context, value);",
                                "function.getResult(context)",
                                NULL};
