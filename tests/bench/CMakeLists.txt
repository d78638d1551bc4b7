# The benchmark against CLIPS, if that is installed, Drools and hand-written C.

add_subdirectory(search)

function(add_bench_program name)
    add_executable(${name} ${ARGN})
    _drl2c_host_code(${name})
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE drl2c_base)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

add_bench_program(bench_rules generate/main.c generate/decisions.c generate/varied.c)

find_path(CLIPS_INCLUDE_DIR clips/clips.h)
find_library(CLIPS_LIBRARY clips)
if(NOT CLIPS_INCLUDE_DIR OR NOT CLIPS_LIBRARY)
    message(STATUS "CLIPS is not installed, so the benchmark is left out")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c by_hand/*.c engines/*.c report/*.c running/*.c
    workloads/*.c)

# The benchmark, with so many rules for decisions.
function(add_bench name decision_rules)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${decision_rules}")
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(
        OUTPUT "${folder}/decisions.drl" "${folder}/decisions.clp"
        COMMAND bench_rules decisions ${decision_rules} "${folder}/decisions.drl"
        COMMAND bench_rules decisions-for-clips ${decision_rules} "${folder}/decisions.clp"
        DEPENDS bench_rules
        VERBATIM)

    add_bench_program(${name} ${ARGN} ${sources})
    drl2c_add_rules(${name} NAME decisions SOURCES "${folder}/decisions.drl" rules/Results.java)
    foreach(workload orders closure seating sums ranges window access triangles)
        drl2c_add_rules(${name} NAME ${workload} SOURCES rules/${workload}.drl rules/Results.java)
    endforeach()
    target_include_directories(${name} SYSTEM PRIVATE "${CLIPS_INCLUDE_DIR}")
    target_compile_definitions(${name} PRIVATE
        "DECISION_RULES=${decision_rules}"
        "SOURCE_PATH=\"${CMAKE_CURRENT_SOURCE_DIR}\""
        "GENERATED_PATH=\"${CMAKE_CURRENT_BINARY_DIR}\""
        "PROGRAMS_PATH=\"${PROJECT_BINARY_DIR}\"")
    target_link_libraries(${name} PRIVATE drl2c_cli "${CLIPS_LIBRARY}")
endfunction()

add_bench(bench 200)
add_bench(bench_5000 5000 EXCLUDE_FROM_ALL)
# Its headers may not exist, and clang-tidy would check each file once for each program.
set_target_properties(bench_5000 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_test(NAME bench/engines-agree COMMAND bench --quick --peers clips,c)

find_program(CLIPS_PROGRAM clips)
find_program(TCC_PROGRAM tcc) # which compiles the runtime in a moment
if(CLIPS_PROGRAM AND TCC_PROGRAM)
    add_test(NAME bench/runs-agree COMMAND bench run --quick --size 0.02)
    set_tests_properties(bench/runs-agree PROPERTIES ENVIRONMENT "CC=${TCC_PROGRAM}")
endif()
