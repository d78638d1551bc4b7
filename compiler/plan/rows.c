/* Chooses which patterns of a class become the rows of tables, and with which columns. */
#include "plan/rows.h"
#include "plan/planner.h"

#include "lower/effects.h"

#include <inttypes.h>

typedef struct Candidate {
    Set *set;
    Exprs tests;
    Column **columns; /* of each test; NULL where it has none */
} Candidate;

typedef struct Chooser {
    Plan *plan;
    Arena *scratch;
    Sorter *sorter;
    ColumnFinder finder;
    VEC(Candidate) candidates;
} Chooser;

size_t plan_fewest_rows(const Plan *plan)
{
    return plan->is_for_size ? 8 : 16;
}

static void count_uses(Chooser *chooser)
{
    for (size_t i = 0; i < chooser->finder.found.count; i++) {
        chooser->finder.found.at[i]->uses = 0;
        chooser->finder.found.at[i]->last_user = NULL;
    }
    for (size_t i = 0; i < chooser->candidates.count; i++) {
        const Candidate *candidate = &chooser->candidates.at[i];
        for (size_t k = 0; k < candidate->tests.count && !candidate->set->is_row; k++) {
            Column *column = candidate->columns[k];
            if (column != NULL && column->last_user != candidate) {
                column->last_user = candidate;
                column->uses++;
            }
        }
    }
}

/* The most used. A table takes every pattern that has one of its columns, so none is in two. */
static Columns choose_columns(Chooser *chooser)
{
    Columns chosen = {0};
    count_uses(chooser);
    while (chosen.count < MAX_COLUMNS) {
        Column *best = NULL;
        for (size_t i = 0; i < chooser->finder.found.count; i++) {
            Column *column = chooser->finder.found.at[i];
            if (!column->is_chosen && (best == NULL || column->uses > best->uses))
                best = column;
        }
        if (best == NULL || best->uses < plan_fewest_rows(chooser->plan))
            break;
        best->is_chosen = true;
        best->place = chosen.count;
        PUSH(chooser->plan->arena, chosen, best);
    }
    return chosen;
}

static Column *chosen_column(const Candidate *candidate, size_t test)
{
    Column *column = candidate->columns[test];
    return column != NULL && column->is_chosen ? column : NULL;
}

static KeySet keys_wanted_of(Chooser *chooser, Column *column, const Candidate *candidate)
{
    Arena *scratch = chooser->scratch;
    ArenaMark mark = arena_mark(scratch);
    KeySet keys = {&column->keys, 1, 1};
    for (size_t i = 0; i < candidate->tests.count; i++)
        if (candidate->columns[i] == column)
            keys =
                keys_of_both(scratch, keys, keys_passing(scratch, column, candidate->tests.at[i]));
    if (keys.at != &column->keys)
        keys.at = arena_copy(chooser->plan->arena, keys.at, keys.count * sizeof *keys.at);
    keys.capacity = keys.count;
    arena_rewind(scratch, mark);
    return keys;
}

/* NULL if no fact can pass. */
static const KeySet *wanted_keys(Chooser *chooser, const Table *table, const Candidate *candidate)
{
    KeySet *wants = NEW_ARRAY(chooser->plan->arena, KeySet, table->columns.count);
    for (size_t i = 0; i < table->columns.count; i++) {
        wants[i] = keys_wanted_of(chooser, table->columns.at[i], candidate);
        if (wants[i].count == 0)
            return NULL;
    }
    return wants;
}

/* A row holds only the two ends of what it wants, and a fault must be met to be reported. */
static Exprs undecided_tests(Arena *arena, const Candidate *candidate, const Row *row)
{
    Exprs tests = {0};
    for (size_t i = 0; i < candidate->tests.count; i++) {
        Expr *test = candidate->tests.at[i];
        const Column *column = chosen_column(candidate, i);
        if (column == NULL || expr_effects(test) != 0 ||
            (row->wants[column->place].count > 1 && (row->unsettled & 1U << column->place)))
            PUSH(arena, tests, test);
    }
    return tests;
}

typedef VEC(Candidate *) Candidates;

static void add_table(Chooser *chooser, Columns columns, Candidates candidates)
{
    Arena *arena = chooser->plan->arena;
    Table *table = NEW(arena, Table);
    table->columns = columns;
    for (size_t i = 0; i < columns.count; i++)
        fix_column_keys(columns.at[i]);
    const Candidate **of_row = NEW_ARRAY(chooser->scratch, const Candidate *, candidates.count);
    table->rows.at = NEW_ARRAY(arena, Row, candidates.count);
    table->rows.capacity = candidates.count;
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate *candidate = candidates.at[i];
        Row row = {.rest.set = candidate->set, .wants = wanted_keys(chooser, table, candidate)};
        candidate->set->is_row = true;
        if (row.wants != NULL) {
            of_row[table->rows.count] = candidate;
            PUSH(arena, table->rows, row);
        }
    }
    if (table->rows.count == 0)
        return;
    plan_row_tree(chooser->plan, table);
    for (size_t i = 0; i < table->rows.count; i++)
        table->rows.at[i].rest.tests = undecided_tests(arena, of_row[i], &table->rows.at[i]);
    PUSH(arena, chooser->sorter->tables, table);
    PUSH(arena, chooser->plan->tables, table);
}

static Candidates users_of_chosen_columns(Chooser *chooser)
{
    Candidates users = {0};
    for (size_t i = 0; i < chooser->candidates.count; i++) {
        Candidate *candidate = &chooser->candidates.at[i];
        bool is_user = false;
        for (size_t k = 0; k < candidate->tests.count && !candidate->set->is_row; k++) {
            Column *column = chosen_column(candidate, k);
            if (column != NULL)
                note_test_of_column(chooser->plan->arena, column, candidate->tests.at[k]);
            is_user |= column != NULL;
        }
        if (is_user)
            PUSH(chooser->scratch, users, candidate);
    }
    return users;
}

/* Those without a column whose tests differ only in constants. All must be tried, but they can
 * share their code. */
static Candidates remaining_likes(Chooser *chooser)
{
    Arena *scratch = chooser->scratch;
    size_t count = chooser->candidates.count, **tallies = NEW_ARRAY(scratch, size_t *, count);
    Map by_form = {0};
    for (size_t i = 0; i < count; i++) {
        Exprs tests = chooser->candidates.at[i].tests;
        if (chooser->candidates.at[i].set->is_row || tests.count == 0)
            continue;
        Expr all = {.kind = EXPR_ARRAY, .operands = tests};
        const char *form = arena_printf(scratch, "%" PRIx64, expr_form(&all));
        if (map_get(&by_form, form) == NULL)
            map_put(scratch, &by_form, form, NEW(scratch, size_t));
        tallies[i] = map_get(&by_form, form);
        ++*tallies[i];
    }
    Candidates likes = {0};
    for (size_t i = 0; i < count; i++)
        if (tallies[i] != NULL && *tallies[i] >= 4 * plan_fewest_rows(chooser->plan))
            PUSH(scratch, likes, &chooser->candidates.at[i]);
    return likes;
}

/* Its parts may be of different columns. One that can fault stays whole, as it is reported so. */
static void add_parts_of_test(Arena *arena, Exprs *tests, Expr *test)
{
    if (test->kind != EXPR_BINARY || test->binary.op != OP_AND || expr_effects(test) != 0) {
        PUSH(arena, *tests, test);
        return;
    }
    add_parts_of_test(arena, tests, test->binary.left);
    add_parts_of_test(arena, tests, test->binary.right);
}

static void add_candidate(Chooser *chooser, Set *set)
{
    Candidate candidate = {.set = set};
    for (size_t i = 0; i < set->tests.count; i++) {
        if (expr_acts(set->tests.at[i])) /* so they must all run, in the order written */
            return;
        add_parts_of_test(chooser->scratch, &candidate.tests, set->tests.at[i]);
    }
    candidate.columns = NEW_ARRAY(chooser->scratch, Column *, candidate.tests.count);
    for (size_t i = 0; i < candidate.tests.count; i++)
        candidate.columns[i] = column_of_test(&chooser->finder, candidate.tests.at[i]);
    PUSH(chooser->scratch, chooser->candidates, candidate);
}

Sets plan_tables(Plan *plan, Sorter *sorter)
{
    if (sorter->sets.count < plan_fewest_rows(plan) || plan->keeps_constraints_apart)
        return sorter->sets;
    Chooser chooser = {plan, arena_new(), sorter, .finder.arena = plan->arena};
    for (size_t i = 0; i < sorter->sets.count; i++)
        add_candidate(&chooser, sorter->sets.at[i]);
    for (Columns columns; (columns = choose_columns(&chooser)).count > 0;)
        add_table(&chooser, columns, users_of_chosen_columns(&chooser));
    add_table(&chooser, (Columns){0}, remaining_likes(&chooser));
    arena_free(chooser.scratch);

    Sets others = {0};
    for (size_t i = 0; i < sorter->sets.count; i++)
        if (!sorter->sets.at[i]->is_row)
            PUSH(plan->arena, others, sorter->sets.at[i]);
    return others;
}
