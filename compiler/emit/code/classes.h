/* The descriptors and methods of the rule set's classes. They stand with the code because
 * descriptors point at methods, whose code names descriptors. Asking for a name is what causes its
 * definition to be emitted. */
#ifndef DRL2C_EMIT_CODE_CLASSES_H
#define DRL2C_EMIT_CODE_CLASSES_H

#include "emit/model/model.h"

/* descriptors.c */
/* The name of the class's drl_type. */
const char *descriptor_name(Emitter *emitter, const Class *class);
/* The drl_type of objects of this type, which may also be an array or a box, as a pointer. */
CExpr *descriptor_of(Emitter *emitter, const Type *type);
/* The initializer of a drl_field. With no `owner`, it describes a value that stands alone. */
CExpr *field_descriptor(Emitter *emitter, const char *name, const Type *type, const char *owner,
                        const char *member);
/* "DRL_KIND_INT", ... */
const char *kind_of_field(Arena *arena, const Type *type);
const char *statics_descriptor_name(Emitter *emitter);
/* Says that toString() may be called, through the hook, on values of the type. NULL for any. */
void note_printed(Emitter *emitter, const Type *type);
/* Gives the hook to each descriptor that has come to need it. */
void add_to_string_hooks(Emitter *emitter);

/* methods.c */
/* The function that runs exactly this body: result name(engine, [self,] parameters). */
const char *method_name(Emitter *emitter, const Method *method);
/* The method or constructor that a function of this name runs; NULL if there is none. */
const Method *method_named(const Emitter *emitter, const char *name);
/* The comment above a consequence's code. */
const char *quote_consequence(Emitter *emitter, const Method *consequence);
/* Emits a rule's consequence now, in SOURCE_RULES, under a name made from `hint`, with its source
 * quoted. Gives the name; a second call for one method gives the first name. */
const char *consequence_name(Emitter *emitter, const Method *consequence, const char *hint);
void survey_constructors(Emitter *emitter);
/* The function that allocates an object and runs the constructor. */
const char *creator_name(Emitter *emitter, const Method *constructor);
/* "Order.add(String, int)" */
const char *method_title(Emitter *emitter, const Method *method);
const char *method_hint(Emitter *emitter, const Method *method);

/* dispatch.c */
/* The one body that a virtual call on a `receiver` can run, or NULL if that takes a choice. */
const Method *only_implementation(Emitter *emitter, const Class *receiver, const Method *method);
const char *dispatcher_name(Emitter *emitter, const Method *method);
/* A descriptor's hook for toString, hashCode, equals, compareTo or compare; NULL if Object's will
 * do. */
CExpr *hook_of(Emitter *emitter, const Class *class, const char *name, size_t parameter_count);
/* `type == &a || type == &b` */
CExpr *c_type_among(Emitter *emitter, CExpr *type, ClassList classes);

#endif
