/* Removes from a finished function what a C compiler, or a reader, would call dead. Statements may
 * be shared, so a changed one is always a copy. */
#include "emit/builder/tidy.h"

#include "base/map.h"
#include "base/text.h"

enum {
    MOST_MERGED_TESTS = 64 /* each merge builds the whole condition again */
};

typedef struct Uses {
    size_t reads, writes, gotos;
} Uses;

typedef struct Tidier {
    Arena *arena;
    Map uses;
    NameVisitor reader;
} Tidier;

static Uses *uses_of(Tidier *t, const char *name)
{
    Uses *uses = map_get(&t->uses, name);
    if (uses == NULL) {
        uses = NEW(t->arena, Uses);
        map_put(t->arena, &t->uses, name, uses);
    }
    return uses;
}

static CStmt *copy_of(Tidier *t, const CStmt *statement)
{
    return arena_copy(t->arena, statement, sizeof *statement);
}

static CStmt *evaluation(Tidier *t, CExpr *value, Span span)
{
    CStmt *statement = c_statement(t->arena, C_EXPRESSION);
    bool stands_alone = value->kind == C_CALL || c_is_assignment(value);
    statement->value = stands_alone ? value : c_cast(t->arena, "void", value);
    statement->span = span;
    return statement;
}

/* What cannot be reached */

static bool is_jump(const CStmt *statement, CStmtKind kind, const char *label)
{
    return statement->kind == kind && (label == NULL || string_equals(statement->name, label));
}

static void count_gotos(Tidier *t, CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++) {
        if (statements.at[i]->kind == C_GOTO)
            uses_of(t, statements.at[i]->name)->gotos++;
        count_gotos(t, statements.at[i]->body);
        count_gotos(t, statements.at[i]->otherwise);
    }
}

static CStmts room_for(Tidier *t, size_t count)
{
    return count > 0 ? (CStmts){NEW_ARRAY(t->arena, CStmt *, count), 0, count} : (CStmts){0};
}

static CStmts reachable(Tidier *t, CStmts statements)
{
    CStmts kept = room_for(t, statements.count);
    bool has_left = false;
    for (size_t i = 0; i < statements.count; i++) {
        CStmt *statement = statements.at[i];
        if (statement->kind == C_LABEL) {
            Uses *uses = uses_of(t, statement->name);
            if (kept.count > 0 && is_jump(kept.at[kept.count - 1], C_GOTO, statement->name)) {
                kept.count--;
                uses->gotos--;
                has_left = false;
            }
            if (uses->gotos == 0)
                continue;
            has_left = false;
        } else if (has_left && statement->kind == C_DECLARE) {
            statement = copy_of(t, statement); /* what follows a label may still use it */
            statement->value = NULL;
        } else if (has_left && statement->kind != C_CASE) {
            continue;
        } else {
            if (statement->body.count + statement->otherwise.count > 0) {
                statement = copy_of(t, statement);
                statement->body = reachable(t, statement->body);
                statement->otherwise = reachable(t, statement->otherwise);
            }
            has_left = c_leaves(statement);
        }
        PUSH(t->arena, kept, statement);
    }
    return kept;
}

static bool is_fault_check(const CStmt *statement, CStmtKind jump)
{
    return statement->kind == C_IF && statement->value->kind == C_CALL &&
           c_is_name(statement->value->left, "drl_faulted_at") && statement->otherwise.count == 0 &&
           statement->body.count == 1 && statement->body.at[0]->kind == jump &&
           statement->body.at[0]->value == NULL;
}

static CStmts with_last(Tidier *t, CStmts statements, CStmt *last)
{
    statements.at = (CStmt **)arena_copy(t->arena, (const void *)statements.at,
                                         statements.count * sizeof(CStmt *));
    statements.capacity = statements.count;
    statements.at[statements.count - 1] = last;
    return statements;
}

/* Drops a jump that only goes where control would fall. */
static CStmts without_final(Tidier *t, CStmts statements, CStmtKind jump)
{
    if (statements.count == 0)
        return statements;
    const CStmt *last = statements.at[statements.count - 1];
    if (last->kind == jump && last->value == NULL) {
        statements.count--;
        return without_final(t, statements, jump);
    }
    if (is_fault_check(last, jump)) {
        CExpr *locate = c_call(t->arena, "drl_locate_fault", last->value->items);
        return with_last(t, statements, evaluation(t, locate, last->span));
    }
    if (last->kind == C_IF && (last->body.count > 1 || !c_has_effects(last->value))) {
        CStmt *copy = copy_of(t, last);
        copy->body = without_final(t, last->body, jump);
        copy->otherwise = without_final(t, last->otherwise, jump);
        return with_last(t, statements, copy);
    }
    return statements;
}

/* What is not read. This goes backwards, so that a declaration is met after all its uses. */

static void note_read(void *context, const char *name)
{
    uses_of(context, name)->reads++;
}

static void note_uses(Tidier *t, const CStmt *statement)
{
    if (statement->kind == C_EXPRESSION && c_is_assignment(statement->value)) {
        const CExpr *place = statement->value->left;
        while (place->kind == C_DOT)
            place = place->left;
        if (place->kind == C_ATOM) {
            uses_of(t, place->text)->writes++;
            c_visit_expr(&t->reader, statement->value->right);
            return;
        }
    }
    c_visit_head(&t->reader, statement);
}

static CStmts without_unread(Tidier *t, CStmts statements);

static bool has_room_for_a_test(const CExpr *condition)
{
    size_t count = 1;
    for (; count < MOST_MERGED_TESTS && c_is_operator(condition, C_BINARY, "&&"); count++)
        condition = condition->left;
    return count < MOST_MERGED_TESTS;
}

static CStmt *tidy_if(Tidier *t, CStmt *statement)
{
    if (statement->body.count == 0 && statement->otherwise.count == 0)
        return c_has_effects(statement->value) ? evaluation(t, statement->value, statement->span)
                                               : NULL;
    if (statement->body.count == 0) {
        statement->value = c_not(t->arena, statement->value);
        statement->body = statement->otherwise;
        statement->otherwise = (CStmts){0};
    }
    if (statement->otherwise.count == 0 && statement->body.count == 1) {
        const CStmt *inner = statement->body.at[0];
        bool is_plain_if =
            inner->kind == C_IF && inner->otherwise.count == 0 && has_room_for_a_test(inner->value);
        CExpr *both = is_plain_if ? c_and(t->arena, statement->value, inner->value) : NULL;
        /* Tests that contradict each other stay apart, since their reads are counted already. */
        if (both != NULL && !c_is_name(both, "false")) {
            statement->value = both;
            statement->body = inner->body;
        }
    }
    return statement;
}

static CStmt *tidy_compound(Tidier *t, const CStmt *original)
{
    CStmt *statement = copy_of(t, original);
    bool is_loop = statement->kind >= C_WHILE && statement->kind <= C_FOR;
    statement->otherwise = without_unread(t, statement->otherwise);
    statement->body = without_unread(t, is_loop ? without_final(t, statement->body, C_CONTINUE)
                                                : statement->body);
    if (statement->kind == C_IF)
        return tidy_if(t, statement);
    return statement->kind == C_BLOCK && statement->body.count == 0 ? NULL : statement;
}

/* `reversed` has the statements after it. */
static CStmt *tidy_declaration(Tidier *t, CStmt *statement, CStmts *reversed)
{
    Uses uses = *uses_of(t, statement->name);
    if (uses.reads == 0 && uses.writes == 0) {
        bool matters = !statement->is_pure && c_has_effects(statement->value);
        return matters ? evaluation(t, statement->value, statement->span) : NULL;
    }
    if (uses.reads == 0)
        PUSH(t->arena, *reversed,
             evaluation(t, c_name(t->arena, statement->name), statement->span));
    return statement;
}

static bool is_call_of(const CStmt *statement, const char *function)
{
    const CExpr *call = statement->value;
    return (statement->kind == C_EXPRESSION || statement->kind == C_IF) && call->kind == C_CALL &&
           c_is_name(call->left, function);
}

static bool is_insertion(const CStmt *statement)
{
    return is_call_of(statement, "drl_insert_fact") || is_call_of(statement, "drl_insert_logical");
}

/* Makes one call of a final insertion and the placing of its fault. */
static CStmts with_placed_insertion(Tidier *t, CStmts body)
{
    if (body.count < 2 || !is_call_of(body.at[body.count - 1], "drl_locate_fault") ||
        !is_insertion(body.at[body.count - 2]))
        return body;
    const CExprs place = body.at[--body.count]->value->items;
    const CStmt *insertion = body.at[body.count - 1];
    const CExprs given = insertion->value->items;
    CExpr *call = C_CALL_OF(t->arena, arena_printf(t->arena, "%s_at", insertion->value->left->text),
                            given.at[0], given.at[1], place.at[1], place.at[2]);
    return with_last(t, body, evaluation(t, call, insertion->span));
}

/* An insertion does nothing after a fault, so one check does for `insert(new T())`. `reversed` has
 * the statements after this one. */
static bool is_needless_check(const CStmt *check, CStmts reversed)
{
    if (reversed.count < 2 || !is_fault_check(check, C_RETURN))
        return false;
    const CStmt *next = reversed.at[reversed.count - 1], *later = reversed.at[reversed.count - 2];
    if (!is_insertion(next))
        return false;
    bool is_checked = is_fault_check(later, C_RETURN) ||
                      (reversed.count == 2 && is_call_of(later, "drl_locate_fault"));
    return is_checked && next->value->items.at[1]->kind == C_ATOM &&
           c_equal(check->value->items.at[1], later->value->items.at[1]) &&
           c_equal(check->value->items.at[2], later->value->items.at[2]);
}

static CStmts without_unread(Tidier *t, CStmts statements)
{
    CStmts kept = room_for(t, statements.count);
    for (size_t i = statements.count; i-- > 0;) {
        CStmt *statement = statements.at[i];
        if (is_needless_check(statement, kept))
            continue;
        if (statement->kind == C_DECLARE)
            statement = tidy_declaration(t, statement, &kept);
        else if (statement->kind >= C_BLOCK && statement->kind <= C_CASE)
            statement = tidy_compound(t, statement);
        if (statement == NULL)
            continue;
        note_uses(t, statement);
        if (statement->type != NULL)
            *uses_of(t, statement->name) = (Uses){0};
        PUSH(t->arena, kept, statement);
    }
    for (size_t i = 0; i < kept.count / 2; i++) {
        CStmt *first = kept.at[i];
        kept.at[i] = kept.at[kept.count - 1 - i];
        kept.at[kept.count - 1 - i] = first;
    }
    return kept;
}

/* Dropping a goto can leave its label unused, and so what follows that unreachable. */
static CStmts all_reachable(Tidier *t, CStmts body)
{
    for (size_t round = 0, labels = 0;; round++) {
        t->uses = (Map){0};
        count_gotos(t, body);
        if (round > 0 && t->uses.count == labels)
            return body;
        labels = t->uses.count;
        body = reachable(t, body);
    }
}

void tidy_function(Arena *arena, Item *function)
{
    Tidier t = {.arena = arena};
    t.reader = (NameVisitor){arena, note_read, &t};
    CStmts body = all_reachable(&t, function->body);
    body = with_placed_insertion(&t, without_unread(&t, without_final(&t, body, C_RETURN)));

    function->body = (CStmts){0};
    for (size_t i = 0; i < function->members.count; i++) {
        const char *parameter = function->members.at[i].name;
        if (uses_of(&t, parameter)->reads == 0)
            PUSH(arena, function->body, evaluation(&t, c_name(arena, parameter), (Span){0}));
    }
    for (size_t i = 0; i < body.count; i++)
        PUSH(arena, function->body, body.at[i]);
}
