/* StringBuilder and StringBuffer. What changes a builder gives it back, or NULL on a fault. */
#ifndef DRL_JAVA_BUILDER_H
#define DRL_JAVA_BUILDER_H

#include "../core/object.h"

typedef struct drl_builder drl_builder;

extern const drl_type drl_string_builder_type, drl_string_buffer_type;

drl_builder *drl_new_builder(drl_engine *engine);
drl_builder *drl_new_builder_sized(drl_engine *engine, int32_t capacity);
drl_builder *drl_new_builder_of(drl_engine *engine, const void *text);
drl_builder *drl_new_buffer(drl_engine *engine);
drl_builder *drl_new_buffer_sized(drl_engine *engine, int32_t capacity);
drl_builder *drl_new_buffer_of(drl_engine *engine, const void *text);

drl_builder *drl_builder_add_string(drl_engine *engine, const drl_builder *builder,
                                    const char *value);
drl_builder *drl_builder_add_object(drl_engine *engine, const drl_builder *builder,
                                    const void *value);
drl_builder *drl_builder_add_boolean(drl_engine *engine, const drl_builder *builder, bool value);
drl_builder *drl_builder_add_char(drl_engine *engine, const drl_builder *builder, uint16_t value);
drl_builder *drl_builder_add_long(drl_engine *engine, const drl_builder *builder, int64_t value);
drl_builder *drl_builder_add_float(drl_engine *engine, const drl_builder *builder, float value);
drl_builder *drl_builder_add_double(drl_engine *engine, const drl_builder *builder, double value);
drl_builder *drl_builder_insert(drl_engine *engine, const drl_builder *builder, int32_t index,
                                const char *value);
drl_builder *drl_builder_replace(drl_engine *engine, const drl_builder *builder, int32_t start,
                                 int32_t end, const char *value);
drl_builder *drl_builder_delete(drl_engine *engine, const drl_builder *builder, int32_t start,
                                int32_t end);
drl_builder *drl_builder_delete_char(drl_engine *engine, const drl_builder *builder, int32_t index);
drl_builder *drl_builder_reverse(drl_engine *engine, const drl_builder *builder);
void drl_builder_set_char(drl_engine *engine, const drl_builder *builder, int32_t index,
                          uint16_t value);
void drl_builder_set_length(drl_engine *engine, const drl_builder *builder, int32_t length);

int32_t drl_builder_length(const drl_builder *builder);
uint16_t drl_builder_char_at(drl_engine *engine, const drl_builder *builder, int32_t index);
const char *drl_builder_to_string(drl_engine *engine, const void *self);

#endif
