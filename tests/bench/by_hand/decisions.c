/* A table with the rules of each region and product. */
#include "by_hand/by_hand.h"
#include "workloads/decision_table.h"

static DecisionTable table;
static Decision (*by_pair)[RULES_A_PAIR];

static void prepare(const Setup *setup)
{
    (void)setup;
    table = decision_table(DECISION_RULES);
    int pairs = table.regions * table.products;
    ZEROED(by_pair, pairs);
    for (int rule = 0; rule < DECISION_RULES; rule++)
        by_pair[rule % pairs][rule / pairs] = decision_at(table, rule);
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        int pair = step->fields[1] * table.regions + step->fields[0];
        int amount = step->fields[2], age = step->fields[3];
        for (int i = 0; i < RULES_A_PAIR; i++) {
            const Decision *row = &by_pair[pair][i];
            if ((amount >= row->least) & (amount < row->most) & (age >= row->youngest) &
                (age < row->oldest))
                note_result(i * table.regions * table.products + pair, amount);
        }
    }
}

const Engine decisions_by_hand = {prepare, perform, NULL};
