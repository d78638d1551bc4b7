/* The short lists in the rows of the network's tables. A large rule set keeps all those of one kind
 * in one array, since gcc -O2 takes quadratic time to merge many equal constant objects. */
#include "emit/rules/network.h"

enum {
    MOST_STAGES_UNPOOLED = 255
};

typedef struct ListPool {
    const char *member, *type, *name;
    Strings rows;
    Map starts; /* from the text of a list */
} ListPool;

CExpr *c_drl_list(Arena *arena, const char *type, CExprs items)
{
    if (items.count == 0)
        return NULL;
    CExprs arguments = C_LIST(arena, c_name(arena, type));
    for (size_t i = 0; i < items.count; i++)
        PUSH(arena, arguments, items.at[i]);
    return c_call(arena, "DRL_LIST", arguments);
}

static ListPool *pool_for(RuleEmitter *r, const char *member, const char *type)
{
    for (size_t i = 0; i < r->pools.count; i++)
        if (string_equals(r->pools.at[i]->member, member))
            return r->pools.at[i];
    ListPool *pool = NEW(r->lasting, ListPool);
    const char *hint = arena_printf(r->arena, "all_%s", member);
    *pool = (ListPool){member, type, .name = name_private(r->emitter->names, hint)};
    PUSH(r->lasting, r->pools, pool);
    return pool;
}

/* Lists of names often repeat, and are then kept once. */
static size_t start_in_pool(RuleEmitter *r, ListPool *pool, CExprs items)
{
    size_t start = pool->rows.count;
    if (items.at[0]->kind == C_ATOM) {
        Text text = {.arena = r->arena};
        for (size_t i = 0; i < items.count; i++)
            text_printf(&text, "%s ", items.at[i]->text);
        const size_t *known = map_get(&pool->starts, text_string(&text));
        if (known != NULL)
            return *known;
        map_put(r->lasting, &pool->starts, arena_strndup(r->lasting, text.bytes, text.length),
                arena_copy(r->lasting, &start, sizeof start));
    }
    for (size_t i = 0; i < items.count; i++)
        PUSH(r->lasting, pool->rows, unit_row_text(r->emitter->unit, items.at[i]));
    return start;
}

void set_list(RuleEmitter *r, CExpr *row, const char *member, const char *type, CExprs items)
{
    Arena *arena = r->arena;
    if (items.count == 0 || r->plan->stages.count <= MOST_STAGES_UNPOOLED) {
        c_set_member(arena, row, member, c_drl_list(arena, type, items));
        return;
    }
    ListPool *pool = pool_for(r, member, type);
    CExpr *first =
        c_index(arena, c_name(arena, pool->name), c_size(arena, start_in_pool(r, pool, items)));
    c_set_member(
        arena, row, member,
        c_braces(arena, C_LIST(arena, c_address(arena, first), c_size(arena, items.count))));
}

void emit_list_pools(RuleEmitter *r)
{
    for (size_t i = 0; i < r->pools.count; i++) {
        const ListPool *pool = r->pools.at[i];
        unit_add_text_table(r->emitter->unit, SOURCE_NETWORK, pool->type, pool->name, pool->rows);
    }
}
