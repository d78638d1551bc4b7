/* The part of `drl2c explain` that helps to size a block: the bytes of each fact and match. */
#include "plan/planner.h"

#include "core/relations.h"
#include "plan/record_sizes.h"

/* On 32 bits, and on 64. */
typedef struct Bytes {
    size_t on[2];
} Bytes;

#define AS_MEMBER(name, narrow, wide) Bytes name;
#define AS_VALUE(name, narrow, wide) {{narrow, wide}},

static const struct {
    FOR_EACH_RECORD(AS_MEMBER)
} size_of = {FOR_EACH_RECORD(AS_VALUE)};

static const Bytes pointer = {{4, 8}};

static Bytes both(size_t size)
{
    return (Bytes){{size, size}};
}

static Bytes plus(Bytes a, Bytes b)
{
    return (Bytes){{a.on[0] + b.on[0], a.on[1] + b.on[1]}};
}

static Bytes times(Bytes a, size_t count)
{
    return (Bytes){{a.on[0] * count, a.on[1] * count}};
}

static Bytes aligned(Bytes a, Bytes unit)
{
    for (size_t i = 0; i < 2; i++)
        a.on[i] = (a.on[i] + unit.on[i] - 1) / unit.on[i] * unit.on[i];
    return a;
}

/* What the allocator takes for it. */
static Bytes block(Bytes a)
{
    return aligned(a, size_of.drl_free_block);
}

/* Also its alignment. An enum is taken for an int, though some ABIs make it narrower. */
static Bytes scalar_size(const Type *type)
{
    static const size_t sizes[] = {
        [TYPE_BOOLEAN] = 1, [TYPE_BYTE] = 1, [TYPE_SHORT] = 2, [TYPE_CHAR] = 2,
        [TYPE_INT] = 4,     [TYPE_LONG] = 8, [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8};
    if (type_is_primitive(type))
        return both(sizes[type->kind]);
    return type_is_enum(type) ? both(4) : pointer;
}

static Bytes struct_size(const Class *class, Bytes *alignment)
{
    Bytes size = class->parent != NULL ? struct_size(class->parent, alignment) : both(0);
    for (size_t i = 0; i < class->fields.count; i++) {
        const Type *type = class->fields.at[i]->type;
        if (class->fields.at[i]->is_static)
            continue;
        Bytes unit = scalar_size(type_is_box(type) ? type_unboxed(type) : type);
        size = plus(aligned(size, unit), times(unit, type_is_box(type) ? 2 : 1));
        *alignment = aligned(*alignment, unit); /* the larger, since both are powers of two */
    }
    return aligned(size, *alignment);
}

static Bytes object_size(const Class *class)
{
    Bytes alignment = both(1);
    Bytes size = aligned(struct_size(class, &alignment), alignment);
    return block(plus(size_of.drl_header, size.on[0] > 0 ? size : both(1)));
}

/* The record has room for 32 properties, three of them the engine's own, and grows for more. */
static Bytes fact_size(const Plan *plan)
{
    return block(plus(size_of.drl_fact, both((plan->properties.count + 2) / 32 * 4)));
}

static Bytes record_size(const Stage *stage)
{
    if (stage->outlet == TO_AGENDA)
        return stage->network->is_dynamic ? size_of.drl_salience_record : size_of.drl_support;
    if (stage->outlet == TO_TOTALS)
        return size_of.drl_contribution;
    if (stage->outlet == THEN_WAIT)
        return size_of.drl_wait;
    if (stage->outlet != THEN_CONDITION || stage->condition->kind == CONDITION_FROM)
        return pointer;
    if (stage->condition->kind == CONDITION_ACCUMULATE)
        return size_of.drl_totals_record;
    return stage->condition->kind == CONDITION_CALL ? size_of.drl_call_record
                                                    : size_of.drl_group_record;
}

static Bytes member_size(const Set *set)
{
    Bytes entry = set->sorter != NULL ? size_of.drl_entry : size_of.drl_token;
    return block(plus(entry, times(size_of.drl_node, set->indexes.count)));
}

static Bytes match_size(const Stage *stage)
{
    Bytes links = times(size_of.drl_link, stage->positions.count + stage->guards.count);
    return block(plus(plus(size_of.drl_match, links), record_size(stage)));
}

static void print_row(FILE *out, Bytes bytes, const char *label)
{
    fprintf(out, "%8zu %7zu  %s\n", bytes.on[0], bytes.on[1], label);
}

void print_fact_sizes(const Plan *plan, FILE *out)
{
    Arena *arena = plan->arena;
    for (size_t i = 0; i < plan->kinds.count; i++) {
        const FactKind *kind = &plan->kinds.at[i];
        if (kind->class != NULL && kind->sorters.count > 0)
            print_row(out, plus(object_size(kind->class), fact_size(plan)),
                      arena_printf(arena, "per fact %s", kind->class->name));
    }
    print_row(out, block(size_of.drl_belief), "more per logical fact");
    if (time_is_used(&plan->program->time))
        print_row(out, block(size_of.drl_stay), "more per event");
    for (size_t i = 0; i < plan->sets.count; i++) {
        const Set *set = plan->sets.at[i];
        if (set->sorter != NULL)
            print_row(
                out, member_size(set),
                arena_printf(arena, "more per %s in set %zu", set->sorter->class->name, set->id));
    }
    print_row(out, plus(size_of.drl_string_head, both(1)), "per string, plus its text");
}

static void print_stage_sizes(const Plan *plan, const Stage *stage, const char *title, FILE *out)
{
    Arena *arena = plan->arena;
    const Set *first = stage->positions.at[0].set;
    if (first->sorter == NULL && first->contents != NULL)
        print_row(
            out, member_size(first),
            arena_printf(arena, "for each of the %s that come to %s", first->contents, title));
    print_row(out, match_size(stage), arena_printf(arena, "per match of %s", title));
    if (stage->outlet == THEN_CONDITION && stage->condition->kind == CONDITION_ACCUMULATE)
        print_row(out, block(size_of.drl_tally),
                  arena_printf(arena, "per total or group of %s, plus its values", title));
    if (stage->outlet == TO_ROWS)
        print_row(out, plus(object_size(stage->query->row->type->class), block(size_of.drl_answer)),
                  arena_printf(arena, "per row of %s", title));
}

void print_match_sizes(const Plan *plan, const Network *network, FILE *out)
{
    for (size_t i = 0; i < network->stages.count; i++) {
        const char *title = arena_printf(plan->arena, "\"%s\"", network->name);
        if (network->stages.count > 1)
            title = arena_printf(plan->arena, "stage %zu of %s", i + 1, title);
        print_stage_sizes(plan, network->stages.at[i], title, out);
    }
}

size_t network_match_bytes(const Network *network)
{
    size_t bytes = 0;
    for (size_t i = 0; i < network->stages.count; i++)
        bytes += match_size(network->stages.at[i]).on[1];
    return bytes;
}

void print_memory(const Plan *plan, FILE *out)
{
    fputs("bytes of engine memory\n  32-bit  64-bit\n", out);
    print_fact_sizes(plan, out);
    for (size_t i = 0; i < plan->networks.count; i++)
        print_match_sizes(plan, i < plan->rules.count ? plan->rules.at[i] : plan->networks.at[i],
                          out);
    fputc('\n', out);
}
