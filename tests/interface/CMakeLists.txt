# No released name or signature goes or changes.

add_test(NAME interface/released COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" $<TARGET_FILE:drl2c>)
