# The compiler: one static library for each stage, and the drl2c executable.

# The library drl2c_<name>, from every .c under the folder <name>. ARGN are the stages it uses.
function(_drl2c_add_stage name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
    list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
    add_library(drl2c_${name} STATIC ${sources})
    _drl2c_host_code(drl2c_${name})
    target_include_directories(drl2c_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    list(TRANSFORM ARGN PREPEND drl2c_ OUTPUT_VARIABLE used)
    target_link_libraries(drl2c_${name} PUBLIC ${used})
endfunction()

# Puts the files under `root` that match the patterns in ARGN into the executable, as `name`.
function(_drl2c_embed name root)
    list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${root}" ${patterns})
    list(TRANSFORM paths PREPEND "${root}/" OUTPUT_VARIABLE files)
    list(JOIN paths "\n" lines)
    set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    set(script "${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake")
    file(GENERATE OUTPUT "${stem}.list" CONTENT "${lines}\n")
    add_custom_command(
        OUTPUT "${stem}.c"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DROOT=${root}" "-DLIST=${stem}.list"
                "-DOUTPUT=${stem}.c" -P "${script}"
        DEPENDS ${files} "${stem}.list" "${script}"
        COMMENT "Embedding ${name}"
        VERBATIM)
    target_sources(drl2c_embedded PRIVATE "${stem}.c")
endfunction()

_drl2c_add_stage(base)
_drl2c_add_stage(embedded)
_drl2c_add_stage(syntax base)
_drl2c_add_stage(core base)
_drl2c_add_stage(lower core)
_drl2c_add_stage(library base embedded)
_drl2c_add_stage(check syntax core lower library)
_drl2c_add_stage(analysis core lower)
_drl2c_add_stage(plan core lower)
_drl2c_add_stage(emit plan)
_drl2c_add_stage(report analysis emit embedded)
_drl2c_add_stage(cli check report)
target_link_libraries(drl2c_base PUBLIC m)
# Literals are checked by the readers that the runtime itself uses.
foreach(reader regex/pattern regex/pattern_sets regex/category java/character java/unicode_tables
        format/specifier time/calendar events/lengths)
    target_sources(drl2c_lower PRIVATE "${PROJECT_SOURCE_DIR}/runtime/${reader}.c")
endforeach()
target_compile_definitions(drl2c_cli PRIVATE "DRL2C_VERSION=\"${PROJECT_VERSION}\"")

_drl2c_embed(embedded_library "${CMAKE_CURRENT_SOURCE_DIR}/library" *.java)
_drl2c_embed(embedded_runtime "${PROJECT_SOURCE_DIR}/runtime" *.c *.h)
_drl2c_embed(embedded_report "${CMAKE_CURRENT_SOURCE_DIR}/report/page" *.html *.css *.js)
include(cmake/prebuilt.cmake)

set(grammar "${PROJECT_SOURCE_DIR}/grammar")
find_package(BISON 3.6 REQUIRED)
find_package(FLEX 2.6 REQUIRED)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/grammar")
file(MAKE_DIRECTORY "${generated}")
bison_target(parser "${grammar}/parser.y" "${generated}/parser.c"
    DEFINES_FILE "${generated}/parser.h")
flex_target(lexer "${grammar}/lexer.l" "${generated}/lexer.c"
    DEFINES_FILE "${generated}/lexer.h")
file(GLOB filters CONFIGURE_DEPENDS "${grammar}/*.c")
target_sources(drl2c_syntax PRIVATE ${filters} ${BISON_parser_OUTPUTS} ${FLEX_lexer_OUTPUTS})
target_include_directories(drl2c_syntax PRIVATE "${grammar}" "${PROJECT_SOURCE_DIR}")
target_include_directories(drl2c_syntax SYSTEM PRIVATE "${generated}")

add_executable(drl2c cli/main.c)
add_executable(drl2c::drl2c ALIAS drl2c)
_drl2c_host_code(drl2c)
target_link_libraries(drl2c PRIVATE drl2c_cli)
set_target_properties(drl2c PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
