/* chance.roll() and chance.pick(). Nothing rolls: the run under way says which candidate to take.
 */
#include "play.h"

#include "../java/java.h"

#include <float.h>

/* What one draw offers: the numbers from 1 to `count`, or the entries with their weights. */
typedef struct draws_offer {
    const drl_census_entry *entries;
    int32_t count;
    double total;
} draws_offer;

static double draws_weight(const draws_offer *offer, int32_t candidate)
{
    return offer->entries != NULL ? offer->entries[candidate].sum.weight : 1;
}

static drl_scalar draws_value(drl_engine *engine, const draws_offer *offer, int32_t candidate)
{
    return offer->entries != NULL ? drl_scalar_of_object(engine, offer->entries[candidate].object)
                                  : drl_scalar_integer((int64_t)candidate + 1);
}

static void draws_fail(drl_engine *engine, drl_status status, const char *message, size_t first,
                       size_t second)
{
    if (drl_faulted(engine))
        return;
    drl_raise_numbers(engine, NULL, message, (int32_t)first, (int32_t)second);
    engine->fault.status = status;
}

/* Each of the three sources gives a candidate, or -1 after a fault. */

/* Likeliest first, and equals in their own order. `tried` is -1 for the first of all. */
static int32_t draws_next_likeliest(const draws_offer *offer, int32_t tried)
{
    if (offer->entries == NULL)
        return tried + 1 < offer->count ? tried + 1 : -1;
    double bound = tried >= 0 ? draws_weight(offer, tried) : DBL_MAX;
    int32_t best = -1;
    for (int32_t i = 0; i < offer->count; i++) {
        double weight = draws_weight(offer, i);
        bool is_later = weight < bound || (weight == bound && i > tried);
        if (is_later && (best < 0 || weight > draws_weight(offer, best)))
            best = i;
    }
    return best;
}

static void draws_fail_as_fickle(drl_engine *engine)
{
    drl_fail(engine, DRL_FAULT,
             "the input drew differently when it was run again; a host function that it calls "
             "must depend only on its arguments");
}

static int32_t draws_by_search(drl_engine *engine, drl_run *run, const draws_offer *offer)
{
    if (run->draws.count == run->choices.count) {
        drl_choice *first = drl_batch_push(engine, &run->choices);
        if (first == NULL)
            return -1;
        *first = (drl_choice){.candidate = draws_next_likeliest(offer, -1)};
    }
    drl_choice *choice = (drl_choice *)run->choices.at + run->draws.count;
    if (choice->candidate >= offer->count) {
        draws_fail_as_fickle(engine);
        return -1;
    }
    choice->next = draws_next_likeliest(offer, choice->candidate);
    return choice->candidate;
}

bool drl_next_path(drl_run *run)
{
    for (; run->choices.count > 0; run->choices.count--) {
        drl_choice *last = (drl_choice *)run->choices.at + run->choices.count - 1;
        if (last->next >= 0) {
            *last = (drl_choice){.candidate = last->next};
            return true;
        }
    }
    return false;
}

static int32_t draws_find_given(drl_engine *engine, const draws_offer *offer,
                                const drl_scalar *given)
{
    int32_t first = 0, end = offer->count;
    if (offer->entries == NULL) { /* only one side of a die can be it */
        int64_t side =
            given->kind == DRL_SCALAR_INTEGER ? given->integer : drl_double_to_long(given->real);
        end = side >= 1 && side <= offer->count ? (int32_t)side : 0;
        first = end > 0 ? end - 1 : 0;
    }
    for (int32_t i = first; i < end; i++) {
        drl_scalar value = draws_value(engine, offer, i);
        if (drl_scalar_fits(&value, given))
            return i;
    }
    return -1;
}

static int32_t draws_by_record(drl_engine *engine, const drl_run *run, const draws_offer *offer)
{
    size_t index = run->draws.count;
    if (index == run->record_size) {
        draws_fail(engine, DRL_INVALID, "too few draws: %d given, and the input draws again",
                   run->record_size, 0);
        return -1;
    }
    int32_t candidate = draws_find_given(engine, offer, &run->record[index]);
    if (candidate >= 0)
        return candidate;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, "draw ");
    drl_text_add_long(&text, (int64_t)index + 1);
    drl_text_add_c(&text, " does not fit: ");
    drl_text_add_scalar(&text, &run->record[index]);
    drl_text_add_c(&text, " is not among its candidates");
    drl_fail_with_text(&text, DRL_INVALID);
    return -1;
}

static int32_t draws_by_sample(drl_engine *engine, const drl_run *run, const draws_offer *offer)
{
    double fraction = run->uniform(run->user);
    if (!(fraction >= 0 && fraction < 1)) {
        drl_fail(engine, DRL_INVALID, "the generator must give a number from 0 to below 1");
        return -1;
    }
    double point = fraction * offer->total;
    if (offer->entries == NULL)
        return point < offer->count ? (int32_t)point : offer->count - 1;
    int32_t candidate = 0;
    for (; candidate + 1 < offer->count && point >= draws_weight(offer, candidate); candidate++)
        point -= draws_weight(offer, candidate);
    return candidate;
}

static void draws_multiply(drl_run *run, double weight, double total)
{
    if (total > 1e50 || total < 1e-50) {
        weight /= total;
        total = 1;
    }
    run->weight *= weight;
    run->total *= total;
    if (run->total > 1e100 || run->total < 1e-100) {
        run->weight /= run->total;
        run->total = 1;
    }
}

static int32_t draws_take(drl_engine *engine, const draws_offer *offer)
{
    drl_run *run = engine->play->run;
    if (run == NULL)
        drl_fail(engine, DRL_FAULT, "a draw was made outside an input's 'then' part");
    else if (run->draws.count >= engine->play->caps.draws)
        draws_fail(engine, DRL_LIMIT, "too many draws: the input is still drawing after %d",
                   run->draws.count, 0);
    if (run == NULL || drl_faulted(engine))
        return -1;
    int32_t candidate = run->source == DRL_BY_SEARCH   ? draws_by_search(engine, run, offer)
                        : run->source == DRL_BY_RECORD ? draws_by_record(engine, run, offer)
                                                       : draws_by_sample(engine, run, offer);
    if (candidate < 0)
        return -1;
    drl_scalar value = draws_value(engine, offer, candidate);
    drl_scalar *kept = drl_batch_push(engine, &run->draws);
    if (kept == NULL)
        return -1;
    *kept = value;
    drl_count_up(value.text);
    draws_multiply(run, draws_weight(offer, candidate), offer->total);
    return drl_faulted(engine) ? -1 : candidate;
}

int32_t drl_roll(drl_engine *engine, int32_t sides)
{
    if (sides >= 1)
        return draws_take(engine, &(draws_offer){NULL, sides, sides}) + 1;
    drl_raise_numbers(engine, NULL, "nothing to draw from: a roll needs a side or more, not %d",
                      sides, 0);
    return 0;
}

/* Picking */

static bool draws_are_same(drl_engine *engine, const void *left, const void *right)
{
    drl_scalar one = drl_scalar_of_object(engine, left);
    drl_scalar other = drl_scalar_of_object(engine, right);
    return drl_scalar_fits(&one, &other);
}

static void draws_refuse_weight(drl_engine *engine, const drl_scalar *candidate, double weight)
{
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, weight < 0 ? "negative weight " : "a weight must be finite, not ");
    drl_text_add_c(&text, DRL_DOUBLE_TEXT(weight));
    drl_text_add_c(&text, " for the candidate ");
    drl_text_add_scalar(&text, candidate);
    drl_fail_with_text(&text, DRL_FAULT);
}

static void draws_add_candidate(drl_engine *engine, drl_census *census, const void *candidate,
                                double weight)
{
    drl_scalar value = drl_scalar_of_object(engine, candidate);
    if (candidate == NULL) {
        drl_fail(engine, DRL_FAULT, "a candidate of a draw is null");
    } else if (value.kind == DRL_SCALAR_NULL) {
        drl_raise_types(engine, NULL, "candidates are numbers, booleans, strings or enums, not %t",
                        drl_type_of(candidate), NULL);
    } else if (!(weight >= 0 && weight <= DBL_MAX)) {
        draws_refuse_weight(engine, &value, weight);
    } else if (weight > 0) {
        drl_census_entry *entry =
            drl_census_add(engine, census, candidate, drl_scalar_hash(&value));
        if (entry != NULL)
            entry->sum.weight += weight;
    }
}

void *drl_pick_candidate(drl_engine *engine, const void *candidates, const drl_array *weights)
{
    drl_census census;
    drl_census_begin(&census, draws_are_same);
    double total = 0;
    int32_t index = 0;
    for (drl_cursor each = drl_each(candidates); drl_next(engine, &each); index++) {
        if (weights != NULL && !drl_check_index(engine, weights, index))
            break;
        double weight = weights != NULL ? DRL_ELEMENTS(double, weights)[index] : 1;
        draws_add_candidate(engine, &census, each.value, weight);
        if (drl_faulted(engine))
            break;
        total += weight;
    }
    if (census.count == 0)
        drl_fail(engine, DRL_FAULT,
                 index == 0 ? "nothing to draw from: the candidates are empty"
                            : "nothing to draw from: every weight is zero");
    else if (total > DBL_MAX)
        drl_fail(engine, DRL_FAULT, "the weights of a draw add up to more than a double holds");
    int32_t taken = draws_take(engine, &(draws_offer){census.at, (int32_t)census.count, total});
    const void *candidate = taken >= 0 ? census.at[taken].object : NULL;
    drl_census_end(engine, &census);
    return (void *)candidate;
}

void drl_forget_draws(drl_engine *engine, drl_run *run)
{
    for (size_t i = 0; i < run->draws.count; i++)
        drl_count_down(engine, ((const drl_scalar *)run->draws.at)[i].text);
    run->draws.count = 0;
    run->weight = run->total = 1;
}

void drl_finish_draws(drl_engine *engine, const drl_run *run)
{
    if (run->draws.count < run->record_size)
        draws_fail(engine, DRL_INVALID, "too many draws: %d given, and the input draws %d",
                   run->record_size, run->draws.count);
    else if (run->draws.count < run->choices.count)
        draws_fail_as_fickle(engine);
}
