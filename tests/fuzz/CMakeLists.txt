# libFuzzer targets. `run` makes a build of its own for them, where DRL2C_FUZZ names a drl2c that
# is already built; any other build only compiles them, for the linters.

# fuzz_<name>, from <name>.c. ARGN are its libraries.
function(add_fuzz_target name)
    if(DRL2C_FUZZ)
        add_executable(fuzz_${name} ${name}.c)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}.c)
        target_compile_options(fuzz_${name} PRIVATE -O0)
    endif()
    _drl2c_host_code(fuzz_${name})
    target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

if(DRL2C_FUZZ) # several times as quick to build
    set_target_properties(drl2c_runtime drl2c_runner PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

add_fuzz_target(json drl2c_runner)
add_fuzz_target(regex drl2c_runtime drl2c_lower)
add_fuzz_target(front_end)
set(stages drl2c_analysis drl2c_check drl2c_emit drl2c_plan)
if(DRL2C_FUZZ_BRIEFLY) # these are half of the build, so it takes them as they are already built
    get_filename_component(folder "${DRL2C_FUZZ}" DIRECTORY)
    foreach(stage IN LISTS stages)
        target_link_libraries(fuzz_front_end PRIVATE "${folder}/compiler/lib${stage}.a")
        get_target_property(used ${stage} LINK_LIBRARIES)
        list(APPEND others ${used})
    endforeach()
    list(REMOVE_ITEM others ${stages})
    set(stages ${others})
endif()
target_link_libraries(fuzz_front_end PRIVATE ${stages})
target_sources(fuzz_front_end PRIVATE source_mutator.c)
add_fuzz_target(snapshot drl2c_runner)

# rule_sets.h names the rule sets of rule_sets.txt, in that order.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS rule_sets.txt)
file(STRINGS rule_sets.txt stems)
set(names "")
foreach(stem IN LISTS stems)
    get_filename_component(name "${stem}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(APPEND names " X(${name})")
    if(NOT IS_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/${stem}")
        string(APPEND stem .drl)
    endif()
    if(DRL2C_FUZZ)
        add_custom_command(OUTPUT ${name}.c DEPENDS "${DRL2C_FUZZ}" VERBATIM
            COMMAND "${DRL2C_FUZZ}" compile "${PROJECT_SOURCE_DIR}/tests/${stem}" --name ${name})
        target_sources(fuzz_snapshot PRIVATE ${name}.c)
    endif()
endforeach()
file(GENERATE OUTPUT rule_sets.h CONTENT "#define RULE_SETS(X)${names}\n")
target_include_directories(fuzz_snapshot PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
