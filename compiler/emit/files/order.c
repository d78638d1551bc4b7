/* Drops the items that nothing uses, and orders the rest. */
#include "emit/files/nodes.h"

#include <stdlib.h>
#include <string.h>

/* What is needed */

bool is_list_of_constants(const Item *item)
{
    return item->kind == ITEM_ENUM && item->name == NULL;
}

static void define_name(Unit *unit, const char *name, Named *named)
{
    if (name != NULL && map_get(&unit->by_name, name) == NULL)
        map_put(unit->arena, &unit->by_name, name, named);
}

static void define_names(Unit *unit, Node *node)
{
    const Item *item = &node->item;
    node->named.node = node;
    define_name(unit, item->name, &node->named);
    for (uint32_t i = 0, base = 0; item->kind == ITEM_ENUM && i < item->members.count; i++) {
        Named *named = &node->named;
        base = item->members.at[i].value != NULL ? i : base;
        if (is_list_of_constants(item))
            named =
                arena_copy(unit->arena, &(Named){node, .place = i, .base = base}, sizeof *named);
        define_name(unit, item->members.at[i].name, named);
    }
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
    Named *used = map_get(&unit->by_name, name);
    unit->scanning->weight++;
    if (used == NULL || used->last_user == unit->scanning)
        return;
    used->last_user = unit->scanning;
    PUSH(unit->arena, unit->found, used);
    need(unit, used->node);
}

void visit_signature(const NameVisitor *visitor, const Item *item)
{
    c_visit_text(visitor, item->type);
    for (size_t i = 0; i < item->members.count; i++) {
        c_visit_text(visitor, item->members.at[i].type);
        c_visit_expr(visitor, item->members.at[i].value);
    }
}

static void visit_item(const NameVisitor *visitor, const Item *item)
{
    visit_signature(visitor, item);
    c_visit_expr(visitor, item->value);
    c_visit_statements(visitor, item->body);
    visit_printed(visitor, item->printed);
    for (size_t i = 0; i < item->rows.count; i++)
        visit_printed(visitor, item->rows.at[i]);
}

static void scan(Unit *unit, Node *node)
{
    unit->scanning = node;
    unit->found.count = 0;
    Arena *scratch = arena_scratch(unit->arena);
    ArenaMark mark = arena_mark(scratch);
    visit_item(&(NameVisitor){scratch, note_use, unit}, &node->item);
    arena_rewind(scratch, mark);
    size_t count = unit->found.count;
    node->uses = (Uses){
        (Named **)arena_copy(unit->arena, (const void *)unit->found.at, count * sizeof(Named *)),
        count, count};
}

static void find_needed(Unit *unit)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (size_t i = 0; i < unit->sections[section].count; i++) {
            Node *node = unit->sections[section].at[i];
            define_names(unit, node);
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
        Node *used = node->uses.at[i]->node;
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
            PUSH(unit->arena, unit->whole.declared_early[file_of(section)], used);
        }
    }
    node->is_placed = true;
    PUSH(unit->arena, unit->whole.placed[section], node);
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

void order_unit(Unit *unit)
{
    find_needed(unit);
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
