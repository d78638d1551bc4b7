/* Gives each family of functions its table, and makes its one function read from that. */
#include "emit/families/families.h"

#include "emit/code/classes.h"
#include "plan/network.h"

#include <stdlib.h>
#include <string.h>

/* Each stage's row in one of several families that have no stage in common. */
typedef struct StageMap {
    const char *name;
    uint32_t *rows; /* from 1 */
    size_t largest, end;
} StageMap;

typedef VEC(StageMap) StageMaps;

typedef struct Tabler {
    Emitter *emitter;
    Arena *arena;
    StageMaps *maps;
    Family *family;
    CExpr *row;
    MemberNames names;
    CMembers members;
    VEC(size_t) holes; /* the one that each member was made for */
} Tabler;

static const char *unsigned_type_for(size_t largest)
{
    return largest <= UINT8_MAX ? "uint8_t" : largest <= UINT16_MAX ? "uint16_t" : "uint32_t";
}

/* ---- Members ---- */

static const CExpr *constant_at(const Tabler *t, size_t relative, size_t hole)
{
    return t->family->relatives.at[relative].constants[hole];
}

static const char *type_at(const Tabler *t, size_t hole)
{
    return constant_type(constant_at(t, 0, hole));
}

static bool varies(const Tabler *t, size_t hole)
{
    for (size_t i = 1; i < t->family->relatives.count; i++)
        if (!c_equal(constant_at(t, i, hole), constant_at(t, 0, hole)))
            return true;
    return false;
}

static bool is_line(const Tabler *t, size_t hole)
{
    return string_equals(type_at(t, hole), "int");
}

static int64_t lines_between(const Tabler *t, size_t relative, size_t from, size_t to)
{
    return constant_at(t, relative, to)->known - constant_at(t, relative, from)->known;
}

/* Whether the two are equal in every row or, if they are lines, equally far apart. */
static bool go_together(const Tabler *t, size_t a, size_t b)
{
    bool do_so = string_equals(type_at(t, a), type_at(t, b)), are_lines = is_line(t, a);
    for (size_t i = 0; i < t->family->relatives.count && do_so; i++)
        do_so = are_lines ? lines_between(t, i, a, b) == lines_between(t, 0, a, b)
                          : c_equal(constant_at(t, i, a), constant_at(t, i, b));
    return do_so;
}

/* No Java value has one of these. */
static const struct {
    const char *type, *hint;
} hints_of_types[] = {
    {"uint8_t", "position"},       {"uint32_t", "test_row"},
    {"drl_id", "index"},           {"const drl_range_plan *", "ordered_index"},
    {"drl_join_parts *", "parts"}, {"const drl_table_step *", "steps"},
};

static const char *member_hint_at(const Tabler *t, const Hole *hole)
{
    const CExpr *constant = constant_at(t, 0, hole->number);
    const char *type = type_at(t, hole->number);
    if (is_line(t, hole->number))
        return "line";
    if (constant->kind == C_STRING)
        return "text";
    if (constant->kind == C_ATOM && string_equals(type, "const char *"))
        return "file";
    for (size_t i = 0; i < COUNT_OF(hints_of_types); i++)
        if (string_equals(type, hints_of_types[i].type))
            return hints_of_types[i].hint;
    const Method *callee = hole->call != NULL && hole->call->left->kind == C_ATOM
                               ? method_named(t->emitter, hole->call->left->text)
                               : NULL;
    size_t from_end = callee != NULL ? hole->call->items.count - hole->argument : 0;
    if (callee != NULL && from_end <= callee->parameters.count)
        return callee->parameters.at[callee->parameters.count - from_end]->name;
    return hole->member != NULL ? hole->member : "value";
}

static CExpr *read_from_row(void *context, const Hole *hole)
{
    Tabler *t = context;
    if (!varies(t, hole->number))
        return NULL;
    size_t member = 0;
    while (member < t->holes.count && !go_together(t, t->holes.at[member], hole->number))
        member++;
    if (member == t->holes.count) {
        const char *name = name_member(t->emitter->names, &t->names, member_hint_at(t, hole));
        PUSH(t->arena, t->members, (CMember){.type = type_at(t, hole->number), .name = name});
        PUSH(t->arena, t->holes, hole->number);
    }
    CExpr *value = c_arrow(t->arena, t->row, t->members.at[member].name);
    int64_t ahead =
        is_line(t, hole->number) ? lines_between(t, 0, t->holes.at[member], hole->number) : 0;
    if (ahead == 0)
        return value;
    return c_binary(t->arena, value, ahead > 0 ? "+" : "-", c_integer(t->arena, llabs(ahead)));
}

/* ---- Finding the row ---- */

static bool has_room(const StageMap *map, const Family *family)
{
    for (size_t i = 0; i < family->relatives.count; i++)
        if (map->rows[family->relatives.at[i].stage] != 0)
            return false;
    return true;
}

static const char *enter_in_map(Tabler *t)
{
    const Family *family = t->family;
    size_t place = 0, count = family->relatives.count;
    while (place < t->maps->count && !has_room(&t->maps->at[place], family))
        place++;
    if (place == t->maps->count)
        PUSH(t->arena, *t->maps,
             (StageMap){.name = name_private(t->emitter->names, "row_of_stage"),
                        .rows = NEW_ARRAY(t->arena, uint32_t, t->emitter->plan->stages.count)});
    StageMap *map = &t->maps->at[place];
    for (size_t i = 0; i < count; i++)
        map->rows[family->relatives.at[i].stage] = (uint32_t)i + 1;
    size_t end = family->relatives.at[count - 1].stage + 1;
    map->largest = count > map->largest ? count : map->largest;
    map->end = end > map->end ? end : map->end;
    return map->name;
}

/* The maps share `numbers`, which has room for each row of any. */
static void add_stage_map(Emitter *emitter, const StageMap *map, CExpr **numbers)
{
    CExprs rows = {NEW_ARRAY(emitter->arena, CExpr *, map->end), map->end, map->end};
    for (size_t i = 0; i < map->end; i++) {
        uint32_t row = map->rows[i] > 0 ? map->rows[i] - 1 : 0;
        if (numbers[row] == NULL)
            numbers[row] = c_integer(emitter->arena, row);
        rows.at[i] = numbers[row];
    }
    unit_add_table(emitter->unit, SOURCE_RULES, unsigned_type_for(map->largest), map->name, rows)
        ->comment = "For each stage, its row in the table of the function that serves it.";
}

static CExpr *c_number_of_row(Tabler *t, CExpr *parameter)
{
    Arena *arena = t->arena;
    const Relative *first = t->family->relatives.at;
    size_t count = t->family->relatives.count;
    if (first->choice == ROW_GIVEN)
        return parameter;
    CExpr *stage = C_PURE_CALL(
        arena, first->choice == ROW_OF_JOIN ? "drl_stage_of_join" : "drl_stage_of", parameter);
    if (first[count - 1].stage - first->stage != count - 1)
        return c_index(arena, c_name(arena, enter_in_map(t)), stage);
    return first->stage > 0 ? c_binary(arena, stage, "-", c_integer(arena, (int64_t)first->stage))
                            : stage;
}

static int compare_relatives(const void *left, const void *right)
{
    const Relative *a = left, *b = right;
    return (a->stage > b->stage) - (a->stage < b->stage);
}

/* ---- The table ---- */

static CExpr *family_row(void *context, size_t number)
{
    const Tabler *t = context;
    Arena *arena = arena_scratch(t->arena);
    const Relative *relative = &t->family->relatives.at[number];
    CExpr *row = c_row(arena);
    for (size_t k = 0; k < t->holes.count; k++)
        PUSH(arena, row->items, relative->constants[t->holes.at[k]]);
    const char *title =
        relative->rule != NULL ? arena_printf(arena, "rule \"%s\"", relative->rule) : "";
    row->comment = quote_source(t->emitter, relative->span, title, (Span){0});
    return row;
}

/* One name for every family, which no local has anywhere. */
static const char *name_of_row(Emitter *emitter)
{
    Families *families = families_of(emitter);
    if (families->row_name == NULL)
        families->row_name = name_private(emitter->names, "own");
    return families->row_name;
}

static bool discards(const CStmt *statement, const char *name)
{
    return statement->kind == C_EXPRESSION && c_is_operator(statement->value, C_CAST, "void") &&
           c_is_name(statement->value->left, name);
}

static const char *add_family_table(Tabler *t, CStmts body)
{
    Arena *arena = t->arena;
    Emitter *emitter = t->emitter;
    Item *function = t->family->function;
    const char *type = name_private(emitter->names, arena_printf(arena, "%s_row", function->name));
    const char *table =
        name_private(emitter->names, arena_printf(arena, "%s_rows", function->name));
    unit_add_struct(emitter->unit, function->section, type, t->members);
    unit_add_text_table(emitter->unit, function->section, type, table,
                        unit_rows(emitter->unit, t->family->relatives.count, family_row, t));

    for (size_t i = 0; i < function->members.count; i++)
        function->members.at[i].name = t->family->parameters.at[i];
    const char *parameter = function->members.at[t->family->relatives.at[0].by].name;
    CStmt *finding = c_statement(arena, C_DECLARE);
    finding->type = arena_printf(arena, "const %s *", type);
    finding->name = t->row->text;
    finding->value = c_address(
        arena, c_index(arena, c_name(arena, table), c_number_of_row(t, c_name(arena, parameter))));
    function->printed = NULL;
    function->body = (CStmts){0};
    PUSH(arena, function->body, finding);
    for (size_t i = 0; i < body.count; i++)
        if (!discards(body.at[i], parameter))
            PUSH(arena, function->body, body.at[i]);
    return table;
}

static void finish_family(Emitter *emitter, Family *family, StageMaps *maps)
{
    Arena *arena = emitter->arena;
    Tabler t = {emitter, arena, maps, family, .row = c_name(arena, name_of_row(emitter))};
    const char *note = arena_printf(arena, "It stands for %zu equal functions.", family->size);
    RowChoice choice = family->relatives.at[0].choice;
    if (choice == ROW_OF_MATCH || choice == ROW_OF_JOIN)
        qsort(family->relatives.at, family->relatives.count, sizeof(Relative), compare_relatives);
    Copier copier = {arena, read_from_row, .context = &t};
    CStmts body = copy_c_statements(&copier, family->body);
    if (t.members.count > 0)
        note = arena_printf(arena, "It stands for %zu like functions; what differs is in %s.",
                            family->relatives.count, add_family_table(&t, body));
    const char *comment = family->function->comment;
    family->function->comment =
        comment != NULL ? arena_printf(arena, "%s\n%s", comment, note) : note;
}

void emit_family_tables(Emitter *emitter)
{
    const Families *families = families_of(emitter);
    StageMaps maps = {0};
    for (size_t i = 0; i < families->all.count; i++)
        if (families->all.at[i]->size > 1)
            finish_family(emitter, families->all.at[i], &maps);
    CExpr **numbers = NEW_ARRAY(emitter->arena, CExpr *, emitter->plan->stages.count);
    for (size_t i = 0; i < maps.count; i++)
        add_stage_map(emitter, &maps.at[i], numbers);
}
