/* Ordered indexes, for runtime/ranges. What is stored and what probes it must rank alike, so both
 * come from here. */
#include "emit/rules/network.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

Exprs range_values(Arena *arena, Range range)
{
    Exprs values = {0};
    if (range.low.value != NULL)
        PUSH(arena, values, range.low.value);
    if (range.high.value != NULL)
        PUSH(arena, values, range.high.value);
    return values;
}

static CExpr *c_end(Builder *b, RangeEnd end, const char *unbounded, const char *inside)
{
    if (end.value == NULL)
        return c_name(b->arena, unbounded);
    CExpr *rank = translate(b, end.value);
    if (!type_is_integral(end.value->type) && end.value->type->kind != TYPE_CHAR)
        rank = C_PURE_CALL(b->arena, "drl_real_rank", rank);
    return end.is_strict ? C_PURE_CALL(b->arena, inside, rank) : rank;
}

static CExprs c_ends(Builder *b, Range range)
{
    CExpr *low = c_end(b, range.low, "INT64_MIN", "drl_just_above");
    return C_LIST(b->arena, low, c_end(b, range.high, "INT64_MAX", "drl_just_below"));
}

static void return_range(Builder *b, Range range)
{
    add_return(b, c_call(b->arena, "drl_range_of", c_ends(b, range)));
}

static const char *emit_range_plan(RuleEmitter *r, const OrderedIndex *index)
{
    Arena *arena = r->arena;
    const char *hint = ordered_hint(r->names, index);
    Range stored = {{index->low, false}, {index->high, false}};
    Builder *b = begin_network_function(r, "drl_range", arena_printf(arena, "place_%s", hint));
    if (index->set->sorter != NULL)
        bind_local(b, index->set->sorter->subject, add_parameter(b, "const void *", "fact"));
    else
        bind_from_token(b, index->stage, add_parameter(b, "const void *", "token"),
                        range_values(arena, stored));
    CExpr *plan = c_row(arena);
    return_range(b, stored);
    c_set_member(arena, plan, "range", end_shared_function(r, b));
    if (index->within != NULL) {
        c_set_member(arena, plan, "is_keyed", c_bool(arena, true));
        c_set_member(arena, plan, "index", c_name(arena, r->names->indexes[index->within->id]));
    }
    const char *name = name_private(r->emitter->names, hint);
    unit_add_variable(r->emitter->unit, b->item->section, "const drl_range_plan", name, plan);
    return name;
}

/* The address of its drl_range_plan, which is emitted on the first use. One over facts may serve
 * other rules too, so it is part of the network and not of the current rule. */
static CExpr *c_range_plan(RuleEmitter *r, const OrderedIndex *index)
{
    const char *name = map_get_pointer(&r->ordered, index);
    if (name == NULL) {
        const Network *user = r->network;
        set_current_network(r, index->set->sorter != NULL ? NULL : user);
        name = emit_range_plan(r, index);
        set_current_network(r, user);
        map_put_pointer(r->lasting, &r->ordered, index, name);
    }
    return c_address_of(r->arena, name);
}

CExpr *c_find_in_range(RuleEmitter *r, Builder *b, CExpr *join, const JoinStep *step)
{
    Arena *arena = r->arena;
    CExpr *plan = c_typed(c_range_plan(r, step->ordered), "const drl_range_plan *");
    CExpr *hash = step->index != NULL ? c_hash(b, step->probe) : c_size(arena, 0);
    CExprs ends = c_ends(b, step->wanted);
    return C_CALL_OF(arena, "drl_find_in_range", join, c_size(arena, step->position), plan, hash,
                     ends.at[0], ends.at[1]);
}

CExpr *emit_guard_ranges(RuleEmitter *r, const Stage *stage, const Guard *guard)
{
    Arena *arena = r->arena;
    if (guard->ordered == NULL)
        return NULL;
    CExpr *plan = c_row(arena);
    c_set_member(arena, plan, "methods",
                 c_braces(arena, C_LIST(arena, c_name(arena, "drl_find_witness_in_range"),
                                        c_name(arena, "drl_offer_in_range"),
                                        c_name(arena, "drl_follow_unwitnessed"))));
    c_set_member(arena, plan, "facts", c_range_plan(r, guard->ordered));
    Builder *b = begin_network_function(r, "drl_range", "wanted");
    bind_from_match(b, stage, add_parameter(b, "const void *", "match"),
                    range_values(arena, guard->wanted));
    return_range(b, guard->wanted);
    c_set_member(arena, plan, "wanted", end_match_function(r, b));
    if (guard->orders_unwitnessed)
        c_set_member(arena, plan, "is_storable", c_bool(arena, true));
    const char *name = name_private(
        r->emitter->names, arena_printf(arena, "%s_ranges", r->names->stems[r->network->id]));
    unit_add_variable(r->emitter->unit, b->item->section, "const drl_guard_range_plan", name, plan);
    return c_address(arena, c_dot(arena, c_name(arena, name), "methods"));
}
