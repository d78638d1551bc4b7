/* Reading the command line, and saying what is wrong with it. */
#include "cli/options.h"

#include "base/diagnostics.h"
#include "base/text.h"
#include "cli/files.h"
#include "cli/questions.h"
#include "cli/sources.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

const char help_text[] =
    "drl2c compiles Drools rule files (DRL) to C.\n"
    "\n"
    "usage: drl2c compile SOURCES [-o DIR] [--name NAME]       write NAME.h and NAME.c\n"
    "       drl2c check SOURCES                                only report errors and warnings\n"
    "       drl2c run SOURCES [--facts FILE] [--script FILE]   compile the rules and run them\n"
    "       drl2c explain SOURCES                              print each rule's plan\n"
    "       drl2c graph SOURCES [-o FILE]                      print which rule feeds which, as "
    "DOT\n"
    "       drl2c report SOURCES [-o FILE]                     write NAME.html: rules, plans and "
    "C\n"
    "       drl2c --help | --version\n"
    "\n"
    "SOURCES are .drl and .java files, or folders of them.\n"
    "\n"
    "Every command:\n"
    "  -I DIR                 search DIR, at any depth, for the Java classes that are named\n"
    "  --name NAME            the prefix of every symbol (default: the first source's stem)\n"
    "  --export Type.method   give the host a call for a method that the rules do not reach\n"
    "  --optimize speed|size  what the generated code favours (default: speed, unless huge)\n"
    "  --files N              make N C files, NAME.c and NAME_partK.c (default: 1, unless huge)\n"
    "  --line-directives      make a debugger show the rules instead of the C\n"
    "  --debug-info           add NAME_debug_info, for drl_why(), drl_why_not() and tracers\n"
    "  --no-warn NAMES        silence these warnings, such as self-loop,unused-binding or all\n"
    "  --warn NAMES           give these warnings, even if they are off\n"
    "  --werror               treat warnings as errors\n"
    "  --diagnostics FORMAT   text (the default), or json for one object a line\n"
    "\n"
    "compile:\n"
    "  -o DIR                 where to write (default: the current folder)\n"
    "  --with-runtime         also write the whole runtime, as drl2c.h and drl2c.c\n"
    "  --depfile [FILE]       write the files read as a make rule (default: DIR/NAME.d)\n"
    "\n"
    "graph and report:\n"
    "  -o FILE                where to write: a file, a folder, or - for standard output\n"
    "\n"
    "run (FILE may be - for standard input):\n"
    "  --facts FILE           insert JSON objects, fire, and print a summary\n"
    "  --script FILE          read one JSON command a line, write one JSON reply a line\n"
    "  --max-firings N        fail a fire that goes past N firings (default: 10000000)\n"
    "  --memory SIZE          run in one fixed block, such as 8192, 64K or 2M\n"
    "  --trace                print each firing and change, with its rule and line\n"
    "  --profile              print each rule's firings, join work and memory\n"
    "  --reverse-ties         reverse the order within each rule, to see whether it matters\n"
    "  --audit leaks          with --script: check that all memory is given back at the end\n"
    "  --audit allocations    also fail each allocation in turn, and check that nothing is lost\n"
    "  --audit exhaustive     the same, with no sampling from 2,000 allocations on\n"
    "  --audit rollbacks      before each command, take a detour that a rollback must undo\n"
    "  --audit questions      before each command, ask why and why-not of everything\n"
    "  It compiles with $CC (default: cc) and $CFLAGS (default: -O2), and caches the result.\n"
    "\n"
    "Exit status: 0 success, 1 an error in rules or data or a fault, 2 wrong usage.\n";

static const char *const command_names[] = {"compile", "check", "run",
                                            "explain", "graph", "report"};

typedef struct Parser {
    Arena *arena;
    Strings arguments;
    size_t next;
    Options *options;
    bool reads_standard_input;
    WarningSet asked_for;
} Parser;

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_OPTIONAL,
    OPERAND_ONCE,
    OPERAND_REPEATED,
} Operand;

typedef struct Option Option;
struct Option {
    const char *name;
    Operand operand;
    const char *operand_text;
    const char *only_for; /* a command, or NULL for all */
    /* Gives NULL, or what the operand should have been. */
    const char *(*take)(Parser *parser, const Option *option, const char *value);
};

static const char *take_include_folder(Parser *parser, const Option *option, const char *value)
{
    (void)option;
    PUSH(parser->arena, parser->options->include_folders, value);
    return NULL;
}

static const char *take_name(Parser *parser, const Option *option, const char *value)
{
    (void)option;
    parser->options->name = value;
    bool is_usable = string_equals(value, c_name_from(parser->arena, value));
    return is_usable ? NULL
                     : "a letter and then letters, digits or _, other than 'drl' and 'drl2c'";
}

static const char *take_export(Parser *parser, const Option *option, const char *value)
{
    PUSH(parser->arena, parser->options->exports, value);
    const char *dot = strrchr(value, '.');
    return dot && dot != value && dot[1] ? NULL : option->operand_text;
}

static const char *take_optimize(Parser *parser, const Option *option, const char *value)
{
    parser->options->goal = string_equals(value, "size") ? GOAL_SIZE : GOAL_SPEED;
    bool is_known = parser->options->goal == GOAL_SIZE || string_equals(value, "speed");
    return is_known ? NULL : option->operand_text;
}

static const char *take_file_count(Parser *parser, const Option *option, const char *value)
{
    size_t digits = strspn(value, "0123456789");
    parser->options->file_count = digits <= 4 && !value[digits] ? strtoumax(value, NULL, 10) : 0;
    return parser->options->file_count > 0 ? NULL : option->operand_text;
}

static const char *take_line_directives(Parser *parser, const Option *option, const char *value)
{
    (void)option, (void)value;
    parser->options->line_directives = true;
    return NULL;
}

static const char *take_debug_info(Parser *parser, const Option *option, const char *value)
{
    (void)option, (void)value;
    parser->options->debug_info = true;
    return NULL;
}

static const char *take_warnings(Parser *parser, const Option *option, const char *value)
{
    Arena *arena = parser->arena;
    WarningSet *chosen = &parser->options->warnings;
    for (const char *rest = value; *rest; rest += *rest == ',') {
        const char *name = arena_strndup(arena, rest, strcspn(rest, ","));
        WarningSet named = warnings_named(name);
        if (!named) {
            Strings names = warning_names();
            Text wanted = {.arena = arena};
            text_add(&wanted, "'all' or some of ");
            for (size_t i = 0; i < names.count; i++)
                text_printf(&wanted, "%s%s", i ? ", " : "", names.at[i]);
            return text_string(&wanted);
        }
        *chosen = string_equals(option->name, "--warn") ? *chosen | named : *chosen & ~named;
        parser->asked_for |= named;
        rest += strlen(name);
    }
    return NULL;
}

static const char *take_werror(Parser *parser, const Option *option, const char *value)
{
    (void)option, (void)value;
    parser->options->warnings_are_errors = true;
    return NULL;
}

static const char *take_diagnostics(Parser *parser, const Option *option, const char *value)
{
    parser->options->diagnostics_as_json = string_equals(value, "json");
    bool is_known = parser->options->diagnostics_as_json || string_equals(value, "text");
    return is_known ? NULL : option->operand_text;
}

static const char *take_output_folder(Parser *parser, const Option *option, const char *value)
{
    (void)option;
    parser->options->output_folder = value;
    return NULL;
}

static const char *take_output_file(Parser *parser, const Option *option, const char *value)
{
    (void)option;
    parser->options->output_file = value;
    return has_source_extension(value) ? "a file to write" : NULL;
}

static const char *take_with_runtime(Parser *parser, const Option *option, const char *value)
{
    (void)option, (void)value;
    parser->options->with_runtime = true;
    return NULL;
}

static const char *take_depfile(Parser *parser, const Option *option, const char *value)
{
    (void)option;
    parser->options->with_depfile = true;
    parser->options->depfile = value;
    return NULL;
}

static void pass_to_runner(Parser *parser, const Option *option, const char *value)
{
    PUSH(parser->arena, parser->options->runner_arguments, option->name);
    PUSH(parser->arena, parser->options->runner_arguments, value);
}

static const char *take_input(Parser *parser, const Option *option, const char *value)
{
    if (string_equals(value, "-")) {
        if (parser->reads_standard_input)
            return "a file, since standard input can be read only once";
        parser->reads_standard_input = true;
    }
    pass_to_runner(parser, option, value);
    return NULL;
}

static const char *take_script(Parser *parser, const Option *option, const char *value)
{
    parser->options->debug_info = parser->options->debug_info || script_may_ask_why(value);
    return take_input(parser, option, value);
}

static const char *take_switch(Parser *parser, const Option *option, const char *value)
{
    (void)value;
    pass_to_runner(parser, option, "on");
    return NULL;
}

static const char *take_monitor(Parser *parser, const Option *option, const char *value)
{
    parser->options->debug_info = true;
    return take_switch(parser, option, value);
}

/* Passes on a number above 0, which may end in one of `suffixes`: each is 1024 times the last. */
static const char *take_number(Parser *parser, const Option *option, const char *value,
                               const char *suffixes)
{
    char *end = NULL;
    errno = 0;
    uintmax_t number = strtoumax(value, &end, 10);
    const char *suffix = *end ? strchr(suffixes, toupper((unsigned char)*end)) : NULL;
    unsigned shift = suffix ? 10 * (unsigned)(suffix - suffixes + 1) : 0;
    if (!isdigit((unsigned char)*value) || errno != 0 || end[suffix ? 1 : 0] != '\0' ||
        number == 0 || number > (SIZE_MAX / 2) >> shift)
        return option->operand_text;
    pass_to_runner(parser, option, arena_printf(parser->arena, "%ju", number << shift));
    return NULL;
}

static const char *take_count(Parser *parser, const Option *option, const char *value)
{
    return take_number(parser, option, value, "");
}

static const char *take_size(Parser *parser, const Option *option, const char *value)
{
    return take_number(parser, option, value, "KMG");
}

static const char *take_audit(Parser *parser, const Option *option, const char *value)
{
    pass_to_runner(parser, option, value);
    bool is_known = string_equals(value, "leaks") || string_equals(value, "allocations") ||
                    string_equals(value, "exhaustive") || string_equals(value, "rollbacks") ||
                    string_equals(value, "questions");
    parser->options->debug_info = parser->options->debug_info || string_equals(value, "questions");
    return is_known ? NULL : option->operand_text;
}

static const Option known_options[] = {
    {"-I", OPERAND_REPEATED, "a folder", NULL, take_include_folder},
    {"--name", OPERAND_ONCE, "a name", NULL, take_name},
    {"--export", OPERAND_REPEATED, "a method, as Type.method", NULL, take_export},
    {"--optimize", OPERAND_ONCE, "'speed' or 'size'", NULL, take_optimize},
    {"--files", OPERAND_ONCE, "a number from 1 to 9999", NULL, take_file_count},
    {"--line-directives", OPERAND_NONE, NULL, NULL, take_line_directives},
    {"--debug-info", OPERAND_NONE, NULL, NULL, take_debug_info},
    {"--no-warn", OPERAND_REPEATED, "the names of warnings", NULL, take_warnings},
    {"--warn", OPERAND_REPEATED, "the names of warnings", NULL, take_warnings},
    {"--werror", OPERAND_NONE, NULL, NULL, take_werror},
    {"--diagnostics", OPERAND_ONCE, "'text' or 'json'", NULL, take_diagnostics},
    {"-o", OPERAND_ONCE, "a folder", "compile", take_output_folder},
    {"-o", OPERAND_ONCE, "a file", "graph", take_output_file},
    {"-o", OPERAND_ONCE, "a file", "report", take_output_file},
    {"--with-runtime", OPERAND_NONE, NULL, "compile", take_with_runtime},
    {"--depfile", OPERAND_OPTIONAL, "a file", "compile", take_depfile},
    {"--facts", OPERAND_ONCE, "a file, or - for standard input", "run", take_input},
    {"--script", OPERAND_ONCE, "a file, or - for standard input", "run", take_script},
    {"--max-firings", OPERAND_ONCE, "a whole number above 0", "run", take_count},
    {"--memory", OPERAND_ONCE, "a size in bytes, such as 8192, 64K or 2M", "run", take_size},
    {"--trace", OPERAND_NONE, NULL, "run", take_monitor},
    {"--profile", OPERAND_NONE, NULL, "run", take_monitor},
    {"--reverse-ties", OPERAND_NONE, NULL, "run", take_switch},
    {"--audit", OPERAND_ONCE, "'leaks', 'allocations', 'exhaustive', 'rollbacks' or 'questions'",
     "run", take_audit},
};

static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0';
}

/* Also finds a value that is joined to the option, as in -Ifolder and --name=rules. Of
 * several with one name it gives the command's own, or else the first. */
static const Option *find_option(const char *argument, const char *command, const char **value)
{
    const Option *found = NULL;
    for (size_t i = 0; i < COUNT_OF(known_options); i++) {
        const Option *option = &known_options[i];
        if (!string_starts_with(argument, option->name))
            continue;
        const char *rest = argument + strlen(option->name);
        bool is_short = option->name[1] != '-';
        if (*rest == '\0' || *rest == '=' || is_short) {
            *value = *rest == '\0' ? NULL : rest + (*rest == '=');
            if (!found || string_equals(option->only_for, command))
                found = option;
        }
    }
    return found;
}

static const char *unknown_option(Arena *arena, const char *argument)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(known_options); i++)
        PUSH(arena, names, known_options[i].name);
    const char *name = arena_strndup(arena, argument, strcspn(argument, "="));
    return arena_printf(arena, "unknown option '%s'%s", name, did_you_mean(arena, name, names));
}

/* The next argument, if it can be the option's value. */
static const char *separate_value(Parser *parser, const Option *option)
{
    if (option->operand == OPERAND_NONE || parser->next == parser->arguments.count)
        return NULL;
    const char *value = parser->arguments.at[parser->next];
    bool may_be_source = has_source_extension(value) || is_folder(value);
    if (is_option(value) || (option->operand == OPERAND_OPTIONAL && may_be_source))
        return NULL;
    parser->next++;
    return value;
}

static const char *parse_option(Parser *parser, const char *argument, bool seen[])
{
    Arena *arena = parser->arena;
    const char *value = NULL;
    const char *command = command_names[parser->options->command];
    const Option *option = find_option(argument, command, &value);
    if (!option)
        return unknown_option(arena, argument);

    if (option->only_for && !string_equals(option->only_for, command))
        return arena_printf(arena, "'%s' is an option of '%s', not of '%s'", option->name,
                            option->only_for, command);
    if (option->operand == OPERAND_ONCE && seen[option - known_options])
        return arena_printf(arena, "'%s' is given twice", option->name);
    seen[option - known_options] = true;

    if (value && option->operand == OPERAND_NONE)
        return arena_printf(arena, "'%s' takes no value", option->name);
    if (!value)
        value = separate_value(parser, option);
    if (value ? *value == '\0' : option->operand >= OPERAND_ONCE)
        return arena_printf(arena, "'%s' needs %s", option->name, option->operand_text);

    const char *wanted = option->take(parser, option, value);
    return wanted ? arena_printf(arena, "'%s' needs %s, not '%s'", option->name, wanted, value)
                  : NULL;
}

static const char *parse_command(Arena *arena, const char *word, Command *command)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(command_names); i++) {
        if (string_equals(word, command_names[i])) {
            *command = (Command)i;
            return NULL;
        }
        PUSH(arena, names, command_names[i]);
    }
    const char *hint = did_you_mean(arena, word, names);
    return arena_printf(arena, "unknown command '%s'%s", word,
                        *hint ? hint
                              : "; start with compile, check, run, explain, graph or report");
}

static bool asks_about_drl2c(Strings arguments, Command *command)
{
    for (size_t i = 0; i < arguments.count && !string_equals(arguments.at[i], "--"); i++) {
        const char *word = arguments.at[i];
        bool wants_help = string_equals(word, "--help") || string_equals(word, "-h") ||
                          (i == 0 && string_equals(word, "help"));
        if (wants_help || string_equals(word, "--version")) {
            *command = wants_help ? COMMAND_HELP : COMMAND_VERSION;
            return true;
        }
    }
    return false;
}

static const char *parse_source(Parser *parser, const char *path)
{
    bool is_other_file = !has_source_extension(path) && is_file(path);
    if (is_other_file || string_equals(path, "-"))
        return arena_printf(
            parser->arena, "'%s' is not a .drl file, a .java file or a folder%s", path,
            parser->options->command == COMMAND_RUN ? "; give data with --facts or --script" : "");
    PUSH(parser->arena, parser->options->sources, path);
    return NULL;
}

static bool has_runner_option(Strings pairs, const char *name)
{
    for (size_t i = 0; i < pairs.count; i += 2) {
        if (string_equals(pairs.at[i], name))
            return true;
    }
    return false;
}

static const char *check_audit(Strings pairs)
{
    if (has_runner_option(pairs, "--audit") &&
        (has_runner_option(pairs, "--trace") || has_runner_option(pairs, "--profile")))
        return "'--audit' runs the script many times, so it takes neither --trace nor --profile";
    bool is_usable = has_runner_option(pairs, "--script") && !has_runner_option(pairs, "--facts") &&
                     !has_runner_option(pairs, "--memory");
    return is_usable || !has_runner_option(pairs, "--audit")
               ? NULL
               : "'--audit' needs --script, and takes neither --facts nor --memory";
}

const char *parse_options(Arena *arena, Strings arguments, Options *options)
{
    *options =
        (Options){.arguments = arguments, .output_folder = ".", .warnings = DEFAULT_WARNINGS};
    if (arguments.count == 0)
        return "no command; give compile, check, run, explain, graph or report";
    if (asks_about_drl2c(arguments, &options->command))
        return NULL;

    Parser parser = {.arena = arena, .arguments = arguments, .next = 1, .options = options};
    bool seen[COUNT_OF(known_options)] = {false};
    bool only_sources_follow = false;
    const char *problem = parse_command(arena, arguments.at[0], &options->command);
    while (!problem && parser.next < arguments.count) {
        const char *argument = arguments.at[parser.next++];
        if (only_sources_follow || !is_option(argument))
            problem = parse_source(&parser, argument);
        else if (string_equals(argument, "--"))
            only_sources_follow = true;
        else
            problem = parse_option(&parser, argument, seen);
    }
    bool is_quiet = options->command == COMMAND_RUN || options->command == COMMAND_EXPLAIN;
    if (is_quiet && !options->warnings_are_errors)
        options->warnings &= ~ADVICE | parser.asked_for;
    if (!problem && options->sources.count == 0)
        return arena_printf(arena, "'%s' needs sources: .drl and .java files, or folders of them",
                            arguments.at[0]);
    return problem ? problem : check_audit(options->runner_arguments);
}
