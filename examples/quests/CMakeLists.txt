# An adventure as one quest, which is saved on exit and resumed.

add_executable(quests main.c saved_game.c)
drl2c_add_rules(quests NAME tower SOURCES tower.drl)
_drl2c_portable_code(quests)

add_test(NAME examples/quests COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" $<TARGET_FILE:quests>)
