/* Choosing among overloads, inferring their type arguments, and converting their arguments. */
#include "check/java/code.h"

/* Java's three phases, and then MVEL's conversions. */
typedef enum Phase {
    PHASE_STRICT,
    PHASE_BOXING,
    PHASE_VARIADIC,
    PHASE_LENIENT,
} Phase;

/* A method, as one call sees it. */
typedef struct Candidate {
    Method *method;
    Bindings given;    /* by the receiver, or written out */
    Bindings inferred; /* the rest */
    bool spreads;      /* its last parameter takes the remaining arguments */
} Candidate;

typedef VEC(Candidate) Candidates;

enum {
    FEW = 4 /* candidates, which the stack holds */
};

Arguments unchecked_arguments(Arena *arena, AstExprs syntax)
{
    Arguments arguments = {0};
    for (size_t i = 0; i < syntax.count; i++)
        PUSH(arena, arguments, (Argument){.syntax = syntax.at[i]});
    return arguments;
}

Arguments checked_arguments(Arena *arena, Exprs values)
{
    Arguments arguments = {0};
    for (size_t i = 0; i < values.count; i++)
        PUSH(arena, arguments, (Argument){.value = values.at[i]});
    return arguments;
}

bool accepts_count(const Method *method, size_t count)
{
    size_t declared = declared_parameter_count(method);
    return method->info->is_variadic ? count + 1 >= declared : count == declared;
}

/* A lambda is checked last, when the type that it must have is known. */
static bool is_deferred(const Argument *argument)
{
    return !argument->value && is_functional_syntax(argument->syntax);
}

Expr *abandon_call(Scope *scope, const Call *call)
{
    for (size_t i = 0; i < call->arguments.count; i++) {
        Argument *argument = &call->arguments.at[i];
        if (!argument->value && !is_deferred(argument))
            argument->value = check_operand(scope, argument->syntax, type_of_kind(TYPE_ERROR));
    }
    return expr_error(scope->arena, call->span);
}

static Candidate new_candidate(Scope *scope, const Call *call, Method *method)
{
    Checker *checker = scope->checker;
    Candidate candidate = {.method = method};
    Bindings own = unknown_bindings(checker, method->info->type_parameters);
    bool is_written = own.count && own.count == call->type_arguments.count;
    if (call->is_diamond)
        candidate.inferred = unknown_bindings(checker, method->class->info->parameters);
    else
        candidate.given = bindings_of(checker, call->receiver, method->class);
    for (size_t i = 0; i < own.count; i++) {
        if (!is_written) {
            PUSH(scope->arena, candidate.inferred, own.at[i]);
            continue;
        }
        const Type *written =
            type_boxed(checker, resolve_value_type(scope, call->type_arguments.at[i]));
        PUSH(scope->arena, candidate.given, (Binding){own.at[i].parameter, written});
    }
    return candidate;
}

static const Type *declared_type_at(const Candidate *candidate, size_t at)
{
    size_t last = declared_parameter_count(candidate->method) - 1;
    const Type *type = candidate->method->parameters.at[at < last ? at : last]->type;
    return candidate->spreads && at >= last && type->element ? type->element : type;
}

static Bindings joined(Arena *arena, Bindings first, Bindings second)
{
    Bindings all = {0};
    for (size_t i = 0; i < first.count + second.count; i++)
        PUSH(arena, all, i < first.count ? first.at[i] : second.at[i - first.count]);
    return all;
}

/* With nothing inferred: what an argument must be assignable to. */
static const Type *parameter_type(Checker *checker, const Candidate *candidate, size_t at)
{
    return substitute(checker, declared_type_at(candidate, at), candidate->given);
}

static const Type *declared_result(const Call *call, const Method *method)
{
    return call->is_diamond ? method->class->info->self_type : method->result;
}

/* What has been inferred so far, filled in from the type that the result is expected to have. */
static Bindings best_guess(Checker *checker, const Call *call, const Candidate *candidate)
{
    Bindings guess = joined(checker->arena, candidate->inferred, (Bindings){0});
    infer_from_expected(checker, guess, declared_result(call, candidate->method), call->expected);
    return joined(checker->arena, candidate->given, guess);
}

static bool takes_function(Checker *checker, const Candidate *candidate, size_t at)
{
    const Type *formal = declared_type_at(candidate, at);
    return formal->kind == TYPE_CLASS && !type_is_class(formal, "java.lang.Iterable") &&
           find_functional_method(checker, formal->class);
}

static void learn_from(Checker *checker, Candidate *candidate, size_t at, const Expr *value)
{
    if (candidate->inferred.count)
        infer(checker, candidate->inferred, declared_type_at(candidate, at), value->type,
              !takes_function(checker, candidate, at));
}

static void check_argument(Scope *scope, const Call *call, Candidate *candidate, size_t at)
{
    Checker *checker = scope->checker;
    Argument *argument = &call->arguments.at[at];
    if (!argument->value) {
        const Type *expected = substitute(checker, declared_type_at(candidate, at),
                                          best_guess(checker, call, candidate));
        argument->value = check_operand(scope, argument->syntax, expected);
    }
    learn_from(checker, candidate, at, argument->value);
}

/* In `new TreeSet<>(comparing(x -> ...))`, only one of the overloads can say what x is. */
static const Type *expected_function(Checker *checker, const Call *call, Candidates candidates,
                                     size_t at)
{
    const Type *expected = NULL;
    for (size_t i = 0; call->arguments.at[at].syntax->kind == AST_EXPR_CALL && i < candidates.count;
         i++) {
        Candidate candidate = candidates.at[i];
        if (candidate.method->info->is_variadic || !takes_function(checker, &candidate, at))
            continue;
        if (expected)
            return NULL;
        candidate.inferred = joined(checker->arena, candidate.inferred, (Bindings){0});
        for (size_t j = 0; j < at; j++)
            if (call->arguments.at[j].value)
                learn_from(checker, &candidate, j, call->arguments.at[j].value);
        expected = substitute(checker, declared_type_at(&candidate, at),
                              best_guess(checker, call, &candidate));
    }
    return expected;
}

/* Only where there is no choice can a parameter's type guide its argument. */
static bool check_plain_arguments(Scope *scope, const Call *call, Candidates candidates)
{
    bool is_sound = true;
    Candidate guide = {0};
    if (candidates.count == 1) {
        guide = candidates.at[0];
        guide.inferred = joined(scope->arena, guide.inferred, (Bindings){0});
        guide.spreads = guide.method->info->is_variadic;
    }
    for (size_t i = 0; i < call->arguments.count; i++) {
        Argument *argument = &call->arguments.at[i];
        if (is_deferred(argument))
            continue;
        if (guide.method)
            check_argument(scope, call, &guide, i);
        else if (!argument->value)
            argument->value = check_expr(scope, argument->syntax,
                                         expected_function(scope->checker, call, candidates, i));
        argument->value = require_value(scope, argument->value);
        is_sound &= !has_failed(argument->value);
    }
    return is_sound;
}

/* ---- Choosing ---- */

static bool fits(Scope *scope, const Argument *argument, const Type *type, Phase phase)
{
    if (type->kind == TYPE_ERROR)
        return phase >= PHASE_VARIADIC;
    if (is_deferred(argument))
        return fits_functional_type(scope, argument->syntax, type);
    if (phase == PHASE_STRICT)
        return is_strictly_assignable(argument->value->type, type);
    return is_assignable(scope->checker, argument->value->type, type) ||
           (phase == PHASE_LENIENT &&
            is_leniently_assignable(scope->checker, argument->value, type));
}

static bool is_applicable(Scope *scope, const Call *call, Candidate *candidate, Phase phase)
{
    candidate->spreads = phase >= PHASE_VARIADIC && candidate->method->info->is_variadic;
    if (!candidate->spreads && declared_parameter_count(candidate->method) != call->arguments.count)
        return false;
    for (size_t i = 0; i < call->arguments.count; i++)
        if (!fits(scope, &call->arguments.at[i], parameter_type(scope->checker, candidate, i),
                  phase))
            return false;
    return true;
}

static bool is_as_specific(Checker *checker, const Call *call, const Candidate *a,
                           const Candidate *b)
{
    size_t count = call->arguments.count + (a->spreads && b->spreads);
    for (size_t i = 0; i < count; i++) {
        const Type *other = parameter_type(checker, b, i);
        bool is_lambda = i < call->arguments.count && is_deferred(&call->arguments.at[i]);
        if (!is_lambda && other->kind != TYPE_ERROR &&
            !is_strictly_assignable(parameter_type(checker, a, i), other))
            return false;
    }
    return true;
}

static Candidate *most_specific(Checker *checker, const Call *call, Candidates applicable)
{
    for (size_t i = 0; i < applicable.count; i++) {
        size_t beaten = 0;
        while (beaten < applicable.count &&
               is_as_specific(checker, call, &applicable.at[i], &applicable.at[beaten]))
            beaten++;
        if (beaten == applicable.count)
            return &applicable.at[i];
    }
    return NULL;
}

static const char *arguments_text(Scope *scope, const Call *call)
{
    Text text = {.arena = scope->arena};
    for (size_t i = 0; i < call->arguments.count; i++) {
        const Expr *value = call->arguments.at[i].value;
        text_printf(&text, "%s%s", i ? ", " : "",
                    value ? type_name(scope, value->type) : "a lambda");
    }
    return text_string(&text);
}

static void complain_of_mismatch(Scope *scope, const Call *call, Methods methods)
{
    enum {
        MOST_LISTED = 4
    };
    Checker *checker = scope->checker;
    Text known = {.arena = scope->arena};
    for (size_t i = 0; i < methods.count && i < MOST_LISTED; i++)
        text_printf(&known, "%s%s", i ? ", " : "", method_text(checker, methods.at[i]));
    if (methods.count > MOST_LISTED)
        text_add(&known, ", ...");
    const Class *owner = methods.at[0]->class;
    if (owner && owner->origin == ORIGIN_LIBRARY)
        raise_error(checker, call->name.span,
                    "%s(%s) is not supported, or does not exist; there is %s", call->name.text,
                    arguments_text(scope, call), text_string(&known));
    else if (methods.count == 1)
        raise_error(checker, call->name.span, "%s cannot be called with (%s)", text_string(&known),
                    arguments_text(scope, call));
    else
        raise_error(checker, call->name.span, "no %s() takes (%s); there is %s", call->name.text,
                    arguments_text(scope, call), text_string(&known));
}

static bool choose(Scope *scope, const Call *call, Candidates candidates, Methods all,
                   Candidate *chosen)
{
    Checker *checker = scope->checker;
    Phase last = is_lenient(scope) ? PHASE_LENIENT : PHASE_VARIADIC;
    for (Phase phase = PHASE_STRICT; phase <= last; phase++) {
        Candidate few[FEW];
        Candidates applicable = {few, 0, FEW};
        for (size_t i = 0; i < candidates.count; i++)
            if (is_applicable(scope, call, &candidates.at[i], phase))
                PUSH(scope->arena, applicable, candidates.at[i]);
        if (!applicable.count)
            continue;
        /* The most specific of several lenient conversions would lose the most. */
        Candidate *best = phase == PHASE_LENIENT && applicable.count > 1
                              ? NULL
                              : most_specific(checker, call, applicable);
        if (!best)
            raise_error(checker, call->name.span,
                        "this call is ambiguous: both %s and %s take (%s)",
                        method_text(checker, applicable.at[0].method),
                        method_text(checker, applicable.at[1].method), arguments_text(scope, call));
        else
            *chosen = *best;
        return best != NULL;
    }
    if (call->may_be_raw) {
        Call raw = *call;
        raw.receiver = NULL;
        raw.may_be_raw = false;
        for (size_t i = 0; i < candidates.count; i++)
            candidates.at[i] = new_candidate(scope, &raw, candidates.at[i].method);
        return choose(scope, &raw, candidates, all, chosen);
    }
    complain_of_mismatch(scope, call, all);
    return false;
}

/* ---- Applying ---- */

static Expr *converted_argument(Scope *scope, const Candidate *chosen, size_t at, Expr *value)
{
    const Type *wanted = parameter_type(scope->checker, chosen, at);
    if (!type_is_subtype(value->type, wanted))
        value = coerce(scope, value, wanted);
    return convert(scope, value, type_erasure(scope->arena, declared_type_at(chosen, at)));
}

/* The array's own class shows only if the method can give it back. */
static Expr *spread_array(Scope *scope, const Call *call, const Candidate *chosen, Exprs elements)
{
    Arena *arena = scope->arena;
    const Method *method = chosen->method;
    const Type *declared = method->parameters.at[declared_parameter_count(method) - 1]->type;
    const Type *type = declared;
    if (method->result->kind == TYPE_ARRAY)
        type = substitute(scope->checker, declared, best_guess(scope->checker, call, chosen));
    for (size_t i = 0; type != declared && i < elements.count; i++)
        elements.at[i] = convert(scope, elements.at[i], type->element);
    return convert(scope, make_array(scope, call->span, type_erasure(arena, type), elements),
                   type_erasure(arena, declared));
}

static Overload apply(Scope *scope, const Call *call, Candidate *chosen)
{
    Arena *arena = scope->arena;
    Method *method = chosen->method;
    size_t count = call->arguments.count;
    for (size_t i = 0; i < count; i++)
        if (call->arguments.at[i].value)
            learn_from(scope->checker, chosen, i, call->arguments.at[i].value);
    for (size_t i = 0; i < count; i++)
        if (!call->arguments.at[i].value)
            check_argument(scope, call, chosen, i);

    Exprs arguments = {0}, spread = {0};
    size_t fixed = declared_parameter_count(method) - chosen->spreads;
    for (size_t i = 0; i < count; i++) {
        Expr *value = converted_argument(scope, chosen, i, call->arguments.at[i].value);
        if (has_failed(value))
            return (Overload){0};
        PUSH(arena, *(i < fixed ? &arguments : &spread), value);
    }
    if (chosen->spreads)
        PUSH(arena, arguments, spread_array(scope, call, chosen, spread));
    const Type *result = substitute(scope->checker, declared_result(call, method),
                                    best_guess(scope->checker, call, chosen));
    return (Overload){method, arguments, result};
}

static bool is_usable(Scope *scope, const Call *call, const Method *method)
{
    Problems problems = method->info->signature_problems;
    if (problems.count)
        complain_of_use(scope->checker, call->name.span, method_text(scope->checker, method),
                        problems);
    bool is_sound = !problems.count && method->result->kind != TYPE_ERROR;
    for (size_t i = 0; i < method->parameters.count; i++)
        is_sound &= method->parameters.at[i]->type->kind != TYPE_ERROR;
    return is_sound;
}

Overload resolve_overload(Scope *scope, const Call *call, Methods candidates)
{
    Method *few_accessible[FEW];
    Candidate few_fitting[FEW];
    Methods accessible = {few_accessible, 0, FEW};
    Candidates fitting = {few_fitting, 0, FEW};
    for (size_t i = 0; i < candidates.count; i++) {
        Method *method = candidates.at[i];
        if (!can_access(scope, method->class, method->info->is_private))
            continue;
        PUSH(scope->arena, accessible, method);
        if (accepts_count(method, call->arguments.count))
            PUSH(scope->arena, fitting, new_candidate(scope, call, method));
    }
    if (!accessible.count)
        raise_error(scope->checker, call->name.span, "%s is private",
                    method_text(scope->checker, candidates.at[0]));
    if (!accessible.count ||
        (fitting.count == 1 && !is_usable(scope, call, fitting.at[0].method))) {
        abandon_call(scope, call);
        return (Overload){0};
    }
    Candidate chosen;
    bool is_chosen = check_plain_arguments(scope, call, fitting) &&
                     choose(scope, call, fitting, accessible, &chosen);
    return is_chosen && is_usable(scope, call, chosen.method) ? apply(scope, call, &chosen)
                                                              : (Overload){0};
}
