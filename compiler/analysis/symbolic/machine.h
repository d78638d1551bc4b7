/* Runs the typed core's code on terms. It follows one path: both arms of an `if` that cannot be
 * decided are run, and whatever they assign becomes unknown. Faults are not foreseen. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_MACHINE_H
#define DRL2C_ANALYSIS_SYMBOLIC_MACHINE_H

#include "analysis/feeds.h"
#include "analysis/symbolic/heap.h"

/* An insert, modify or delete that the code has reached. */
typedef struct Action {
    FactWrite write;
    const Expr *site;
    Term *fact;
    bool is_certain; /* that it runs */
} Action;

/* The state of one call. */
typedef struct Frame {
    unsigned depth;
    bool is_call_uncertain; /* the call itself may not be made */
    bool is_uncertain;      /* the current statement may not run when the call does */
    bool is_out_of_order;   /* as in a loop, where a later assignment may already have run */
    bool may_have_left, has_left;
    Term *result; /* may be NULL */
} Frame;

/* What a variable held before it was set. */
typedef struct Overwritten {
    const Variable *variable;
    Term *value;
} Overwritten;

typedef struct Machine {
    Arena *arena;
    const Program *program;
    Knowledge known;
    Heap heap;
    Map variables; /* to terms; one that is not there is unknown */
    VEC(Overwritten) overwritten;
    VEC(Action) actions;
    size_t collection_changes;
    Frame frame;
    bool ignores_overflow; /* and rounding and NaN. Otherwise nothing is known of arithmetic */
    bool is_lost;          /* the code may have thrown, halted or changed anything */
} Machine;

/* `size` is how many rules it is for, and so limits the work. */
Machine new_machine(Arena *arena, const Program *program, bool ignores_overflow, size_t size);
/* Goes back to the state in which `earlier` was copied from it. False if a field has been stored
 * since; the machine is then of no more use. */
bool rewind_machine(Machine *machine, const Machine *earlier);

void set_variable(Machine *machine, const Variable *variable, Term *value);
Term *unknown_value(Machine *machine, const Type *type);
Term *evaluate(Machine *machine, const Expr *expr);
/* Gives its result. `self` may be NULL. */
Term *run_method(Machine *machine, const Method *method, Term *self, Terms arguments);
Terms evaluate_all(Machine *machine, Exprs exprs);

/* Between the machine's files. */

void execute(Machine *machine, const Stmt *stmt);
/* Evaluates what may be skipped. */
Term *evaluate_uncertain(Machine *machine, const Expr *expr);
/* MAYBE where the code may run out of order. */
Truth decide(Machine *machine, Term *condition);
bool is_certain_to_run(const Machine *machine);
Term *opaque_value(Machine *machine, const Expr *expr, const void *tag, size_t version,
                   Terms operands);
/* Of an EXPR_UNARY, EXPR_BINARY or EXPR_CONVERT. */
Term *evaluate_operator(Machine *machine, const Expr *expr);

/* DRL's == on values of this type. */
Term *equal_values(Machine *machine, const Type *type, Term *left, Term *right);
/* Strings, numbers, booleans and enums. */
bool is_plain_value(const Type *type);

#endif
