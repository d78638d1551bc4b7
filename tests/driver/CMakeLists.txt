# The driver of the file cases, and one test for each of their areas.

set(cases "${PROJECT_SOURCE_DIR}/tests/cases")

add_library(case_parts STATIC cases.c invoke.c replies.c trial.c)
_drl2c_host_code(case_parts)
target_include_directories(case_parts PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(case_parts PUBLIC drl2c_cli drl2c_runner)
target_compile_definitions(case_parts PRIVATE
    "DRL2C_PATH=\"$<TARGET_FILE:drl2c>\"" "WORK_PATH=\"${CMAKE_CURRENT_BINARY_DIR}\"")

include(CheckCSourceRuns)
set(CMAKE_REQUIRED_FLAGS -m32)
check_c_source_runs("#include <errno.h>\nint main(void) { return errno; }" CAN_LINK_32_BITS)
unset(CMAKE_REQUIRED_FLAGS)

add_executable(run_cases main.c)
_drl2c_host_code(run_cases)
target_link_libraries(run_cases PRIVATE case_parts)
target_compile_definitions(run_cases PRIVATE
    "CASES_PATH=\"${cases}\"" "CAN_LINK_32_BITS=$<BOOL:${CAN_LINK_32_BITS}>")
add_dependencies(run_cases drl2c)
set_target_properties(run_cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Many small cases that differ more in their times than in their C.
set(light_areas events expiry inference temporal timers waiting windows)

file(GLOB areas CONFIGURE_DEPENDS RELATIVE "${cases}" "${cases}/*")
foreach(area IN LISTS areas)
    if(IS_DIRECTORY "${cases}/${area}")
        set(options --mode all --sample)
        if(area IN_LIST light_areas)
            list(APPEND options --light)
        endif()
        add_test(NAME cases/${area} COMMAND run_cases ${options} ${area})
        set_tests_properties(cases/${area} PROPERTIES LABELS cases TIMEOUT 3000)
    endif()
endforeach()

# Sampling seldom takes this mode through a case with enough rules to confuse their functions.
add_test(NAME cases/many-rules-with-lines COMMAND run_cases --mode lines rows/consequences)
set_tests_properties(cases/many-rules-with-lines PROPERTIES LABELS cases)

# One case is long enough for the audit to fork, and the other has a small script.
add_test(NAME cases/exhaustive
    COMMAND run_cases --mode exhaustive translation/finally-on-every-path scale/large-join)
set_tests_properties(cases/exhaustive PROPERTIES LABELS cases)
