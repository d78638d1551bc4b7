/* Writes expressions and conditions. */
#include "writer.h"

#include <ctype.h>

/* ---- Variables ---- */

const char *use_type(Writer *w, Type type)
{
    w->used_types |= BIT(type) | (type == TYPE_SUB ? BIT(TYPE_A) : 0);
    return type_name(w->arena, type, w->number);
}

static bool is_declared(const Writer *w, Term term)
{
    return w->declared.names[term.slot] & BIT(term.kind == TERM_BOUND ? term.field : FIELD_NONE);
}

const char *use_variable(Writer *w, Term term)
{
    w->is_ill_formed |= !is_declared(w, term);
    return variable_name(w->arena, term);
}

static const char *declare(Writer *w, Term term)
{
    w->declared.names[term.slot] |= BIT(term.field);
    return variable_name(w->arena, term);
}

static Term own_variable(const Condition *condition, TermKind kind)
{
    return (Term){kind, condition->slot, FIELD_NONE, 0};
}

/* ---- Expressions ---- */

static const char *write_constant(Writer *w, Term term)
{
    TagType type = w->program->tag_type;
    if (term.field != FIELD_TAG)
        return FORMAT("%d", term.number);
    const char *text = tag_text(type, term.number);
    if (type == TAG_ENUM && term.number > 0)
        return FORMAT("%s.%c", numbered(w->arena, "Tag", w->number), text[1]);
    return FORMAT("%s%s", text, type == TAG_LONG ? "L" : "");
}

static const char *plus_offset(Writer *w, const char *text, Term term)
{
    return term.number ? FORMAT("%s + %d", text, term.number) : text;
}

static bool is_collection(Term term)
{
    return term.kind >= TERM_LIST;
}

const char *write_value(Writer *w, Term term)
{
    if (term.kind == TERM_CONSTANT)
        return write_constant(w, term);
    const char *text = use_variable(w, term);
    const char *field = field_name(term.field);

    if (term.kind == TERM_FIELD)
        text = FORMAT("%s.get%c%s()", text, toupper(*field), field + 1);
    else if (term.kind == TERM_TOTAL)
        text = FORMAT("%s.intValue()", text);
    else if (term.kind == TERM_AVERAGE)
        text = FORMAT("%s.doubleValue()", text);
    else if (is_collection(term))
        text = FORMAT("%s.size()", text);
    return plus_offset(w, text, term);
}

/* In a constraint of the pattern that fills `own_slot`. */
static const char *write_operand(Writer *w, Term term, int own_slot)
{
    if (term.kind == TERM_CONSTANT)
        return write_constant(w, term);
    if (term.slot != own_slot) {
        const char *name = use_variable(w, term);
        return plus_offset(
            w, term.kind == TERM_FIELD ? FORMAT("%s.%s", name, field_name(term.field)) : name,
            term);
    }
    if (term.kind == TERM_FIELD)
        return field_name(term.field);
    if (term.kind == TERM_FACT)
        return "this";
    if (is_collection(term))
        return "size";
    return term.kind == TERM_AVERAGE ? "doubleValue" : "intValue";
}

static const char *const operators[] = {"==", "!=", "<", "<=", ">", ">=", "memberOf", "contains"};

static const char *write_constraint(Writer *w, const Test *test, int own_slot)
{
    if (test->op == OP_TEMPORAL)
        return write_temporal(w, test);
    const char *left = write_operand(w, test->left, own_slot);
    if (is_collection(test->left) && test->left.slot != own_slot)
        left = FORMAT("%s.size()", left);
    if (test->op == OP_UNIFY)
        return FORMAT("%s := %s", declare(w, test->right), left);
    const char *text =
        FORMAT("%s %s %s", left, operators[test->op], write_operand(w, test->right, own_slot));
    return test->otherwise
               ? FORMAT("%s || %s", text, write_constraint(w, test->otherwise, own_slot))
               : text;
}

static const char *write_constraints(Writer *w, Tests tests, size_t first, int own_slot)
{
    Text list = {.arena = w->arena};
    for (size_t i = first; i < tests.count; i++)
        add_item(&list, ", ", write_constraint(w, tests.at[i], own_slot));
    return text_string(&list);
}

const char *write_java_tests(Writer *w, Tests tests)
{
    Text list = {.arena = w->arena};
    for (size_t i = 0; i < tests.count; i++) {
        const Test *test = tests.at[i];
        add_item(&list, " && ",
                 FORMAT("%s %s %s", write_value(w, test->left), operators[test->op],
                        write_value(w, test->right)));
    }
    return text_string(&list);
}

/* ---- Patterns ---- */

static const char *in_brackets(Writer *w, const char *text)
{
    return *text ? FORMAT("( %s )", text) : "()";
}

static const char *write_watch(Writer *w, const Condition *pattern)
{
    Text list = {.arena = w->arena};
    for (Field field = FIELD_A; field < FIELD_COUNT; field++) {
        if ((pattern->watched | pattern->unwatched) & BIT(field))
            add_item(&list, ", ",
                     FORMAT("%s%s", pattern->unwatched & BIT(field) ? "!" : "", field_name(field)));
    }
    return list.length > 0 ? FORMAT(" @watch( %s )", text_string(&list)) : "";
}

static const char *write_pattern(Writer *w, const Condition *pattern)
{
    Text list = {.arena = w->arena};
    Tests tests = pattern->tests;
    const char *positional = "";
    w->holds_event[pattern->slot] = role_of(w->program, pattern->type).flags & IS_EVENT;
    if ((pattern->flags & IS_POSITIONAL) && tests.count >= ARITY &&
        tests.at[ARITY - 1]->op == OP_UNIFY)
        positional = FORMAT("%s, %s;%s", declare(w, tests.at[0]->right),
                            declare(w, tests.at[1]->right), tests.count > ARITY ? " " : "");
    text_add(&list, write_constraints(w, tests, *positional ? ARITY : 0, pattern->slot));
    for (Field field = FIELD_A; field < FIELD_COUNT; field++) {
        Term binding = {TERM_BOUND, pattern->slot, field, 0};
        if (pattern->bound & BIT(field))
            add_item(&list, ", ", FORMAT("%s : %s", declare(w, binding), field_name(field)));
    }
    const char *name = "";
    if (!(pattern->flags & IS_UNNAMED))
        name = FORMAT("%s : ", declare(w, own_variable(pattern, TERM_FACT)));
    return FORMAT("%s%s%s%s%s", name, use_type(w, pattern->type),
                  in_brackets(w, FORMAT("%s%s", positional, text_string(&list))),
                  write_watch(w, pattern), write_stream(w, pattern));
}

/* ---- Groups ---- */

static const char *write_parts(Writer *w, const Condition *group, const char *separator)
{
    Text list = {.arena = w->arena};
    for (size_t i = 0; i < group->parts.count; i++)
        add_item(&list, separator, write_condition(w, group->parts.at[i]));
    return text_string(&list);
}

/* What stays declared is what every branch declares. */
static const char *write_or(Writer *w, const Condition *either)
{
    Text list = {.arena = w->arena};
    Declared outer = w->declared;
    Declared common = {{0}};
    for (size_t i = 0; i < either->parts.count; i++) {
        w->declared = outer;
        add_item(&list, " or ", write_condition(w, either->parts.at[i]));
        for (int slot = 0; slot < MAX_SLOTS; slot++)
            common.names[slot] =
                w->declared.names[slot] & (i > 0 ? common.names[slot] : EVERYTHING);
    }
    w->declared = common;
    return in_brackets(w, text_string(&list));
}

static const char *write_quantifier(Writer *w, const Condition *group, const char *word)
{
    Declared outer = w->declared;
    const char *parts = write_parts(w, group, group->kind == CONDITION_FORALL ? " " : " and ");
    w->declared = outer;
    return FORMAT("%s( %s )", word, parts);
}

/* ---- accumulate and groupby ---- */

static const char *write_totals(Writer *w, const Condition *accumulate)
{
    static const char *const functions[] = {"count", "sum", "collectList", "collectSet",
                                            "min",   "max", "average"};
    Text list = {.arena = w->arena};
    for (size_t i = 0; i < accumulate->totals.count; i++) {
        const Total *total = accumulate->totals.at[i];
        const char *value =
            total->function == FUNCTION_COUNT ? "1" : write_value(w, total->argument);
        const char *call = FORMAT("%s( %s )", functions[total->function], value);
        if (accumulate->spelling == SPELLING_FUNCTIONS)
            call = FORMAT("%s : %s", variable_name(w->arena, total->result), call);
        else if (accumulate->spelling >= SPELLING_INLINE)
            call = FORMAT("init( int sum = 0; ), action( sum += %s; ), %sresult( sum )", value,
                          accumulate->spelling == SPELLING_INLINE
                              ? ""
                              : FORMAT("reverse( sum -= %s; ), ", value));
        add_item(&list, ", ", call);
    }
    return text_string(&list);
}

static const char *write_result_pattern(Writer *w, const Condition *accumulate)
{
    Term result = accumulate->totals.at[0]->result;
    const char *type = result.kind == TERM_SET ? "Set" : "List";
    return FORMAT("%s : %s%s", variable_name(w->arena, result),
                  is_collection(result) ? type : "Number",
                  in_brackets(w, write_constraints(w, accumulate->tests, 0, result.slot)));
}

static const char *write_accumulate(Writer *w, const Condition *accumulate)
{
    Declared outer = w->declared;
    bool is_grouped = accumulate->kind == CONDITION_GROUPBY;
    const char *source = write_parts(w, accumulate, " and ");
    const char *totals = write_totals(w, accumulate);
    const char *key = is_grouped ? write_value(w, accumulate->source) : "";
    w->declared = outer;
    for (size_t i = 0; i < accumulate->totals.count; i++)
        declare(w, accumulate->totals.at[i]->result);

    if (accumulate->spelling == SPELLING_COLLECT)
        return FORMAT("%s from collect( %s )", write_result_pattern(w, accumulate), source);
    if (accumulate->spelling != SPELLING_FUNCTIONS)
        return FORMAT("%s from accumulate( %s, %s )", write_result_pattern(w, accumulate), source,
                      totals);
    if (is_grouped)
        key = FORMAT(" %s : %s;", declare(w, own_variable(accumulate, TERM_INTEGER)), key);
    const char *tests = write_constraints(w, accumulate->tests, 0, 0);
    return FORMAT("%s( %s;%s %s%s%s )", is_grouped ? "groupby" : "accumulate", source, key, totals,
                  *tests ? "; " : "", tests);
}

/* ---- The rest ---- */

static const char *write_from(Writer *w, const Condition *from)
{
    const char *source = use_variable(w, from->source);
    return FORMAT("%s : Integer%s from %s", declare(w, own_variable(from, TERM_TOTAL)),
                  in_brackets(w, write_constraints(w, from->tests, 0, from->slot)), source);
}

static const char *write_call(Writer *w, const Condition *call)
{
    Text list = {.arena = w->arena};
    for (int i = 0; i < ARITY; i++) {
        Term argument = call->arguments[i];
        bool may_receive = argument.kind == TERM_INTEGER && call->query->is_open;
        add_item(&list, ", ", may_receive ? declare(w, argument) : write_value(w, argument));
    }
    return FORMAT("%s%s( %s; )", call->flags & IS_PULL ? "?" : "", use_query(w, call->query),
                  text_string(&list));
}

static const char *write_do(Writer *w, const Condition *branch)
{
    const char *test = write_constraints(w, branch->tests, 0, branch->source.slot);
    const char *word = branch->flags & IS_BREAK ? "break" : "do";
    w->is_ill_formed |= !*test && (branch->flags & IS_BREAK);
    return *test ? FORMAT("if ( %s ) %s[early]", test, word) : "do[early]";
}

const char *write_condition(Writer *w, const Condition *condition)
{
    switch (condition->kind) {
    case CONDITION_PATTERN:
        return write_pattern(w, condition);
    case CONDITION_AND:
        return FORMAT(condition->parts.count > 1 ? "( %s )" : "%s",
                      write_parts(w, condition, " and "));
    case CONDITION_OR:
        return write_or(w, condition);
    case CONDITION_NOT:
        return write_quantifier(w, condition, "not");
    case CONDITION_EXISTS:
        return write_quantifier(w, condition, "exists");
    case CONDITION_FORALL:
        return write_quantifier(w, condition, "forall");
    case CONDITION_EVAL:
        return FORMAT("eval( %s )", write_java_tests(w, condition->tests));
    case CONDITION_FROM:
        return write_from(w, condition);
    case CONDITION_CALL:
        return write_call(w, condition);
    case CONDITION_DO:
        return write_do(w, condition);
    default:
        return write_accumulate(w, condition);
    }
}
