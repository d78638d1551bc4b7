# The script of `drl2c report`, in Chromium. Only the full tests run it.

add_test(NAME report/browser
    COMMAND "${PROJECT_SOURCE_DIR}/examples/game-server/tests/with-browser"
            "${CMAKE_CURRENT_SOURCE_DIR}/check")
set_tests_properties(report/browser PROPERTIES
    ENVIRONMENT "DRL2C=$<TARGET_FILE:drl2c>" SKIP_RETURN_CODE 77)
