/* Arrays by id, and a chain of each order's large lines. */
#include "by_hand/by_hand.h"

typedef struct Order {
    int customer, priority;
    int first_line; /* an id plus 1, or 0 */
} Order;

static bool *is_served; /* by customer */
static Order *orders;
static int *next_lines;
static int order_count;

static void prepare(const Setup *setup)
{
    order_count = setup->inputs->ids;
    ZEROED(is_served, order_count);
    ZEROED(orders, order_count);
    ZEROED(next_lines, setup->inputs->phases[0].steps.count);
}

static void ship(int id)
{
    if (orders[id].priority > 0 && is_served[orders[id].customer]) {
        for (int line = orders[id].first_line; line > 0; line = next_lines[line - 1])
            note_result(id, line - 1);
    }
}

static void insert(const Step *step)
{
    const int32_t *field = step->fields;
    if (step->type == CUSTOMER) {
        is_served[field[0]] = field[1] > 0;
    } else if (step->type == ORDER) {
        orders[field[0]] = (Order){field[1], field[2], 0};
    } else if (step->type == HOLD) {
        is_served[field[0]] = false;
    } else if (field[2] > 5) {
        next_lines[field[0]] = orders[field[1]].first_line;
        orders[field[1]].first_line = field[0] + 1;
    }
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        if (step->action == MODIFY) {
            orders[step->fields[0]].priority = step->fields[2];
            ship(step->fields[0]);
        } else {
            insert(step);
            for (int id = 0; step->fires && id < order_count; id++)
                ship(id);
        }
    }
}

const Engine orders_by_hand = {prepare, perform, NULL};
