# The project's own lint checks must be able to fail.

add_test(NAME lint/layers
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/spoil-layers" "${CMAKE_CURRENT_BINARY_DIR}/spoiled")
