/* A chain of each account's payments. A new payment looks two steps ahead for its payer. */
#include "by_hand/by_hand.h"

typedef struct Payment {
    struct Payment *next;
    int payee;
} Payment;

static Payment *payments; /* by slot */
static Payment **by_payer;

static void prepare(const Setup *setup)
{
    ZEROED(payments, setup->inputs->slots);
    ZEROED(by_payer, setup->inputs->ids);
}

/* The rule starts at the lowest account. */
static void note_round(int a, int b, int c)
{
    if (a < b && a < c)
        note_result(b - a, c);
    else
        note_round(b, c, a);
}

static void insert(Payment *payment, int payer, int payee)
{
    for (const Payment *second = by_payer[payee]; second; second = second->next) {
        for (const Payment *third = by_payer[second->payee]; third; third = third->next) {
            if (third->payee == payer)
                note_round(payer, payee, second->payee);
        }
    }
    *payment = (Payment){by_payer[payer], payee};
    by_payer[payer] = payment;
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        Payment *payment = &payments[step->slot];
        if (step->action == INSERT) {
            insert(payment, step->fields[0], step->fields[1]);
        } else {
            Payment **link = &by_payer[step->fields[0]];
            while (*link != payment)
                link = &(*link)->next;
            *link = payment->next;
        }
    }
}

const Engine triangles_by_hand = {prepare, perform, NULL};
