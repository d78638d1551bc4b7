# Blackjack with an exact player, a seeded game and its replay.

add_library(blackjack_player STATIC expectimax.c table.c)
drl2c_add_rules(blackjack_player NAME blackjack SOURCES blackjack.drl)
_drl2c_portable_code(blackjack_player)

add_executable(blackjack main.c)
target_link_libraries(blackjack PRIVATE blackjack_player)
_drl2c_portable_code(blackjack)
add_test(NAME examples/blackjack-plays COMMAND blackjack play 1)

if(CHECK_FOUND)
    add_check_program(blackjack_test blackjack_test.c)
    target_link_libraries(blackjack_test PRIVATE blackjack_player)
    add_test(NAME examples/blackjack COMMAND blackjack_test)
    set_tests_properties(examples/blackjack PROPERTIES ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
endif()
