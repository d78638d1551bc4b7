/* Regular expressions. An input is a pattern, a text and a replacement, with zero bytes between.
 * The table that the compiler makes of a pattern must agree with the run-time matcher. */
#include "runtime/regex/regex.h"
#include "lower/regex_table.h"
#include "runtime/core/string_object.h"
#include "runtime/regex/machine.h"
#include "target.h"

/* Matching takes the text times the steps times the groups, and replacing does so for each match.
 */
enum {
    MOST_WORDS = 4000
};

static const drl_ruleset no_rules = {.version_guard = DRL_VERSION_GUARD, .name = "none"};

static const char *take_string(drl_engine *engine, const char **at, const char *end)
{
    const char *start = *at, *zero = memchr(start, 0, (size_t)(end - start));
    *at = zero != NULL ? zero + 1 : end;
    return drl_string_from_bytes(engine, start, (size_t)((zero != NULL ? zero : end) - start));
}

static bool has_categories(const drl_pattern *pattern)
{
    for (int32_t i = 0; i < pattern->count; i++) {
        if (pattern->steps[i].kind == DRL_SET_KINDS)
            return true;
    }
    return false;
}

static void compare_with_table(const drl_pattern *pattern, const char *text, bool matches)
{
    if (has_categories(pattern) && drl_string_hash(text) % 64 != 0)
        return; /* the table takes a look at every character, which is slow under the sanitizers */
    Text table = {.arena = arena_new()};
    if (build_regex_table(pattern, &table))
        REQUIRE(drl_matches_table(text, table.bytes) == matches);
    arena_free(table.arena);
}

static void require_groups_within(const drl_machine *machine)
{
    for (size_t i = 0; i < machine->slot_count; i += 2) {
        const int32_t start = machine->groups[i], end = machine->groups[i + 1];
        REQUIRE((i > 0 && start == -1 && end == -1) ||
                (machine->groups[0] <= start && start <= end && end <= machine->groups[1]));
    }
    REQUIRE(machine->groups[0] >= 0 && machine->groups[1] <= machine->size);
}

static void try_pattern(drl_machine *machine, const char *regex, const char *replacement)
{
    drl_engine *engine = machine->engine;
    const char *text = machine->text;
    bool matched = false;
    for (int extent = DRL_MATCH_WHOLE; extent >= DRL_MATCH_ANYWHERE; extent--) {
        const bool matches = drl_machine_run(machine, 0, (drl_extent)extent);
        REQUIRE(matches || !matched);
        if (matches)
            require_groups_within(machine);
        if (extent == DRL_MATCH_WHOLE)
            compare_with_table(&machine->pattern, text, matches);
        matched = matches;
    }
    REQUIRE((drl_regex_search(engine, regex, text, 0, DRL_MATCH_ANYWHERE) != NULL) == matched);
    const char *whole_match = drl_string_from_c(engine, "$0");
    REQUIRE(drl_string_equals(drl_string_replace_all(engine, text, regex, whole_match), text));
    REQUIRE(drl_array_size(drl_string_split_limit(engine, text, regex, -1)) >= 1);
    drl_string_replace_first(engine, text, regex, replacement);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    drl_engine *engine = drl_new(&no_rules);
    const char *at = (const char *)data, *end = at + size;
    const char *regex = take_string(engine, &at, end), *text = take_string(engine, &at, end);
    const char *replacement = take_string(engine, &at, end);
    drl_machine machine;
    if (!drl_machine_open(engine, &machine, regex, text, true))
        REQUIRE(drl_faulted(engine));
    else if (machine.word_count <= MOST_WORDS)
        try_pattern(&machine, regex, replacement);
    drl_machine_close(&machine);
    drl_free(engine);
    return 0;
}
