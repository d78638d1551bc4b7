/* Prints statements, and the #line directives that tie them to the rules. */
#include "emit/print/printer.h"

#include <string.h>

enum {
    /* Deeper blocks stay at this column, so that their lines keep some room. */
    DEEPEST_BLOCK = 10 * INDENT_WIDTH
};

static void print_statement(Printer *p, const CStmt *statement);

static void print_line_directive(Printer *p, size_t line, const char *path)
{
    put(p, arena_printf(p->text.arena, "#line %zu \"", line));
    size_t length = strlen(path);
    for (size_t at = 0; at < length;)
        at += put_string_character(p, path, at, length);
    put(p, "\"");
}

/* Starts a line of code. One that has no place of its own keeps the last, since the compiler would
 * count on, and a breakpoint on the next line of the rules could land here. */
static void start_line(Printer *p, Span span)
{
    if (p->line_directives && span.source != NULL)
        p->claimed = span;
    if (p->claimed.source != NULL) {
        new_line(p, 0);
        print_line_directive(p, span_line(p->claimed), p->claimed.source->path);
    }
    new_line(p, p->indent);
}

/* For the same reason, what was printed since `start` becomes one line. A directive cannot go
 * between, as it may be among the arguments of a macro. */
static void join_lines(Printer *p, size_t start)
{
    if (p->claimed.source == NULL)
        return;
    char *bytes = p->text.bytes;
    size_t kept = start;
    for (size_t at = start; at < p->text.length; at++) {
        bool is_break = bytes[at] == '\n';
        bytes[kept++] = (char)(is_break ? ' ' : bytes[at]);
        p->line -= is_break ? 1 : 0;
        while (is_break && at + 1 < p->text.length && bytes[at + 1] == ' ')
            at++;
    }
    p->text.length = kept;
}

/* C99 lets no label stand before a declaration or at the end of a block. */
static bool may_follow_label(CStmts statements, size_t index)
{
    while (index < statements.count && statements.at[index]->kind == C_COMMENT)
        index++;
    return index < statements.count && statements.at[index]->kind != C_DECLARE;
}

static size_t inner_indent(const Printer *p)
{
    return p->indent < DEEPEST_BLOCK ? p->indent + INDENT_WIDTH : p->indent;
}

static void print_at(Printer *p, CStmts statements, size_t indent)
{
    size_t outer = p->indent;
    p->indent = indent;
    for (size_t i = 0; i < statements.count; i++) {
        const CStmt *statement = statements.at[i];
        if (statement->kind == C_LABEL) {
            p->indent -= INDENT_WIDTH;
            start_line(p, (Span){0});
            p->indent += INDENT_WIDTH;
            put(p, statement->name);
            put(p, may_follow_label(statements, i + 1) ? ":" : ":;");
        } else if (statement->kind == C_COMMENT) {
            new_line(p, p->indent);
            print_statement(p, statement);
        } else {
            start_line(p, statement->span);
            size_t start = p->text.length;
            print_statement(p, statement);
            if (statement->kind == C_EXPRESSION || statement->kind == C_DECLARE ||
                statement->kind == C_RETURN)
                join_lines(p, start);
        }
    }
    p->indent = outer;
}

static void print_indented(Printer *p, CStmts statements)
{
    print_at(p, statements, inner_indent(p));
}

/* Stands for the directive that leads back to the C file, until its place there is known. */
static const char unplaced_return[] = "#line 0";

static void return_to_c(Printer *p)
{
    if (p->file_name != NULL)
        print_line_directive(p, p->line + 2, p->file_name);
    else
        put(p, unplaced_return);
}

void put_printed(Printer *p, const char *text)
{
    if (!p->line_directives) {
        text_add(&p->text, text); /* a new line follows, so the column does not matter */
        return;
    }
    for (;; new_line(p, 0)) {
        size_t length = strcspn(text, "\n");
        if (length == strlen(unplaced_return) && string_starts_with(text, unplaced_return))
            return_to_c(p);
        else
            text_add_bytes(&p->text, text, length);
        if (text[length] == '\0')
            return;
        text += length + 1;
    }
}

void print_function_body(Printer *p, CStmts statements)
{
    put(p, "{");
    print_indented(p, statements);
    if (p->claimed.source != NULL) {
        new_line(p, 0);
        return_to_c(p);
        p->claimed = (Span){0};
    }
    new_line(p, 0);
    put(p, "}");
}

/* `sequel` is the place of what follows on the line of the closing brace. */
static void print_block(Printer *p, CStmts statements, Span sequel)
{
    put(p, "{");
    print_indented(p, statements);
    start_line(p, sequel);
    put(p, "}");
}

static bool is_simple(CStmts body)
{
    if (body.count != 1)
        return false;
    CStmtKind kind = body.at[0]->kind;
    return kind == C_EXPRESSION || kind == C_BREAK || kind == C_CONTINUE || kind == C_RETURN ||
           kind == C_GOTO;
}

/* Under #line, indentation would seem to mislead, as many lines claim one number. */
static void print_body_before(Printer *p, CStmts body, bool has_braces, Span sequel)
{
    if (has_braces || p->line_directives) {
        put(p, " ");
        print_block(p, body, sequel);
    } else {
        print_at(p, body, p->indent + INDENT_WIDTH); /* at any depth, as nothing else marks it */
    }
}

static void print_body(Printer *p, CStmts body, bool has_braces)
{
    print_body_before(p, body, has_braces, (Span){0});
}

static void print_head(Printer *p, const char *keyword, const CExpr *value)
{
    put(p, keyword);
    put(p, " (");
    size_t start = p->text.length;
    print_expr(p, value, strlen(") {"));
    join_lines(p, start);
    put(p, ")");
}

static const CStmt *else_if(const CStmt *statement)
{
    CStmts rest = statement->otherwise;
    return rest.count == 1 && rest.at[0]->kind == C_IF ? rest.at[0] : NULL;
}

static void print_if(Printer *p, const CStmt *statement)
{
    bool has_braces = p->line_directives;
    for (const CStmt *link = statement; link != NULL; link = else_if(link)) {
        bool ends_chain = link->otherwise.count > 0 && else_if(link) == NULL;
        has_braces |= !is_simple(link->body) || (ends_chain && !is_simple(link->otherwise));
    }
    for (;; statement = else_if(statement)) {
        print_head(p, "if", statement->value);
        const CStmt *next = else_if(statement);
        print_body_before(p, statement->body, has_braces, next != NULL ? next->span : (Span){0});
        if (statement->otherwise.count == 0)
            return;
        if (!has_braces)
            new_line(p, p->indent);
        put(p, has_braces ? " else" : "else");
        if (next == NULL)
            break;
        put(p, " ");
    }
    print_body(p, statement->otherwise, has_braces);
}

static void print_local(Printer *p, const CStmt *statement, const CExpr *value)
{
    put(p, c_declaration(p->text.arena, statement->type, statement->name));
    if (value != NULL)
        print_initializer(p, value, 1);
}

static void print_for_head(Printer *p, const CStmt *loop, bool is_broken)
{
    put(p, "for (");
    size_t column = p->column;
    if (loop->type != NULL)
        print_local(p, loop, loop->start);
    else if (loop->start != NULL)
        print_expr(p, loop->start, 1);
    const CExpr *parts[] = {loop->value, loop->step};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        put(p, ";");
        if (parts[i] == NULL)
            continue;
        if (is_broken)
            new_line(p, column);
        else
            put(p, " ");
        print_expr(p, parts[i], strlen(") {"));
    }
    put(p, ")");
}

static void print_for(Printer *p, const CStmt *loop)
{
    Printer before = *p;
    print_for_head(p, loop, false);
    if (p->line != before.line || p->column + strlen(" {") > LINE_WIDTH) {
        p->text.length = before.text.length;
        p->column = before.column;
        p->line = before.line;
        print_for_head(p, loop, true);
    }
    join_lines(p, before.text.length);
    print_body(p, loop->body, !is_simple(loop->body));
}

static bool declares(CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++) {
        if (statements.at[i]->kind == C_DECLARE)
            return true;
    }
    return false;
}

static void print_case(Printer *p, const CStmt *arm, bool is_last)
{
    for (size_t i = 0; i == 0 || i < arm->labels.count; i++) {
        new_line(p, p->indent); /* no directive may part it from a comment that falls through */
        if (arm->labels.count == 0 || arm->labels.at[i] == NULL) {
            put(p, "default:");
        } else {
            put(p, "case ");
            print_expr(p, arm->labels.at[i], 1);
            put(p, ":");
            if (arm->labels.at[i]->comment != NULL && !declares(arm->body)) {
                put(p, " ");
                print_comment(p, arm->labels.at[i]->comment);
            }
        }
    }
    if (declares(arm->body))
        print_body(p, arm->body, true);
    else
        print_indented(p, arm->body);
    if (is_last ? !c_always_leaves(arm->body)
                : arm->body.count > 0 && !c_always_leaves(arm->body)) {
        size_t outer = p->indent;
        p->indent = inner_indent(p);
        start_line(p, (Span){0});
        p->indent = outer;
        put(p, is_last ? "break;" : "/* fall through */");
    }
}

static void print_switch(Printer *p, const CStmt *statement)
{
    print_head(p, "switch", statement->value);
    put(p, " {");
    for (size_t i = 0; i < statement->body.count; i++)
        print_case(p, statement->body.at[i], i + 1 == statement->body.count);
    start_line(p, (Span){0});
    put(p, "}");
}

static void print_statement(Printer *p, const CStmt *statement)
{
    switch (statement->kind) {
    case C_EXPRESSION:
        print_expr(p, statement->value, 1);
        put(p, ";");
        break;
    case C_DECLARE:
        print_local(p, statement, statement->value);
        put(p, ";");
        break;
    case C_BLOCK:
        print_block(p, statement->body, (Span){0});
        break;
    case C_IF:
        print_if(p, statement);
        break;
    case C_WHILE:
        print_head(p, "while", statement->value);
        print_body(p, statement->body, !is_simple(statement->body));
        break;
    case C_DO:
        put(p, "do");
        print_body_before(p, statement->body, true, statement->span);
        print_head(p, " while", statement->value);
        put(p, ";");
        break;
    case C_FOR:
        print_for(p, statement);
        break;
    case C_SWITCH:
        print_switch(p, statement);
        break;
    case C_BREAK:
    case C_CONTINUE:
        put(p, statement->kind == C_BREAK ? "break;" : "continue;");
        break;
    case C_RETURN:
        put(p, statement->value != NULL ? "return " : "return");
        if (statement->value != NULL)
            print_expr(p, statement->value, 1);
        put(p, ";");
        break;
    case C_GOTO:
        put(p, "goto ");
        put(p, statement->name);
        put(p, ";");
        break;
    case C_COMMENT:
        print_comment(p, statement->name);
        break;
    case C_CASE:
    case C_LABEL:
        break; /* printed by what holds them */
    }
}
