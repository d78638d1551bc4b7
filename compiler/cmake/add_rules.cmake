# drl2c_add_rules(<target> NAME <name> SOURCES <file or folder>...
#                 [INCLUDE_DIRECTORIES <folder>...] [EXPORT <Type.method>...]
#                 [OPTIMIZE speed|size] [FILES <count>]
#                 [LINE_DIRECTIVES] [DEBUG_INFO] [WITH_RUNTIME])
#
# Compiles the rules at build time, and gives <target> the header <name>.h, the code and the runtime.
# WITH_RUNTIME compiles a runtime for these rules into <target>, instead of linking the library.

cmake_policy(VERSION 3.18...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/rule_inputs.cmake")

function(_drl2c_absolute_paths result)
    set(paths "")
    foreach(path IN LISTS ARGN)
        get_filename_component(path "${path}" ABSOLUTE)
        list(APPEND paths "${path}")
    endforeach()
    set(${result} "${paths}" PARENT_SCOPE)
endfunction()

# The arguments by which the custom command of the target `owner` learns of changed inputs.
function(_drl2c_dependencies result owner stem sources searched)
    _drl2c_watch_folders(candidates "${stem}" "${sources}" "${searched}")
    set(arguments DEPENDS drl2c::drl2c "${stem}.inputs")
    foreach(path IN LISTS sources)
        if(NOT IS_DIRECTORY "${path}")
            list(APPEND arguments "${path}") # it may be generated itself
        endif()
    endforeach()

    if(CMAKE_VERSION VERSION_LESS 3.21) # before that, not every generator reads depfiles
        list(APPEND arguments ${candidates})
    else()
        list(APPEND arguments DEPFILE "${stem}.d")
        if(CMAKE_GENERATOR MATCHES "Makefiles")
            # Here CMake adds each depfile to the earlier ones, so a file that is no longer reached
            # would stay an input, and a deleted one would compile the rules for ever.
            list(APPEND arguments COMMAND "${CMAKE_COMMAND}" -E rm -f
                "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${owner}.dir/compiler_depend.internal")
        endif()
    endif()
    set(${result} "${arguments}" PARENT_SCOPE)
endfunction()

# Two rule sets would write over each other's files if they shared a name, or a runtime made for one.
function(_drl2c_note_rule_set target name with_runtime)
    get_property(names TARGET ${target} PROPERTY _DRL2C_RULE_SETS)
    get_property(has_runtime TARGET ${target} PROPERTY _DRL2C_WITH_RUNTIME)
    if(name IN_LIST names)
        message(FATAL_ERROR "drl2c_add_rules: '${target}' already has rules named '${name}'; "
            "list all their SOURCES in one call, or choose another NAME")
    elseif(NOT "${names}" STREQUAL "" AND (with_runtime OR has_runtime))
        message(FATAL_ERROR "drl2c_add_rules: WITH_RUNTIME is for a target with one rule set, "
            "but '${target}' has several; leave it out, and they share the library")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY _DRL2C_RULE_SETS "${name}")
    set_property(TARGET ${target} PROPERTY _DRL2C_WITH_RUNTIME ${with_runtime})
endfunction()

# How many C files suit the rules. The build must know that before drl2c has run, so it goes by the
# size of the rule files that exist now; any number is correct.
function(_drl2c_file_count result sources)
    _drl2c_files_under(in_folders "${sources}" *.drl)
    set(total 0)
    foreach(path IN LISTS sources in_folders)
        if(path MATCHES "\\.drl$" AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
            file(SIZE "${path}" size)
            math(EXPR total "${total} + ${size}")
        endif()
    endforeach()
    math(EXPR count "${total} / 65536")
    if(count LESS 3)
        set(count 1)
    endif()
    set(${result} ${count} PARENT_SCOPE)
endfunction()

function(drl2c_add_rules target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG
        "LINE_DIRECTIVES;DEBUG_INFO;WITH_RUNTIME" "NAME;OPTIMIZE;FILES"
        "SOURCES;INCLUDE_DIRECTORIES;EXPORT")
    if(NOT TARGET "${target}")
        message(FATAL_ERROR "drl2c_add_rules: there is no target '${target}'; add it first")
    endif()
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(NOT "C" IN_LIST languages)
        message(FATAL_ERROR "drl2c_add_rules: the rules become C, so add C to the project's languages")
    endif()
    if(ARG_UNPARSED_ARGUMENTS OR NOT DEFINED ARG_NAME OR NOT DEFINED ARG_SOURCES)
        message(FATAL_ERROR "usage: drl2c_add_rules(<target> NAME <name> SOURCES <files>)")
    endif()
    _drl2c_note_rule_set(${target} "${ARG_NAME}" ${ARG_WITH_RUNTIME})

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_rules")
    set(stem "${folder}/${ARG_NAME}")
    set(code "${stem}.c")
    _drl2c_absolute_paths(sources ${ARG_SOURCES})
    _drl2c_absolute_paths(searched ${ARG_INCLUDE_DIRECTORIES})

    if(NOT DEFINED ARG_FILES)
        _drl2c_file_count(ARG_FILES "${sources}")
    elseif(NOT ARG_FILES MATCHES "^[1-9][0-9]?[0-9]?[0-9]?$")
        message(FATAL_ERROR "drl2c_add_rules: FILES needs a number from 1 to 9999")
    endif()
    set(part 1)
    while(part LESS ARG_FILES)
        list(APPEND code "${stem}_part${part}.c")
        math(EXPR part "${part} + 1")
    endwhile()

    set(options --name "${ARG_NAME}" -o "${folder}" --depfile "${stem}.d" --files ${ARG_FILES})
    foreach(path IN LISTS searched)
        list(APPEND options -I "${path}")
    endforeach()
    foreach(method IN LISTS ARG_EXPORT)
        list(APPEND options --export "${method}")
    endforeach()
    if(ARG_OPTIMIZE)
        list(APPEND options --optimize "${ARG_OPTIMIZE}")
    endif()
    if(ARG_LINE_DIRECTIVES)
        list(APPEND options --line-directives)
    endif()
    if(ARG_DEBUG_INFO)
        list(APPEND options --debug-info)
    endif()

    if(ARG_WITH_RUNTIME)
        list(APPEND options --with-runtime)
        list(APPEND code "${folder}/drl2c.c" "${folder}/drl2c.h")
    endif()

    # Only a target of this directory can own a custom command.
    set(owner ${target})
    get_target_property(home ${target} BINARY_DIR)
    if(NOT home STREQUAL CMAKE_CURRENT_BINARY_DIR)
        set(owner ${target}_${ARG_NAME}_rules)
        add_custom_target(${owner} DEPENDS "${stem}.h" ${code})
        add_dependencies(${target} ${owner})
        set_property(SOURCE "${stem}.h" ${code} TARGET_DIRECTORY ${target} PROPERTY GENERATED ON)
    endif()
    _drl2c_dependencies(dependencies ${owner} "${stem}" "${sources}" "${searched}")
    add_custom_command(
        OUTPUT "${stem}.h" ${code}
        COMMAND drl2c::drl2c compile ${sources} ${options}
        ${dependencies}
        COMMENT "Compiling the rules ${ARG_NAME}"
        VERBATIM)

    target_sources(${target} PRIVATE "${stem}.h" ${code})
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        # Java fuses no multiply-add.
        set_property(SOURCE ${code} TARGET_DIRECTORY ${target}
            APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off)
    endif()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    set(library drl2c::runtime)
    if(ARG_WITH_RUNTIME)
        set(library m)
    endif()
    # Through the properties, since the caller may use either form of target_link_libraries.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${library})
endfunction()
