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

/* The member of an enum without a name. Those are long, so a file gets only the ones it uses. */
typedef struct Constant {
    const Node *owner;
    size_t place;
    size_t base; /* the place of the last one up to here that has a value, or else 0 */
    uint32_t listed_in;
} Constant;

typedef struct Splitter {
    Unit *unit;
    Arena *arena;
    Map constants;
    /* Of the file being filled */
    uint32_t file;
    Nodes nodes, declared;
    VEC(const Constant *) used_constants;
} Splitter;

/* Which file has each */

static bool is_list_of_constants(const Item *item)
{
    return item->kind == ITEM_ENUM && item->name == NULL;
}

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
        if (is_open_table(&node->uses.at[i]->item))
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

static void note_constants(Splitter *s, const Node *node)
{
    CMembers members = node->item.members;
    Constant *constants = NEW_ARRAY(s->arena, Constant, members.count);
    for (size_t i = 0, base = 0; i < members.count; i++) {
        base = members.at[i].value != NULL ? i : base;
        constants[i] = (Constant){node, i, base, 0};
        map_put(s->arena, &s->constants, members.at[i].name, &constants[i]);
    }
}

static bool is_first_mention(const Splitter *s, uint32_t *listed_in)
{
    bool is_first = *listed_in != s->file + 1;
    *listed_in = s->file + 1;
    return is_first;
}

static void provide_name(void *context, const char *name)
{
    Splitter *s = context;
    Node *used = map_get(&s->unit->by_name, name);
    if (used == NULL || file_of(used->item.section) != SOURCE_FILE)
        return;
    if (is_list_of_constants(&used->item)) {
        Constant *constant = map_get(&s->constants, name);
        if (is_first_mention(s, &constant->listed_in))
            PUSH(s->arena, s->used_constants, constant);
    } else if (is_copied(&used->item)) {
        if (is_first_mention(s, &used->listed_in))
            PUSH(s->arena, s->nodes, used);
    } else if (used->file != s->file && is_first_mention(s, &used->listed_in)) {
        used->item.is_extern = true;
        PUSH(s->arena, s->declared, used);
        visit_signature(&(NameVisitor){s->arena, provide_name, s}, &used->item);
    }
}

static void provide_for(Splitter *s, const Node *user)
{
    visit_item(&(NameVisitor){s->arena, provide_name, s}, &user->item);
}

static int compare_constants(const void *left, const void *right)
{
    const Constant *a = *(const Constant *const *)left, *b = *(const Constant *const *)right;
    if (a->owner != b->owner)
        return a->owner->position < b->owner->position ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static CExpr *value_of(Arena *arena, const Constant *constant)
{
    CExpr *base = constant->owner->item.members.at[constant->base].value;
    int64_t steps = (int64_t)(constant->place - constant->base);
    if (base == NULL)
        return c_integer(arena, steps);
    if (c_is_operator(base, C_BINARY, "+") && base->right->is_known)
        return c_binary(arena, base->left, "+", c_integer(arena, base->right->known + steps));
    return steps > 0 ? c_binary(arena, base, "+", c_integer(arena, steps)) : base;
}

static void add_used_constants(Splitter *s)
{
    if (s->used_constants.count > 1)
        qsort((void *)s->used_constants.at, s->used_constants.count, sizeof(const Constant *),
              compare_constants);
    Node *some = NULL;
    for (size_t i = 0; i < s->used_constants.count; i++) {
        const Constant *constant = s->used_constants.at[i];
        const Constant *before = i > 0 ? s->used_constants.at[i - 1] : NULL;
        bool is_first = before == NULL || before->owner != constant->owner;
        if (is_first) {
            some = arena_copy(s->arena, constant->owner, sizeof *some);
            some->item.members = (CMembers){0};
            PUSH(s->arena, s->nodes, some);
        }
        CMember member = constant->owner->item.members.at[constant->place];
        if (is_first || before->place + 1 != constant->place)
            member.value = value_of(s->arena, constant);
        PUSH(s->arena, some->item.members, member);
    }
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
static Contents fill_file(Splitter *s, Nodes own)
{
    s->nodes = own;
    s->declared = (Nodes){0};
    s->used_constants.count = 0;
    for (Section section = 0; s->file == 0 && section < SECTION_COUNT; section++) {
        Nodes others = s->unit->whole.placed[section];
        for (size_t i = 0; file_of(section) != SOURCE_FILE && i < others.count; i++)
            provide_for(s, others.at[i]);
    }
    for (size_t i = 0; i < s->nodes.count; i++)
        provide_for(s, s->nodes.at[i]);
    add_used_constants(s);
    sort_by_position(s->nodes);
    sort_by_position(s->declared);

    Contents contents = {.declared_early[SOURCE_FILE] = s->declared, .is_split = true};
    for (size_t i = 0; i < s->nodes.count; i++) {
        const Item *item = &s->nodes.at[i]->item;
        Section section = is_type_item(item) ? SOURCE_TYPES : item->section;
        PUSH(s->arena, contents.placed[section], s->nodes.at[i]);
    }
    return contents;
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

SourceFiles split_unit(Unit *unit)
{
    Arena *arena = unit->arena;
    SourceFiles files = {0};
    size_t wanted = unit->options->file_count;
    Nodes nodes = wanted != 1 ? private_nodes(unit) : (Nodes){0};
    size_t count = wanted != 1 ? assign_files(nodes, wanted) : 1;
    if (count == 1) {
        PUSH(arena, files, unit->whole);
        return files;
    }

    Splitter splitter = {.unit = unit, .arena = arena};
    Nodes *own = NEW_ARRAY(arena, Nodes, count);
    for (size_t i = 0; i < nodes.count; i++) {
        if (is_list_of_constants(&nodes.at[i]->item))
            note_constants(&splitter, nodes.at[i]);
        else if (!is_copied(&nodes.at[i]->item))
            PUSH(arena, own[nodes.at[i]->file], nodes.at[i]);
    }
    for (; splitter.file < count; splitter.file++)
        PUSH(arena, files, fill_file(&splitter, own[splitter.file]));
    for (size_t i = 0; i < count; i++)
        declare_own(arena, &files.at[i]);
    return files;
}
