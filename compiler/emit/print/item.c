/* Prints what stands at file level: functions, variables and types. */
#include "emit/print/printer.h"

#include <string.h>

static bool is_static(const Item *item)
{
    if (item->is_inline)
        return true;
    return !is_header_section(item->section) && !item->is_extern && item->kind != ITEM_PROTOTYPE;
}

static bool is_data(const Item *item)
{
    return item->kind == ITEM_VARIABLE || item->kind == ITEM_MACRO_CALL;
}

static void print_item_comment(Printer *p, const Item *item)
{
    if (item->comment != NULL) {
        print_comment(p, item->comment);
        new_line(p, 0);
    }
}

static void print_parameters(Printer *p, CMembers parameters)
{
    Arena *arena = arena_scratch(p->text.arena);
    Strings texts = {0};
    size_t widest = 0;
    for (size_t i = 0; i < parameters.count; i++) {
        PUSH(arena, texts, c_declaration(arena, parameters.at[i].type, parameters.at[i].name));
        widest = strlen(texts.at[i]) > widest ? strlen(texts.at[i]) : widest;
    }
    put(p, parameters.count == 0 ? "(void" : "(");
    if (p->column + widest + strlen(");") > LINE_WIDTH)
        new_line(p, INDENT_WIDTH);
    size_t column = p->column;
    for (size_t i = 0; i < texts.count; i++) {
        if (i > 0) {
            put(p, ",");
            if (p->column + strlen(texts.at[i]) + strlen(" );") > LINE_WIDTH)
                new_line(p, column);
            else
                put(p, " ");
        }
        put(p, texts.at[i]);
    }
    put(p, ")");
}

static void print_signature(Printer *p, const Item *item)
{
    put(p, is_static(item) ? "static " : "");
    put(p, item->is_inline ? "inline " : "");
    bool is_long = p->column + strlen(item->type) + strlen(item->name) + strlen(" (") > LINE_WIDTH;
    if (is_long && strchr(item->type, '@') == NULL) {
        put(p, item->type);
        new_line(p, 0);
        put(p, item->name);
    } else {
        put(p, c_declaration(arena_scratch(p->text.arena), item->type, item->name));
    }
    if (!is_data(item))
        print_parameters(p, item->members);
}

/* A declaration that holds a function's parameters is broken after a comma if need be. */
static void put_declaration(Printer *p, const char *text)
{
    const char *list = strrchr(text, '(');
    size_t column = list != NULL ? p->column + (size_t)(list - text) + 1 : 0;
    column = column <= LINE_WIDTH / 2 ? column : 2 * (size_t)INDENT_WIDTH;
    for (bool is_first = true; *text != '\0'; is_first = false) {
        size_t length = strcspn(text, ",");
        length += text[length] == ',' ? 1 : 0;
        if (!is_first && p->column + length + 1 > LINE_WIDTH)
            new_line(p, column - 1); /* the space after the comma follows */
        put(p, arena_strndup(arena_scratch(p->text.arena), text, length));
        text += length;
    }
}

static void print_member(Printer *p, const CMember *member, bool is_last)
{
    const char *text = member->type != NULL
                           ? c_declaration(arena_scratch(p->text.arena), member->type, member->name)
                           : member->name;
    size_t value_room = member->value != NULL ? LINE_WIDTH / 4 : 0;
    bool is_after = member->comment != NULL &&
                    comment_fits(member->comment, INDENT_WIDTH + strlen(text) + value_room + 2);
    new_line(p, INDENT_WIDTH);
    if (member->comment != NULL && !is_after) {
        print_comment(p, member->comment);
        new_line(p, INDENT_WIDTH);
    }
    put_declaration(p, text);
    if (member->value != NULL)
        print_initializer(p, member->value, 1);
    if (member->type != NULL || !is_last)
        put(p, member->type != NULL ? ";" : ",");
    if (is_after) {
        put(p, " ");
        print_comment(p, member->comment);
    }
}

static void print_tagged(Printer *p, const Item *item, bool is_typedef)
{
    put(p, is_typedef ? "typedef " : "");
    put(p, item->kind == ITEM_ENUM ? "enum " : "struct ");
    put(p, item->name != NULL ? item->name : "");
    put(p, item->name != NULL ? " {" : "{");
    Arena *scratch = arena_scratch(p->text.arena);
    for (size_t i = 0; i < item->members.count; i++) {
        ArenaMark mark = arena_mark(scratch);
        print_member(p, &item->members.at[i], i + 1 == item->members.count);
        arena_rewind(scratch, mark);
        write_finished_lines(p);
    }
    if (item->members.count == 0)
        print_member(p, &(CMember){"char", "unused", NULL, "C has no empty structs"}, true);
    new_line(p, 0);
    put(p, is_typedef ? "} " : "}");
    put(p, is_typedef ? item->name : "");
}

void print_declaration(Printer *p, const Item *item)
{
    bool is_type = item->kind == ITEM_STRUCT || item->kind == ITEM_OPAQUE;
    if (!is_type && is_header_section(item->section))
        print_item_comment(p, item);
    if (is_type) {
        put(p, arena_printf(p->text.arena, "typedef struct %s %s", item->name, item->name));
    } else {
        put(p, is_data(item) && !is_static(item) ? "extern " : "");
        print_signature(p, item);
    }
    put(p, ";");
    new_line(p, 0);
}

static void print_rest(Printer *p, const Item *item)
{
    if (item->printed != NULL) {
        put_printed(p, item->printed);
    } else if (item->rows.count > 0) {
        put(p, " = {");
        for (size_t i = 0; i < item->rows.count; i++) {
            put_printed(p, item->rows.at[i]);
            write_finished_lines(p);
        }
        new_line(p, 0);
        put(p, "}");
    } else if (item->kind == ITEM_FUNCTION) {
        new_line(p, 0);
        print_function_body(p, item->body);
    } else if (item->value != NULL) {
        print_initializer(p, item->value, 1);
    }
}

void print_after_signature(Printer *p, const Item *item)
{
    if (item->kind != ITEM_FUNCTION)
        print_signature(p, item); /* for the column that it ends in, and its line's indent */
    size_t start = p->text.length;
    print_rest(p, item);
    if (start > 0) {
        p->text.length -= start;
        memmove(p->text.bytes, p->text.bytes + start, p->text.length + 1);
    }
}

static void print_whole_item(Printer *p, const Item *item, bool was_declared)
{
    /* The header has the comments of public functions and variables. */
    if (!is_header_section(item->section) || is_type_item(item))
        print_item_comment(p, item);
    switch (item->kind) {
    case ITEM_FUNCTION:
        print_signature(p, item);
        print_rest(p, item);
        new_line(p, 0);
        return;
    case ITEM_PROTOTYPE:
    case ITEM_VARIABLE:
        print_signature(p, item);
        print_rest(p, item);
        break;
    case ITEM_STRUCT:
    case ITEM_ENUM:
        print_tagged(p, item, item->name != NULL && !was_declared);
        break;
    case ITEM_OPAQUE:
        print_declaration(p, item);
        return;
    case ITEM_TYPEDEF:
        put(p, "typedef ");
        put_declaration(p, c_declaration(arena_scratch(p->text.arena), item->type, item->name));
        break;
    case ITEM_MACRO_CALL:
        put(p, is_static(item) ? "static " : "");
        print_expr(p, item->value, 1);
        break;
    }
    put(p, ";");
    new_line(p, 0);
}

void print_definition(Printer *p, const Item *item, bool was_declared)
{
    size_t start = p->text.length;
    ArenaMark mark = arena_mark(arena_scratch(p->text.arena));
    print_whole_item(p, item, was_declared);
    arena_rewind(arena_scratch(p->text.arena), mark);
    if (p->out != NULL)
        write_finished_lines(p);
    else
        PUSH(p->text.arena, p->definitions,
             (Definition){item->name, item->owner, start, p->text.length});
}
