# Inputs past each limit, and large ones below it.

add_executable(try_limits main.c shapes.c)
_drl2c_host_code(try_limits)
target_link_libraries(try_limits PRIVATE case_parts)
add_dependencies(try_limits drl2c)
set_target_properties(try_limits PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

file(GLOB files CONFIGURE_DEPENDS *.shapes)
foreach(file IN LISTS files)
    get_filename_component(topic "${file}" NAME_WE)
    add_test(NAME limits/${topic} COMMAND try_limits --sample "${file}")
    set_tests_properties(limits/${topic} PROPERTIES LABELS unit)
endforeach()
