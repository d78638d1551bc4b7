/* All of this folder that generated code may call. */
#ifndef DRL_JAVA_JAVA_H
#define DRL_JAVA_JAVA_H

#include "../core/exceptions.h"
#include "../core/string_object.h"
#include "arithmetic.h"
#include "array.h"
#include "box.h"
#include "builder.h"
#include "character.h"
#include "class.h"
#include "collection.h"
#include "enum.h"
#include "generated.h"
#include "map.h"
#include "numbers.h"
#include "print.h"
#include "real.h"
#include "string_methods.h"
#include "text.h"
#include "throwable.h"

#endif
