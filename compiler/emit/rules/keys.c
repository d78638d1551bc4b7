/* The hashes of index keys. What is stored and what probes it must hash alike, so both come from
 * here. */
#include "emit/rules/network.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

#include <ctype.h>

static Exprs key_values(Arena *arena, Keys keys)
{
    Exprs values = {0};
    for (size_t i = 0; i < keys.count; i++)
        PUSH(arena, values, keys.at[i].value);
    return values;
}

static CExpr *value_hash(Arena *arena, CExpr *value, const Type *type)
{
    if (type_is_box(type))
        return c_conditional(arena, c_dot(arena, value, "present"),
                             value_hash(arena, c_dot(arena, value, "value"), type_unboxed(type)),
                             c_integer(arena, 0));
    if (type->kind == TYPE_LONG)
        return C_PURE_CALL(arena, "drl_long_key", value);
    if (type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE)
        return C_PURE_CALL(arena, "drl_real_key", value);
    if (type_is_string(type))
        return C_PURE_CALL(arena, "drl_string_key", value);
    return c_cast(arena, "uint32_t", value);
}

static CExpr *key_hash(Builder *b, const Key *key, CExpr *value)
{
    if (key->kind == KEY_ADDRESS)
        return C_PURE_CALL(b->arena, "drl_address_key", value);
    if (key->kind == KEY_HASH_CODE)
        return c_cast(b->arena, "uint32_t", C_CALL_OF(b->arena, "drl_hash", b->engine, value));
    return value_hash(b->arena, value, key->value->type);
}

CExpr *c_hash(Builder *b, Keys keys)
{
    CExprs values = translate_all(b, key_values(b->arena, keys));
    CExpr *hash = key_hash(b, &keys.at[0], values.at[0]);
    for (size_t i = 1; i < keys.count; i++)
        hash = C_PURE_CALL(b->arena, "drl_join_keys", hash, key_hash(b, &keys.at[i], values.at[i]));
    return hash;
}

static bool probe_may_fault(Keys probe)
{
    for (size_t i = 0; i < probe.count; i++)
        if (translation_may_fault(probe.at[i].value))
            return true;
    return false;
}

/* A fault leaves a function, so a probe that can fault gets one of its own. */
static CExpr *call_probe(RuleEmitter *r, Builder *caller, Keys probe)
{
    Expr all = {.kind = EXPR_ARRAY, .operands = key_values(r->arena, probe)};
    Variables slots = free_variables_of_expr(r->arena, &all);
    CExprs arguments = C_LIST(r->arena, caller->engine);
    Builder *b = begin_network_function(r, "uint32_t", "probe");
    for (size_t i = 0; i < slots.count; i++) {
        bind_parameter(b, slots.at[i]);
        PUSH(r->arena, arguments,
             translate(caller, expr_variable(r->arena, all.span, slots.at[i])));
    }
    add_return(b, c_hash(b, probe));
    return c_call_pointer(r->arena, end_shared_function(r, b), arguments);
}

size_t place_in_set(const Index *index)
{
    return index->id - index->set->indexes.at[0]->id;
}

CExpr *c_find(RuleEmitter *r, Builder *b, CExpr *join, const JoinStep *step)
{
    CExpr *position = c_size(r->arena, step->position);
    if (step->ordered != NULL)
        return c_find_in_range(r, b, join, step);
    if (step->index == NULL)
        return C_CALL_OF(r->arena, "drl_scan", join, position);
    CExpr *index = c_typed(c_name(r->arena, r->names->indexes[step->index->id]), "drl_id");
    bool is_of_tokens = step->index->set->sorter == NULL;
    if (probe_may_fault(step->probe)) {
        r->serves_copies &= !is_of_tokens;
        return C_CALL_OF(r->arena, "drl_find_or_scan", join, position, index,
                         call_probe(r, b, step->probe));
    }
    if (r->has_join_tables || (r->serves_copies && is_of_tokens)) {
        size_t nth = place_in_set(step->index);
        return C_CALL_OF(r->arena, "drl_find_nth", join, position,
                         c_typed(c_size(r->arena, nth), "drl_id"), c_hash(b, step->probe));
    }
    return C_CALL_OF(r->arena, "drl_find", join, position, index, c_hash(b, step->probe));
}

void emit_index_key(RuleEmitter *r, const Index *index)
{
    char *hint = arena_printf(r->arena, "hash_%s", r->names->indexes[index->id]);
    for (char *c = hint; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    Builder *b = begin_network_function(r, "uint32_t", hint);
    if (index->set->sorter != NULL)
        bind_local(b, index->set->sorter->subject, add_parameter(b, "const void *", "fact"));
    else
        bind_from_token(b, index->stage, add_parameter(b, "const void *", "token"),
                        key_values(r->arena, index->keys));
    add_return(b, c_hash(b, index->keys));
    r->keys[index->id] = end_shared_function(r, b)->text;
}

CExpr *emit_kind_key(RuleEmitter *r, const FactKind *kind)
{
    if (kind->keys.count == 0)
        return NULL;
    Builder *b = begin_network_function(
        r, "uint32_t",
        arena_printf(r->arena, "hash_%s_keys", snake_case(r->arena, kind->class->name)));
    bind_local(b, kind->subject, add_parameter(b, "const void *", "fact"));
    add_return(b, c_hash(b, kind->keys));
    return end_network_function(b);
}

const char *emit_match_key(RuleEmitter *r, const Stage *stage, const char *purpose, Keys keys)
{
    Builder *b = begin_network_function(r, "uint32_t", purpose);
    bind_from_match(b, stage, add_parameter(b, "const void *", "match"),
                    key_values(r->arena, keys));
    add_return(b, c_hash(b, keys));
    return end_match_function(r, b)->text;
}
