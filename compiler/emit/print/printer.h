/* Lays out the tree of C as text: 100 columns, 4 spaces a level. */
#ifndef DRL2C_EMIT_PRINT_PRINTER_H
#define DRL2C_EMIT_PRINT_PRINTER_H

#include "base/text.h"
#include "emit/c/item.h"
#include "emit/c/output.h"

enum {
    LINE_WIDTH = 100,
    INDENT_WIDTH = 4,
    /* The longest string literal that every C99 compiler must take. */
    LONGEST_C_STRING = 4095,
};

typedef struct Printer {
    Text text;
    size_t column, line; /* both from 0 */
    size_t indent;       /* of the statement being printed */

    const char *file_name; /* NULL for text that put_printed() is to place */
    FILE *out;             /* takes the text as it grows; NULL to keep it, with its definitions */
    Definitions definitions;
    bool line_directives;
    Span claimed; /* what the last #line said; without a source if none is in force */
} Printer;

/* text.c */
void put(Printer *p, const char *text);
/* Ends the line, and starts the next at `column`. */
void new_line(Printer *p, size_t column);
/* Moves much text to `out`, if there is one. No place in the text may be held across this. */
void write_finished_lines(Printer *p);
/* One character of a string literal, escaped if need be. Gives how many bytes it took. */
size_t put_string_character(Printer *p, const char *bytes, size_t at, size_t length);
/* Any text, as a comment that starts at the current column. */
void print_comment(Printer *p, const char *text);
/* Whether it is one line, which fits after `column`. */
bool comment_fits(const char *text, size_t column);
const char *c_declaration(Arena *arena, const char *type, const char *name);

/* expr.c. `reserve` is the room to leave for what follows on the line. */
void print_expr(Printer *p, const CExpr *expr, size_t reserve);
/* An item of braces, on a line of its own. */
void print_row(Printer *p, const CExpr *row, size_t indent);
/* " = value" */
void print_initializer(Printer *p, const CExpr *value, size_t reserve);

/* statement.c. From the brace that opens it to the one that closes it. */
void print_function_body(Printer *p, CStmts statements);
/* What another printer has laid out. */
void put_printed(Printer *p, const char *text);

/* item.c. Each starts and ends at the start of a line. */
void print_definition(Printer *p, const Item *item, bool was_declared);
void print_declaration(Printer *p, const Item *item);
/* A function's body or a variable's initializer, as the printer's only text. */
void print_after_signature(Printer *p, const Item *item);

#endif
