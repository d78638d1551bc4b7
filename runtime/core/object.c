/* Making objects, and reclaiming those that nothing refers to. */
#include "string_object.h"

static inline void *object_allocate(drl_engine *engine, const drl_type *type, size_t prefix,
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

void *drl_new_sized_object(drl_engine *engine, const drl_type *type, size_t extra)
{
    bool is_tracked = (type->flags & DRL_TYPE_CYCLIC) && engine->rules->collect_cycles != NULL;
    size_t size = type->size + (extra < DRL_SIZE_LIMIT ? extra : DRL_SIZE_LIMIT);
    void *object = object_allocate(engine, type, is_tracked ? sizeof(drl_ring) : 0, size);
    if (object == NULL)
        return NULL;
    if (is_tracked) {
        drl_header_of(object)->flags |= DRL_TRACKED;
        drl_ring_append(&engine->tracked, drl_block_of(drl_header_of(object)));
    }
    return memset(object, 0, size);
}

void *drl_new_object(drl_engine *engine, const drl_type *type)
{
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

void drl_reclaim_down_to(drl_engine *engine, drl_mark mark)
{
    while (engine->pending != mark) {
        drl_header *header = engine->pending;
        engine->pending = drl_next_pending(header);
        if (header->count != 0) {
            header->flags &= ~(uint32_t)(DRL_PENDING | DRL_FRESH);
            drl_link_of(header)->object = engine->seal;
        } else if (!DRL_COMPACT && (header->flags & DRL_STRING)) {
            drl_deallocate(engine, drl_block_of(header),
                           sizeof(drl_string_head) + drl_string_size((char *)(header + 1)) + 1);
        } else {
            object_visit_references(engine, header + 1, drl_count_down);
            object_free(engine, header);
        }
    }
}

void drl_reclaim_all(drl_engine *engine)
{
    drl_reclaim_down_to(engine, NULL);
    if (engine->heap.used >= engine->heap.collect_at && engine->rules->collect_cycles != NULL)
        engine->rules->collect_cycles(engine);
}
