/* Collects file-level items, drops those that nothing uses, orders the rest and prints the files.
 */
#include "emit/unit.h"

#include "base/map.h"
#include "emit/names.h"
#include "emit/print/printer.h"

#include <stdlib.h>
#include <string.h>

enum {
    INTERFACE_VERSION = 1 /* of the runtime that the output is written for */
};

typedef enum FileKind {
    HEADER_FILE,
    SOURCE_FILE,
    SCRIPT_FILE,
    FILE_COUNT,
} FileKind;

typedef struct Node Node;
typedef VEC(Node *) Nodes;

struct Node {
    Item item;
    Nodes uses;
    const Node *last_user;
    bool is_needed, is_visited, is_placed, is_declared_early;
};

struct Unit {
    Arena *arena;
    const EmitOptions *options;
    Nodes sections[SECTION_COUNT];
    Strings includes[FILE_COUNT];
    Span owner;
    Map by_name;
    Node *scanning;
    Nodes to_scan;
    Nodes placed[SECTION_COUNT]; /* in the order of printing */
    Nodes declared_early[FILE_COUNT];
};

static const char *const section_titles[SECTION_COUNT] = {
    [HEADER_ENUMS] = "Enums",
    [HEADER_STRUCTS] = "Types",
    [HEADER_DESCRIPTORS] = "Descriptors, for drl_list_facts()",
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
        "_insert  makes the same object, inserts it as a fact and releases it.\n"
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
        "_on_X    joins a new or changed X with the rule's other facts.\n"
        "_test    is one constraint. If it faults in a join, _recheck reports that later.\n"
        "_fire    takes the bindings from a match, and runs the consequence, _then.\n"
        "What would throw in Java leaves a fault in the engine, so a test follows each such step.\n"
        "Locals need no release. A change is announced before it is made, as that may fail.",
};

Unit *unit_new(Arena *arena, const EmitOptions *options)
{
    Unit *unit = NEW(arena, Unit);
    unit->arena = arena;
    unit->options = options;
    return unit;
}

bool is_header_section(Section section)
{
    return section < SOURCE_TYPES;
}

bool is_type_item(const Item *item)
{
    return item->kind == ITEM_STRUCT || item->kind == ITEM_OPAQUE || item->kind == ITEM_ENUM ||
           item->kind == ITEM_TYPEDEF;
}

static FileKind file_of(Section section)
{
    if (is_header_section(section))
        return HEADER_FILE;
    return section == SCRIPT_BODY ? SCRIPT_FILE : SOURCE_FILE;
}

void unit_set_owner(Unit *unit, Span owner)
{
    unit->owner = owner;
}

Item *unit_add(Unit *unit, ItemKind kind, Section section, const char *name)
{
    Node *node = NEW(unit->arena, Node);
    node->item = (Item){.kind = kind, .section = section, .name = name};
    if (section == SOURCE_RULES || section == SOURCE_QUERIES || section == SOURCE_NETWORK)
        node->item.owner = unit->owner;
    /* A script has no host to call these, so the C compiler need only check them. */
    node->item.is_inline =
        unit->options->for_script && kind == ITEM_FUNCTION && is_header_section(section);
    PUSH(unit->arena, unit->sections[section], node);
    return &node->item;
}

Item *unit_add_variable(Unit *unit, Section section, const char *type, const char *name,
                        CExpr *value)
{
    Item *item = unit_add(unit, ITEM_VARIABLE, section, name);
    item->type = type;
    item->value = value;
    return item;
}

Item *unit_add_table(Unit *unit, Section section, const char *row_type, const char *name,
                     CExprs rows)
{
    const char *type = string_ends_with(row_type, "*")
                           ? arena_printf(unit->arena, "%sconst @[%zu]", row_type, rows.count)
                           : arena_printf(unit->arena, "const %s @[%zu]", row_type, rows.count);
    return unit_add_variable(unit, section, type, name, c_braces(unit->arena, rows));
}

Item *unit_add_struct(Unit *unit, Section section, const char *name, CMembers members)
{
    Item *item = unit_add(unit, ITEM_STRUCT, section, name);
    item->members = members;
    return item;
}

Item *unit_add_enum(Unit *unit, Section section, const char *name, CMembers constants)
{
    Item *item = unit_add(unit, ITEM_ENUM, section, name);
    item->members = constants;
    return item;
}

Item *unit_add_typedef(Unit *unit, Section section, const char *type, const char *name)
{
    Item *item = unit_add(unit, ITEM_TYPEDEF, section, name);
    item->type = type;
    return item;
}

void unit_include(Unit *unit, Section section, const char *header)
{
    Strings *includes = &unit->includes[file_of(section)];
    for (size_t i = 0; i < includes->count; i++) {
        if (string_equals(includes->at[i], header))
            return;
    }
    PUSH(unit->arena, *includes, header);
}

/* What is needed */

static void define_name(Unit *unit, const char *name, Node *node)
{
    if (name != NULL && map_get(&unit->by_name, name) == NULL)
        map_put(unit->arena, &unit->by_name, name, node);
}

static void need(Unit *unit, Node *node)
{
    if (!node->is_needed) {
        node->is_needed = true;
        PUSH(unit->arena, unit->to_scan, node);
    }
}

static void note_use(void *context, const char *name)
{
    Unit *unit = context;
    Node *used = map_get(&unit->by_name, name);
    if (used == NULL || used->last_user == unit->scanning)
        return;
    used->last_user = unit->scanning;
    PUSH(unit->arena, unit->scanning->uses, used);
    need(unit, used);
}

static void scan(Unit *unit, Node *node)
{
    const NameVisitor visitor = {unit->arena, note_use, unit};
    unit->scanning = node;
    c_visit_text(&visitor, node->item.type);
    for (size_t i = 0; i < node->item.members.count; i++) {
        c_visit_text(&visitor, node->item.members.at[i].type);
        c_visit_expr(&visitor, node->item.members.at[i].value);
    }
    c_visit_expr(&visitor, node->item.value);
    c_visit_statements(&visitor, node->item.body);
}

static void find_needed(Unit *unit)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (size_t i = 0; i < unit->sections[section].count; i++) {
            Node *node = unit->sections[section].at[i];
            define_name(unit, node->item.name, node);
            for (size_t j = 0; node->item.kind == ITEM_ENUM && j < node->item.members.count; j++)
                define_name(unit, node->item.members.at[j].name, node);
            if (file_of(section) != SOURCE_FILE || node->item.is_extern)
                need(unit, node);
        }
    }
    for (size_t i = 0; i < unit->to_scan.count; i++)
        scan(unit, unit->to_scan.at[i]);
}

/* The order */

static bool holds_by_value(const Item *holder, const char *type)
{
    for (size_t i = 0; i < holder->members.count; i++) {
        const char *member = holder->members.at[i].type;
        if (member != NULL && strchr(member, '*') == NULL && strstr(member, type) != NULL)
            return true;
    }
    return false;
}

/* Whether a forward declaration of `used` would not do. */
static bool needs_definition(const Item *user, const Item *used)
{
    if (used->kind == ITEM_STRUCT)
        return is_type_item(user) ? holds_by_value(user, used->name) : true;
    return used->kind != ITEM_FUNCTION && used->kind != ITEM_VARIABLE;
}

static void place(Unit *unit, Node *node, Section section)
{
    const Item *item = &node->item;
    node->is_visited = true;
    for (size_t i = 0; i < node->uses.count; i++) {
        Node *used = node->uses.at[i];
        bool is_public_code = is_header_section(item->section) && !is_type_item(&used->item);
        if (used->is_placed || is_public_code ||
            file_of(used->item.section) != file_of(item->section))
            continue;
        bool is_neighbour = used->item.section == section && !is_type_item(item);
        bool is_own_name = used == node && item->kind != ITEM_STRUCT;
        if (!used->is_visited && (is_neighbour || needs_definition(item, &used->item))) {
            place(unit, used, section);
        } else if (!used->is_declared_early && !is_own_name) {
            used->is_declared_early = true;
            PUSH(unit->arena, unit->declared_early[file_of(section)], used);
        }
    }
    node->is_placed = true;
    PUSH(unit->arena, unit->placed[section], node);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp((*(Node *const *)left)->item.name, (*(Node *const *)right)->item.name);
}

/* These were added in the order of first use, which editing a rule would change. */
static void sort_by_name(Nodes nodes)
{
    if (nodes.count > 1)
        qsort((void *)nodes.at, nodes.count, sizeof *nodes.at, compare_names);
}

static void place_all(Unit *unit)
{
    sort_by_name(unit->sections[SOURCE_STRINGS]);
    sort_by_name(unit->sections[SOURCE_METHODS]);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (size_t i = 0; i < unit->sections[section].count; i++) {
            Node *node = unit->sections[section].at[i];
            if (node->is_needed && !node->is_visited)
                place(unit, node, section);
        }
    }
}

/* Printing */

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

static void print_early_declarations(const Unit *unit, Printer *p, FileKind file, bool of_types)
{
    bool is_titled = of_types;
    blank_line(p);
    for (size_t i = 0; i < unit->declared_early[file].count; i++) {
        const Item *item = &unit->declared_early[file].at[i]->item;
        if (is_type_item(item) != of_types)
            continue;
        if (!is_titled)
            print_title(p, "Defined further down");
        is_titled = true;
        print_declaration(p, item);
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

static void print_section(const Unit *unit, Printer *p, Section section)
{
    Nodes nodes = unit->placed[section];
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

static Printer begin_file(const Unit *unit, const char *suffix, const char *comment)
{
    Printer p = {
        .text = {.arena = unit->arena},
        .file_name = arena_printf(unit->arena, "%s%s", unit->options->name, suffix),
        .line_directives = unit->options->line_directives,
    };
    print_comment(&p, comment);
    new_line(&p, 0);
    return p;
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

static OutputFile end_file(const Printer *p)
{
    return (OutputFile){p->file_name, text_string(&p->text), p->text.length, p->definitions};
}

static void print_for_cplusplus(Printer *p, const char *line)
{
    blank_line(p);
    print_line(p, "#ifdef __cplusplus");
    print_line(p, line);
    print_line(p, "#endif");
    blank_line(p);
}

static OutputFile print_header(const Unit *unit, const char *comment)
{
    Printer p = begin_file(unit, ".h", comment);
    const char *guard = arena_printf(unit->arena, "DRL_RULE_SET_%s_H", unit->options->name);
    print_line(&p, arena_printf(unit->arena, "#ifndef %s", guard));
    print_line(&p, arena_printf(unit->arena, "#define %s", guard));
    print_includes(unit, &p, HEADER_FILE);
    print_line(&p, arena_printf(unit->arena, "#if DRL_INTERFACE_VERSION != %d", INTERFACE_VERSION));
    print_line(&p, "#error \"This file and drl2c.h come from different versions of drl2c; generate "
                   "it again.\"");
    print_line(&p, "#endif");
    print_for_cplusplus(&p, "extern \"C\" {");
    print_early_declarations(unit, &p, HEADER_FILE, true);
    for (Section section = 0; is_header_section(section); section++)
        print_section(unit, &p, section);
    print_for_cplusplus(&p, "}");
    print_line(&p, "#endif");
    return end_file(&p);
}

static void print_public_definitions(const Unit *unit, Printer *p)
{
    print_title(p, arena_printf(unit->arena, "What %s.h declares", unit->options->name));
    for (Section section = 0; is_header_section(section); section++) {
        for (size_t i = 0; i < unit->placed[section].count; i++) {
            const Item *item = &unit->placed[section].at[i]->item;
            if (item->kind == ITEM_FUNCTION || item->value != NULL) {
                blank_line(p);
                print_definition(p, item, true);
            }
        }
    }
}

static OutputFile print_source(const Unit *unit, const char *comment)
{
    Printer p = begin_file(unit, ".c", comment);
    print_line(&p, "#define DRL_INTERNAL");
    print_line(&p, arena_printf(unit->arena, "#include \"%s.h\"", unit->options->name));
    print_includes(unit, &p, SOURCE_FILE);
    print_early_declarations(unit, &p, SOURCE_FILE, true);
    print_section(unit, &p, SOURCE_TYPES);
    print_early_declarations(unit, &p, SOURCE_FILE, false);
    for (Section section = SOURCE_TYPES + 1; file_of(section) == SOURCE_FILE; section++)
        print_section(unit, &p, section);
    print_public_definitions(unit, &p);
    return end_file(&p);
}

static OutputFile print_script(const Unit *unit, const char *comment)
{
    Printer p = begin_file(unit, "_script.c", comment);
    print_line(&p, arena_printf(unit->arena, "#include \"%s.c\"", unit->options->name));
    print_includes(unit, &p, SCRIPT_FILE);
    print_early_declarations(unit, &p, SCRIPT_FILE, true);
    print_early_declarations(unit, &p, SCRIPT_FILE, false);
    print_section(unit, &p, SCRIPT_BODY);
    return end_file(&p);
}

static const char *opening_comment(const Unit *unit, const char *purpose, const char *origin)
{
    return arena_printf(unit->arena,
                        "%s the rule set \"%s\". Generated by drl2c from %s. Do not edit.", purpose,
                        unit->options->name, origin);
}

OutputFiles unit_print(Unit *unit, const char *origin)
{
    find_needed(unit);
    place_all(unit);
    OutputFiles files = {0};
    PUSH(unit->arena, files, print_header(unit, opening_comment(unit, "The interface of", origin)));
    PUSH(unit->arena, files, print_source(unit, opening_comment(unit, "The code of", origin)));
    if (unit->options->for_script)
        PUSH(unit->arena, files,
             print_script(unit, opening_comment(unit, "What scripts need of", origin)));
    return files;
}
