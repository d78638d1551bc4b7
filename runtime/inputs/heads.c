/* The heads of moves and endings: telling them apart, writing them, and showing them to the host.
 */
#include "play.h"

#include "../core/network.h"

static drl_scalar heads_value_at(drl_engine *engine, const drl_input *input, const void *row,
                                 size_t index)
{
    return drl_scalar_of_field(engine, &input->head.at[index], row);
}

uint32_t drl_head_hash(drl_engine *engine, const drl_input *input, const void *row)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < input->head.count; i++)
        hash = drl_join_keys(hash, drl_field_hash(engine, &input->head.at[i], row));
    return hash;
}

bool drl_has_same_head(drl_engine *engine, const void *left, const void *right)
{
    const drl_input *one = drl_input_of(engine, left), *other = drl_input_of(engine, right);
    bool is_same = one->head.count == other->head.count;
    for (size_t i = 0; is_same && i < one->head.count; i++) {
        drl_scalar value = heads_value_at(engine, one, left, i);
        drl_scalar given = heads_value_at(engine, other, right, i);
        is_same = drl_scalar_fits(&value, &given);
    }
    return is_same;
}

void drl_text_add_move(drl_text *text, const drl_input *input, const void *move)
{
    drl_text_add_c(text, input->query.name);
    drl_text_add_c(text, "(");
    for (size_t i = 0; i < input->head.count; i++) {
        drl_scalar value = heads_value_at(text->engine, input, move, i);
        drl_text_add_c(text, i > 0 ? ", " : "");
        drl_text_add_scalar(text, &value);
    }
    drl_text_add_c(text, ")");
}

/* drl_input_of(), for what the host passes. */
static const drl_input *heads_input_given(drl_engine *engine, const void *row)
{
    drl_call call;
    if (row == NULL || !drl_enter(engine, &call, DRL_LENDING))
        return NULL;
    drl_accept(engine, row);
    return drl_leave(engine, &call) == DRL_OK ? drl_input_of(engine, row) : NULL;
}

const char *drl_input_name(drl_engine *engine, const void *move)
{
    const drl_input *input = heads_input_given(engine, move);
    return input != NULL && input->apply != NULL ? input->query.name : NULL;
}

size_t drl_head_size(drl_engine *engine, const void *move)
{
    const drl_input *input = heads_input_given(engine, move);
    return input != NULL ? input->head.count : 0;
}

static drl_scalar heads_lend(drl_engine *engine, const drl_field *field, const void *row)
{
    drl_call call;
    if (field == NULL || !drl_enter(engine, &call, DRL_LENDING))
        return drl_scalar_string(NULL);
    drl_scalar value = drl_scalar_of_field(engine, field, row);
    drl_leave(engine, &call);
    return value;
}

drl_scalar drl_head_at(drl_engine *engine, const void *move, size_t index)
{
    bool exists = index < drl_head_size(engine, move);
    return heads_lend(engine, exists ? &drl_input_of(engine, move)->head.at[index] : NULL, move);
}

drl_scalar drl_actor(drl_engine *engine, const void *move)
{
    const drl_input *input = heads_input_given(engine, move);
    return heads_lend(engine, input != NULL ? input->actor : NULL, move);
}
