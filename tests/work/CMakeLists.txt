# How work grows with the number of facts. The compiler counts every block that the rules and the
# runtime run, which unlike time is the same on every run.

include(CheckCCompilerFlag)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_c_compiler_flag(-fsanitize-coverage=trace-pc CAN_COUNT_BLOCKS)
if(NOT CHECK_FOUND OR NOT CAN_COUNT_BLOCKS)
    return()
endif()

set(counted "${CMAKE_CURRENT_BINARY_DIR}/work.c" "${CMAKE_CURRENT_BINARY_DIR}/drl2c.c")
add_custom_command(
    OUTPUT ${counted} "${CMAKE_CURRENT_BINARY_DIR}/work.h"
    COMMAND drl2c compile "${CMAKE_CURRENT_SOURCE_DIR}/work.drl" --with-runtime
            -o "${CMAKE_CURRENT_BINARY_DIR}"
    DEPENDS drl2c work.drl
    VERBATIM)
set_source_files_properties(${counted} PROPERTIES COMPILE_OPTIONS "-O0;-fsanitize-coverage=trace-pc")

add_executable(work_test work_test.c ../unit/main.c ${counted})
drl2c_portable_code(work_test)
target_include_directories(work_test PRIVATE ../unit "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(work_test PRIVATE PkgConfig::CHECK m)
add_test(NAME work/growth COMMAND work_test)
set_tests_properties(work/growth PROPERTIES LABELS api ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
