/* Code that is finished is kept as text, which takes a tenth of the memory of its tree. */
#include "emit/files/nodes.h"

#include "emit/print/printer.h"

#include <string.h>

static Printer begin_printing(const Unit *unit)
{
    return (Printer){.text = {.arena = arena_scratch(unit->arena)},
                     .line_directives = unit->options->line_directives};
}

static const char *end_printing(const Unit *unit, const Printer *p)
{
    return arena_strndup(unit->arena, p->text.bytes, p->text.length);
}

/* Most functions have the same few types and parameters. */
static const char *lasting(Unit *unit, const char *word)
{
    const char *known = map_get(&unit->words, word);
    if (known == NULL) {
        known = arena_strndup(unit->arena, word, strlen(word));
        map_put(unit->arena, &unit->words, known, known);
    }
    return known;
}

static void keep_as_text(Unit *unit, Item *item)
{
    Arena *arena = unit->arena;
    Printer p = begin_printing(unit);
    print_after_signature(&p, item);
    item->printed = end_printing(unit, &p);
    item->value = NULL;
    item->body = (CStmts){0};
    item->type = lasting(unit, item->type);
    CMembers *members = &item->members;
    members->at = arena_copy(arena, members->at, members->count * sizeof(CMember));
    members->capacity = members->count;
    for (size_t i = 0; i < members->count; i++)
        members->at[i] = (CMember){.type = lasting(unit, members->at[i].type),
                                   .name = lasting(unit, members->at[i].name)};
}

static void keep_item(Unit *unit, Item *item)
{
    if (item->comment != NULL)
        item->comment = arena_strndup(unit->arena, item->comment, strlen(item->comment));
    bool is_code = item->section >= SOURCE_METHODS && item->section <= SOURCE_DEBUG;
    if (item->kind == ITEM_FUNCTION || (item->kind == ITEM_VARIABLE && is_code))
        keep_as_text(unit, item);
}

Step unit_begin_step(Unit *unit)
{
    Step step = {.mark = arena_mark(arena_scratch(unit->arena))};
    for (Section section = 0; section < SECTION_COUNT; section++)
        step.counts[section] = unit->sections[section].count;
    return step;
}

void unit_end_step(Unit *unit, Step step)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        Nodes *nodes = &unit->sections[section];
        size_t kept = step.counts[section];
        for (size_t i = kept; i < nodes->count; i++) {
            Node *node = nodes->at[i];
            if (node->item.is_dropped) {
                PUSH(unit->arena, unit->dropped, node);
                continue;
            }
            if (!node->is_kept)
                keep_item(unit, &node->item);
            node->is_kept = true;
            nodes->at[kept++] = node;
        }
        nodes->count = kept;
    }
    arena_rewind(arena_scratch(unit->arena), step.mark);
}

const char *unit_row_text(Unit *unit, const CExpr *row)
{
    Printer p = begin_printing(unit);
    print_row(&p, row, INDENT_WIDTH);
    return end_printing(unit, &p);
}

Strings unit_rows(Unit *unit, size_t count, CExpr *(*row)(void *context, size_t i), void *context)
{
    Strings rows = {NEW_ARRAY(unit->arena, const char *, count), count, count};
    for (size_t i = 0; i < count; i++) {
        Step step = unit_begin_step(unit);
        rows.at[i] = unit_row_text(unit, row(context, i));
        unit_end_step(unit, step);
    }
    return rows;
}

Item *unit_add_text_table(Unit *unit, Section section, const char *row_type, const char *name,
                          Strings rows)
{
    Item *table = unit_add_table(unit, section, row_type, name, (CExprs){.count = rows.count});
    table->value = NULL;
    table->rows = rows;
    return table;
}

/* Finding the names again */

static bool is_word_character(char c)
{
    return (unsigned)((c | ' ') - 'a') < 26 || c == '_' || (unsigned)(c - '0') < 10;
}

static const char *past_literal(const char *at)
{
    char quote = *at++;
    while (*at != quote)
        at += *at == '\\' ? 2 : 1;
    return at + 1;
}

/* Not a member, nor a number. */
static bool may_name_item(const char *text, const char *word)
{
    bool is_member = word - text >= 2 && (word[-1] == '.' || (word[-2] == '-' && word[-1] == '>'));
    return !is_member && *word > '9';
}

/* The visitor must not keep the name. */
static void visit_word(const NameVisitor *visitor, const char *start, size_t length)
{
    char brief[128];
    char *word = length < sizeof brief ? brief : arena_alloc(visitor->arena, length + 1);
    memcpy(word, start, length);
    word[length] = '\0';
    visitor->visit(visitor->context, word);
}

void visit_printed(const NameVisitor *visitor, const char *text)
{
    for (const char *at = text; at != NULL && *at != '\0';) {
        const char *start = at;
        if (*at == ' ') {
            at++;
        } else if (is_word_character(*at)) {
            while (is_word_character(*at))
                at++;
            if (may_name_item(text, start))
                visit_word(visitor, start, (size_t)(at - start));
        } else if (*at == '"' || *at == '\'') {
            at = past_literal(at);
        } else if (at[0] == '/' && at[1] == '*') {
            at = strstr(at + 2, "*/") + 2;
        } else {
            at += *at == '#' ? strcspn(at, "\n") : 1;
        }
    }
}
