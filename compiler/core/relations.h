/* Questions about the typed core's types, classes and methods. None of these resolves anything. */
#ifndef DRL2C_CORE_RELATIONS_H
#define DRL2C_CORE_RELATIONS_H

#include "core/types.h"

/* The type, and the name, of a kind from TYPE_ERROR to TYPE_NULL. */
const Type *type_of_kind(TypeKind kind);
const char *type_kind_name(TypeKind kind);
const Type *type_array_of(Arena *arena, const Type *element);

bool type_is_primitive(const Type *type); /* boolean to double */
bool type_is_numeric(const Type *type);   /* byte to double */
bool type_is_integral(const Type *type);  /* byte to long */
bool type_is_reference(const Type *type); /* may be null, so boxes and enums too */
bool type_is_box(const Type *type);
bool type_is_enum(const Type *type);
bool type_is_string(const Type *type);
bool type_is_object(const Type *type); /* erases to java.lang.Object */
/* Whether it erases to the class of that name. */
bool type_is_class(const Type *type, const char *qualified_name);
/* int for Integer, ...; any other type as it is. */
const Type *type_unboxed(const Type *type);

/* Without type arguments and variables. Allocates only for an array of those. */
const Type *type_erasure(Arena *arena, const Type *type);
/* These two compare erasures. Null is a subtype of every reference; a primitive only of itself. */
bool type_same(const Type *a, const Type *b);
bool type_is_subtype(const Type *type, const Type *ancestor);
/* As a user would write it: "List<String>", "int[]". */
const char *type_text(Arena *arena, const Type *type);

/* Whether it is, extends or implements `ancestor`. Everything is an Object. */
bool class_is_subclass(const Class *class, const Class *ancestor);
bool class_is_named(const Class *class, const char *qualified_name);
/* The same as class_is_subclass(), for an ancestor that may never have been loaded. */
bool class_has_ancestor(const Class *class, const char *qualified_name);
/* AtomicInteger and its kin, which scripts see as the one value that they hold. */
bool class_is_atomic(const Class *class);
/* Its own or a parent's field; NULL if there is none. */
Field *class_field(const Class *class, const char *name);

/* The same name and erased parameters. */
bool method_same_parameters(const Method *a, const Method *b);
/* What a virtual call of `method` runs on an object of exactly this class: its own, an inherited or
 * a default method with the same erased signature. NULL if it is abstract there. */
Method *class_implementation(const Class *class, const Method *method);
/* The same for an instance method given by name and count of parameters, each an Object:
 * toString 0, hashCode 0, equals 1, compareTo 1. */
Method *class_object_method(const Class *class, const char *name, size_t parameter_count);

bool field_is_global(const Field *field);

#endif
