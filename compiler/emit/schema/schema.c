/* The schema as a whole, and its lists of texts. */
#include "emit/schema/parts.h"

#include <stdlib.h>
#include <string.h>

CExpr *add_schema_table(Schema *schema, const char *hint, const char *row_type, CExprs rows)
{
    if (rows.count == 0)
        return NULL;
    const char *name = name_private(schema->emitter->names, hint);
    /* The C compiler counts the rows, since some are macros that stand for several. */
    const char *type = arena_printf(
        schema->arena, string_ends_with(row_type, "*") ? "%sconst @[]" : "const %s @[]", row_type);
    unit_add_variable(schema->emitter->unit, SOURCE_SCHEMA, type, name,
                      c_braces(schema->arena, rows));
    return c_name(schema->arena, name);
}

CExpr *add_counted_table(Schema *schema, const char *hint, const char *row_type, CExprs rows)
{
    CExpr *name = add_schema_table(schema, hint, row_type, rows);
    return name != NULL ? C_CALL_OF(schema->arena, "DRL_TABLE", name) : NULL;
}

static void add_texts(Schema *schema, const char *member, Strings texts)
{
    Arena *arena = schema->arena;
    CExprs rows = {0};
    for (size_t i = 0; i < texts.count; i++)
        PUSH(arena, rows, C_CALL_OF(arena, "DRL_NAME", c_string(arena, texts.at[i])));
    c_set_member(
        arena, schema->value, member,
        add_counted_table(schema, arena_printf(arena, "saved_%s", member), "const char *", rows));
}

Schema *begin_schema(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    Schema *schema = NEW(arena, Schema);
    *schema = (Schema){.emitter = emitter, .arena = arena, .value = c_row(arena)};
    emitter->schema_name = name_public(emitter->names, "schema", "the schema", (Span){0});
    unit_add_variable(emitter->unit, HEADER_RULES, "const drl_schema", emitter->schema_name,
                      schema->value)
        ->comment = "The names in its snapshots, for drl_save() and drl_load().";
    c_set_member(arena, schema->value, "rules", c_address_of(arena, emitter->rules_name));
    describe_saved_rules(schema);
    describe_saved_classes(schema);
    c_set_member(arena, schema->value, "statics", describe_saved_statics(schema));
    add_texts(schema, "properties", emitter->plan->properties);
    add_texts(schema, "files", emitter->symbols->source_names);
    return schema;
}

static int compare_literals(const void *left, const void *right)
{
    const Literal *a = left, *b = right;
    return a->hash != b->hash ? (a->hash < b->hash ? -1 : 1) : strcmp(a->name, b->name);
}

void end_schema(Schema *schema)
{
    Arena *arena = schema->arena;
    const Symbols *symbols = schema->emitter->symbols;
    for (size_t i = 0; i < symbols->array_descriptors.count; i++) {
        CExpr *row = c_row(arena);
        c_set_member(arena, row, "type", c_address_of(arena, symbols->array_descriptors.at[i]));
        c_set_member(arena, row, "form", c_name(arena, "DRL_FORM_ARRAY"));
        PUSH(arena, schema->classes, row);
    }
    c_set_member(arena, schema->value, "classes",
                 add_counted_table(schema, "saved_classes", "drl_saved_class", schema->classes));

    CExprs rows = {0};
    if (symbols->literals.count > 0)
        qsort(symbols->literals.at, symbols->literals.count, sizeof(Literal), compare_literals);
    for (size_t i = 0; i < symbols->literals.count; i++)
        PUSH(arena, rows, c_dot(arena, c_name(arena, symbols->literals.at[i].name), "text"));
    c_set_member(arena, schema->value, "literals",
                 add_counted_table(schema, "saved_literals", "const char *", rows));
}
