/* What the host can read of a quest as a whole: its annotations, and the names of its stages. */
#include "emit/host/host.h"

static void add_public_table(Emitter *emitter, const Class *class, const char *member,
                             const char *row_type, CExprs rows, const char *comment)
{
    Arena *arena = emitter->arena;
    const char *name =
        name_public(emitter->names, class_call_hint(emitter, class, member),
                    arena_printf(arena, "the %s of quest '%s'", member, class->name), class->span);
    unit_add_table(emitter->unit, HEADER_OBJECTS, row_type, name, rows)->comment = comment;
}

void emit_quest_tables(Emitter *emitter, const Quest *quest)
{
    Arena *arena = emitter->arena;
    CExprs annotations = {0}, stages = {0};
    for (size_t i = 0; i < quest->annotations.count; i++) {
        const QuestAnnotation *annotation = &quest->annotations.at[i];
        PUSH(arena, annotations,
             c_braces(arena, C_LIST(arena, c_string(arena, annotation->name),
                                    c_string(arena, annotation->value))));
    }
    PUSH(arena, annotations, c_braces(arena, C_LIST(arena, c_null(arena), c_null(arena))));
    add_public_table(emitter, quest->class, "annotations", "drl_annotation", annotations,
                     "The quest's annotations, for drl_annotation_value(). The last name is NULL.");
    for (size_t i = 0; i < quest->stages.count; i++)
        PUSH(arena, stages, c_string(arena, quest->stages.at[i]->name));
    PUSH(arena, stages, c_null(arena));
    add_public_table(emitter, quest->class, "stages", "const char *", stages,
                     "The names of the quest's stages, as declared, then NULL.");
}
