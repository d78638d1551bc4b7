/* The machine's statements and calls. */
#include "analysis/symbolic/machine.h"

Machine new_machine(Arena *arena, const Program *program, bool ignores_overflow, size_t size)
{
    enum {
        WORK_FOR_EACH_RULE = 20000
    };
    Knowledge known = {new_term_table(arena), .allows_nan = !ignores_overflow,
                       .work_limit = size * WORK_FOR_EACH_RULE};
    return (Machine){arena, program, known, .ignores_overflow = ignores_overflow};
}

bool rewind_machine(Machine *machine, const Machine *earlier)
{
    retract(&machine->known, &earlier->known);
    while (machine->overwritten.count > earlier->overwritten.count) {
        Overwritten last = machine->overwritten.at[--machine->overwritten.count];
        map_put_pointer(machine->arena, &machine->variables, last.variable, last.value);
    }
    machine->actions.count = earlier->actions.count;
    machine->collection_changes = earlier->collection_changes;
    machine->frame = earlier->frame;
    machine->is_lost = earlier->is_lost;
    return machine->heap.store_count == earlier->heap.store_count;
}

void set_variable(Machine *machine, const Variable *variable, Term *value)
{
    PUSH(machine->arena, machine->overwritten,
         (Overwritten){variable, map_get_pointer(&machine->variables, variable)});
    map_put_pointer(machine->arena, &machine->variables, variable, value);
}

Truth decide(Machine *machine, Term *condition)
{
    return machine->frame.is_out_of_order ? MAYBE : truth_of(&machine->known, condition);
}

bool is_certain_to_run(const Machine *machine)
{
    return !machine->frame.is_call_uncertain && !machine->frame.is_uncertain;
}

static void regain_certainty(Machine *machine, Frame before)
{
    machine->frame.is_uncertain = before.is_uncertain || machine->frame.may_have_left;
    machine->frame.is_out_of_order = before.is_out_of_order;
}

Term *evaluate_uncertain(Machine *machine, const Expr *expr)
{
    Frame before = machine->frame;
    machine->frame.is_uncertain = true;
    Term *value = evaluate(machine, expr);
    regain_certainty(machine, before);
    return value;
}

static void execute_all(Machine *machine, Stmts statements)
{
    for (size_t i = 0; i < statements.count; i++)
        execute(machine, statements.at[i]);
}

static void execute_if(Machine *machine, const Stmt *stmt)
{
    Truth truth = decide(machine, evaluate(machine, stmt->branch.condition));
    Frame before = machine->frame;
    machine->frame.is_uncertain |= truth == MAYBE;
    if (truth != NEVER)
        execute(machine, stmt->branch.then);
    if (truth != ALWAYS)
        execute(machine, stmt->branch.otherwise);
    regain_certainty(machine, before);
}

/* Runs each part of a loop or switch, or each catch, once. */
static void execute_out_of_order(Machine *machine, const Stmt *stmt)
{
    Frame before = machine->frame;
    machine->frame.is_uncertain = machine->frame.is_out_of_order = true;
    if (stmt->kind == STMT_LOOP) {
        if (stmt->loop.condition)
            evaluate(machine, stmt->loop.condition);
        execute(machine, stmt->loop.body);
        evaluate_all(machine, stmt->loop.steps);
    } else if (stmt->kind == STMT_FOR_EACH) {
        evaluate(machine, stmt->each.values);
        execute(machine, stmt->each.body);
    } else if (stmt->kind == STMT_SWITCH) {
        evaluate(machine, stmt->switch_on.subject);
        for (size_t i = 0; i < stmt->switch_on.cases.count; i++)
            execute_all(machine, stmt->switch_on.cases.at[i].body);
    } else {
        for (size_t i = 0; i < stmt->try_block.catches.count; i++)
            execute(machine, stmt->try_block.catches.at[i].body);
    }
    regain_certainty(machine, before);
}

static void execute_return(Machine *machine, const Stmt *stmt)
{
    Term *value = stmt->value ? evaluate(machine, stmt->value) : NULL;
    Frame *frame = &machine->frame;
    frame->may_have_left = true;
    frame->has_left = !frame->is_uncertain;
    frame->result = frame->has_left ? value : NULL;
}

void execute(Machine *machine, const Stmt *stmt)
{
    if (!stmt || machine->frame.has_left || machine->is_lost)
        return;
    switch (stmt->kind) {
    case STMT_BLOCK:
        execute_all(machine, stmt->block);
        break;
    case STMT_DECLARE:
        set_variable(machine, stmt->declare.variable,
                     stmt->declare.value ? evaluate(machine, stmt->declare.value) : NULL);
        break;
    case STMT_EXPRESSION:
        evaluate(machine, stmt->value);
        break;
    case STMT_IF:
        execute_if(machine, stmt);
        break;
    case STMT_LOOP:
    case STMT_FOR_EACH:
    case STMT_SWITCH:
        execute_out_of_order(machine, stmt);
        break;
    case STMT_TRY:
        execute(machine, stmt->try_block.body);
        machine->is_lost |= machine->frame.has_left && stmt->try_block.finally;
        execute_out_of_order(machine, stmt);
        execute(machine, stmt->try_block.finally);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
        if (stmt->target->kind == STMT_BLOCK)
            machine->frame.may_have_left = machine->frame.is_uncertain = true;
        break;
    case STMT_RETURN:
        execute_return(machine, stmt);
        break;
    case STMT_THROW:
        machine->is_lost = true;
        break;
    }
}

Term *run_method(Machine *machine, const Method *method, Term *self, Terms arguments)
{
    Frame caller = machine->frame;
    machine->frame = (Frame){caller.depth + 1, .is_call_uncertain = !is_certain_to_run(machine),
                             .is_out_of_order = caller.is_out_of_order};
    if (method->self)
        set_variable(machine, method->self, self);
    for (size_t i = 0; i < arguments.count; i++)
        set_variable(machine, method->parameters.at[i], arguments.at[i]);
    execute(machine, method->body);
    Term *result = machine->frame.result;
    machine->frame = caller;
    return result ? result : unknown_value(machine, method->result);
}
