# The examples of docs/language.md, run as file cases.

set(examples "${CMAKE_CURRENT_BINARY_DIR}/examples")

add_test(NAME manual/extract COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/extract" "${examples}")
add_test(NAME manual/language COMMAND run_cases "${examples}")
set_tests_properties(manual/extract PROPERTIES LABELS cases FIXTURES_SETUP manual)
set_tests_properties(manual/language PROPERTIES LABELS cases FIXTURES_REQUIRED manual)
