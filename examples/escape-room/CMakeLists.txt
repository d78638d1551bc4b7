# The escape room: two rule sets over the same types, and the C that drives them.

add_library(escape_room_parts STATIC play.c validate.c walk.c)
drl2c_add_rules(escape_room_parts NAME game SOURCES
    rules/world.drl rules/house.drl rules/sight.drl rules/actions.drl rules/suggestions.drl)
drl2c_add_rules(escape_room_parts NAME validation SOURCES
    rules/world.drl rules/house.drl rules/validation.drl)
_drl2c_portable_code(escape_room_parts)

add_executable(escape_room main.c)
target_link_libraries(escape_room PRIVATE escape_room_parts)
_drl2c_portable_code(escape_room)

add_test(NAME examples/escape-room/walk-through
    COMMAND sh -c "\"$0\" </dev/null" $<TARGET_FILE:escape_room>)
set_tests_properties(examples/escape-room/walk-through PROPERTIES
    PASS_REGULAR_EXPRESSION "You are free!\n$")

if(CHECK_FOUND)
    add_check_program(escape_room_test escape_room_test.c)
    target_link_libraries(escape_room_test PRIVATE escape_room_parts)
    add_test(NAME examples/escape-room/rules COMMAND escape_room_test)
    set_tests_properties(examples/escape-room/rules PROPERTIES ENVIRONMENT CK_DEFAULT_TIMEOUT=60)
endif()
