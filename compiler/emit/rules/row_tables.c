/* A table of patterns: its rows, its tree, and the function that admits a fact to the sets of the
 * rows that it suits. */
#include "emit/rules/row_tables.h"

#include "core/build.h"
#include "emit/code/translation.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* An end of what the rows want of a column, which the tree has not settled. */
typedef struct Bound {
    size_t column;
    bool is_low, is_high; /* both, where each row wants one key */
    const char *member;
} Bound;

typedef struct TableWriter {
    RuleEmitter *r;
    Arena *arena;
    const Sorter *sorter;
    const Table *table;
    const char *hint;
    VEC(Bound) bounds;
    CMembers members;
    bool has_tests;
} TableWriter;

static const char *name_of_part(const TableWriter *w, const char *ending)
{
    return name_private(w->r->emitter->names, arena_printf(w->arena, "%s_%s", w->hint, ending));
}

/* Undoes drl_real_rank(). */
static double real_of_key(int64_t key)
{
    int64_t bits = key < 0 ? -key : key;
    double size = 0;
    memcpy(&size, &bits, sizeof size);
    return key < 0 ? -size : size;
}

/* A strict bound is the neighbour of what the rule says, and has many more digits than that. */
static const char *describe_real_key(Arena *arena, int64_t key)
{
    enum {
        SAVED_DIGITS = 4
    };
    const char *own = c_real(arena, real_of_key(key), TYPE_DOUBLE)->text;
    if (key == 1 || key == -1)
        return key > 0 ? "above 0.0" : "below 0.0";
    for (int step = -1; step <= 1; step += 2) {
        double neighbour = real_of_key(key + step);
        const char *digits =
            isfinite(neighbour) ? c_real(arena, neighbour, TYPE_DOUBLE)->text : own;
        if (strlen(digits) + SAVED_DIGITS <= strlen(own))
            return arena_printf(arena, "%s %s", step < 0 ? "above" : "below", digits);
    }
    return own;
}

/* C cannot work out the bits of a double in an initializer, so the number stands beside them. */
static CExpr *c_real_key(Arena *arena, int64_t key)
{
    if (!isfinite(real_of_key(key))) {
        CExpr *infinity = c_name(arena, "DRL_INFINITY_KEY");
        return key < 0 ? c_prefix(arena, "-", infinity) : infinity;
    }
    return c_literal(arena,
                     arena_printf(arena, "%s0x%" PRIx64 "LL /* %s */", key < 0 ? "-" : "",
                                  (uint64_t)(key < 0 ? -key : key), describe_real_key(arena, key)));
}

static CExpr *c_key(Arena *arena, const Column *column, int64_t key)
{
    bool is_special = key < column->values.low || key > column->values.high;
    if (is_special && (key <= NULL_KEY || key == NAN_KEY))
        return c_name(arena, key == FAULT_KEY  ? "DRL_FAULT_KEY"
                             : key == NULL_KEY ? "DRL_NULL_KEY"
                                               : "DRL_NAN_KEY");
    if (key == NULL_KEY + 1)
        return c_binary(arena, c_name(arena, "INT64_MIN"), "+", c_integer(arena, 2));
    if (key == INT32_MAX || key == INT64_MAX)
        return c_name(arena, key == INT32_MAX ? "INT32_MAX" : "INT64_MAX");
    if (column->kind == COLUMN_REAL && key != 0 && !is_special)
        return c_real_key(arena, key);
    return c_integer(arena, key);
}

/* ---- The rows ---- */

static void add_bound(TableWriter *w, MemberNames *names, Bound bound, const char *hint)
{
    Interval keys = w->table->columns.at[bound.column]->keys;
    const char *start = !bound.is_high ? "least_" : !bound.is_low ? "most_" : "";
    bound.member =
        name_member(w->r->emitter->names, names, arena_printf(w->arena, "%s%s", start, hint));
    const char *type = keys.low >= INT32_MIN && keys.high <= INT32_MAX ? "int32_t" : "int64_t";
    PUSH(w->arena, w->bounds, bound);
    PUSH(w->arena, w->members, (CMember){.type = type, .name = bound.member});
}

static void add_bounds(TableWriter *w, MemberNames *names, size_t place, const char *hint)
{
    const Column *column = w->table->columns.at[place];
    bool has_low = false, has_high = false, are_points = true;
    for (size_t i = 0; i < w->table->rows.count; i++) {
        Interval hull = keys_hull(w->table->rows.at[i].wants[place]);
        has_low |= hull.low > column->keys.low;
        has_high |= hull.high < column->keys.high;
        are_points &= hull.low == hull.high;
    }
    if (are_points)
        add_bound(w, names, (Bound){place, .is_low = true, .is_high = true}, hint);
    if (!are_points && has_low)
        add_bound(w, names, (Bound){place, .is_low = true}, hint);
    if (!are_points && has_high)
        add_bound(w, names, (Bound){place, .is_high = true}, hint);
}

static bool has_entry_points(const TableWriter *w)
{
    return w->r->plan->program->time.entry_points.count > 1;
}

static void choose_members(TableWriter *w, Builder *b)
{
    static const char *const own_members[] = {"set", "entry_point", "test", "test_row"};
    MemberNames names = {0};
    for (size_t i = 0; i < COUNT_OF(own_members); i++)
        name_member(w->r->emitter->names, &names, own_members[i]);
    PUSH(w->arena, w->members, (CMember){.type = "drl_stored_id", .name = "set"});
    for (size_t i = 0; i < w->table->columns.count; i++)
        if (!w->table->columns.at[i]->is_settled)
            add_bounds(w, &names, i, column_hint(b, w->table->columns.at[i]));
    if (has_entry_points(w))
        PUSH(w->arena, w->members, (CMember){.type = "drl_stored_id", .name = "entry_point"});
    for (size_t i = 0; i < w->table->rows.count; i++)
        w->has_tests |= w->table->rows.at[i].rest.tests.count > 0;
    if (!w->has_tests)
        return;
    const char *subject = c_type(w->r->emitter, w->sorter->subject->type);
    const char *test = arena_printf(w->arena, "bool (*@)(drl_engine *, %s, uint32_t)", subject);
    PUSH(w->arena, w->members,
         (CMember){.type = test, .name = "test", .comment = "what keys cannot tell; may be NULL"});
    PUSH(w->arena, w->members, (CMember){.type = "uint32_t", .name = "test_row"});
}

static SharedFunction emit_other_tests(const TableWriter *w, const Admission *rest)
{
    RuleEmitter *r = w->r;
    r->row = rest->set;
    const char *hint =
        arena_printf(w->arena, "%s_suits_%s", w->hint, r->names->stems[r->row->readers.at[0]->id]);
    Builder *b = begin_network_function(r, "bool", hint);
    bind_parameter(b, w->sorter->subject);
    add_parameter(b, "uint32_t", "row");
    CExpr *result = c_bool(b->arena, true);
    for (size_t i = 0; i < rest->tests.count; i++) {
        add_if(b, c_not(b->arena, result), c_return(b->arena, c_bool(b->arena, false)));
        result = c_test(r, b, rest->tests.at[i]);
    }
    add_return(b, result);
    SharedFunction function = end_numbered_function(r, b, r->row->pattern->span);
    r->row = NULL;
    return function;
}

static CExpr *c_table_row(void *context, size_t number)
{
    const TableWriter *w = context;
    const Row *row = &w->table->rows.at[number];
    Arena *arena = w->arena;
    const Set *set = row->rest.set;
    CExprs items = C_LIST(arena, c_name(arena, w->r->names->sets[set->id]));
    for (size_t i = 0; i < w->bounds.count; i++) {
        Bound bound = w->bounds.at[i];
        Interval hull = keys_hull(row->wants[bound.column]);
        PUSH(arena, items,
             c_key(arena, w->table->columns.at[bound.column], bound.is_low ? hull.low : hull.high));
    }
    if (has_entry_points(w))
        PUSH(arena, items, c_entry_point(w->r, set->pattern->stream.entry_point));
    if (w->has_tests) {
        SharedFunction test = {"NULL", 0};
        if (row->rest.tests.count > 0)
            test = emit_other_tests(w, &row->rest);
        PUSH(arena, items, c_name(arena, test.name));
        PUSH(arena, items, c_size(arena, test.row));
    }
    const Network *reader = set->readers.at[0];
    const char *title = arena_printf(
        arena, "%s \"%s\"%s", reader->rule ? rule_word(reader->rule) : query_word(reader->query),
        reader->name, set->readers.count > 1 ? " and others" : "");
    CExpr *braces = c_braces(arena, items);
    braces->comment = quote_source(w->r->emitter, set->pattern->span, title, set->pattern->span);
    return braces;
}

/* ---- The tree ---- */

static CExpr *add_part_table(const TableWriter *w, const char *type, const char *ending,
                             CExprs rows, const char *comment)
{
    if (rows.count == 0)
        return c_null(w->arena);
    const char *name = name_of_part(w, ending);
    unit_add_table(w->r->emitter->unit, SOURCE_NETWORK, type, name, rows)->comment = comment;
    return c_name(w->arena, name);
}

static CExpr *c_step(Arena *arena, int32_t step)
{
    if (step == LAST_STEP)
        return c_name(arena, "DRL_LAST_STEP");
    return step >= 0 ? c_integer(arena, step)
                     : c_name(arena, arena_printf(arena, "DRL_SPLIT(%d)", FIRST_SPLIT - step));
}

static const char *emit_tree(const TableWriter *w)
{
    Arena *arena = w->arena;
    const Table *table = w->table;
    CExprs steps = {0}, splits = {0}, arms = {0};
    CExpr **step_numbers = NEW_ARRAY(arena, CExpr *, table->steps.count);
    for (size_t i = 0; i < table->steps.count; i++)
        PUSH(arena, steps, c_step(arena, table->steps.at[i]));
    for (size_t i = 0; i < table->splits.count; i++) {
        Split split = table->splits.at[i];
        const Column *column = table->columns.at[split.column];
        CExprs items = C_LIST(arena, c_key(arena, column, split.range.low),
                              c_key(arena, column, split.range.high), c_size(arena, split.arms),
                              c_size(arena, split.column), c_size(arena, split.shift));
        PUSH(arena, splits, c_braces(arena, items));
    }
    for (size_t i = 0; i < table->arms.count; i++) {
        CExpr **number = &step_numbers[table->arms.at[i]];
        *number = *number != NULL ? *number : c_size(arena, table->arms.at[i]);
        PUSH(arena, arms, *number);
    }
    CExpr *tree = c_row(arena);
    c_set_member(
        arena, tree, "steps",
        add_part_table(
            w, "int32_t", "steps", steps,
            "Each is the number of a row to try, a split to follow, or the end of a search."));
    c_set_member(arena, tree, "splits",
                 add_part_table(w, "drl_split", "splits", splits,
                                "Each cuts a range of keys into equal slots: {low, high, first "
                                "arm, column, log2 of a slot}."));
    c_set_member(arena, tree, "arms",
                 add_part_table(w, "uint32_t", "arms", arms,
                                "For each slot of each split, the step to go on from."));
    const char *name = name_of_part(w, "tree");
    unit_add_variable(w->r->emitter->unit, SOURCE_NETWORK, "const drl_row_tree", name, tree);
    return name;
}

/* ---- The search ---- */

static CExpr *c_suits(const TableWriter *w, Builder *b, CExpr *row, CExprs keys)
{
    Arena *arena = b->arena;
    CExpr *all = c_bool(arena, true);
    for (size_t i = 0; i < w->bounds.count; i++) {
        Bound bound = w->bounds.at[i];
        const char *op = !bound.is_high ? ">=" : !bound.is_low ? "<=" : "==";
        all = c_and(arena, all,
                    c_binary(arena, keys.at[bound.column], op, c_arrow(arena, row, bound.member)));
    }
    if (has_entry_points(w))
        all = c_and(arena, all,
                    C_CALL_OF(arena, "drl_came_by", b->engine, c_arrow(arena, row, "entry_point")));
    if (!w->has_tests)
        return all;
    CExpr *test = c_arrow(arena, row, "test");
    CExpr *subject = translate(b, expr_variable(arena, (Span){0}, w->sorter->subject));
    CExprs arguments = C_LIST(arena, b->engine, subject, c_arrow(arena, row, "test_row"));
    return c_and(arena, all,
                 c_or(arena, c_binary(arena, test, "==", c_null(arena)),
                      c_call_pointer(arena, test, arguments)));
}

/* Opens the loop over the rows to try, and gives the number of each. */
static CExpr *begin_rows(const TableWriter *w, Builder *b, CExprs keys)
{
    Arena *arena = b->arena;
    if (w->table->splits.count == 0) {
        CStmt *loop = begin_for(b, "size_t", "i", c_size(arena, 0));
        CExpr *number = c_name(arena, loop->name);
        loop->value = c_binary(arena, number, "<", c_size(arena, w->table->rows.count));
        loop->step = c_postfix(arena, number, "++");
        return number;
    }
    Step emission = unit_begin_step(w->r->emitter->unit);
    const char *tree_name = emit_tree(w);
    unit_end_step(w->r->emitter->unit, emission);
    CExpr *tree = c_name(arena, tree_name);
    CExpr *all = add_local(b, "const int64_t @[]", "keys", c_braces(arena, keys));
    CExpr *first = c_index(arena, c_dot(arena, tree, "steps"), c_size(arena, w->table->first_step));
    CStmt *loop = begin_for(b, "const int32_t *", "step", c_address(arena, first));
    CExpr *step = c_name(arena, loop->name);
    loop->value =
        C_CALL_OF(arena, "drl_find_row", c_address(arena, tree), all, c_address(arena, step));
    loop->step = c_postfix(arena, step, "++");
    return c_prefix(arena, "*", step);
}

const char *emit_table_search(RuleEmitter *r, const Sorter *sorter, const Table *table,
                              const char *hint)
{
    Arena *arena = r->arena;
    TableWriter w = {r, arena, sorter, table, .hint = snake_case(arena, sorter->class->name)};
    const char *row_type = name_of_part(&w, "row"), *rows_name = name_of_part(&w, "rows");
    Builder *b = begin_network_function(r, "void", hint);
    b->item->comment =
        arena_printf(arena, "Of the %zu patterns in %s, tries %s.", table->rows.count, rows_name,
                     table->splits.count > 0 ? "those that a tree leads to" : "each");
    bind_parameter(b, sorter->subject);
    CExprs keys = {NEW_ARRAY(arena, CExpr *, table->columns.count), table->columns.count, 0};
    for (size_t i = 0; i < keys.count; i++)
        keys.at[i] = add_column_key(b, table->columns.at[i]);
    choose_members(&w, b);
    Strings rows = unit_rows(r->emitter->unit, table->rows.count, c_table_row, &w);
    unit_add_struct(r->emitter->unit, SOURCE_NETWORK, row_type, w.members);
    unit_add_text_table(r->emitter->unit, SOURCE_NETWORK, row_type, rows_name, rows);

    CExpr *number = begin_rows(&w, b, keys);
    CExpr *row = add_local(b, arena_printf(arena, "const %s *", row_type), "row",
                           c_address(arena, c_index(arena, c_name(arena, rows_name), number)));
    CExpr *suits = c_suits(&w, b, row, keys);
    if (!c_is_name(suits, "true"))
        begin_if(b, suits);
    ADD_CALL(b, "drl_admit", b->engine, c_arrow(arena, row, "set"));
    if (!c_is_name(suits, "true"))
        end_block(b);
    end_block(b);
    return end_network_function(b)->text;
}
