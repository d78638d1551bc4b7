/* String literals, as static objects: one for each distinct text. */
#include "emit/model/model.h"

#include "base/unicode.h"
#include "emit/print/printer.h"

enum {
    LONGEST_HINT = 28,
    FULL_ROW = 80, /* columns of characters in quotes */
};

/* Half of a surrogate pair is encoded like any other three-byte character. */
int32_t java_hash(const char *bytes, size_t length)
{
    uint32_t hash = 0;
    for (size_t at = 0; at < length;) {
        uint32_t c = (unsigned char)bytes[at++];
        if (c >= 0xC0)
            c &= c >= 0xF0 ? 0x07 : c >= 0xE0 ? 0x0F : 0x1F;
        for (; at < length && utf8_is_continuation(bytes[at]); at++)
            c = c << 6 | ((unsigned char)bytes[at] & 0x3FU);
        if (c > 0xFFFF) {
            hash = hash * 31 + 0xD800 + ((c - 0x10000) >> 10);
            c = 0xDC00 + (c & 0x3FF);
        }
        hash = hash * 31 + c;
    }
    return (int32_t)hash;
}

static bool is_ascii(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)bytes[i] >= 0x80)
            return false;
    }
    return true;
}

/* The text as a map's key, which cannot hold a zero byte. No UTF-8 has the byte 0xFF. */
static const char *key_of(Arena *arena, const char *bytes, size_t length)
{
    char *key = arena_alloc(arena, length + 1);
    for (size_t i = 0; i < length; i++)
        key[i] = (char)(bytes[i] == '\0' ? '\xFF' : bytes[i]);
    return key;
}

static const char *name_for(Emitter *emitter, const char *key)
{
    Arena *scratch = arena_scratch(emitter->arena);
    const char *words = snake_case(scratch, key);
    size_t length = 0;
    while (words[length] != '\0' && (length < LONGEST_HINT / 2 || words[length] != '_') &&
           length < LONGEST_HINT)
        length++;
    const char *hint = arena_strndup(scratch, words, length);
    if (!string_equals(hint, key))
        hint = with_digest(scratch, hint, key);
    return name_private(emitter->names,
                        arena_printf(scratch, "str_%s", key[0] == '\0' ? "EMPTY" : hint));
}

static const char *literal_type(Arena *arena, size_t length)
{
    return arena_printf(arena, "const struct { drl_string_head head; char text[%zu]; }",
                        length + 1);
}

static void add_character(Text *row, unsigned char byte)
{
    if (byte < ' ' || byte > '~' || byte == '\'' || byte == '\\')
        text_printf(row, "'\\x%02x'", byte);
    else
        text_add_bytes(row, (char[]){'\'', (char)byte, '\''}, 3);
}

/* Each of these fills a line, which spares the printer a decision for each character. */
static CExprs rows_of_characters(Arena *arena, const char *bytes, size_t length)
{
    CExprs rows = {0};
    for (size_t at = 0; at < length;) {
        Text row = {.arena = arena};
        add_character(&row, (unsigned char)bytes[at++]);
        while (at < length && row.length < FULL_ROW) {
            text_add_bytes(&row, ", ", 2);
            add_character(&row, (unsigned char)bytes[at++]);
        }
        PUSH(arena, rows, c_literal(arena, text_string(&row)));
    }
    return rows;
}

/* For text that is too long for a C string literal. */
static void emit_spelled_out(Emitter *emitter, const char *name, const char *bytes, size_t length)
{
    Arena *arena = emitter->arena;
    CExprs characters = rows_of_characters(arena, bytes, length);
    CExpr *head = C_CALL_OF(arena, "DRL_STRING_HEAD", c_integer(arena, (int64_t)length),
                            c_integer(arena, java_hash(bytes, length)),
                            c_name(arena, is_ascii(bytes, length) ? "DRL_ASCII" : "0"));
    unit_add_variable(emitter->unit, SOURCE_STRINGS, literal_type(arena, length), name,
                      c_braces(arena, C_LIST(arena, head, c_braces(arena, characters))));
}

static void emit_string(Emitter *emitter, const char *name, const char *bytes, size_t length)
{
    Arena *arena = emitter->arena;
    if (length > LONGEST_C_STRING) {
        emit_spelled_out(emitter, name, bytes, length);
        return;
    }
    Item *item = unit_add(emitter->unit, ITEM_MACRO_CALL, SOURCE_STRINGS, name);
    item->type = literal_type(arena, length);
    item->value = C_CALL_OF(arena, is_ascii(bytes, length) ? "DRL_LITERAL" : "DRL_WIDE_LITERAL",
                            c_literal(arena, name),
                            c_bytes(arena, arena_strndup(arena, bytes, length), length),
                            c_integer(arena, java_hash(bytes, length)));
}

CExpr *string_object(Emitter *emitter, const char *bytes, size_t length)
{
    Arena *arena = emitter->arena;
    CExpr *text = map_get(&emitter->symbols->strings, key_of(arena_scratch(arena), bytes, length));
    if (text != NULL)
        return text;
    const char *key = key_of(arena, bytes, length), *name = name_for(emitter, key);
    PUSH(arena, emitter->symbols->literals, (Literal){(uint32_t)java_hash(bytes, length), name});
    emit_string(emitter, name, bytes, length);
    text = c_dot(arena, c_name(arena, name), "text");
    text->is_never_null = true;
    map_put(arena, &emitter->symbols->strings, key, text);
    return text;
}

CExpr *pattern_table(Emitter *emitter, const PatternTable *table)
{
    Arena *arena = emitter->arena;
    const char *name = map_get_pointer(&emitter->symbols->pattern_tables, table);
    if (name == NULL) {
        CExprs bytes = {0};
        for (size_t i = 0; i < table->size; i++)
            PUSH(arena, bytes, c_integer(arena, table->bytes[i]));
        name = name_private(emitter->names, with_digest(arena, "pattern", table->pattern));
        map_put_pointer(arena, &emitter->symbols->pattern_tables, table, name);
        unit_add_table(emitter->unit, SOURCE_STRINGS, "uint8_t", name, bytes)->comment =
            arena_printf(arena, "For drl_matches_table(): %s", table->pattern);
    }
    return c_name(arena, name);
}

CExpr *static_value(Emitter *emitter, const StaticValue *value)
{
    Arena *arena = emitter->arena;
    const char *name = map_get_pointer(&emitter->symbols->static_values, value);
    if (name == NULL) {
        name = name_private(emitter->names, value->name);
        map_put_pointer(arena, &emitter->symbols->static_values, value, name);
        unit_add(emitter->unit, ITEM_MACRO_CALL, SOURCE_STRINGS, name)->value = C_CALL_OF(
            arena, value->macro, c_literal(arena, name), c_literal(arena, value->arguments));
    }
    return c_address(arena, c_dot(arena, c_name(arena, name), "value"));
}
