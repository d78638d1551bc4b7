/* Users write these names in their sources and build files, so they must not change. */
#include "base/warnings.h"

#include "base/text.h"

static const char *const names[WARNING_COUNT] = {
    [WARNING_SELF_LOOP] = "self-loop",
    [WARNING_RULE_RING] = "rule-ring",
    [WARNING_CONTRADICTION] = "contradiction",
    [WARNING_SETTER_WITHOUT_MODIFY] = "setter-without-modify",
    [WARNING_LOGICAL_SELF_DEFEAT] = "logical-self-defeat",
    [WARNING_LOGICAL_CYCLE] = "logical-cycle",
    [WARNING_LOGICAL_RECURSION] = "logical-recursion",
    [WARNING_UNUSED_BINDING] = "unused-binding",
    [WARNING_UNUSED_FACT_BINDING] = "unused-fact-binding",
    [WARNING_CROSS_PRODUCT] = "cross-product",
    [WARNING_SHORT_LIFETIME] = "short-lifetime",
    [WARNING_NEVER_EXPIRES] = "never-expires",
    [WARNING_UNKNOWN_ENTRY_POINT] = "unknown-entry-point",
    [WARNING_IGNORED_ANNOTATION] = "ignored-annotation",
    [WARNING_BAD_FORMAT] = "bad-format",
    [WARNING_SEEDED_RANDOM] = "seeded-random",
    [WARNING_NAME_CLASH] = "name-clash",
};

const char *warning_name(Warning warning)
{
    return names[warning];
}

WarningSet warnings_named(const char *name)
{
    for (size_t i = NOT_A_WARNING + 1; i < WARNING_COUNT; i++) {
        if (string_equals(names[i], name))
            return ONLY_WARNING(i);
    }
    if (string_equals(name, "default"))
        return DEFAULT_WARNINGS;
    return string_equals(name, "all") ? ALL_WARNINGS : 0;
}

Strings warning_names(void)
{
    return (Strings){(const char **)names + 1, WARNING_COUNT - 1, 0};
}
