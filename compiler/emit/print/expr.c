/* Prints expressions: on one line if they fit, and otherwise broken at the loosest joints. Brackets
 * go where C needs them and where a compiler would ask for them. */
#include "emit/print/printer.h"

#include <string.h>

typedef enum Precedence {
    ASSIGNMENT,
    CONDITIONAL,
    LOGICAL_OR,
    LOGICAL_AND,
    BITWISE_OR,
    BITWISE_XOR,
    BITWISE_AND,
    EQUALITY,
    RELATIONAL,
    SHIFT,
    ADDITIVE,
    MULTIPLICATIVE,
    UNARY,
    PRIMARY,
} Precedence;

static Precedence binary_precedence(const char *op)
{
    static const struct {
        const char *op;
        Precedence precedence;
    } operators[] = {
        {"==", EQUALITY},      {"!=", EQUALITY},      {"&&", LOGICAL_AND},   {"||", LOGICAL_OR},
        {"<", RELATIONAL},     {"<=", RELATIONAL},    {">", RELATIONAL},     {">=", RELATIONAL},
        {"+", ADDITIVE},       {"-", ADDITIVE},       {"<<", SHIFT},         {">>", SHIFT},
        {"*", MULTIPLICATIVE}, {"/", MULTIPLICATIVE}, {"%", MULTIPLICATIVE}, {"&", BITWISE_AND},
        {"|", BITWISE_OR},     {"^", BITWISE_XOR},
    };
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (op[0] == operators[i].op[0] && string_equals(op, operators[i].op))
            return operators[i].precedence;
    }
    return ASSIGNMENT;
}

static Precedence precedence_of(const CExpr *expr)
{
    switch (expr->kind) {
    case C_BINARY:
        return binary_precedence(expr->text);
    case C_CONDITIONAL:
        return CONDITIONAL;
    case C_PREFIX:
    case C_CAST:
        return UNARY;
    case C_LITERAL:
        return expr->text[0] == '-' ? UNARY : PRIMARY;
    default:
        return PRIMARY;
    }
}

static bool binary_operand_needs_brackets(const CExpr *parent, const CExpr *operand, bool is_left)
{
    Precedence outer = precedence_of(parent);
    Precedence inner = precedence_of(operand);
    bool is_bitwise = (outer >= BITWISE_OR && outer <= BITWISE_AND) || outer == SHIFT;
    bool is_comparison = outer == EQUALITY || outer == RELATIONAL;
    if (outer == ASSIGNMENT)
        return false;
    if ((is_bitwise || is_comparison) && c_is_operator(operand, C_PREFIX, "!"))
        return true;
    if (is_comparison && (inner == EQUALITY || inner == RELATIONAL))
        return true;
    if (inner <= outer)
        return inner < outer || !is_left;
    return (is_bitwise && inner < UNARY) || (outer == LOGICAL_OR && inner == LOGICAL_AND);
}

static bool needs_brackets(const CExpr *parent, const CExpr *operand, bool is_left)
{
    switch (parent->kind) {
    case C_BINARY:
        return binary_operand_needs_brackets(parent, operand, is_left);
    case C_CONDITIONAL:
        return precedence_of(operand) <= CONDITIONAL;
    case C_PREFIX:
        return precedence_of(operand) < UNARY ||
               (parent->text[0] == '-' && precedence_of(operand) == UNARY &&
                operand->text[0] == '-');
    case C_CAST:
        return precedence_of(operand) < UNARY;
    default:
        return precedence_of(operand) < PRIMARY;
    }
}

/* How an expression is being printed: flat, giving up past the right margin, or broken. */
typedef struct Layout {
    bool is_flat;
    size_t reserve;
} Layout;

static void print_node(Printer *p, const CExpr *expr, Layout layout);

static Layout followed_by(Layout layout, size_t width)
{
    return (Layout){layout.is_flat, layout.reserve + width};
}

static void print_part(Printer *p, const CExpr *expr, Layout layout)
{
    if (!layout.is_flat)
        print_expr(p, expr, layout.reserve);
    else if (p->column + layout.reserve <= LINE_WIDTH)
        print_node(p, expr, layout);
    else
        p->column += layout.reserve; /* past the margin, which gives up */
}

static void print_operand(Printer *p, const CExpr *parent, const CExpr *operand, bool is_left,
                          Layout layout)
{
    bool is_bracketed = needs_brackets(parent, operand, is_left);
    put(p, is_bracketed ? "(" : "");
    print_part(p, operand, followed_by(layout, is_bracketed ? 1 : 0));
    put(p, is_bracketed ? ")" : "");
}

/* Its width on one line, or more than LINE_WIDTH. */
static size_t flat_width(Printer *p, const CExpr *expr)
{
    size_t length = p->text.length;
    size_t column = p->column;
    p->column = 0;
    print_node(p, expr, (Layout){.is_flat = true});
    size_t width = p->column;
    p->text.length = length;
    p->column = column;
    return width;
}

static bool fits_at(Printer *p, size_t column, const CExpr *expr, size_t reserve)
{
    return column + flat_width(p, expr) + reserve <= LINE_WIDTH;
}

/* Goes on after a space if `next` fits, and otherwise on a new line. */
static void space_or_break(Printer *p, const CExpr *next, Layout layout, size_t column)
{
    if (layout.is_flat || fits_at(p, p->column + 1, next, layout.reserve))
        put(p, " ");
    else
        new_line(p, column);
}

static void print_string(Printer *p, const CExpr *string, Layout layout)
{
    enum {
        LEAST_ROOM = 24
    };
    size_t column = p->column;
    size_t margin = LINE_WIDTH - 1 - layout.reserve;
    margin = margin > column + LEAST_ROOM ? margin : column + LEAST_ROOM;
    put(p, "\"");
    for (size_t at = 0; at < string->length && !(layout.is_flat && p->column > LINE_WIDTH);) {
        size_t word = strcspn(string->text + at, " ") + 1;
        bool starts_word = at > 0 && string->text[at - 1] == ' ' && word < LEAST_ROOM;
        if (!layout.is_flat && p->column + (starts_word ? word : INDENT_WIDTH) > margin) {
            put(p, "\"");
            new_line(p, column);
            put(p, "\"");
        }
        at += put_string_character(p, string->text, at, string->length);
    }
    put(p, "\"");
}

static bool is_row(const CExpr *expr)
{
    return expr->kind == C_BRACES && expr->text == NULL;
}

/* Items between commas, as many to a line as fit. Rows that follow something else, as in
 * DRL_LIST(), get a line each. */
static void print_filled(Printer *p, CExprs items, Layout layout)
{
    size_t column = p->column;
    for (size_t i = 0; i < items.count && !(layout.is_flat && p->column > LINE_WIDTH); i++) {
        Layout item = {layout.is_flat, i + 1 == items.count ? layout.reserve : 1};
        if (i > 0) {
            put(p, ",");
            if (!layout.is_flat && is_row(items.at[i]) && !is_row(items.at[0]))
                new_line(p, column);
            else
                space_or_break(p, items.at[i], item, column);
        }
        print_part(p, items.at[i], item);
    }
}

static bool each_fits_at(Printer *p, size_t column, CExprs items, size_t reserve)
{
    for (size_t i = 0; i < items.count; i++) {
        if (!fits_at(p, column, items.at[i], i + 1 == items.count ? reserve : 1))
            return false;
    }
    return true;
}

static size_t indent_of_line(const Printer *p)
{
    size_t start = p->text.length;
    while (start > 0 && p->text.bytes[start - 1] != '\n')
        start--;
    size_t indent = 0;
    while (start + indent < p->text.length && p->text.bytes[start + indent] == ' ')
        indent++;
    return indent;
}

static void print_call(Printer *p, const CExpr *call, Layout layout)
{
    print_operand(p, call, call->left, true, (Layout){layout.is_flat, 1});
    put(p, "(");
    if (!layout.is_flat) {
        size_t hanging = indent_of_line(p) + INDENT_WIDTH;
        if (p->column > hanging + INDENT_WIDTH &&
            !each_fits_at(p, p->column, call->items, layout.reserve + 1))
            new_line(p, hanging);
    }
    print_filled(p, call->items, followed_by(layout, 1));
    put(p, ")");
}

static void print_assigned(Printer *p, const char *op, const CExpr *value, Layout layout)
{
    put(p, " ");
    put(p, op);
    size_t hanging = layout.is_flat ? 0 : indent_of_line(p) + INDENT_WIDTH;
    if (!layout.is_flat && value->kind != C_BRACES &&
        !fits_at(p, p->column + 1, value, layout.reserve) &&
        (fits_at(p, hanging, value, layout.reserve) || p->column > LINE_WIDTH / 2))
        new_line(p, hanging);
    else
        put(p, " ");
    print_part(p, value, layout);
}

void print_initializer(Printer *p, const CExpr *value, size_t reserve)
{
    print_assigned(p, "=", value, (Layout){false, reserve});
}

/* a && b && c, however long, without recursion. */
static void print_chain(Printer *p, const CExpr *last, Layout layout)
{
    size_t column = p->column;
    size_t count = 1;
    const CExpr *first = last;
    for (; precedence_of(first->left) == precedence_of(last) &&
           !needs_brackets(first, first->left, true);
         count++)
        first = first->left;
    const CExpr *few[8];
    const CExpr **links =
        count <= COUNT_OF(few) ? few : NEW_ARRAY(p->text.arena, const CExpr *, count);
    links[count - 1] = last;
    for (size_t i = count - 1; i > 0; i--)
        links[i - 1] = links[i]->left;

    size_t operator_width = strlen(last->text) + 1;
    print_operand(p, first, first->left, true, (Layout){layout.is_flat, operator_width});
    for (size_t i = 0; i < count && !(layout.is_flat && p->column > LINE_WIDTH); i++) {
        const CExpr *link = links[i];
        Layout part = {layout.is_flat, i + 1 == count ? layout.reserve : operator_width};
        put(p, " ");
        put(p, link->text);
        size_t brackets = needs_brackets(link, link->right, false) ? 2 : 0;
        space_or_break(p, link->right, followed_by(part, brackets), column);
        print_operand(p, link, link->right, false, part);
    }
}

static void print_conditional(Printer *p, const CExpr *expr, Layout layout)
{
    size_t column = p->column < LINE_WIDTH ? p->column + INDENT_WIDTH : LINE_WIDTH;
    print_operand(p, expr, expr->items.at[0], true, (Layout){layout.is_flat, 0});
    for (size_t i = 1; i <= 2; i++) {
        if (layout.is_flat)
            put(p, " ");
        else
            new_line(p, column);
        put(p, i == 1 ? "? " : ": ");
        print_operand(p, expr, expr->items.at[i], false, layout);
    }
}

static bool has_comments(CExprs items)
{
    for (size_t i = 0; i < items.count; i++) {
        if (items.at[i]->comment != NULL)
            return true;
    }
    return false;
}

static bool are_all_short(Printer *p, CExprs items)
{
    for (size_t i = 0; i < items.count; i++) {
        const CExpr *item = items.at[i];
        if (item->kind == C_DESIGNATED || item->kind == C_BRACES ||
            (item->kind != C_LITERAL && flat_width(p, item) > LINE_WIDTH / 4))
            return false;
    }
    return true;
}

void print_row(Printer *p, const CExpr *row, size_t indent)
{
    const char *comment = row->comment;
    bool is_after = comment != NULL && comment_fits(comment, indent + flat_width(p, row) + 2);
    new_line(p, indent);
    if (comment != NULL && !is_after) {
        print_comment(p, comment);
        new_line(p, indent);
    }
    print_expr(p, row, 1);
    put(p, ",");
    if (is_after) {
        put(p, " ");
        print_comment(p, comment);
    }
}

static void print_braces(Printer *p, const CExpr *braces, Layout layout)
{
    if (braces->text != NULL) {
        put(p, "(");
        put(p, braces->text);
        put(p, ")");
    }
    put(p, braces->items.count == 0 ? "{0" : "{");
    if (layout.is_flat || braces->items.count == 0) {
        print_filled(p, braces->items, layout);
        p->column += p->column <= LINE_WIDTH && has_comments(braces->items) ? LINE_WIDTH : 0;
        put(p, "}");
        return;
    }
    size_t indent = indent_of_line(p);
    if (!has_comments(braces->items) && are_all_short(p, braces->items)) {
        new_line(p, indent + INDENT_WIDTH);
        print_filled(p, braces->items, (Layout){false, 1});
        put(p, ",");
    } else {
        for (size_t i = 0; i < braces->items.count; i++)
            print_row(p, braces->items.at[i], indent + INDENT_WIDTH);
    }
    new_line(p, indent);
    put(p, "}");
}

static void print_suffixed(Printer *p, const CExpr *expr, const char *joint, Layout layout)
{
    print_operand(p, expr, expr->left, true,
                  followed_by(layout, strlen(joint) + strlen(expr->text)));
    put(p, joint);
    put(p, expr->text);
}

static void print_node(Printer *p, const CExpr *expr, Layout layout)
{
    switch (expr->kind) {
    case C_ATOM:
    case C_LITERAL:
        put(p, expr->text);
        break;
    case C_STRING:
        print_string(p, expr, layout);
        break;
    case C_CALL:
        print_call(p, expr, layout);
        break;
    case C_PREFIX:
    case C_CAST:
        put(p, expr->kind == C_CAST ? "(" : "");
        put(p, expr->text);
        put(p, expr->kind == C_CAST ? ")" : "");
        print_operand(p, expr, expr->left, false, layout);
        break;
    case C_POSTFIX:
        print_suffixed(p, expr, "", layout);
        break;
    case C_DOT:
    case C_ARROW:
        print_suffixed(p, expr, expr->kind == C_DOT ? "." : "->", layout);
        break;
    case C_BINARY:
        if (precedence_of(expr) != ASSIGNMENT) {
            print_chain(p, expr, layout);
            break;
        }
        print_part(p, expr->left, (Layout){layout.is_flat, 2});
        print_assigned(p, expr->text, expr->right, layout);
        break;
    case C_CONDITIONAL:
        print_conditional(p, expr, layout);
        break;
    case C_INDEX:
        print_operand(p, expr, expr->left, true, (Layout){layout.is_flat, 1});
        put(p, "[");
        print_part(p, expr->right, followed_by(layout, 1));
        put(p, "]");
        break;
    case C_BRACES:
        print_braces(p, expr, layout);
        break;
    case C_DESIGNATED:
        put(p, expr->text);
        print_assigned(p, "=", expr->left, layout);
        break;
    }
}

void print_expr(Printer *p, const CExpr *expr, size_t reserve)
{
    size_t length = p->text.length;
    size_t column = p->column;
    print_node(p, expr, (Layout){.is_flat = true});
    if (p->column + reserve <= LINE_WIDTH)
        return;
    p->text.length = length;
    p->column = column;
    print_node(p, expr, (Layout){false, reserve});
}
