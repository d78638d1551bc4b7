/* Which sorters each class of fact goes through, and which changes to it can be ignored. */
#include "plan/planner.h"

#include "core/walk.h"

static void collect_sorters(Plan *plan, const Class *class, Map *visited, Sorters *sorters)
{
    if (class == NULL || map_get_pointer(visited, class) != NULL)
        return;
    map_put_pointer(plan->arena, visited, class, class);
    Sorter *sorter = map_get_pointer(&plan->sorter_of_class, class);
    if (sorter != NULL)
        PUSH(plan->arena, *sorters, sorter);
    collect_sorters(plan, class->parent, visited, sorters);
    for (size_t i = 0; i < class->interfaces.count; i++)
        collect_sorters(plan, class->interfaces.at[i], visited, sorters);
}

bool index_uses_hash_code(const Index *index)
{
    for (size_t i = 0; i < index->keys.count; i++)
        if (index->keys.at[i].kind == KEY_HASH_CODE)
            return true;
    return false;
}

bool plan_uses_hash_codes(const Plan *plan)
{
    for (size_t i = 0; i < plan->indexes.count; i++)
        if (index_uses_hash_code(plan->indexes.at[i]))
            return true;
    return false;
}

typedef struct KeyReads {
    PropertySet watched;
    bool are_watched;
} KeyReads;

static bool note_key_read(void *context, Expr *expr)
{
    KeyReads *reads = context;
    if (expr->kind == EXPR_FIELD)
        reads->are_watched &= has_property(reads->watched, expr->field.field->name);
    return true;
}

static bool set_ignores_unwatched(const Set *set)
{
    KeyReads reads = {{.names = set->watched}, .are_watched = true};
    for (size_t i = 0; i < set->indexes.count; i++)
        for (size_t k = 0; k < set->indexes.at[i]->keys.count; k++)
            visit_expr(&(Visitor){.expr = note_key_read, .context = &reads},
                       set->indexes.at[i]->keys.at[k].value);
    return reads.are_watched && set->watching == WATCH_LISTED && !set->tests_unwatched &&
           set->ordered.count == 0;
}

static bool kind_ignores_unwatched(const FactKind *kind)
{
    bool ignores = !kind->is_key;
    for (size_t i = 0; i < kind->sorters.count && ignores; i++)
        for (size_t k = 0; k < kind->sorters.at[i]->sets.count && ignores; k++)
            ignores = set_ignores_unwatched(kind->sorters.at[i]->sets.at[k]);
    return ignores;
}

void plan_fact_kinds(Plan *plan)
{
    bool uses_hash_codes = plan_uses_hash_codes(plan);
    PUSH(plan->arena, plan->kinds, (FactKind){0});
    for (size_t i = 0; i < plan->program->classes.count && plan->kinds.count < UINT16_MAX; i++) {
        const Class *class = plan->program->classes.at[i];
        if (class->native_type != NULL || class->kind == CLASS_INTERFACE)
            continue;
        FactKind kind = {.class = class};
        Map visited = {0};
        if (class->origin != ORIGIN_GENERATED || class->interfaces.count > 0 ||
            class->parent != plan->program->object) {
            collect_sorters(plan, class, &visited, &kind.sorters);
            kind.is_key = uses_hash_codes && class_has_safe_hash_code(class);
        }
        collect_sorters(plan, plan->program->object, &visited, &kind.sorters);
        plan_declared_keys(plan, &kind);
        kind.ignores_unwatched = kind_ignores_unwatched(&kind);
        size_t number = 1;
        if (kind.sorters.count > 0 || kind.is_key || kind.keys.count > 0) {
            PUSH(plan->arena, plan->kinds, kind);
            number = plan->kinds.count;
        }
        map_put_pointer(plan->arena, &plan->kind_of_class, class,
                        arena_copy(plan->arena, &number, sizeof number));
    }
}

unsigned plan_fact_kind(const Plan *plan, const Class *class)
{
    const size_t *number = map_get_pointer(&plan->kind_of_class, class);
    return number != NULL ? (unsigned)*number : 0;
}
