# A Maven project's rules and model, unchanged, in a C program.

add_executable(pricing src/main/c/main.c)
drl2c_add_rules(pricing NAME pricing SOURCES src/main/resources INCLUDE_DIRECTORIES src/main/java)
_drl2c_portable_code(pricing)

# invoices.txt is what Main.java prints under Drools.
add_test(NAME examples/pricing
    COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:pricing>
            "${CMAKE_CURRENT_SOURCE_DIR}/invoices.txt")
