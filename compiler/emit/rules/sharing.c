/* Large rule sets repeat their joins, guards and keys. Where joins are tables, a function or table
 * that is the same as an earlier one gives way to it. */
#include "emit/rules/network.h"

static void add_word(Text *key, const char *word)
{
    text_printf(key, "%s\x1f", word != NULL ? word : "");
}

static void add_expr(Text *key, const CExpr *expr)
{
    text_printf(key, "(%d", expr != NULL ? (int)expr->kind : -1);
    if (expr == NULL)
        return;
    if (expr->kind == C_STRING) {
        for (size_t i = 0; i < expr->length; i++)
            text_printf(key, " %d", expr->text[i]);
    } else {
        add_word(key, expr->text);
    }
    add_word(key, expr->comment);
    add_expr(key, expr->left);
    add_expr(key, expr->right);
    for (size_t i = 0; i < expr->items.count; i++)
        add_expr(key, expr->items.at[i]);
    text_add_char(key, ')');
}

static void add_block(Text *key, CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++) {
        const CStmt *statement = statements.at[i];
        text_printf(key, "{%d", (int)statement->kind);
        add_word(key, statement->type);
        add_word(key, statement->name);
        add_expr(key, statement->value);
        add_expr(key, statement->start);
        add_expr(key, statement->step);
        for (size_t k = 0; k < statement->labels.count; k++)
            add_expr(key, statement->labels.at[k]);
        add_block(key, statement->body);
        add_block(key, statement->otherwise);
    }
    text_add_char(key, '}');
}

const char *shared_name(RuleEmitter *r, const Item *item)
{
    if (!r->has_join_tables)
        return item->name;
    Text key = {.arena = r->arena};
    add_word(&key, item->type);
    for (size_t i = 0; i < item->members.count; i++) {
        add_word(&key, item->members.at[i].type);
        add_word(&key, item->members.at[i].name);
    }
    add_expr(&key, item->value);
    add_block(&key, item->body);
    const char *earlier = map_get(&r->shared, text_string(&key));
    if (earlier == NULL)
        map_put(r->arena, &r->shared, text_string(&key), item->name);
    return earlier != NULL ? earlier : item->name;
}

CExpr *end_shared_function(RuleEmitter *r, Builder *b)
{
    function_end(b);
    const char *name = shared_name(r, b->item);
    if (name != b->item->name && b->item->comment != NULL)
        r->is_introduced = false; /* the next function must quote the rule instead */
    return c_name(r->arena, name);
}
