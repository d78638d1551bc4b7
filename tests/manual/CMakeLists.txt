# The examples of docs/language.md, run as file cases; and the references, against what they describe.

set(examples "${CMAKE_CURRENT_BINARY_DIR}/examples")

add_test(NAME manual/extract COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/extract" "${examples}")
add_test(NAME manual/language COMMAND run_cases "${examples}")
set_tests_properties(manual/extract PROPERTIES LABELS cases FIXTURES_SETUP manual)
set_tests_properties(manual/language PROPERTIES LABELS cases FIXTURES_REQUIRED manual)

foreach(page inputs time)
    add_test(NAME manual/${page}
        COMMAND sh -c "\"$0\" \"$1\" ${page} && \"$2\" \"$1\"" "${CMAKE_CURRENT_SOURCE_DIR}/extract"
                "${CMAKE_CURRENT_BINARY_DIR}/${page}" $<TARGET_FILE:run_cases>)
    set_tests_properties(manual/${page} PROPERTIES LABELS cases)
endforeach()

add_test(NAME manual/links COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-links")
add_test(NAME manual/c-interface COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-c-interface")
add_test(NAME manual/sample COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-sample" $<TARGET_FILE:drl2c>)
add_test(NAME manual/man-page
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-man-page" $<TARGET_FILE:drl2c>)
