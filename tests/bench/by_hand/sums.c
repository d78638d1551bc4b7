/* A running total for each account. */
#include "by_hand/by_hand.h"

typedef struct Account {
    int limit, total;
} Account;

static Account *accounts;
static int *amounts; /* by slot */
static int account_count;

static void prepare(const Setup *setup)
{
    account_count = setup->inputs->ids;
    ZEROED(accounts, account_count);
    ZEROED(amounts, setup->inputs->slots);
}

static void review(int id)
{
    if (accounts[id].total > accounts[id].limit)
        note_result(id, accounts[id].total);
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        Account *account = &accounts[step->fields[0]];
        if (step->type == ACCOUNT) {
            account->limit = step->fields[1];
            continue;
        }
        account->total += step->fields[1] - amounts[step->slot];
        amounts[step->slot] = step->fields[1];
        if (step->action == MODIFY) {
            review(step->fields[0]);
        } else if (step->fires) {
            for (int id = 0; id < account_count; id++)
                review(id);
        }
    }
}

const Engine sums_by_hand = {prepare, perform, NULL};
