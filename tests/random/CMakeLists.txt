# The generator of random programs and their evaluator. Of the compiler it uses only arenas and maps.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(drl2c_random ${sources})
drl2c_host_code(drl2c_random)
target_compile_options(drl2c_random PRIVATE -O2) # it is slow enough by design
target_link_libraries(drl2c_random PRIVATE drl2c_base)

if(TARGET drl2c)
    add_test(NAME random/quick COMMAND drl2c_random $<TARGET_FILE:drl2c> --count 200 --shrink 1)
    set_tests_properties(random/quick PROPERTIES LABELS random)
endif()
