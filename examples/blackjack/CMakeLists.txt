# Blackjack with an exact player, a seeded game and its replay.

add_library(blackjack_player STATIC expectimax.c table.c)
drl2c_add_rules(blackjack_player NAME blackjack SOURCES blackjack.drl)
_drl2c_portable_code(blackjack_player)

add_executable(blackjack main.c)
target_link_libraries(blackjack PRIVATE blackjack_player)
_drl2c_portable_code(blackjack)
add_test(NAME examples/blackjack-plays COMMAND blackjack play 1)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CHECK QUIET IMPORTED_TARGET check)
endif()
if(CHECK_FOUND)
    add_executable(blackjack_test blackjack_test.c "${PROJECT_SOURCE_DIR}/tests/unit/main.c")
    _drl2c_portable_code(blackjack_test)
    target_include_directories(blackjack_test PRIVATE "${PROJECT_SOURCE_DIR}/tests/unit")
    target_link_libraries(blackjack_test PRIVATE blackjack_player PkgConfig::CHECK)
    add_test(NAME examples/blackjack COMMAND blackjack_test)
    set_tests_properties(examples/blackjack PROPERTIES ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
endif()
