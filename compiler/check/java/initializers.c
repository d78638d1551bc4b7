/* Static initializers. Java runs each when its class is first used; here all run as an engine
 * starts, so each must come after those whose fields it may read. */
#include "check/java/reach.h"

#include "core/walk.h"

typedef struct Search {
    Checker *checker;
    const Method *part;
    Map visited;
    bool found;
} Search;

static bool look_for_statics(void *context, Expr *expr);

static void search_method(Search *search, Method *method)
{
    if (map_get_pointer(&search->visited, method) ||
        (method->class && method->class->origin == ORIGIN_LIBRARY))
        return;
    map_put_pointer(search->checker->arena, &search->visited, method, method);
    check_method(search->checker, method);
    visit_stmt(&(Visitor){.expr = look_for_statics, .context = search}, method->body);
}

static bool look_for_statics(void *context, Expr *expr)
{
    Search *search = context;
    const Field *field = expr->kind == EXPR_FIELD ? expr->field.field : NULL;
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW)
        search_method(search, expr->call.method);
    else if (field && field->is_static && field->class && field->class->origin != ORIGIN_LIBRARY)
        search->found |= field->info->part != search->part;
    return !search->found;
}

bool uses_other_statics(Checker *checker, Method *part)
{
    Search search = {.checker = checker, .part = part};
    search_method(&search, part);
    return search.found;
}

typedef struct Ordering {
    Checker *checker;
    Methods *ordered;
    const Class *class; /* whose needs are being looked for */
} Ordering;

static void order_class(Checker *checker, Class *class, Methods *ordered);
static bool follow_use(void *context, Expr *expr);

static void follow_method(Ordering *ordering, Method *method)
{
    if (method->info->visited_from == ordering->class)
        return;
    method->info->visited_from = ordering->class;
    visit_stmt(&(Visitor){.expr = follow_use, .context = ordering}, method->body);
    for (size_t i = 0; i < method->overriders.count; i++)
        follow_method(ordering, method->overriders.at[i]);
}

static bool follow_use(void *context, Expr *expr)
{
    Ordering *ordering = context;
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW)
        follow_method(ordering, expr->call.method);
    else if (expr->kind == EXPR_FIELD && expr->field.field->is_static && expr->field.field->class)
        order_class(ordering->checker, expr->field.field->class, ordering->ordered);
    return true;
}

static void order_class(Checker *checker, Class *class, Methods *ordered)
{
    if (!class->initializer || class->info->is_ordered)
        return;
    class->info->is_ordered = true;
    follow_method(&(Ordering){checker, ordered, class}, class->initializer);
    PUSH(checker->arena, *ordered, class->initializer);
}

static void join_parts(Checker *checker, Class *class)
{
    Arena *arena = checker->arena;
    Stmts body = {0};
    Methods parts = class->info->static_parts;
    for (size_t i = 0; i < parts.count; i++) {
        Stmt *code = parts.at[i]->is_reached ? parts.at[i]->body : NULL;
        if (code && parts.at[i]->info->body_kind == BODY_WRITTEN)
            PUSH(arena, body, code);
        else
            for (size_t j = 0; code && j < code->block.count; j++)
                PUSH(arena, body, code->block.at[j]);
    }
    if (!body.count)
        return;
    class->initializer = new_static_part(checker, class, BODY_GIVEN, class->span);
    class->initializer->body = stmt_block(arena, class->span, body);
    class->initializer->is_reached = true;
}

Methods join_initializers(Checker *checker, Classes classes)
{
    Methods ordered = {0};
    for (size_t i = 0; i < classes.count; i++)
        join_parts(checker, classes.at[i]);
    for (size_t i = 0; i < classes.count; i++)
        order_class(checker, classes.at[i], &ordered);
    return ordered;
}
