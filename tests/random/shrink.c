/* Makes a program smaller while it still gets the same verdict. A run costs much more than a
 * program, so each round tries every single cut in one batch, and then ever more of the harmless
 * ones together in a second. */
#include "judge.h"

#include "write.h"

#include <string.h>

/* One item of a list, or one bit of a mask. */
typedef struct Cut {
    Removable from;
    void *item;
    unsigned bit;
    size_t index; /* where the item was, while it is out */
    bool is_made;
} Cut;

typedef VEC(Cut) Cuts;
typedef VEC(void *) List;

/* The lists hold pointers of many types, so they are only ever read and written as bytes. */
static List load_list(Removable from)
{
    List list;
    memcpy(&list, from.list, sizeof list);
    return list;
}

static void *item_at(List list, size_t index)
{
    void *item = NULL;
    memcpy(&item, list.at + index, sizeof item);
    return item;
}

static void make_cut(Cut *cut)
{
    cut->is_made = true;
    if (cut->from.mask) {
        *cut->from.mask &= ~cut->bit;
        return;
    }
    List list = load_list(cut->from);
    cut->is_made = list.count > cut->from.minimum;
    if (!cut->is_made)
        return;
    for (cut->index = 0; item_at(list, cut->index) != cut->item;)
        cut->index++;
    list.count--;
    memmove(list.at + cut->index, list.at + cut->index + 1,
            (list.count - cut->index) * sizeof(void *));
    memcpy(cut->from.list, &list, sizeof list);
}

/* Cuts are undone in the opposite order. */
static void undo_cut(Cut *cut)
{
    if (cut->is_made && cut->from.mask) {
        *cut->from.mask |= cut->bit;
    } else if (cut->is_made) {
        List list = load_list(cut->from);
        memmove(list.at + cut->index + 1, list.at + cut->index,
                (list.count - cut->index) * sizeof(void *));
        memcpy(list.at + cut->index, &cut->item, sizeof cut->item);
        list.count++;
        memcpy(cut->from.list, &list, sizeof list);
    }
    cut->is_made = false;
}

static Cuts list_cuts(Arena *arena, Removable from)
{
    Cuts cuts = {0};
    for (unsigned bit = 1; from.mask && bit != 0; bit <<= 1) {
        if (*from.mask & bit)
            PUSH(arena, cuts, (Cut){from, .bit = bit});
    }
    List list = from.list ? load_list(from) : (List){0};
    for (size_t i = list.count; i-- > 0;)
        PUSH(arena, cuts, (Cut){from, .item = item_at(list, i)});
    return cuts;
}

typedef struct Round {
    Arena *arena;
    const Judge *judge;
    Program *program;
    Verdict verdict;
    Trial whole; /* the program as the round found it */
} Round;

static bool is_same_trial(const Trial *a, const Trial *b)
{
    Strings left = a->transcript.commands;
    Strings right = b->transcript.commands;
    bool is_same = strcmp(a->rules, b->rules) == 0 && left.count == right.count;
    for (size_t i = 0; i < left.count && is_same; i++)
        is_same = strcmp(left.at[i], right.at[i]) == 0;
    return is_same;
}

/* Adds the program as it is now, unless that is useless. */
static bool add_trial(const Round *round, Trials *trials)
{
    Trial trial;
    if (!prepare_trial(round->arena, round->program, ALONE, &trial) ||
        is_same_trial(&trial, &round->whole) || !can_judge(round->judge, round->program, &trial))
        return false;
    if (!round->judge->is_drools)
        prepare_trial(round->arena, round->program, (int)trials->count, &trial);
    PUSH(round->arena, *trials, trial);
    return true;
}

static Cuts find_harmless_cuts(const Round *round, size_t count)
{
    Cuts tried = {0};
    Trials trials = {0};
    for (size_t i = 0; i < count; i++) {
        Cuts cuts = list_cuts(round->arena, round->program->removables.at[i]);
        for (size_t j = 0; j < cuts.count; j++) {
            make_cut(&cuts.at[j]);
            bool is_added = add_trial(round, &trials);
            undo_cut(&cuts.at[j]);
            if (is_added)
                PUSH(round->arena, tried, cuts.at[j]);
        }
    }
    judge_trials(round->arena, round->judge, trials.at, trials.count);
    Cuts harmless = {0};
    for (size_t i = 0; i < tried.count; i++) {
        if (trials.at[i].verdict == round->verdict)
            PUSH(round->arena, harmless, tried.at[i]);
    }
    return harmless;
}

/* Makes as many of the cuts, from the first on, as leave the verdict. */
static void make_most_cuts(const Round *round, Cuts cuts)
{
    Trials trials = {0};
    Cuts made = {0};
    for (size_t i = 0; i < cuts.count; i++) {
        make_cut(&cuts.at[i]);
        if (add_trial(round, &trials))
            PUSH(round->arena, made, cuts.at[i]);
        else
            undo_cut(&cuts.at[i]);
    }
    if (trials.count > 1)
        judge_trials(round->arena, round->judge, trials.at + 1, trials.count - 1);
    for (size_t i = made.count; i-- > 1 && trials.at[i].verdict != round->verdict;)
        undo_cut(&made.at[i]);
}

/* Among the first `count` removables. Gives false if nothing more can go. */
static bool shrink_once(const Judge *judge, Program *program, Verdict verdict, size_t count)
{
    Round round = {arena_new(), judge, program, verdict, {0}};
    prepare_trial(round.arena, program, ALONE, &round.whole);
    Cuts harmless = find_harmless_cuts(&round, count);
    make_most_cuts(&round, harmless);
    arena_free(round.arena);
    return harmless.count > 0;
}

/* The first removables are the rules, the queries and the script, whose cuts gain the most. */
void shrink(const Judge *judge, Program *program, Verdict verdict)
{
    const size_t stages[] = {2, 3, program->removables.count};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        while (shrink_once(judge, program, verdict, stages[i]))
            continue;
    }
}
