# Each test starts a server of its own, on loopback and a port that the system picks.

if(NOT CHECK_FOUND)
    return()
endif()

function(add_server_test topic)
    set(name game_server_${topic}_test)
    add_check_program(${name} ${topic}_test.c client.c)
    target_include_directories(${name} PRIVATE ../../escape-room)
    target_compile_definitions(${name} PRIVATE "SERVER_PATH=\"$<TARGET_FILE:game_server>\"")
    target_link_libraries(${name} PRIVATE escape_room_parts PkgConfig::WEB)
    add_dependencies(${name} game_server)
    add_test(NAME examples/game-server/${topic} COMMAND ${ARGN} $<TARGET_FILE:${name}>)
    set_tests_properties(examples/game-server/${topic} PROPERTIES
        ENVIRONMENT CK_DEFAULT_TIMEOUT=300 SKIP_RETURN_CODE 77)
endfunction()

add_server_test(routes)
add_server_test(browser "${CMAKE_CURRENT_SOURCE_DIR}/with-browser")
