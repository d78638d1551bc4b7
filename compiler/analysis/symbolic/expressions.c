/* The machine's expressions, apart from operators. */
#include "analysis/symbolic/machine.h"

#include "base/text.h"
#include "core/relations.h"
#include "lower/effects.h"

#include <string.h>

enum {
    MAX_CALL_DEPTH = 8
};

bool is_plain_value(const Type *type)
{
    return type_is_primitive(type_unboxed(type)) || type_is_string(type) || type_is_enum(type);
}

Term *unknown_value(Machine *machine, const Type *type)
{
    return unique_term(&machine->known.terms, TERM_OPAQUE, NULL, holds_whole_numbers(type));
}

Term *opaque_value(Machine *machine, const Expr *expr, const void *tag, size_t version,
                   Terms operands)
{
    return make_term(&machine->known.terms,
                     (Term){TERM_OPAQUE, tag, (double)version, .operands = operands,
                            .is_whole = holds_whole_numbers(expr->type)});
}

Terms evaluate_all(Machine *machine, Exprs exprs)
{
    Terms values = {0};
    for (size_t i = 0; i < exprs.count; i++)
        PUSH(machine->arena, values, evaluate(machine, exprs.at[i]));
    return values;
}

/* ---- Calls ---- */

static void add_action(Machine *machine, const Expr *site, const Expr *fact)
{
    Term *value = known_value(&machine->known, evaluate(machine, fact));
    PUSH(machine->arena, machine->actions,
         (Action){describe_write(machine->program, site), site, value, is_certain_to_run(machine)});
}

static bool is_output(const Class *class)
{
    return class_is_named(class, "java.io.PrintStream") ||
           string_ends_with(class->name, "Logger") || string_equals(class->name, "Log");
}

static bool are_plain_values(const Expr *call)
{
    bool are_plain = !call->call.target || is_plain_value(call->call.target->type);
    for (size_t i = 0; i < call->call.arguments.count; i++)
        are_plain = are_plain && is_plain_value(call->call.arguments.at[i]->type);
    return are_plain;
}

/* The library changes only its own objects, unless it is given a lambda that writes. */
static Term *call_unseen_code(Machine *machine, const Expr *call, Terms operands)
{
    const Class *class = call->call.method->class;
    bool is_library = class && class->origin == ORIGIN_LIBRARY;
    unsigned effects = callee_effects(call);
    if (effects & EFFECT_WRITES) {
        machine->is_lost |= !is_library && call->call.method->kind != METHOD_EXTERN;
        machine->collection_changes += is_library && !is_output(class);
    }
    if ((effects & (EFFECT_WRITES | EFFECT_CALLS_HOST)) || call->kind == EXPR_NEW ||
        (is_library && class_is_named(class, "drl2c.Engine")))
        return unknown_value(machine, call->type);
    size_t version = machine->collection_changes + (is_library ? 0 : machine->heap.store_count);
    if (is_library && are_plain_values(call))
        version = 0;
    machine->heap.has_read_a_store |= version > 0;
    return opaque_value(machine, call, call->call.method, version, operands);
}

static bool has_method_that_writes(const Class *class)
{
    for (size_t i = 0; i < class->methods.count; i++) {
        if (class->methods.at[i]->effects & EFFECT_WRITES)
            return true;
    }
    return false;
}

static Term *evaluate_call(Machine *machine, const Expr *call)
{
    const Method *method = call->call.method;
    Exprs arguments = call->call.arguments;
    WriteKind kind = WRITE_INSERT;
    if (is_fact_call(call, &kind)) {
        add_action(machine, call, arguments.at[arguments.count - 1]);
        return unknown_value(machine, call->type);
    }
    bool is_new = call->kind == EXPR_NEW;
    machine->is_lost |=
        is_steering_call(call) || (is_new && method->class->origin == ORIGIN_GENERATED &&
                                   has_method_that_writes(method->class));
    Term *self = call->call.target ? evaluate(machine, call->call.target) : NULL;
    Terms operands = evaluate_all(machine, arguments);
    if (!method->body || call->is_virtual || method->is_recursive ||
        (method->class && method->class->origin == ORIGIN_LIBRARY) ||
        machine->frame.depth >= MAX_CALL_DEPTH) {
        if (self)
            PUSH(machine->arena, operands, self);
        return call_unseen_code(machine, call, operands);
    }
    if (is_new)
        self = unique_term(&machine->known.terms, TERM_NEW_OBJECT, method->class, false);
    Term *result = run_method(machine, method, self, operands);
    return is_new ? self : result;
}

/* ---- Places ---- */

static Term *owner_of(Machine *machine, const Expr *field)
{
    return field->field.target ? evaluate(machine, field->field.target) : machine->known.terms.null;
}

static Term *evaluate_assignment(Machine *machine, const Expr *expr)
{
    const Expr *place = expr->binary.left;
    Term *owner = place->kind == EXPR_FIELD ? owner_of(machine, place) : evaluate(machine, place);
    Term *value = evaluate(machine, expr->binary.right);
    if (place->kind == EXPR_VARIABLE) {
        set_variable(machine, place->variable, machine->frame.is_uncertain ? NULL : value);
    } else if (place->kind == EXPR_FIELD) {
        if (machine->frame.is_out_of_order && place->field.target)
            owner = unknown_value(machine, place->field.target->type);
        store_field(&machine->heap, &machine->known, owner, place->field.field,
                    is_certain_to_run(machine) ? value : unknown_value(machine, place->type));
    } else {
        machine->collection_changes++;
    }
    return value;
}

static Term *evaluate_element(Machine *machine, const Expr *expr)
{
    Term *operands[] = {evaluate(machine, expr->binary.left), NULL};
    operands[1] = evaluate(machine, expr->binary.right);
    machine->heap.has_read_a_store |= machine->collection_changes > 0;
    return opaque_value(machine, expr, "[]", machine->collection_changes, (Terms){operands, 2, 2});
}

/* ---- The rest ---- */

static Term *evaluate_conditional(Machine *machine, const Expr *expr)
{
    Term *operands[3] = {evaluate(machine, expr->conditional.condition)};
    Truth truth = decide(machine, operands[0]);
    if (truth != MAYBE)
        return evaluate(machine,
                        truth == ALWAYS ? expr->conditional.then : expr->conditional.otherwise);
    operands[1] = evaluate_uncertain(machine, expr->conditional.then);
    operands[2] = evaluate_uncertain(machine, expr->conditional.otherwise);
    return opaque_value(machine, expr, "?:", 0, (Terms){operands, 3, 3});
}

static Term *evaluate_instanceof(Machine *machine, const Expr *expr)
{
    Term *operand = evaluate(machine, expr->instance_of.operand);
    const Class *class = expr->instance_of.type->class;
    if (!class)
        return unknown_value(machine, expr->type);
    if (operand->kind != TERM_NEW_OBJECT)
        return opaque_value(machine, expr, class, 0, (Terms){&operand, 1, 1});
    return class_is_subclass(operand->tag, class) ? machine->known.terms.yes
                                                  : machine->known.terms.no;
}

static Term *evaluate_concat(Machine *machine, const Expr *expr)
{
    Terms operands = evaluate_all(machine, expr->operands);
    for (size_t i = 0; i < expr->operands.count; i++) {
        if (!is_plain_value(expr->operands.at[i]->type))
            return unknown_value(machine, expr->type);
    }
    return opaque_value(machine, expr, "+", 0, operands);
}

static Term *evaluate_literal(Machine *machine, const Expr *expr)
{
    TermTable *terms = &machine->known.terms;
    switch (expr->kind) {
    case EXPR_INTEGER:
        if (expr->type->kind == TYPE_BOOLEAN)
            return expr->integer ? terms->yes : terms->no;
        return number_term(terms, (double)expr->integer);
    case EXPR_REAL:
        return number_term(terms, expr->real);
    case EXPR_STRING:
        if (strlen(expr->string.bytes) == expr->string.length)
            return string_term(terms, expr->string.bytes);
        break;
    case EXPR_NULL:
        return terms->null;
    case EXPR_ENUM_CONSTANT:
        return make_term(terms, (Term){TERM_CONSTANT, expr->constant->name,
                                       .number = (double)expr->constant->ordinal});
    case EXPR_TABLE:
        return opaque_value(machine, expr, expr->table, 0, (Terms){0});
    case EXPR_STATIC_VALUE:
        return opaque_value(machine, expr, expr->static_value, 0, (Terms){0});
    default:
        break;
    }
    return unknown_value(machine, expr->type);
}

Term *evaluate(Machine *machine, const Expr *expr)
{
    machine->is_lost |= !may_work(&machine->known);
    if (machine->is_lost)
        return unknown_value(machine, expr->type);
    switch (expr->kind) {
    case EXPR_VARIABLE:
        if (!map_get_pointer(&machine->variables, expr->variable))
            set_variable(machine, expr->variable, unknown_value(machine, expr->type));
        return map_get_pointer(&machine->variables, expr->variable);
    case EXPR_FIELD:
        if (expr->field.field->constant)
            return evaluate(machine, expr->field.field->constant);
        return load_field(&machine->heap, &machine->known, owner_of(machine, expr),
                          expr->field.field);
    case EXPR_ELEMENT:
        return evaluate_element(machine, expr);
    case EXPR_LENGTH:
        return opaque_value(machine, expr, "length", 0,
                            (Terms){(Term *[]){evaluate(machine, expr->operand)}, 1, 1});
    case EXPR_CALL:
    case EXPR_NEW:
        return evaluate_call(machine, expr);
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
        evaluate_all(machine, expr->operands);
        return unknown_value(machine, expr->type);
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_CONVERT:
        return evaluate_operator(machine, expr);
    case EXPR_CONCAT:
        return evaluate_concat(machine, expr);
    case EXPR_CONDITIONAL:
        return evaluate_conditional(machine, expr);
    case EXPR_INSTANCEOF:
        return evaluate_instanceof(machine, expr);
    case EXPR_ASSIGN:
        return evaluate_assignment(machine, expr);
    case EXPR_LET:
        execute(machine, &(Stmt){STMT_BLOCK, .block = expr->let.statements});
        return evaluate(machine, expr->let.value);
    case EXPR_ANNOUNCE:
        add_action(machine, expr, expr->announce.fact);
        return unknown_value(machine, expr->type);
    default:
        return evaluate_literal(machine, expr);
    }
}
