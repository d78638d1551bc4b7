/* Collects file-level items, of which the rest of this folder makes files. */
#include "emit/files/nodes.h"

#include "base/text.h"

Unit *unit_new(Arena *arena, const EmitOptions *options)
{
    Unit *unit = NEW(arena, Unit);
    unit->arena = arena;
    unit->options = options;
    return unit;
}

FileKind file_of(Section section)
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
    Nodes *dropped = &unit->dropped;
    Node *node = dropped->count > 0 ? dropped->at[--dropped->count] : NEW(unit->arena, Node);
    *node = (Node){.item = {.kind = kind, .section = section, .name = name}};
    if (section == SOURCE_RULES || section == SOURCE_QUERIES || section == SOURCE_NETWORK)
        node->item.owner = unit->owner;
    /* A script has no host to call these, so the C compiler need only check them. */
    node->item.is_inline = unit->options->for_script && unit->options->file_count == 1 &&
                           kind == ITEM_FUNCTION && is_header_section(section);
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
