/* Sorts functions into families as they are finished. */
#include "emit/families/families.h"

#include <string.h>

Families *families_of(Emitter *emitter)
{
    if (emitter->families == NULL) {
        emitter->families = NEW(emitter->arena, Families);
        emitter->families->reader.arena = emitter->arena;
    }
    return emitter->families;
}

CExpr *c_row_number(Arena *arena, size_t row)
{
    return c_typed(c_integer(arena, (int64_t)row), "uint32_t");
}

static Family *found_family(Emitter *emitter, Item *function)
{
    Arena *arena = emitter->arena;
    Families *families = families_of(emitter);
    const Text *form = &families->reader.form;
    Family *family = NEW(arena, Family);
    family->function = function;
    family->constant_count = families->reader.constants.count;
    map_put(arena, &families->by_form, arena_strndup(arena, form->bytes, form->length), family);
    PUSH(arena, families->all, family);
    return family;
}

/* A stage has one row, so its second function of a form goes to a second family. */
static Family *family_for(Emitter *emitter, Item *function, Relative relative)
{
    Families *families = families_of(emitter);
    Text *form = &families->reader.form;
    text_add_char(form, (char)('0' + relative.choice));
    for (;; text_add_char(form, '+')) {
        Family *family = map_get(&families->by_form, text_string(form));
        if (family == NULL)
            return found_family(emitter, function);
        if (relative.choice == NO_ROW || relative.choice == ROW_GIVEN ||
            family->relatives.at[family->relatives.count - 1].stage != relative.stage)
            return family;
    }
}

/* Most functions stay alone, so the code is copied only from a second. */
static void keep_code(Arena *arena, Family *family, const Item *function)
{
    family->body = copy_c_statements(&(Copier){.arena = arena}, function->body);
    for (size_t i = 0; i < function->members.count; i++)
        PUSH(arena, family->parameters, function->members.at[i].name);
}

SharedFunction share_function(Emitter *emitter, Item *function, Relative relative)
{
    Arena *arena = emitter->arena;
    FormReader *reader = &families_of(emitter)->reader;
    read_form(reader, function, relative.choice != NO_ROW);
    Family *family = family_for(emitter, function, relative);
    if (family->relatives.count == 1 && relative.choice != NO_ROW)
        keep_code(arena, family, function);
    function->is_dropped = family->function != function;
    if (family->size++ > 0 && relative.choice == NO_ROW)
        return (SharedFunction){family->function->name, 0};
    relative.constants = NEW_ARRAY(arena, CExpr *, family->constant_count);
    for (size_t i = 0; i < family->constant_count; i++) {
        CExpr *first = family->relatives.count > 0 ? family->relatives.at[0].constants[i] : NULL;
        relative.constants[i] =
            c_equal(first, reader->constants.at[i])
                ? first
                : copy_c_expr(&(Copier){.arena = arena}, reader->constants.at[i]);
    }
    PUSH(arena, family->relatives, relative);
    return (SharedFunction){family->function->name, family->relatives.count - 1};
}
