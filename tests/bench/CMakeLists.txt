# The benchmark against CLIPS, if that is installed.

add_subdirectory(search)

find_path(CLIPS_INCLUDE_DIR clips/clips.h)
find_library(CLIPS_LIBRARY clips)
if(NOT CLIPS_INCLUDE_DIR OR NOT CLIPS_LIBRARY)
    message(STATUS "CLIPS is not installed, so the benchmark is left out")
    return()
endif()

set(generated "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_command(
    OUTPUT "${generated}/decisions.drl" "${generated}/decisions.clp"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${generated}" -P "${CMAKE_CURRENT_SOURCE_DIR}/decisions.cmake"
    DEPENDS decisions.cmake
    VERBATIM)

add_executable(bench main.c workloads.c with_clips.c with_drl2c.c)
drl2c_host_code(bench)
drl2c_add_rules(bench NAME decisions SOURCES "${generated}/decisions.drl")
drl2c_add_rules(bench NAME orders SOURCES orders.drl)
drl2c_add_rules(bench NAME closure SOURCES closure.drl)
target_include_directories(bench SYSTEM PRIVATE "${CLIPS_INCLUDE_DIR}")
target_compile_definitions(bench PRIVATE
    "SOURCE_PATH=\"${CMAKE_CURRENT_SOURCE_DIR}\"" "GENERATED_PATH=\"${generated}\"")
target_link_libraries(bench PRIVATE drl2c_base "${CLIPS_LIBRARY}")
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_test(NAME bench/agrees-with-clips COMMAND bench --quick)
