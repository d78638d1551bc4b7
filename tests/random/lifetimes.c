/* Works out how long the events of each type are kept in each entry point. */
#include "world.h"

enum {
    NONE = -1
};

/* The event patterns of one branch, in the order written. */
typedef struct Branch {
    size_t count;
    const Condition *patterns[MAX_SLOTS];
} Branch;

/* The conditions that a branch has yet to take in. */
typedef struct Rest {
    Conditions conditions;
    size_t next;
    const struct Rest *outer;
} Rest;

static void note_need(World *w, const Condition *pattern, int reach)
{
    Role role = role_of(w->program, pattern->type);
    int need = reach >= 0 && reach < FOR_EVER ? reach + 1 : NONE;
    if (has_declared_window(pattern->stream))
        need = NONE;
    if (pattern->stream.flags & IN_TIME_WINDOW)
        need = later_of(need, pattern->stream.size);
    else if (role.flags & HAS_EXPIRY)
        need = later_of(need, role.expiry + 1);
    for (Type type = TYPE_A; type < TYPE_COUNT; type++) {
        int *lifetime = &w->lifetimes[type][pattern->stream.flags & ON_THE_SIDE];
        if (is_of_type(&(Fact){.type = type}, pattern->type))
            *lifetime = later_of(*lifetime, need == NONE ? FOR_EVER : need);
    }
}

static void tighten(int *furthest, int first, int second)
{
    if (first < FOR_EVER && second < FOR_EVER && first + second < *furthest)
        *furthest = first + second;
}

/* furthest[i][j] is how far the event of pattern j can lie after that of pattern i. */
static void enter_ties(const Branch *branch, int furthest[MAX_SLOTS][MAX_SLOTS])
{
    for (size_t j = 0; j < branch->count; j++) {
        Tests tests = branch->patterns[j]->tests;
        for (size_t i = 0; i < branch->count; i++)
            furthest[j][i] = i == j ? 0 : FOR_EVER;
        for (size_t k = 0; k < tests.count; k++) {
            for (size_t i = 0; i < j && tests.at[k]->op == OP_TEMPORAL; i++) {
                if (branch->patterns[i]->slot != tests.at[k]->right.slot)
                    continue;
                Range offset = offset_of(&tests.at[k]->temporal);
                tighten(&furthest[i][j], offset.most, 0);
                tighten(&furthest[j][i], -offset.least, 0);
            }
        }
    }
}

static void measure(World *w, const Branch *branch)
{
    int furthest[MAX_SLOTS][MAX_SLOTS];
    enter_ties(branch, furthest);
    for (size_t via = 0; via < branch->count; via++) {
        for (size_t i = 0; i < branch->count; i++) {
            for (size_t j = 0; j < branch->count; j++)
                tighten(&furthest[i][j], furthest[i][via], furthest[via][j]);
        }
    }
    for (size_t i = 0; i < branch->count; i++) {
        int reach = NONE;
        for (size_t j = 0; j < branch->count; j++)
            reach = i == j ? reach : later_of(reach, furthest[i][j]);
        note_need(w, branch->patterns[i], reach);
    }
}

static void add_patterns(World *w, Branch *branch, const Condition *c)
{
    bool is_event = c->kind == CONDITION_PATTERN && (role_of(w->program, c->type).flags & IS_EVENT);
    if (is_event && branch->count == MAX_SLOTS)
        w->transcript.is_abandoned = true;
    else if (is_event)
        branch->patterns[branch->count++] = c;
    for (size_t i = 0; i < c->parts.count; i++)
        add_patterns(w, branch, c->parts.at[i]);
}

static void measure_branches(World *w, Branch branch, Rest rest)
{
    while (rest.next < rest.conditions.count || rest.outer) {
        if (rest.next == rest.conditions.count) {
            rest = *rest.outer;
            continue;
        }
        const Condition *c = rest.conditions.at[rest.next++];
        if (c->kind == CONDITION_OR) {
            for (size_t i = 0; i < c->parts.count; i++)
                measure_branches(w, branch, (Rest){c->parts.at[i]->parts, 0, &rest});
            return;
        }
        add_patterns(w, &branch, c);
    }
    measure(w, &branch);
}

void infer_lifetimes(World *w)
{
    for (Type type = TYPE_A; type < TYPE_COUNT; type++)
        w->lifetimes[type][0] = w->lifetimes[type][1] = NONE;
    for (size_t i = 0; i < w->program->queries.count; i++)
        measure_branches(w, (Branch){0},
                         (Rest){.conditions = w->program->queries.at[i]->conditions});
    for (size_t i = 0; i < w->rules.count; i++)
        measure_branches(w, (Branch){0}, (Rest){.conditions = w->rules.at[i]->conditions});

    for (Type type = TYPE_A; type < TYPE_COUNT; type++) {
        Role role = role_of(w->program, type);
        bool is_stated = (role.flags & IS_EVENT) && (role.flags & HAS_EXPIRY);
        for (int side = 0; side < ENTRY_POINTS; side++) {
            int *lifetime = &w->lifetimes[type][side];
            if (*lifetime == NONE)
                *lifetime = is_stated ? role.expiry : FOR_EVER;
            else if (is_stated && !(role.flags & EXPIRES_SOFTLY))
                *lifetime = role.expiry + 1;
        }
    }
}
