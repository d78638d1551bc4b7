/* Sorters: the function for each class that tests a changed fact against its patterns. */
#include "emit/rules/network.h"

#include "core/build.h"
#include "core/relations.h"
#include "emit/rules/row_tables.h"

#include <stdlib.h>

/* C compilers take more than linear time over one function, so a long sorter is cut up. */
enum {
    ADMISSIONS_PER_FUNCTION = 48
};

static void add_dispatch(RuleEmitter *r, Builder *b, const Sorter *sorter,
                         const Dispatch *dispatch);

static const char *sorter_hint(RuleEmitter *r, const Sorter *sorter, const char *ending)
{
    return arena_printf(r->arena, "sort_%s%s", snake_case(r->arena, sorter->class->name), ending);
}

static void add_call_on_subject(Builder *b, const Sorter *sorter, const char *function)
{
    CExpr *subject = translate(b, expr_variable(b->arena, (Span){0}, sorter->subject));
    ADD_CALL(b, function, b->engine, subject);
}

static void add_call_of_part(RuleEmitter *r, Builder *caller, const Sorter *sorter,
                             const Dispatch *part)
{
    Step step = unit_begin_step(r->emitter->unit);
    Builder *b = begin_network_function(r, "void", sorter_hint(r, sorter, "_part"));
    bind_parameter(b, sorter->subject);
    add_dispatch(r, b, sorter, part);
    const char *name = end_network_function(b)->text;
    unit_end_step(r->emitter->unit, step);
    add_call_on_subject(caller, sorter, name);
}

static void add_admission(RuleEmitter *r, Builder *b, const Admission *admission)
{
    Span span = admission->set->pattern->span;
    if (admission->set->tests.count > 0)
        add_comment(b, quote_source(r->emitter, span, "", span));
    bool has_entry_points = r->plan->program->time.entry_points.count > 1;
    if (has_entry_points)
        begin_if(b, C_CALL_OF(r->arena, "drl_came_by", b->engine,
                              c_entry_point(r, admission->set->pattern->stream.entry_point)));
    r->admitted = admission->set;
    for (size_t i = 0; i < admission->tests.count; i++)
        begin_if(b, c_test(r, b, admission->tests.at[i]));
    r->admitted = NULL;
    ADD_CALL(b, "drl_admit", b->engine, c_name(r->arena, r->names->sets[admission->set->id]));
    for (size_t i = 0; i < admission->tests.count + has_entry_points; i++)
        end_block(b);
}

static void add_admissions(RuleEmitter *r, Builder *b, const Sorter *sorter,
                           const Dispatch *dispatch)
{
    size_t count = dispatch->admissions.count;
    if (count <= ADMISSIONS_PER_FUNCTION) {
        for (size_t i = 0; i < count; i++)
            add_admission(r, b, &dispatch->admissions.at[i]);
        return;
    }
    for (size_t i = 0; i < count; i += ADMISSIONS_PER_FUNCTION) {
        Dispatch part = {.admissions.at = dispatch->admissions.at + i};
        part.admissions.count =
            count - i < ADMISSIONS_PER_FUNCTION ? count - i : ADMISSIONS_PER_FUNCTION;
        add_call_of_part(r, b, sorter, &part);
    }
}

static void add_arm(RuleEmitter *r, Builder *b, const Sorter *sorter, const Dispatch *whole,
                    const Dispatch *arm)
{
    if (whole->size > ADMISSIONS_PER_FUNCTION && arm->size > 2)
        add_call_of_part(r, b, sorter, arm);
    else
        add_dispatch(r, b, sorter, arm);
}

typedef struct Label {
    int64_t value; /* a string's hash, or else the arm's place */
    const Arm *arm;
} Label;

static int compare_labels(const void *left, const void *right)
{
    const Label *a = left, *b = right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a->arm > b->arm) - (a->arm < b->arm);
}

/* Strings are told apart by their hashes first, and several may share one. */
static Label *sorted_labels(Arena *arena, const Choice *choice)
{
    Label *labels = NEW_ARRAY(arena, Label, choice->arms.count);
    for (size_t i = 0; i < choice->arms.count; i++) {
        const Expr *constant = choice->arms.at[i].constant;
        labels[i].arm = &choice->arms.at[i];
        labels[i].value = constant->kind == EXPR_STRING
                              ? java_hash(constant->string.bytes, constant->string.length)
                              : (int64_t)i;
    }
    qsort(labels, choice->arms.count, sizeof *labels, compare_labels);
    return labels;
}

static void end_case(Builder *b)
{
    add_statement(b, c_statement(b->arena, C_BREAK));
    end_block(b);
}

static void add_choice(RuleEmitter *r, Builder *b, const Sorter *sorter, const Dispatch *whole,
                       const Choice *choice)
{
    Arena *arena = r->arena;
    bool is_string = type_is_string(choice->subject->type);
    const Label *labels = sorted_labels(arena, choice);
    CExpr *subject = translate(b, choice->subject);
    begin_switch(b, is_string ? C_PURE_CALL(arena, "drl_string_hash", subject) : subject);
    for (size_t i = 0; i < choice->arms.count; i++) {
        CExpr *constant = translate(b, labels[i].arm->constant);
        if (i == 0 || labels[i].value != labels[i - 1].value)
            begin_case(b, C_LIST(arena, is_string ? c_integer(arena, labels[i].value) : constant));
        if (is_string)
            begin_if(b, C_PURE_CALL(arena, "drl_string_equals", subject, constant));
        add_arm(r, b, sorter, whole, labels[i].arm->then);
        if (is_string)
            end_block(b);
        if (i + 1 == choice->arms.count || labels[i].value != labels[i + 1].value)
            end_case(b);
    }
    begin_case(b, (CExprs){0});
    end_case(b);
    end_block(b);
}

static void add_dispatch(RuleEmitter *r, Builder *b, const Sorter *sorter, const Dispatch *dispatch)
{
    for (size_t i = 0; i < dispatch->choices.count; i++)
        add_choice(r, b, sorter, dispatch, &dispatch->choices.at[i]);
    add_admissions(r, b, sorter, dispatch);
}

CExpr *emit_sorter(RuleEmitter *r, const Sorter *sorter)
{
    Builder *b = begin_network_function(r, "void", sorter_hint(r, sorter, ""));
    b->item->comment = arena_printf(
        r->arena, "Admits a new or changed %s to the set of each pattern that it passes.",
        sorter->class->name);
    bind_local(b, sorter->subject, add_parameter(b, "const void *", "fact"));
    for (size_t i = 0; i < sorter->tables.count; i++)
        add_call_on_subject(b, sorter,
                            emit_table_search(r, sorter, sorter->tables.at[i],
                                              sorter_hint(r, sorter, "_by_table")));
    add_dispatch(r, b, sorter, sorter->dispatch);
    return end_network_function(b);
}
