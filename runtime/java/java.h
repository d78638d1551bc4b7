/* Every part of the Java library that generated code may call. */
#ifndef DRL_JAVA_JAVA_H
#define DRL_JAVA_JAVA_H

#include "../decimal/decimal.h"
#include "../format/format.h"
#include "../regex/regex.h"
#include "../time/temporal.h"
#include "arithmetic.h"
#include "array.h"
#include "box.h"
#include "builder.h"
#include "character.h"
#include "class.h"
#include "collection.h"
#include "enum.h"
#include "exceptions.h"
#include "generated.h"
#include "map.h"
#include "numbers.h"
#include "print.h"
#include "real.h"
#include "string_methods.h"
#include "string_object.h"
#include "text.h"

#endif
