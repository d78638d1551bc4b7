/* What Drools' annotations say about a class, whether they are in its Java or in a `declare`. */
#ifndef DRL2C_CHECK_DRL_ANNOTATIONS_H
#define DRL2C_CHECK_DRL_ANNOTATIONS_H

#include "check/drl/rule_set.h"

/* Lets the annotations of a `declare` count for the class. */
void attach_declare(RuleSet *set, Class *class, const AstDeclare *syntax);

/* By the last part of its name, whose first letter may be of either case. May be NULL. */
const AstAnnotation *find_drl_annotation(AstAnnotations annotations, const char *name);
/* The class's own, from a `declare` or else its Java. May be NULL. */
const AstAnnotation *find_class_annotation(RuleSet *set, const Class *class, const char *name);
/* The names in `@watch(a, !b)` or `@Modifies({"a", "b"})`, without spaces, quotes and braces. */
Strings annotation_words(Arena *arena, const AstAnnotation *annotation);
/* The number in `@position(2)` or `@Position(value = 2)`; SIZE_MAX if there is no such thing. */
size_t annotated_position(AstAnnotations annotations);

/* Whether the annotations ask for nothing that is unsupported. Reports at `span` if they do. */
bool check_class_annotations(RuleSet *set, AstAnnotations annotations, Span span);
/* The same for the Java classes that a pattern's class is or extends. */
void check_fact_class(RuleSet *set, const Class *class, Span span);

/* Whether every change to such a fact reaches every pattern. */
bool is_class_reactive(RuleSet *set, const Class *class);
/* The properties that positional arguments stand for, in order. */
Strings positional_properties(RuleSet *set, Class *class);

#endif
