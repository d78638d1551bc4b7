/* The one struct of the globals and static fields. */
#include "emit/model/model.h"

FieldList static_fields(Emitter *emitter)
{
    const Program *program = emitter->program;
    FieldList fields = {0};
    for (size_t i = 0; i < program->globals.count; i++)
        PUSH(emitter->arena, fields, program->globals.at[i]);
    for (size_t i = 0; i < program->classes.count; i++) {
        const Fields *own = &program->classes.at[i]->fields;
        for (size_t j = 0; j < own->count; j++) {
            if (own->at[j]->is_static && own->at[j]->constant == NULL)
                PUSH(emitter->arena, fields, own->at[j]);
        }
    }
    return fields;
}

static void emit_statics_accessor(Emitter *emitter)
{
    Symbols *symbols = emitter->symbols;
    symbols->statics_accessor = name_private(emitter->names, "statics_of");
    Builder *b = function_begin(emitter, SOURCE_CLASSES,
                                arena_printf(emitter->arena, "const %s *", symbols->statics),
                                symbols->statics_accessor);
    b->item->is_inline = true;
    PUSH(b->arena, b->item->members, (CMember){.type = "const drl_engine *", .name = "engine"});
    add_return(b, c_arrow(b->arena, b->engine, "statics"));
    function_end(b);
}

const char *statics_name(Emitter *emitter)
{
    Symbols *symbols = emitter->symbols;
    if (symbols->statics != NULL)
        return symbols->statics;
    FieldList fields = static_fields(emitter);
    if (fields.count == 0)
        return NULL;
    symbols->statics = name_private(emitter->names, "Statics");
    MemberNames names = {0};
    CMembers members = {0};
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = fields.at[i];
        const char *hint =
            field_is_global(field)
                ? field->name
                : arena_printf(emitter->arena, "%s_%s", nested_name(emitter, field->class),
                               c_spelling(emitter->arena, field->name));
        map_put_pointer(emitter->arena, &symbols->fields, field,
                        name_member(emitter->names, &names, hint));
        PUSH(emitter->arena, members, member_for(emitter, field));
    }
    unit_add_struct(emitter->unit, SOURCE_TYPES, symbols->statics, members)->comment =
        "The globals and static fields, of which each engine has its own.";
    emit_statics_accessor(emitter);
    return symbols->statics;
}

CExpr *c_static_field(Emitter *emitter, const Field *field)
{
    Arena *arena = arena_scratch(emitter->arena);
    const char *member = field_name(emitter, field);
    CExpr *statics =
        C_PURE_CALL(arena, emitter->symbols->statics_accessor, c_name(arena, "engine"));
    return c_arrow(arena, statics, member);
}
