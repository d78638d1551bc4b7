/* Matching, replacing and splitting strings. */
#include "regex.h"

#include "../core/exceptions.h"
#include "../java/array.h"
#include "../java/text.h"
#include "machine.h"

bool drl_string_matches(drl_engine *engine, const char *string, const char *regex)
{
    drl_machine machine;
    const bool matches = drl_machine_open(engine, &machine, regex, string, false) &&
                         drl_machine_run(&machine, 0, DRL_MATCH_WHOLE);
    drl_machine_close(&machine);
    return matches;
}

/* Finds the next match and moves `from` past it, a character further if it is empty. */
static bool regex_find(drl_machine *machine, int32_t *from)
{
    if (*from > machine->size || drl_faulted(machine->engine) ||
        !drl_machine_run(machine, *from, DRL_MATCH_ANYWHERE))
        return false;
    const char *rest = machine->text + machine->groups[1];
    if (machine->groups[0] == machine->groups[1])
        drl_pattern_read(&rest);
    *from = (int32_t)(rest - machine->text);
    return true;
}

static int32_t regex_group_called(drl_engine *engine, const char *regex, const char *name,
                                  size_t size)
{
    drl_pattern pattern = {.wanted_name = name, .wanted_size = size};
    if (drl_pattern_open(engine, &pattern, regex) && pattern.wanted_group == 0)
        drl_raise_string(engine, &drl_illegal_argument_type, "No group with name {%s}",
                         drl_string_of(engine, name, size));
    drl_pattern_close(engine, &pattern);
    return pattern.wanted_group;
}

/* Reads what follows a "$". A number goes on for as long as it names a group. */
static int32_t regex_read_reference(const drl_machine *machine, const char *regex, const char **at)
{
    const char *name = *at + 1;
    if (**at == '{') {
        while (**at != '}' && **at != '\0')
            ++*at;
        if (**at == '}')
            return regex_group_called(machine->engine, regex, name, (size_t)((*at)++ - name));
    }
    if (**at < '0' || **at > '9') {
        drl_raise(machine->engine, &drl_illegal_argument_type, "Illegal group reference");
        return 0;
    }
    const int32_t count = machine->pattern.group_count;
    int32_t group = *(*at)++ - '0';
    while (**at >= '0' && **at <= '9' && group * 10 + (**at - '0') < count)
        group = group * 10 + (*(*at)++ - '0');
    if (group < count)
        return group;
    drl_raise_numbers(machine->engine, &drl_index_type, "No group %d", group, 0);
    return 0;
}

static void regex_add_slice(drl_text *text, const drl_machine *machine, int32_t start, int32_t end)
{
    if (start >= 0 && end > start)
        drl_text_add_bytes(text, machine->text + start, (size_t)(end - start));
}

static void regex_add_replacement(drl_text *text, const drl_machine *machine, const char *regex,
                                  const char *at)
{
    if (!drl_require(text->engine, at))
        return;
    for (const char *end = at + drl_string_size(at); at < end;) {
        int32_t character = drl_pattern_read(&at);
        if (character == '$') {
            const int32_t *group = machine->groups + 2 * regex_read_reference(machine, regex, &at);
            regex_add_slice(text, machine, group[0], group[1]);
            continue;
        }
        if (character == '\\' && at == end)
            drl_raise(text->engine, &drl_illegal_argument_type,
                      "character to be escaped is missing");
        else if (character == '\\')
            character = drl_pattern_read(&at);
        drl_text_add_code_point(text, (uint32_t)character);
    }
}

static const char *regex_replace(drl_engine *engine, const char *string, const char *regex,
                                 const char *replacement, int32_t most)
{
    drl_machine machine;
    drl_text text;
    drl_text_begin(engine, &text);
    if (drl_machine_open(engine, &machine, regex, string, true)) {
        int32_t copied = 0;
        for (int32_t from = 0; most > 0 && regex_find(&machine, &from); most--) {
            regex_add_slice(&text, &machine, copied, machine.groups[0]);
            regex_add_replacement(&text, &machine, regex, replacement);
            copied = machine.groups[1];
        }
        regex_add_slice(&text, &machine, copied, machine.size);
    }
    drl_machine_close(&machine);
    return drl_text_end(&text);
}

const char *drl_string_replace_all(drl_engine *engine, const char *string, const char *regex,
                                   const char *replacement)
{
    return regex_replace(engine, string, regex, replacement, INT32_MAX);
}

const char *drl_string_replace_first(drl_engine *engine, const char *string, const char *regex,
                                     const char *replacement)
{
    return regex_replace(engine, string, regex, replacement, 1);
}

/* Gives how many pieces there are, and stores them in `pieces` unless that is NULL. */
static int32_t regex_split(drl_machine *machine, int32_t limit, drl_array *pieces)
{
    int32_t count = 0;
    int32_t last_full = 0;
    int32_t start = 0;
    int32_t from = 0;
    for (bool is_last = false; !is_last;) {
        is_last = count + 1 == limit || !regex_find(machine, &from);
        if (!is_last && machine->groups[1] == 0)
            continue; /* an empty match at the start makes no piece */
        const int32_t end = is_last ? machine->size : machine->groups[0];
        if (pieces != NULL && count < pieces->length)
            drl_init_reference(
                &DRL_ELEMENTS(const void *, pieces)[count],
                drl_string_of(machine->engine, machine->text + start, (size_t)(end - start)));
        count++;
        last_full = end > start ? count : last_full;
        start = is_last ? end : machine->groups[1];
    }
    return limit == 0 && count > 1 ? last_full : count;
}

drl_array *drl_string_split_limit(drl_engine *engine, const char *string, const char *regex,
                                  int32_t limit)
{
    drl_machine machine;
    drl_array *pieces = NULL;
    if (drl_machine_open(engine, &machine, regex, string, false))
        pieces = drl_new_array(engine, &drl_string_array_type, regex_split(&machine, limit, NULL));
    if (pieces != NULL)
        regex_split(&machine, limit, pieces);
    drl_machine_close(&machine);
    return drl_faulted(engine) ? NULL : pieces;
}

drl_array *drl_string_split(drl_engine *engine, const char *string, const char *regex)
{
    return drl_string_split_limit(engine, string, regex, 0);
}

static int32_t regex_units_before(const char *string, int32_t bytes)
{
    int32_t units = 0;
    if (bytes < 0 || drl_string_is_ascii(string))
        return bytes;
    for (const char *at = string; at < string + bytes;)
        units += drl_pattern_read(&at) > 0xffff ? 2 : 1;
    return units;
}

static int32_t regex_bytes_before(const char *string, int32_t units)
{
    const char *at = string;
    if (drl_string_is_ascii(string))
        return units;
    while (units > 0)
        units -= drl_pattern_read(&at) > 0xffff ? 2 : 1;
    return (int32_t)(at - string);
}

drl_array *drl_regex_search(drl_engine *engine, const char *regex, const char *string, int32_t from,
                            int32_t extent)
{
    drl_machine machine;
    drl_array *groups = NULL;
    if (drl_machine_open(engine, &machine, regex, string, true) &&
        drl_machine_run(&machine, regex_bytes_before(string, from), (drl_extent)extent))
        groups = drl_new_array(engine, &drl_int_array_type, (int32_t)machine.slot_count);
    for (int32_t i = 0; groups != NULL && i < groups->length; i++)
        DRL_ELEMENTS(int32_t, groups)[i] = regex_units_before(string, machine.groups[i]);
    drl_machine_close(&machine);
    return groups;
}

int32_t drl_regex_group_count(drl_engine *engine, const char *regex)
{
    drl_pattern pattern = {.steps = NULL};
    const bool is_open = drl_pattern_open(engine, &pattern, regex);
    drl_pattern_close(engine, &pattern);
    return is_open ? pattern.group_count - 1 : 0;
}

int32_t drl_regex_group_named(drl_engine *engine, const char *regex, const char *name)
{
    if (!drl_require(engine, name))
        return 0;
    return regex_group_called(engine, regex, name, drl_string_size(name));
}
