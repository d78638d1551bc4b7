# The targets that drl2c_add_rules() uses, as both the source tree and the installed package make them.

# drl2c::runtime, compiled from the sources in `folder` with the project's own compiler and flags.
function(_drl2c_add_runtime folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.c")
    list(FILTER sources EXCLUDE REGEX "^runner/")
    list(TRANSFORM sources PREPEND "${folder}/")
    add_library(drl2c_runtime STATIC ${sources})
    add_library(drl2c::runtime ALIAS drl2c_runtime)
    set_target_properties(drl2c_runtime PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_include_directories(drl2c_runtime PUBLIC "$<BUILD_INTERFACE:${folder}/include>")
    get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
    if(has_shared_libraries)
        # So that rules can go into a shared library.
        set_target_properties(drl2c_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(drl2c_runtime PRIVATE
            -ffunction-sections -fdata-sections -ffp-contract=off
            $<$<BOOL:${has_shared_libraries}>:-fno-semantic-interposition>)
        # Generated code calls libm where a rule does.
        target_link_libraries(drl2c_runtime INTERFACE m)
    endif()
endfunction()

# drl2c::drl2c, as a program that runs on the build machine and fits the runtime of `version`.
function(_drl2c_import_compiler program version)
    execute_process(COMMAND "${program}" --version
        RESULT_VARIABLE status OUTPUT_VARIABLE reply OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT IS_ABSOLUTE "${program}" OR NOT status EQUAL 0)
        message(FATAL_ERROR "Cannot run '${program}': set DRL2C_EXECUTABLE to the full path of a "
            "drl2c ${version} that runs on this machine")
    elseif(NOT reply STREQUAL "drl2c ${version}")
        message(FATAL_ERROR "DRL2C_EXECUTABLE is '${reply}', but the runtime is drl2c ${version}")
    endif()
    add_executable(drl2c::drl2c IMPORTED GLOBAL)
    set_target_properties(drl2c::drl2c PROPERTIES IMPORTED_LOCATION "${program}")
endfunction()
