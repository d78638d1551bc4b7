/* Takes the first guest who fits, since no choice is a dead end. */
#include "by_hand/by_hand.h"

typedef struct Guest {
    int sex;
    unsigned hobbies;
    bool is_seated;
} Guest;

static Guest *guests;
static int guest_count;

static void prepare(const Setup *setup)
{
    guest_count = setup->inputs->ids;
    ZEROED(guests, guest_count);
}

/* guest_count if there is none. */
static int neighbour_for(const Guest *last)
{
    int id = 0;
    while (id < guest_count && (guests[id].is_seated || guests[id].sex == last->sex ||
                                (guests[id].hobbies & last->hobbies) == 0))
        id++;
    return id;
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        if (step->type == GUEST) {
            guests[step->fields[0]].sex = step->fields[1];
            guests[step->fields[0]].hobbies |= 1U << step->fields[2];
        }
    }
    for (int seat = 1, id = 0; id < guest_count; seat++, id = neighbour_for(&guests[id])) {
        guests[id].is_seated = true;
        note_result(id, seat % 2);
        note_result(-1, seat);
    }
}

const Engine seating_by_hand = {prepare, perform, NULL};
