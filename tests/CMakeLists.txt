# The unit tests, and each folder here that has a CMakeLists.txt of its own.

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CHECK QUIET IMPORTED_TARGET GLOBAL check)
endif()

# add_check_program(NAME SOURCE...), whose sources define add_tests(). The examples use it too.
function(add_check_program name)
    add_executable(${name} ${ARGN} "${PROJECT_SOURCE_DIR}/tests/unit/main.c")
    _drl2c_host_code(${name})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests/unit")
    target_link_libraries(${name} PRIVATE PkgConfig::CHECK)
endfunction()

# A Check suite. It links the stages whose headers it includes, or the runtime; and is given the
# rules of <topic>_test.drl, if there is one, under the name <topic>.
function(add_unit_test source)
    get_filename_component(name "${source}" NAME_WE)
    string(REGEX REPLACE "_test$" "" topic "${name}")
    add_check_program(${name} "${source}")
    target_compile_options(${name} PRIVATE -O0) # what it tests is optimized, in its library
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")

    file(STRINGS "${source}" includes REGEX "^#include \"")
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include \"([a-z0-9]*).*" "\\1" part "${line}")
        if(line MATCHES "\"runtime/runner/")
            target_link_libraries(${name} PRIVATE drl2c_runner)
        elseif(line MATCHES "\"tests/driver/")
            target_link_libraries(${name} PRIVATE case_parts)
        elseif(part STREQUAL "drl2c")
            target_link_libraries(${name} PRIVATE drl2c_runtime)
        elseif(TARGET drl2c_${part})
            target_link_libraries(${name} PRIVATE drl2c_${part})
        endif()
    endforeach()
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/unit/${name}.drl")
        drl2c_add_rules(${name} NAME ${topic} SOURCES "unit/${name}.drl")
    endif()

    add_test(NAME unit/${topic} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(unit/${topic} PROPERTIES LABELS unit ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
endfunction()

if(CHECK_FOUND)
    file(GLOB suites CONFIGURE_DEPENDS unit/*_test.c)
    foreach(suite IN LISTS suites)
        add_unit_test("${suite}")
    endforeach()
else()
    message(STATUS "Check is not installed, so the unit tests are left out")
endif()

file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
    get_filename_component(folder "${part}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
