/* Paths as make and ninja read them. */
#include "cli/depfile.h"

#include "base/text.h"
#include "cli/status.h"

#include <ctype.h>

/* Make would take these for its own syntax, and no escape suits both it and ninja. An `=` passes in
 * a full path, as CMake gives and reads them: to make that is no variable that anything uses. */
static bool check_path(const char *path)
{
    for (const char *at = path; *at; at++) {
        bool is_control = iscntrl((unsigned char)*at);
        if (is_control || *at == ';' || *at == '|' || *at == '\\' || (*at == '=' && *path != '/')) {
            char quoted[] = {'\'', *at, '\'', '\0'};
            complain("a depfile cannot name a path with %s, as after '%.*s'; rename it",
                     is_control ? "a control character" : quoted, (int)(at - path), path);
            return false;
        }
    }
    return true;
}

static void add_make_path(Text *rule, const char *path)
{
    for (; *path; path++) {
        if (*path == ' ' || *path == '#' || *path == ':')
            text_add_char(rule, '\\');
        else if (*path == '$')
            text_add_char(rule, '$');
        text_add_char(rule, *path);
    }
}

const char *make_rule(Arena *arena, Outputs targets, Strings inputs)
{
    for (size_t i = 0; i < targets.count + inputs.count; i++)
        if (!check_path(i < targets.count ? targets.at[i].path : inputs.at[i - targets.count]))
            return NULL;
    Text rule = {.arena = arena};
    for (size_t i = 0; i < targets.count; i++) {
        add_make_path(&rule, targets.at[i].path);
        text_add_char(&rule, i + 1 < targets.count ? ' ' : ':');
    }
    for (size_t i = 0; i < inputs.count; i++) {
        text_add(&rule, " \\\n  ");
        add_make_path(&rule, inputs.at[i]);
    }
    text_add_char(&rule, '\n');
    for (size_t i = 0; i < inputs.count; i++) {
        text_add_char(&rule, '\n');
        add_make_path(&rule, inputs.at[i]);
        text_add(&rule, ":\n");
    }
    return text_string(&rule);
}
