/* A table of readers is made for each class and changed property when it is first needed. Within
 * it, patterns are filed under the first constant that they compare a field with, as the rules of a
 * large table or state machine do. */
#include "analysis/warnings/readers.h"

#include "analysis/warnings/adviser.h"

#include <stdlib.h>

/* The readers that are filed under one field. */
typedef struct Column {
    const Field *field;
    Readers all;
    Map by_constant;
} Column;

typedef struct Table {
    Readers unfiled;
    VEC(Column) columns;
} Table;

enum {
    MAX_COLUMNS = 8
};

/* ---- Nodes ---- */

static void add_reader(ReaderIndex *index, Reader reader)
{
    Arena *arena = index->feeds->arena;
    Readers *sharers = map_get_pointer(&index->by_pattern, reader.pattern);
    if (!sharers) {
        sharers = NEW(arena, Readers);
        map_put_pointer(arena, &index->by_pattern, reader.pattern, sharers);
    }
    PUSH(arena, *sharers, reader);
}

static void list_readers(ReaderIndex *index, Node *node, const Conjunction *when, Position position)
{
    for (size_t i = 0; i < when->conditions.count; i++) {
        const Condition *condition = when->conditions.at[i];
        if (condition->kind == CONDITION_PATTERN) {
            PUSH(index->feeds->arena, node->readers, (Reader){node, condition, position});
            add_reader(index, (Reader){node, condition, position});
        }
        Position inside = ELSEWHERE;
        if (condition->kind == CONDITION_EXISTS && position <= UNDER_EXISTS)
            inside = UNDER_EXISTS;
        else if (position == AT_TOP && sole_negated_pattern(condition))
            inside = UNDER_SOLE_NOT;
        Alternatives inner = inner_conditions(condition);
        for (size_t j = 0; j < inner.count; j++)
            list_readers(index, node, &inner.at[j], inside);
    }
}

bool has_fixed_rank(const Node *node)
{
    return !node->branch->salience && !node->party->rule->auto_focus;
}

static int64_t highest_salience(const Node *node)
{
    return has_fixed_rank(node) ? node->party->rule->salience : INT64_MAX;
}

static int compare_ranks(const void *left, const void *right)
{
    const Node *a = left, *b = right;
    int64_t first = highest_salience(a), second = highest_salience(b);
    if (first != second)
        return first > second ? -1 : 1;
    return a->rank < b->rank ? -1 : 1;
}

/* The first rule that calls any query is taken to read what all queries do. */
static void add_query_readers(ReaderIndex *index, Node *caller)
{
    const Feeds *feeds = index->feeds;
    for (size_t i = feeds->program->rules.count; i < feeds->count; i++) {
        for (size_t k = 0; k < feeds->parties[i].reads.count; k++)
            add_reader(index, (Reader){caller, feeds->parties[i].reads.at[k].pattern, ELSEWHERE});
    }
}

ReaderIndex index_readers(Feeds *feeds)
{
    ReaderIndex index = {.feeds = feeds};
    for (size_t i = 0; i < feeds->program->rules.count; i++) {
        const Party *party = &feeds->parties[i];
        bool acts = party->writes.count || party->steers || party->rule->activation_group;
        for (size_t j = 0; acts && j < party->rule->branches.count; j++)
            PUSH(feeds->arena, index.nodes,
                 (Node){.party = party,
                        .branch = &party->rule->branches.at[j],
                        .rank = index.nodes.count});
    }
    if (index.nodes.count)
        qsort(index.nodes.at, index.nodes.count, sizeof(Node), compare_ranks);
    Node *caller = NULL;
    for (size_t i = 0; i < index.nodes.count; i++) {
        Node *node = &index.nodes.at[i];
        node->rank = i;
        list_readers(&index, node, &node->branch->when, AT_TOP);
        if (!caller && node->party->calls.count)
            caller = node;
    }
    if (caller)
        add_query_readers(&index, caller);
    return index;
}

/* ---- Tables ---- */

/* A text that is the same for the same constant in any machine. NULL for other terms. */
static const char *constant_key(Arena *arena, const Term *term)
{
    if (term->kind == TERM_NUMBER)
        return arena_printf(arena, "%.17g", term->number == 0 ? 0 : term->number);
    return term->kind == TERM_CONSTANT ? term->tag : NULL;
}

static Column *column_for(Arena *arena, Table *table, const Field *field)
{
    for (size_t i = 0; i < table->columns.count; i++) {
        if (table->columns.at[i].field == field)
            return &table->columns.at[i];
    }
    if (table->columns.count == MAX_COLUMNS)
        return NULL;
    PUSH(arena, table->columns, (Column){.field = field});
    return &table->columns.at[table->columns.count - 1];
}

static const char *literal_key(Arena *arena, const Expr *literal)
{
    if (literal->kind == EXPR_STRING)
        return literal->string.bytes;
    if (literal->kind == EXPR_ENUM_CONSTANT)
        return literal->constant->name;
    if (literal->kind != EXPR_INTEGER || literal->type->kind == TYPE_BOOLEAN)
        return NULL;
    return constant_key(arena, &(Term){TERM_NUMBER, .number = (double)literal->integer});
}

static void file_reader(Arena *arena, Table *table, Reader reader)
{
    Exprs tests = reader.pattern->tests;
    for (size_t i = 0; reader.position == AT_TOP && i < tests.count; i++) {
        const Field *field = NULL;
        const Expr *literal = constant_required(tests.at[i], reader.pattern->slot, &field);
        const char *key = literal ? literal_key(arena, literal) : NULL;
        Column *column = key ? column_for(arena, table, field) : NULL;
        if (!column)
            continue;
        Readers *alike = map_get(&column->by_constant, key);
        if (!alike) {
            alike = NEW(arena, Readers);
            map_put(arena, &column->by_constant, key, alike);
        }
        PUSH(arena, *alike, reader);
        PUSH(arena, column->all, reader);
        return;
    }
    PUSH(arena, table->unfiled, reader);
}

static int compare_readers(const void *left, const void *right)
{
    const Reader *a = left, *b = right;
    if (a->node != b->node)
        return a->node->rank < b->node->rank ? -1 : 1;
    return (a->pattern->span.start > b->pattern->span.start) -
           (a->pattern->span.start < b->pattern->span.start);
}

static bool may_give_a_match(WriteKind kind, Position position)
{
    if (kind == WRITE_DELETE)
        return position > UNDER_EXISTS;
    return kind == WRITE_MODIFY || position != UNDER_SOLE_NOT;
}

/* `write` changes all properties or just one. */
static const Table *table_for(ReaderIndex *index, Arena *scratch, const FactReads *group,
                              const FactWrite *write)
{
    Arena *arena = index->feeds->arena;
    const char *key = arena_printf(scratch, "%p %d %zu %s", (const void *)group, (int)write->kind,
                                   write->entry_point,
                                   write->changed.names.count ? write->changed.names.at[0] : "");
    Table *table = map_get(&index->tables, key);
    if (table)
        return table;
    Readers fed = {0};
    for (size_t i = 0; i < group->count; i++) {
        const Readers *sharers = map_get_pointer(&index->by_pattern, group->at[i].pattern);
        if (!sharers || !write_feeds(write, group->at[i].pattern))
            continue;
        for (size_t k = 0; k < sharers->count; k++) {
            if (may_give_a_match(write->kind, sharers->at[k].position))
                PUSH(arena, fed, sharers->at[k]);
        }
    }
    if (fed.count)
        qsort(fed.at, fed.count, sizeof(Reader), compare_readers);
    table = NEW(arena, Table);
    for (size_t i = 0; i < fed.count; i++)
        file_reader(arena, table, fed.at[i]);
    map_put(arena, &index->tables, arena_printf(arena, "%s", key), table);
    return table;
}

/* ---- Searching ---- */

static bool take_readers(const ReaderSearch *search, const Readers *from, Readers *found)
{
    for (size_t i = 0; from && i < from->count && from->at[i].node->rank < search->before; i++) {
        if (found->count >= search->limit)
            return false;
        PUSH(search->arena, *found, from->at[i]);
    }
    return true;
}

static bool search_table(const ReaderSearch *search, const Table *table, Readers *found)
{
    Machine *machine = search->machine;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = &table->columns.at[i];
        const char *key = NULL;
        if (machine) {
            Term *value = load_field(&machine->heap, &machine->known, search->fact, column->field);
            key = constant_key(search->arena, known_value(&machine->known, value));
        }
        if (!take_readers(search, key ? map_get(&column->by_constant, key) : &column->all, found))
            return false;
    }
    return take_readers(search, &table->unfiled, found);
}

bool find_readers(ReaderIndex *index, const FactWrite *write, const ReaderSearch *search,
                  Readers *found)
{
    ReadGroups groups = reads_of_facts(index->feeds, write->class, write->is_exact);
    Strings names = write->changed.names;
    if (groups.count > search->limit)
        return false;
    for (size_t i = 0; i < groups.count; i++) {
        for (size_t k = 0; k == 0 || k < names.count; k++) {
            FactWrite part = *write;
            if (names.count)
                part.changed.names = (Strings){&names.at[k], 1, 1};
            if (!search_table(search, table_for(index, search->arena, groups.at[i], &part), found))
                return false;
        }
    }
    return true;
}
