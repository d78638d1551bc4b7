/* Where all of a program's code hangs, for the passes that go over all of it. */
#ifndef DRL2C_LOWER_CODE_ROOTS_H
#define DRL2C_LOWER_CODE_ROOTS_H

#include "core/program.h"
#include "core/walk.h"

/* Each method and each place is listed once. */
typedef struct CodeRoots {
    Methods methods;     /* with or without a body */
    VEC(Expr **) places; /* the expressions outside methods: of rules, queries and enums */
    Variables slots;     /* of conditions */
} CodeRoots;

CodeRoots code_roots(Arena *arena, Program *program);
void visit_code(const Visitor *visitor, const CodeRoots *roots);

#endif
