/* Making objects, and reclaiming those that nothing refers to. */
#include "string_object.h"

DRL_INLINE void *object_allocate(drl_engine *engine, const drl_type *type, size_t prefix,
                                 size_t size)
{
    char *block = drl_allocate(engine, prefix + sizeof(drl_header) + size);
    if (block == NULL)
        return NULL;
    drl_header *header = (drl_header *)(void *)(block + prefix);
    header->type = type;
    header->count = 0;
    header->flags = DRL_FRESH;
    drl_make_pending(engine, header);
    return header + 1;
}

void *drl_new_bare_object(drl_engine *engine, const drl_type *type, size_t prefix, size_t size)
{
    return object_allocate(engine, type, prefix, size);
}

/* For the few words of most objects, a call of memset() costs more than the stores. */
DRL_INLINE void object_clear(char *object, size_t size)
{
    if (DRL_FOR_SPEED && size >= 16 && size <= 32) {
        memset(object, 0, 16);
        memset(object + size - 16, 0, 16);
    } else if (DRL_FOR_SPEED && size >= 8 && size < 16) {
        memset(object, 0, 8);
        memset(object + size - 8, 0, 8);
    } else if (DRL_FOR_SPEED && size == 4) {
        memset(object, 0, 4);
    } else {
        memset(object, 0, size);
    }
}

DRL_INLINE void *object_make(drl_engine *engine, const drl_type *type, size_t size)
{
    bool is_tracked = (type->flags & DRL_TYPE_CYCLIC) && engine->rules->collect_cycles != NULL;
    void *object = object_allocate(engine, type, is_tracked ? sizeof(drl_ring) : 0, size);
    if (object == NULL)
        return NULL;
    if (is_tracked) {
        drl_header_of(object)->flags |= DRL_TRACKED;
        drl_ring_append(&engine->tracked, drl_block_of(drl_header_of(object)));
    }
    object_clear(object, size);
    return object;
}

void *drl_new_sized_object(drl_engine *engine, const drl_type *type, size_t extra)
{
    return object_make(engine, type,
                       type->size + (extra < DRL_SIZE_LIMIT ? extra : DRL_SIZE_LIMIT));
}

void *drl_new_object(drl_engine *engine, const drl_type *type)
{
    if (DRL_FOR_SPEED && !(type->flags & DRL_TYPE_CYCLIC))
        return object_make(engine, type, type->size);
    return drl_new_sized_object(engine, type, 0);
}

void drl_swap_buffers(drl_engine *engine, const void *owner, void *old, size_t old_size,
                      void *buffer, size_t size)
{
    bool is_logged = drl_is_logged(engine, owner);
    if (buffer != NULL && is_logged)
        drl_adopt_record(engine, buffer, size);
    if (old != NULL && is_logged)
        drl_free_record(engine, old, old_size);
    else if (old != NULL)
        drl_deallocate(engine, old, old_size);
}

void *drl_block_of(const drl_header *header)
{
    if (header->flags & DRL_STRING)
        return (char *)header - offsetof(drl_string_head, header);
    return (char *)header - ((header->flags & DRL_TRACKED) ? sizeof(drl_ring) : 0);
}

static inline void object_visit_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_type *type = drl_type_of(object);
    if (type->layout != NULL && type->layout->references != NULL)
        type->layout->references(engine, object, visit);
    for (; type != NULL; type = type->parent) {
        for (size_t i = 0; i < type->field_count; i++) {
            const void *place = (const char *)object + type->fields[i].offset;
            if (type->fields[i].kind == DRL_KIND_REFERENCE)
                visit(engine, ((const drl_slot *)place)->object);
        }
    }
}

static inline void object_free(drl_engine *engine, drl_header *header)
{
    void *object = header + 1;
    char *block = drl_block_of(header);
    const drl_layout *layout = header->type->layout;
    size_t size = (size_t)((char *)object - block) + header->type->size;
    if (header->flags & DRL_STRING)
        size += drl_string_size(object) + 1;
    if (header->flags & DRL_TRACKED)
        drl_ring_remove((drl_ring *)(void *)block);
    if (layout != NULL && layout->extra_size != NULL)
        size += layout->extra_size(object);
    if (layout != NULL && layout->dispose != NULL)
        layout->dispose(engine, object);
    drl_deallocate(engine, block, size);
}

void drl_visit_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    object_visit_references(engine, object, visit);
}

void drl_free_object(drl_engine *engine, drl_header *header)
{
    object_free(engine, header);
}

static inline void object_keep(drl_engine *engine, drl_header *header)
{
    drl_slot *link = drl_link_of(header);
    engine->pending = (drl_header *)link->object;
    header->flags &= ~(uint32_t)(DRL_PENDING | DRL_FRESH);
    link->object = engine->seal;
}

DRL_OUT_OF_LINE static void object_reclaim_rest(drl_engine *engine, drl_mark mark)
{
    while (engine->pending != mark) {
        drl_header *header = engine->pending;
        if (header->count != 0) {
            object_keep(engine, header);
            continue;
        }
        engine->pending = drl_next_pending(header);
        if (!DRL_COMPACT && (header->flags & DRL_STRING)) {
            drl_deallocate(engine, drl_block_of(header),
                           sizeof(drl_string_head) + drl_string_size((char *)(header + 1)) + 1);
        } else {
            object_visit_references(engine, header + 1, drl_count_down);
            object_free(engine, header);
        }
    }
}

void drl_reclaim_down_to(drl_engine *engine, drl_mark mark)
{
    /* Often all have been counted since, and that needs no registers saved. */
    while (DRL_FOR_SPEED && engine->pending != mark && engine->pending->count != 0)
        object_keep(engine, engine->pending);
    if (!DRL_FOR_SPEED || engine->pending != mark)
        object_reclaim_rest(engine, mark);
}

void drl_reclaim_all(drl_engine *engine)
{
    drl_reclaim_down_to(engine, NULL);
    if (engine->heap.used >= engine->heap.collect_at && engine->rules->collect_cycles != NULL)
        engine->rules->collect_cycles(engine);
}
