/* Spreads the functions of a large rule set over several files, which compile side by side and in
 * bounded memory. Each file declares only what it uses: a header with everything would make the C
 * compiler's work quadratic. */
#include "emit/files/nodes.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    WEIGHT_OF_A_PART = 20000 /* a second or two of an optimizing compiler */
};

typedef struct Splitter {
    Unit *unit;
    Arena *arena;
    /* Of the file being filled */
    uint32_t file;
    Share share;
} Splitter;

/* Which file has each */

static bool is_copied(const Item *item)
{
    return is_type_item(item) || item->is_inline ||
           (item->kind == ITEM_MACRO_CALL && item->type == NULL);
}

/* Only its own file can count its rows. */
static bool is_open_table(const Item *item)
{
    return item->kind == ITEM_VARIABLE && item->section != SOURCE_STRINGS &&
           strstr(item->type, "[]") != NULL;
}

static bool may_move(const Node *node)
{
    const Item *item = &node->item;
    if (is_copied(item) || item->is_extern || is_open_table(item))
        return false;
    for (size_t i = 0; i < node->uses.count; i++) {
        if (is_open_table(&node->uses.at[i]->node->item))
            return false;
    }
    return item->kind == ITEM_FUNCTION || item->section == SOURCE_RULES ||
           item->section == SOURCE_QUERIES;
}

static Nodes private_nodes(Unit *unit)
{
    Nodes nodes = {0};
    for (Section section = SOURCE_TYPES; file_of(section) == SOURCE_FILE; section++) {
        for (size_t i = 0; i < unit->whole.placed[section].count; i++) {
            Node *node = unit->whole.placed[section].at[i];
            node->position = (uint32_t)nodes.count;
            PUSH(unit->arena, nodes, node);
        }
    }
    return nodes;
}

static bool are_of_one_rule(const Item *a, const Item *b)
{
    return a->owner.source != NULL && a->owner.source == b->owner.source &&
           a->owner.start == b->owner.start;
}

/* Gives the number of files. */
static size_t assign_files(Nodes nodes, size_t wanted)
{
    size_t total = 0;
    for (size_t i = 0; i < nodes.count; i++)
        total += may_move(nodes.at[i]) ? nodes.at[i]->weight : 0;
    if (wanted == 0 && total < 2 * (size_t)WEIGHT_OF_A_PART)
        return 1;

    size_t share = wanted == 0 ? WEIGHT_OF_A_PART : total / (wanted - 1) + 1, filled = 0;
    const Node *last = NULL;
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.at[i];
        if (!may_move(node))
            continue;
        node->file = last != NULL ? last->file : 1;
        if (last != NULL && filled >= share && !are_of_one_rule(&last->item, &node->item)) {
            node->file++;
            filled = 0;
        }
        filled += node->weight;
        last = node;
    }
    return wanted == 0 && last != NULL ? last->file + 1 : wanted;
}

/* What a file needs of the others */

static bool is_first_mention(const Splitter *s, Named *named)
{
    bool is_first = named->listed_in != s->file + 1;
    named->listed_in = s->file + 1;
    return is_first;
}

static void provide_name(void *context, const char *name);

static void provide(Splitter *s, Named *named)
{
    Node *used = named->node;
    if (file_of(used->item.section) != SOURCE_FILE || !is_first_mention(s, named))
        return;
    if (is_list_of_constants(&used->item)) {
        PUSH(s->arena, s->share.constants, named);
    } else if (is_copied(&used->item)) {
        PUSH(s->arena, s->share.nodes, used);
    } else if (used->file != s->file) {
        used->item.is_extern = true;
        PUSH(s->arena, s->share.declared, used);
        visit_signature(&(NameVisitor){s->arena, provide_name, s}, &used->item);
    }
}

static void provide_name(void *context, const char *name)
{
    Splitter *s = context;
    Named *named = map_get(&s->unit->by_name, name);
    if (named != NULL)
        provide(s, named);
}

static void provide_for(Splitter *s, const Node *user)
{
    for (size_t i = 0; i < user->uses.count; i++)
        provide(s, user->uses.at[i]);
}

static int compare_constants(const void *left, const void *right)
{
    const Named *a = *(Named *const *)left, *b = *(Named *const *)right;
    if (a->node != b->node)
        return a->node->position < b->node->position ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static int compare_positions(const void *left, const void *right)
{
    const Node *a = *(Node *const *)left, *b = *(Node *const *)right;
    return (a->position > b->position) - (a->position < b->position);
}

static void sort_by_position(Nodes nodes)
{
    if (nodes.count > 1)
        qsort((void *)nodes.at, nodes.count, sizeof *nodes.at, compare_positions);
}

/* `own` is what the file defines. NAME.c also holds the public definitions and the script's. */
static Share fill_file(Splitter *s, Nodes own)
{
    s->share = (Share){.nodes = own};
    for (Section section = 0; s->file == 0 && section < SECTION_COUNT; section++) {
        Nodes others = s->unit->whole.placed[section];
        for (size_t i = 0; file_of(section) != SOURCE_FILE && i < others.count; i++)
            provide_for(s, others.at[i]);
    }
    for (size_t i = 0; i < s->share.nodes.count; i++)
        provide_for(s, s->share.nodes.at[i]);
    Uses constants = s->share.constants;
    if (constants.count > 1)
        qsort((void *)constants.at, constants.count, sizeof *constants.at, compare_constants);
    sort_by_position(s->share.declared);
    return s->share;
}

Shares split_unit(Unit *unit)
{
    Arena *arena = unit->arena;
    Shares shares = {0};
    size_t wanted = unit->options->file_count;
    Nodes nodes = wanted != 1 ? private_nodes(unit) : (Nodes){0};
    size_t count = wanted != 1 ? assign_files(nodes, wanted) : 1;
    if (count == 1)
        return shares;

    Splitter splitter = {.unit = unit, .arena = arena};
    Nodes *own = NEW_ARRAY(arena, Nodes, count);
    for (size_t i = 0; i < nodes.count; i++) {
        if (!is_copied(&nodes.at[i]->item))
            PUSH(arena, own[nodes.at[i]->file], nodes.at[i]);
    }
    for (; splitter.file < count; splitter.file++)
        PUSH(arena, shares, fill_file(&splitter, own[splitter.file]));
    return shares;
}

/* What is printed of a share */

static CExpr *value_of(Arena *arena, const Named *constant)
{
    CExpr *base = constant->node->item.members.at[constant->base].value;
    int64_t steps = (int64_t)(constant->place - constant->base);
    if (base == NULL)
        return c_integer(arena, steps);
    if (c_is_operator(base, C_BINARY, "+") && base->right->is_known)
        return c_binary(arena, base->left, "+", c_integer(arena, base->right->known + steps));
    return steps > 0 ? c_binary(arena, base, "+", c_integer(arena, steps)) : base;
}

static Nodes lists_of_constants(Arena *arena, Uses constants)
{
    Nodes lists = {0};
    Node *some = NULL;
    for (size_t i = 0; i < constants.count; i++) {
        const Named *constant = constants.at[i], *before = i > 0 ? constants.at[i - 1] : NULL;
        bool is_first = before == NULL || before->node != constant->node;
        if (is_first) {
            some = arena_copy(arena, constant->node, sizeof *some);
            some->item.members = (CMembers){0};
            PUSH(arena, lists, some);
        }
        CMember member = constant->node->item.members.at[constant->place];
        if (is_first || before->place + 1 != constant->place)
            member.value = value_of(arena, constant);
        PUSH(arena, some->item.members, member);
    }
    return lists;
}

/* A function that another file calls is declared too, as some builds insist on that. */
static void declare_own(Arena *arena, Contents *contents)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (size_t i = 0; i < contents->placed[section].count; i++) {
            Node *node = contents->placed[section].at[i];
            if (node->is_declared_early ||
                (node->item.is_extern && node->item.kind == ITEM_FUNCTION))
                PUSH(arena, contents->declared_early[SOURCE_FILE], node);
        }
    }
}

Contents contents_of_share(Arena *arena, const Share *share)
{
    Nodes nodes = lists_of_constants(arena, share->constants);
    for (size_t i = 0; i < share->nodes.count; i++)
        PUSH(arena, nodes, share->nodes.at[i]);
    sort_by_position(nodes);

    Contents contents = {.is_split = true};
    for (size_t i = 0; i < share->declared.count; i++)
        PUSH(arena, contents.declared_early[SOURCE_FILE], share->declared.at[i]);
    for (size_t i = 0; i < nodes.count; i++) {
        const Item *item = &nodes.at[i]->item;
        PUSH(arena, contents.placed[is_type_item(item) ? SOURCE_TYPES : item->section],
             nodes.at[i]);
    }
    declare_own(arena, &contents);
    return contents;
}
