/* Prints the files. */
#include "emit/files/nodes.h"

#include "emit/print/printer.h"

#include <string.h>

enum {
    INTERFACE_VERSION = 1 /* of the runtime that the output is written for */
};

static const char *const section_titles[SECTION_COUNT] = {
    [HEADER_ENUMS] = "Enums",
    [HEADER_STRUCTS] = "Types",
    [HEADER_DESCRIPTORS] = "Descriptors, for drl_facts_of()",
    [HEADER_OBJECTS] = "Objects",
    [HEADER_GLOBALS] = "Globals",
    [HEADER_HOST] = "Functions that the host defines",
    [HEADER_QUERIES] = "Queries",
    [HEADER_INPUTS] = "Inputs and terminals",
    [SOURCE_TYPES] = "Types",
    [SOURCE_STRINGS] = "Strings",
    [SOURCE_CLASSES] = "Classes",
    [SOURCE_METHODS] = "Methods and functions",
    [SOURCE_RULES] = "Rules",
    [SOURCE_QUERIES] = "Queries",
    [SOURCE_NETWORK] = "The network",
    [SOURCE_DEBUG] = "Debug info",
    [SOURCE_SCHEMA] = "The names in snapshots",
};

static const char *const section_notes[SECTION_COUNT] = {
    [HEADER_STRUCTS] = "Read the members directly, and write them only through the setters.",
    [HEADER_OBJECTS] =
        "_new     gives an object that is yours to drl_release(), or NULL on failure.\n"
        "         _new_default leaves each field at its initial value.\n"
        "_insert  makes the object that _new would, inserts it as a fact and releases it.\n"
        "_cast    gives the object as that type, or null if it is NULL or of another.\n"
        "_get_    gives a field, which is borrowed; zero if the object is NULL or of another "
        "type.\n"
        "_set_    is a modify of that one field; nothing happens if it has the value already.\n"
        "Strings are copied on the way in. After a failure, drl_last_error() says why.",
    [HEADER_GLOBALS] = "Setting a global wakes no rule. What a getter gives is borrowed.",
    [HEADER_HOST] = "These may read the engine; a call that would change it gives DRL_BUSY. Their "
                    "arguments are borrowed, and a string that they return is copied.",
    [SOURCE_STRINGS] = "A literal is an object: its name, its text and its hashCode().",
    [SOURCE_CLASSES] =
        "What the runtime knows of each class. The fields listed include all that hold "
        "counted references, and fact_kind is a row of kinds[], from 1.",
    [SOURCE_RULES] =
        "The runtime calls these, through the tables of the network.\n"
        "_on_X          joins a new or changed X with the rule's other facts.\n"
        "_test          is one constraint. If it faults in a join, _recheck reports that later.\n"
        "_blocked_by_X  says whether an X under `not` fits a match; _hash finds such matches.\n"
        "_source        gives what a `from` takes its elements from.\n"
        "_logical_key   foretells the hash of the fact that a match will insert logically.\n"
        "_fire          takes the bindings from a match, and runs the consequence, _then.\n"
        "\n"
        "A number in drl_find(), drl_scan() or drl_at() is a position in the rule's stage, from 0. "
        "A `from`, an accumulate or a query call ends a stage, and its value is at position 0 of "
        "the next; drl_before() and drl_earlier() reach back by stages.\n"
        "\n"
        "What would throw in Java leaves a fault in the engine, so a test follows each such step; "
        "after the last, drl_locate_fault() only notes the line. An insert keeps the fault of a "
        "failed _new. Locals need no release. A change is announced before it is made, as that may "
        "fail.",
    [SOURCE_NETWORK] = "A new or changed fact goes through the sorters of its kind, into sets. "
                       "Each stage of a rule "
                       "or query (a unit) joins the sets at its positions, checks its guards "
                       "(`not` and `exists`), "
                       "and hands its matches to its outlet.",
    [SOURCE_SCHEMA] = "Only drl_save() and drl_load() read these. A rule is known by a fingerprint "
                      "of its name and "
                      "conditions; set_types and saved_stages go row by row with sets and stages.",
};

static void print_line(Printer *p, const char *text)
{
    put(p, text);
    new_line(p, 0);
}

static void blank_line(Printer *p)
{
    if (p->text.length < 2 || p->text.bytes[p->text.length - 2] != '\n')
        new_line(p, 0);
}

static void print_title(Printer *p, const char *title)
{
    blank_line(p);
    put(p, "/* ---- ");
    put(p, title);
    put(p, " ");
    while (p->column + strlen(" */") < LINE_WIDTH)
        put(p, "-");
    print_line(p, " */");
    blank_line(p);
}

static void print_early_declarations(const Contents *contents, Printer *p, FileKind file,
                                     bool of_types)
{
    bool is_titled = of_types;
    blank_line(p);
    for (size_t i = 0; i < contents->declared_early[file].count; i++) {
        const Item *item = &contents->declared_early[file].at[i]->item;
        if (is_type_item(item) != of_types)
            continue;
        if (!is_titled)
            print_title(p, contents->is_split ? "Defined elsewhere" : "Defined further down");
        is_titled = true;
        print_declaration(p, item);
        write_finished_lines(p);
    }
    blank_line(p);
}

static bool is_one_of_a_run(const Item *item)
{
    if (item->kind == ITEM_FUNCTION)
        return is_header_section(item->section);
    return item->kind == ITEM_MACRO_CALL || item->kind == ITEM_PROTOTYPE ||
           (item->kind == ITEM_VARIABLE && (item->value == NULL || item->value->kind != C_BRACES));
}

static void print_section(const Contents *contents, Printer *p, Section section)
{
    Nodes nodes = contents->placed[section];
    if (nodes.count > 0 && section_titles[section] != NULL)
        print_title(p, section_titles[section]);
    if (nodes.count > 0 && section_notes[section] != NULL) {
        print_comment(p, section_notes[section]);
        new_line(p, 0);
    }
    for (size_t i = 0; i < nodes.count; i++) {
        const Item *item = &nodes.at[i]->item;
        if (i == 0 || item->comment != NULL || !is_one_of_a_run(item) ||
            !is_one_of_a_run(&nodes.at[i - 1]->item))
            blank_line(p);
        if (is_header_section(section) && !is_type_item(item))
            print_declaration(p, item);
        else
            print_definition(p, item, nodes.at[i]->is_declared_early);
    }
}

static void print_includes(const Unit *unit, Printer *p, FileKind file)
{
    blank_line(p);
    for (size_t i = 0; i < unit->includes[file].count; i++) {
        put(p, "#include ");
        print_line(p, unit->includes[file].at[i]);
    }
    blank_line(p);
}

static void print_for_cplusplus(Printer *p, const char *line)
{
    blank_line(p);
    print_line(p, "#ifdef __cplusplus");
    print_line(p, line);
    print_line(p, "#endif");
    blank_line(p);
}

static void print_header(const Unit *unit, Printer *p)
{
    const char *guard = arena_printf(unit->arena, "DRL_RULE_SET_%s_H", unit->options->name);
    print_line(p, arena_printf(unit->arena, "#ifndef %s", guard));
    print_line(p, arena_printf(unit->arena, "#define %s", guard));
    print_includes(unit, p, HEADER_FILE);
    print_line(p, arena_printf(unit->arena, "#if DRL_INTERFACE_VERSION != %d", INTERFACE_VERSION));
    print_line(p, "#error \"This file and drl2c.h come from different versions of drl2c; generate "
                  "it again.\"");
    print_line(p, "#endif");
    print_for_cplusplus(p, "extern \"C\" {");
    print_early_declarations(&unit->whole, p, HEADER_FILE, true);
    for (Section section = 0; is_header_section(section); section++)
        print_section(&unit->whole, p, section);
    print_for_cplusplus(p, "}");
    print_line(p, "#endif");
}

static void print_public_definitions(const Unit *unit, Printer *p)
{
    print_title(p, arena_printf(unit->arena, "What %s.h declares", unit->options->name));
    for (Section section = 0; is_header_section(section); section++) {
        for (size_t i = 0; i < unit->whole.placed[section].count; i++) {
            const Item *item = &unit->whole.placed[section].at[i]->item;
            if (item->kind == ITEM_FUNCTION || item->value != NULL) {
                blank_line(p);
                print_definition(p, item, true);
            }
        }
    }
}

static void print_source(const Unit *unit, Printer *p, const Contents *contents, bool is_first)
{
    print_line(p, "#define DRL_INTERNAL");
    print_line(p, arena_printf(unit->arena, "#include \"%s.h\"", unit->options->name));
    print_includes(unit, p, SOURCE_FILE);
    print_early_declarations(contents, p, SOURCE_FILE, true);
    print_section(contents, p, SOURCE_TYPES);
    print_early_declarations(contents, p, SOURCE_FILE, false);
    for (Section section = SOURCE_TYPES + 1; file_of(section) == SOURCE_FILE; section++)
        print_section(contents, p, section);
    if (is_first)
        print_public_definitions(unit, p);
}

static void print_script(const Unit *unit, Printer *p)
{
    print_line(p, arena_printf(unit->arena, "#include \"%s.c\"", unit->options->name));
    print_includes(unit, p, SCRIPT_FILE);
    print_early_declarations(&unit->whole, p, SCRIPT_FILE, true);
    print_early_declarations(&unit->whole, p, SCRIPT_FILE, false);
    print_section(&unit->whole, p, SCRIPT_BODY);
}

/* A file that is yet to be printed. */
typedef struct Draft {
    const Unit *unit;
    FileKind kind;
    const char *name, *comment;
    const Share *share; /* of a split rule set's source; otherwise NULL */
    bool is_part;
} Draft;

static Printer print_draft(Arena *arena, const Draft *draft, FILE *out)
{
    const Unit *unit = draft->unit;
    Printer printer = {.text = {.arena = arena},
                       .out = out,
                       .file_name = draft->name,
                       .line_directives = unit->options->line_directives};
    print_comment(&printer, draft->comment);
    new_line(&printer, 0);
    if (draft->kind == HEADER_FILE) {
        print_header(unit, &printer);
    } else if (draft->kind == SCRIPT_FILE) {
        print_script(unit, &printer);
    } else {
        Contents contents = draft->share ? contents_of_share(arena, draft->share) : unit->whole;
        print_source(unit, &printer, &contents, !draft->is_part);
    }
    return printer;
}

static void write_draft(const void *draft, FILE *out)
{
    Arena *arena = arena_new();
    Printer printer = print_draft(arena, draft, out);
    (void)fwrite(printer.text.bytes, 1, printer.text.length, out);
    arena_free(arena);
}

static OutputFile file_of_draft(Draft draft, const char *suffix, const char *purpose,
                                const char *origin)
{
    Arena *arena = draft.unit->arena;
    const EmitOptions *options = draft.unit->options;
    draft.name = arena_printf(arena, "%s%s", options->name, suffix);
    draft.comment =
        arena_printf(arena, "%s the rule set \"%s\". Generated by drl2c from %s. Do not edit.",
                     purpose, options->name, origin);
    if (options->defers_text)
        return (OutputFile){draft.name, .write = write_draft,
                            .draft = arena_copy(arena, &draft, sizeof draft)};
    Printer printer = print_draft(arena, &draft, NULL);
    return (OutputFile){draft.name, text_string(&printer.text), printer.text.length,
                        .definitions = printer.definitions};
}

OutputFiles unit_print(Unit *unit, const char *origin)
{
    Arena *arena = unit->arena;
    order_unit(unit);
    Shares shares = split_unit(unit);
    OutputFiles files = {0};
    PUSH(arena, files,
         file_of_draft((Draft){unit, .kind = HEADER_FILE}, ".h", "The interface of", origin));
    PUSH(
        arena, files,
        file_of_draft((Draft){unit, SOURCE_FILE, .share = shares.at}, ".c", "The code of", origin));
    for (size_t i = 1; i < shares.count; i++) {
        Draft part = {unit, SOURCE_FILE, .share = &shares.at[i], .is_part = true};
        PUSH(arena, files,
             file_of_draft(part, arena_printf(arena, "_part%zu.c", i), PART_PURPOSE, origin));
    }
    if (unit->options->for_script)
        PUSH(arena, files,
             file_of_draft((Draft){unit, .kind = SCRIPT_FILE}, "_script.c", "What scripts need of",
                           origin));
    return files;
}
