# Every C function that the Java library's declarations name must be declared by drl2c.h and
# defined in the runtime: this builds a program that refers to them all.

file(GLOB_RECURSE declarations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/compiler/library/*.java")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
set(functions "")
set(descriptors "")
foreach(path IN LISTS declarations)
    file(READ "${path}" text)
    string(REGEX MATCHALL "@Native\\(\"drl_[a-z0-9_]+" found "${text}")
    list(APPEND functions ${found})
    string(REGEX MATCHALL "descriptor = \"drl_[a-z0-9_]+" found "${text}")
    list(APPEND descriptors ${found})
endforeach()
list(TRANSFORM functions REPLACE ".*\"(.*)" "(void (*)(void))\\1,")
list(TRANSFORM descriptors REPLACE ".*\"(.*)" "&\\1,")
list(JOIN functions "\n" functions)
list(JOIN descriptors "\n" descriptors)

file(CONFIGURE OUTPUT natives.c CONTENT [[
#define DRL_INTERNAL
#include "drl2c.h"
void (*const functions[])(void) = {@functions@};
const drl_type *const descriptors[] = {@descriptors@};
/* A descriptor is also a Class object, so it needs that header. */
int main(void)
{
    for (size_t i = 0; i < sizeof descriptors / sizeof descriptors[0]; i++) {
        if (descriptors[i]->header.type != &drl_class_type)
            return 1;
    }
    return 0;
}
]] @ONLY)
add_executable(library_natives "${CMAKE_CURRENT_BINARY_DIR}/natives.c")
target_link_libraries(library_natives PRIVATE drl2c_runtime)
add_test(NAME unit/natives COMMAND library_natives)
set_tests_properties(unit/natives PROPERTIES LABELS unit)
