/* Builds the decision tree of a table.
 *
 * A split cuts one column's keys into slots of equal width, so taking it is one look-up, for
 * equalities and ranges alike. Neighbouring slots with the same rows are one part. A row goes into
 * each part that it touches or, if those are too many, aside; the rows put aside have a tree of
 * their own, which every part leads on to. So a search needs no stack. */
#include "plan/rows.h"

#include <string.h>

enum {
    DEEPEST = 40,
    /* How many times a row may be in the tree, for each value of its longest `in`. */
    COPIES = 16,
    COPIES_FOR_SIZE = 2,
    MOST_LISTED = 64,
    SLOTS_PER_ROW = 4,
    SPARE_SLOTS = 16,
};

/* In units of trying one row. Copies and slots cost room, not time, and so count for little. */
static const double split_cost = 2, copy_cost = 0.01, slot_cost = 0.002;

typedef struct Member {
    uint32_t row, copies;
} Member;

typedef VEC(Member) Members;

/* What is known of the keys at some place in the tree. */
typedef struct Box {
    Interval at[MAX_COLUMNS];
} Box;

/* An interval that a member wants, counted from the low end of a cut's range and kept within it. */
typedef struct Stretch {
    uint64_t first, last;
} Stretch;

/* A member that some cut of the range could keep out of a part. */
typedef struct Claim {
    uint32_t member, copies;
    uint32_t first, end; /* of its stretches */
} Claim;

typedef struct Grower {
    const Plan *plan;
    Table *table;
    Arena *scratch;
    /* Of the column that was last gathered: side by side, since each width of slot reads them. */
    VEC(Stretch) stretches;
    VEC(Claim) claims;
    /* Of the cut that was last measured */
    uint32_t *part_of_slot;
    ptrdiff_t *growth; /* of each part's size over the one before */
} Grower;

typedef struct Cut {
    size_t column;
    Interval known, range;
    unsigned shift;
    size_t slots, parts;
    double cost;
} Cut;

static uint64_t offset_of(const Cut *cut, int64_t key)
{
    key = key < cut->range.low ? cut->range.low : key > cut->range.high ? cut->range.high : key;
    return (uint64_t)key - (uint64_t)cut->range.low;
}

static KeySet wants_of(const Grower *g, const Cut *cut, Member member)
{
    return g->table->rows.at[member.row].wants[cut->column];
}

static void gather_claims(Grower *g, const Cut *cut, Members members)
{
    uint64_t width = offset_of(cut, cut->range.high);
    g->stretches.count = g->claims.count = 0;
    for (uint32_t i = 0; i < members.count; i++) {
        KeySet wants = wants_of(g, cut, members.at[i]);
        uint32_t first = (uint32_t)g->stretches.count;
        for (size_t k = 0; k < wants.count; k++) {
            Interval keys = wants.at[k];
            Stretch stretch = {offset_of(cut, keys.low), offset_of(cut, keys.high)};
            bool is_all = wants.count == 1 && stretch.first == 0 && stretch.last == width;
            if (!is_all && keys.low <= cut->known.high && keys.high >= cut->known.low)
                PUSH(g->scratch, g->stretches, stretch);
        }
        if (g->stretches.count > first)
            PUSH(g->scratch, g->claims,
                 (Claim){i, members.at[i].copies, first, (uint32_t)g->stretches.count});
    }
}

static void number_parts(Grower *g, Cut *cut)
{
    size_t slots = cut->slots;
    unsigned shift = cut->shift;
    uint32_t *parts = memset(g->part_of_slot, 0, (slots + 1) * sizeof *parts);
    for (size_t i = 0; i < g->stretches.count; i++) {
        Stretch stretch = g->stretches.at[i];
        parts[stretch.first >> shift] = parts[(stretch.last >> shift) + 1] = 1;
    }
    parts[0] = 0;
    for (size_t slot = 1; slot < slots; slot++)
        parts[slot] += parts[slot - 1];
    cut->parts = parts[slots - 1] + 1;
}

/* Some parts in a row. */
typedef struct Run {
    size_t first, end;
} Run;

/* Those that a stretch touches, and the one before it has not. */
static inline Run run_after(const Grower *g, const Cut *cut, Run before, size_t stretch)
{
    size_t first = g->part_of_slot[g->stretches.at[stretch].first >> cut->shift];
    size_t last = g->part_of_slot[g->stretches.at[stretch].last >> cut->shift];
    return (Run){first > before.end ? first : before.end, last + 1};
}

/* 0 if it goes aside. */
static inline size_t copies_made(const Grower *g, const Cut *cut, Claim claim)
{
    size_t count = 0;
    Run run = {0};
    for (size_t i = claim.first; i < claim.end; i++) {
        run = run_after(g, cut, run, i);
        count += run.end - run.first;
    }
    return count <= claim.copies && count < cut->parts ? count : 0;
}

/* Nothing is known of the facts, so half are taken to go where the rows are, and half anywhere. */
static void measure(Grower *g, Cut *cut, Members members)
{
    cut->slots = (size_t)(offset_of(cut, cut->range.high) >> cut->shift) + 1;
    number_parts(g, cut);
    memset(g->growth, 0, (cut->parts + 1) * sizeof *g->growth);
    size_t aside = members.count;
    for (size_t i = 0; i < g->claims.count; i++) {
        Claim claim = g->claims.at[i];
        if (copies_made(g, cut, claim) == 0)
            continue;
        aside--;
        Run run = {0};
        for (size_t k = claim.first; k < claim.end; k++) {
            run = run_after(g, cut, run, k);
            g->growth[run.first]++;
            g->growth[run.end]--;
        }
    }
    double size = 0, sum = 0, squares = 0;
    for (size_t i = 0; i < cut->parts; i++) {
        size += (double)g->growth[i];
        sum += size;
        squares += size * size;
    }
    double tried = sum > 0 ? (squares / sum + sum / (double)cut->parts) / 2 : 0;
    double room =
        copy_cost * (sum + (double)aside - (double)members.count) + slot_cost * (double)cut->slots;
    cut->cost = split_cost + (double)aside + tried + room * (g->plan->is_for_size ? 10 : 1);
}

/* Takes in the keys on both sides of the border just below `key`. */
static void include_border(Interval *range, int64_t key)
{
    range->low = key - 1 < range->low ? key - 1 : range->low;
    range->high = key > range->high ? key : range->high;
}

/* From the rows' first border to their last. Null and NaN would stretch it, so they don't count. */
static Interval range_of_borders(const Grower *g, const Cut *cut, Members members)
{
    Interval values = g->table->columns.at[cut->column]->values, range = {INT64_MAX, INT64_MIN};
    int64_t low = values.low > cut->known.low ? values.low : cut->known.low;
    int64_t high = values.high < cut->known.high ? values.high : cut->known.high;
    for (size_t i = 0; i < members.count; i++) {
        KeySet wants = wants_of(g, cut, members.at[i]);
        for (size_t k = 0; k < wants.count; k++) {
            if (wants.at[k].low > low && wants.at[k].low <= high)
                include_border(&range, wants.at[k].low);
            if (wants.at[k].high >= low && wants.at[k].high < high)
                include_border(&range, wants.at[k].high + 1);
        }
    }
    return range;
}

static size_t most_slots(size_t rows)
{
    return SLOTS_PER_ROW * rows + SPARE_SLOTS;
}

/* False if none is better than trying every row. */
static bool find_best_cut(Grower *g, Members members, const Box *box, Cut *best)
{
    *best = (Cut){.cost = (double)members.count};
    for (size_t column = 0; column < g->table->columns.count && best->cost > split_cost; column++) {
        Cut cut = {.column = column, .known = box->at[column]};
        cut.range = range_of_borders(g, &cut, members);
        if (cut.range.low > cut.range.high)
            continue;
        gather_claims(g, &cut, members);
        uint64_t width = (uint64_t)cut.range.high - (uint64_t)cut.range.low;
        while (width >> cut.shift >= most_slots(members.count))
            cut.shift++;
        for (; cut.shift < 64 && width >> cut.shift > 0; cut.shift++) {
            measure(g, &cut, members);
            *best = cut.cost < best->cost ? cut : *best;
        }
    }
    return best->parts > 0;
}

/* ---- Writing the tree ---- */

static int32_t add_split(Grower *g, Split split, size_t slots)
{
    Table *table = g->table;
    split.arms = table->arms.count;
    for (size_t i = 0; i < slots; i++)
        PUSH(g->plan->arena, table->arms, 0);
    PUSH(g->plan->arena, table->splits, split);
    return FIRST_SPLIT - (int32_t)(table->splits.count - 1);
}

static size_t add_step(Grower *g, int32_t step)
{
    PUSH(g->plan->arena, g->table->steps, step);
    return g->table->steps.count - 1;
}

/* Where a search goes on. Rows are reached through a split with one arm, made when first needed. */
typedef struct Sequel {
    size_t step;
    int32_t jump;
} Sequel;

static int32_t jump_to(Grower *g, Sequel *sequel)
{
    Table *table = g->table;
    if (table->steps.at[sequel->step] < 0)
        return table->steps.at[sequel->step];
    if (sequel->jump == 0) {
        sequel->jump = add_split(g, (Split){0}, 1);
        table->arms.at[table->arms.count - 1] = sequel->step;
    }
    return sequel->jump;
}

static bool covers(KeySet set, Interval keys)
{
    for (size_t i = 0; i < set.count; i++)
        if (set.at[i].low <= keys.low && keys.high <= set.at[i].high)
            return true;
    return false;
}

static size_t add_leaf(Grower *g, Members members, const Box *box, Sequel *sequel)
{
    size_t first = g->table->steps.count;
    for (size_t i = 0; i < members.count; i++) {
        Row *row = &g->table->rows.at[members.at[i].row];
        for (size_t column = 0; column < g->table->columns.count; column++)
            if (!covers(row->wants[column], box->at[column]))
                row->unsettled |= 1U << column;
        add_step(g, (int32_t)members.at[i].row);
    }
    add_step(g, jump_to(g, sequel));
    return first;
}

typedef struct Part {
    Members members;
    size_t end; /* of its slots */
} Part;

static Part *divide(Grower *g, Cut *cut, Members members, Members *aside)
{
    gather_claims(g, cut, members);
    number_parts(g, cut);
    Part *parts = NEW_ARRAY(g->scratch, Part, cut->parts);
    for (size_t slot = 0; slot < cut->slots; slot++)
        parts[g->part_of_slot[slot]].end = slot + 1;
    for (size_t i = 0, next = 0; i < members.count; i++) {
        Member member = members.at[i];
        bool has_claim = next < g->claims.count && g->claims.at[next].member == i;
        Claim claim = has_claim ? g->claims.at[next++] : (Claim){0};
        size_t copies = copies_made(g, cut, claim);
        if (copies == 0) {
            PUSH(g->scratch, *aside, member);
            continue;
        }
        member.copies /= (uint32_t)copies;
        Run run = {0};
        for (size_t k = claim.first; k < claim.end; k++) {
            run = run_after(g, cut, run, k);
            for (size_t part = run.first; part < run.end; part++)
                PUSH(g->scratch, parts[part].members, member);
        }
    }
    return parts;
}

static int64_t start_of_slot(const Cut *cut, size_t slot)
{
    return (int64_t)((uint64_t)cut->range.low + ((uint64_t)slot << cut->shift));
}

/* Gives the step at which the search of these rows starts. */
static size_t grow(Grower *g, Members members, Box box, Sequel *sequel, size_t depth)
{
    Cut cut;
    if (members.count == 0)
        return sequel->step;
    if (depth == DEEPEST || !find_best_cut(g, members, &box, &cut))
        return add_leaf(g, members, &box, sequel);
    Members aside = {0};
    const Part *parts = divide(g, &cut, members, &aside);
    Split split = {.range = cut.range, .column = cut.column, .shift = cut.shift};
    size_t arms = g->table->arms.count, first = add_step(g, add_split(g, split, cut.slots));
    Sequel rest = {.step = grow(g, aside, box, sequel, depth + 1)};
    for (size_t i = 0, slot = 0; i < cut.parts; i++) {
        box.at[cut.column] =
            (Interval){i == 0 ? cut.known.low : start_of_slot(&cut, slot),
                       i + 1 == cut.parts ? cut.known.high : start_of_slot(&cut, parts[i].end) - 1};
        size_t step = grow(g, parts[i].members, box, aside.count > 0 ? &rest : sequel, depth + 1);
        while (slot < parts[i].end)
            g->table->arms.at[arms + slot++] = step;
    }
    return first;
}

static uint32_t copies_allowed(const Grower *g, const Row *row)
{
    size_t listed = 1;
    for (size_t column = 0; column < g->table->columns.count; column++)
        listed = row->wants[column].count > listed ? row->wants[column].count : listed;
    return (uint32_t)(listed < MOST_LISTED ? listed : MOST_LISTED) *
           (g->plan->is_for_size ? COPIES_FOR_SIZE : COPIES);
}

/* `known` has one more than the answer, for each step that has been asked about. */
static size_t most_tried_from(const Table *table, size_t step, size_t *known)
{
    if (known[step] > 0)
        return known[step] - 1;
    size_t end = step, most = 0;
    while (table->steps.at[end] >= 0)
        end++;
    if (table->steps.at[end] != LAST_STEP) {
        Split split = table->splits.at[FIRST_SPLIT - table->steps.at[end]];
        uint64_t last = ((uint64_t)split.range.high - (uint64_t)split.range.low) >> split.shift;
        for (size_t slot = 0; slot <= last; slot++) {
            size_t tried = most_tried_from(table, table->arms.at[split.arms + slot], known);
            most = tried > most ? tried : most;
        }
    }
    known[step] = end - step + most + 1;
    return known[step] - 1;
}

void plan_row_tree(const Plan *plan, Table *table)
{
    Grower g = {.plan = plan, .table = table, .scratch = arena_new()};
    g.part_of_slot = NEW_ARRAY(g.scratch, uint32_t, most_slots(table->rows.count) + 1);
    g.growth = NEW_ARRAY(g.scratch, ptrdiff_t, most_slots(table->rows.count) + 1);
    Members members = {0};
    for (size_t i = 0; i < table->rows.count; i++)
        PUSH(g.scratch, members, (Member){(uint32_t)i, copies_allowed(&g, &table->rows.at[i])});
    Box box = {0};
    for (size_t column = 0; column < table->columns.count; column++)
        box.at[column] = table->columns.at[column]->keys;
    Sequel end = {.step = add_step(&g, LAST_STEP)};
    table->first_step = grow(&g, members, box, &end, 0);
    table->most_tried =
        most_tried_from(table, table->first_step, NEW_ARRAY(g.scratch, size_t, table->steps.count));
    arena_free(g.scratch);

    unsigned unsettled = 0;
    for (size_t i = 0; i < table->rows.count; i++)
        unsettled |= table->rows.at[i].unsettled;
    for (size_t column = 0; column < table->columns.count; column++)
        table->columns.at[column]->is_settled = !(unsettled & 1U << column);
}
