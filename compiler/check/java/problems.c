/* Diagnostics that can be held back, since Java that the rules never reach must not fail them. */
#include "check/java/model.h"

#include "syntax/parse.h"

enum {
    MOST_ERRORS_WITH_SUGGESTIONS = 100,
    MOST_WAITING = 1000
};

void report_limit(Checker *checker, Span span, const char *text)
{
    if (!checker->has_passed_a_limit)
        report_error(checker->diagnostics, visible_span(checker, span), "%s", text);
    checker->has_passed_a_limit = true;
}

bool start_waiting(Checker *checker, Span span)
{
    if (checker->waiting_count == MOST_WAITING) {
        report_limit(checker, span,
                     arena_printf(checker->arena,
                                  "more than %d classes or constants are defined by each other "
                                  "in a chain here",
                                  MOST_WAITING));
        return false;
    }
    checker->waiting_count++;
    return true;
}

bool may_suggest(const Checker *checker)
{
    return diagnostics_error_count(checker->diagnostics) < MOST_ERRORS_WITH_SUGGESTIONS;
}

Problems *hold_problems(Checker *checker, Problems *held)
{
    Problems *before = checker->held;
    checker->held = held;
    return before;
}

Span visible_span(const Checker *checker, Span span)
{
    const Span *place = span.source ? map_get_pointer(&checker->made_up, span.source) : NULL;
    return place ? *place : span;
}

void raise_problem(Checker *checker, Problem problem)
{
    if (checker->held) {
        PUSH(checker->arena, *checker->held, problem);
        return;
    }
    Span span = visible_span(checker, problem.span);
    switch (problem.kind) {
    case PROBLEM_ERROR:
        report_error(checker->diagnostics, span, "%s", problem.text);
        break;
    case PROBLEM_NOTE:
        report_note(checker->diagnostics, span, "%s", problem.text);
        break;
    case PROBLEM_IN_FILE:
        parse_java(checker->arena, checker->diagnostics, problem.span.source);
        break;
    case PROBLEM_IN_BLOCK:
        parse_deferred_block(checker->arena, checker->diagnostics, problem.span);
        break;
    case PROBLEM_IN_EXPRESSION:
        parse_deferred_expression(checker->arena, checker->diagnostics, problem.span);
        break;
    }
}

void raise_problems(Checker *checker, Problems problems)
{
    for (size_t i = 0; i < problems.count; i++)
        raise_problem(checker, problems.at[i]);
}

void raise_error(Checker *checker, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(checker->arena, format, arguments);
    va_end(arguments);
    raise_problem(checker, (Problem){PROBLEM_ERROR, span, text});
}

void add_note(Checker *checker, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(checker->arena, format, arguments);
    va_end(arguments);
    raise_problem(checker, (Problem){PROBLEM_NOTE, span, text});
}

void complain_of_use(Checker *checker, Span span, const char *what, Problems causes)
{
    for (size_t i = 0; i < causes.count; i++)
        if (causes.at[i].kind == PROBLEM_ERROR) {
            raise_error(checker, span, "cannot use %s: %s", what, causes.at[i].text);
            add_note(checker, causes.at[i].span, "it is needed here");
            return;
        }
    raise_problems(checker, causes);
}
