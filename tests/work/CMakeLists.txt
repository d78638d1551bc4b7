# How work grows with the number of facts and rules. The compiler counts every block that the rules and the
# runtime run, which unlike time is the same on every run.

include(CheckCCompilerFlag)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_c_compiler_flag(-fsanitize-coverage=trace-pc CAN_COUNT_BLOCKS)
if(NOT CHECK_FOUND OR NOT CAN_COUNT_BLOCKS)
    return()
endif()

set(here "${CMAKE_CURRENT_BINARY_DIR}")
include(tables.cmake)
write_tables(few 4)
write_tables(many 64)
add_custom_command(
    OUTPUT drl2c.c drl2c.h work.c work.h keys.c keys.h few.c few.h many.c many.h
    COMMAND drl2c compile "${CMAKE_CURRENT_SOURCE_DIR}/work.drl" --with-runtime -o "${here}"
    COMMAND drl2c compile "${CMAKE_CURRENT_SOURCE_DIR}/keys.drl" -o "${here}"
    COMMAND drl2c compile "${here}/few.drl" -o "${here}"
    COMMAND drl2c compile "${here}/many.drl" -o "${here}"
    DEPENDS drl2c work.drl keys.drl "${here}/few.drl" "${here}/many.drl"
    VERBATIM)
add_library(counted_rules STATIC "${here}/drl2c.c" "${here}/work.c" "${here}/keys.c"
    "${here}/few.c" "${here}/many.c")
_drl2c_portable_code(counted_rules)
target_compile_options(counted_rules PRIVATE -O0 -fsanitize-coverage=trace-pc)
target_include_directories(counted_rules PUBLIC "${here}")

function(add_work_test topic program)
    add_executable(${program} ${program}.c blocks.c ../unit/main.c)
    _drl2c_portable_code(${program})
    target_include_directories(${program} PRIVATE ../unit)
    target_link_libraries(${program} PRIVATE counted_rules PkgConfig::CHECK m)
    add_test(NAME work/${topic} COMMAND ${program})
    set_tests_properties(work/${topic} PROPERTIES LABELS api ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
endfunction()

add_work_test(growth work_test)
add_work_test(keys keys_test)
add_work_test(rows rows_test)
