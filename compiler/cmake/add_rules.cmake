# drl2c_add_rules(<target> NAME <name> SOURCES <file or folder>...
#                 [INCLUDE_DIRECTORIES <folder>...] [EXPORT <Type.method>...]
#                 [OPTIMIZE speed|size] [LINE_DIRECTIVES])
#
# Compiles the rules at build time, and gives <target> the header <name>.h, the code and the runtime.

# The rule files and Java files among `paths`, and in the folders among them.
function(_drl2c_source_files result)
    set(files "")
    foreach(path IN LISTS ARGN)
        if(IS_DIRECTORY "${path}")
            file(GLOB_RECURSE found CONFIGURE_DEPENDS "${path}/*.drl" "${path}/*.java")
            list(APPEND files ${found})
        else()
            list(APPEND files "${path}")
        endif()
    endforeach()
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_drl2c_absolute_paths result)
    set(paths "")
    foreach(path IN LISTS ARGN)
        get_filename_component(path "${path}" ABSOLUTE)
        list(APPEND paths "${path}")
    endforeach()
    set(${result} "${paths}" PARENT_SCOPE)
endfunction()

function(drl2c_add_rules target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG
        "LINE_DIRECTIVES" "NAME;OPTIMIZE" "SOURCES;INCLUDE_DIRECTORIES;EXPORT")
    if(NOT TARGET "${target}")
        message(FATAL_ERROR "drl2c_add_rules: there is no target '${target}'; add it first")
    endif()
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(NOT ";${languages};" MATCHES ";C;")
        message(FATAL_ERROR "drl2c_add_rules: the rules become C, so add C to the project's languages")
    endif()
    if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_NAME OR NOT ARG_SOURCES)
        message(FATAL_ERROR "usage: drl2c_add_rules(<target> NAME <name> SOURCES <files>)")
    endif()

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_rules")
    set(stem "${folder}/${ARG_NAME}")
    _drl2c_absolute_paths(sources ${ARG_SOURCES})
    _drl2c_absolute_paths(searched ${ARG_INCLUDE_DIRECTORIES})
    _drl2c_source_files(inputs ${sources} ${searched})

    # Rewritten only when the list changes, so that removing a file compiles the rules again.
    file(GENERATE OUTPUT "${stem}.inputs" CONTENT "${inputs}\n")

    set(options --name "${ARG_NAME}" -o "${folder}")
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

    add_custom_command(
        OUTPUT "${stem}.h" "${stem}.c"
        COMMAND drl2c::drl2c compile ${sources} ${options}
        DEPENDS drl2c::drl2c ${inputs} "${stem}.inputs"
        COMMENT "Compiling the rules ${ARG_NAME}"
        VERBATIM)
    target_sources(${target} PRIVATE "${stem}.h" "${stem}.c")
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        # Java fuses no multiply-add.
        set_property(SOURCE "${stem}.c" APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off)
    endif()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    # Through the properties, since the caller may use either form of target_link_libraries.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES drl2c::runtime)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES drl2c::runtime)
endfunction()
