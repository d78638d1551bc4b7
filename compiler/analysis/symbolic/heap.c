/* A store makes the same field unknown in every object that may be the same one. */
#include "analysis/symbolic/heap.h"

#include "core/relations.h"

typedef struct Cell {
    Term *value;
    size_t stored_at;
} Cell;

/* When a field was last stored in any object but a new one, and in one that could be any. */
typedef struct History {
    size_t old_at, unknown_at;
} History;

bool holds_whole_numbers(const Type *type)
{
    return type_is_integral(type_unboxed(type));
}

static Term *field_term(Knowledge *known, Term *object, const Field *field, size_t version)
{
    return make_term(&known->terms,
                     (Term){TERM_FIELD, field, (double)version, .operands = {&object, 1, 1},
                            .is_whole = holds_whole_numbers(field->type)});
}

static Term *default_value(Knowledge *known, const Type *type)
{
    if (type_is_numeric(type))
        return number_term(&known->terms, 0);
    return type->kind == TYPE_BOOLEAN ? known->terms.no : known->terms.null;
}

Term *load_field(Heap *heap, Knowledge *known, Term *object, const Field *field)
{
    object = known_value(known, object);
    bool is_new = object->kind == TERM_NEW_OBJECT;
    const History *history = map_get_pointer(&heap->histories, field);
    size_t spoiled_at = !history ? 0 : is_new ? history->unknown_at : history->old_at;
    const Cell *cell = map_get_pointer(&heap->cells, field_term(known, object, field, 0));
    heap->has_read_a_store |= cell || spoiled_at;
    if (cell && cell->stored_at >= spoiled_at)
        return cell->value;
    if (is_new && !spoiled_at)
        return default_value(known, field->type);
    return field_term(known, object, field, spoiled_at);
}

void store_field(Heap *heap, Knowledge *known, Term *object, const Field *field, Term *value)
{
    Arena *arena = known->terms.arena;
    object = known_value(known, object);
    Cell cell = {value, ++heap->store_count};
    map_put_pointer(arena, &heap->cells, field_term(known, object, field, 0),
                    arena_copy(arena, &cell, sizeof cell));
    if (object->kind == TERM_NEW_OBJECT)
        return;
    const History *before = map_get_pointer(&heap->histories, field);
    History history = {cell.stored_at, before ? before->unknown_at : 0};
    if (object->kind != TERM_FACT)
        history.unknown_at = cell.stored_at;
    map_put_pointer(arena, &heap->histories, field, arena_copy(arena, &history, sizeof history));
}
