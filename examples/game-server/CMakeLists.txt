# The escape room as a web service. Builds as part of drl2c, or alone against an installed drl2c.

set(needed QUIET)
if(NOT TARGET drl2c::runtime)
    cmake_minimum_required(VERSION 3.18)
    project(game_server C)
    find_package(drl2c REQUIRED)
    set(needed REQUIRED)
endif()

find_package(PkgConfig ${needed})
if(PKG_CONFIG_FOUND)
    pkg_check_modules(WEB ${needed} IMPORTED_TARGET libmicrohttpd>=0.9.71 jansson>=2.11)
endif()
if(NOT WEB_FOUND)
    message(STATUS "libmicrohttpd or jansson is not installed, so the game server is left out")
    return()
endif()

# Appends to `page` the C that defines a PageFile.
function(add_page_file symbol file type)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "page/${file}")
    file(READ "page/${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    set(page "${page}const PageFile ${symbol} = {\"${type}; charset=utf-8\", \"${bytes}\"};\n"
        PARENT_SCOPE)
endfunction()

set(page "#include \"routes.h\"\n")
add_page_file(page_html index.html text/html)
add_page_file(page_script play.js text/javascript)
add_page_file(page_style style.css text/css)
file(CONFIGURE OUTPUT page.c CONTENT "@page@" @ONLY)

add_executable(game_server main.c http.c routes.c lobby.c game.c "${CMAKE_CURRENT_BINARY_DIR}/page.c")
target_include_directories(game_server PRIVATE .)
target_link_libraries(game_server PRIVATE PkgConfig::WEB)
set(rules world.drl house.drl sight.drl actions.drl suggestions.drl)
list(TRANSFORM rules PREPEND ../escape-room/rules/)
drl2c_add_rules(game_server NAME escape SOURCES ${rules})

if(DRL2C_TESTS)
    _drl2c_host_code(game_server)
    add_subdirectory(tests)
endif()
