/* A sorted array and a binary search. It holds bands or offers, never both, and an offer is kept as
 * a band of one price. */
#include "by_hand/by_hand.h"

#include <stdlib.h>

typedef struct Band {
    int id, low, high;
} Band;

static Band *stored;
static size_t count;
static int widest;

static void prepare(const Setup *setup)
{
    ZEROED(stored, setup->inputs->ids);
}

static int compare_bands(const void *a, const void *b)
{
    return ((const Band *)a)->low - ((const Band *)b)->low;
}

static void search(Band given, bool is_offer)
{
    size_t first = 0;
    for (size_t end = count; first < end;) {
        size_t middle = (first + end) / 2;
        if (stored[middle].low + widest <= given.low)
            first = middle + 1;
        else
            end = middle;
    }
    for (size_t i = first; i < count && stored[i].low < given.high; i++) {
        if (stored[i].high > given.low)
            note_result(is_offer ? stored[i].id : given.id, is_offer ? given.id : stored[i].id);
    }
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        const int32_t *field = step->fields;
        Band band = {field[0], field[1], step->type == OFFER ? field[1] + 1 : field[2]};
        if (step->action == TRY) {
            search(band, step->type == OFFER);
        } else if (step->action == INSERT) {
            stored[count++] = band;
            widest = band.high - band.low > widest ? band.high - band.low : widest;
        } else { /* they all go together */
            count = 0;
            widest = 0;
        }
        if (step->fires)
            qsort(stored, count, sizeof *stored, compare_bands);
    }
}

const Engine ranges_by_hand = {prepare, perform, NULL};
