# The generator of random programs and their evaluator. Of the compiler it uses only arenas and maps.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(drl2c_random ${sources})
_drl2c_host_code(drl2c_random)
target_compile_options(drl2c_random PRIVATE -O2) # it is slow enough by design
target_link_libraries(drl2c_random PRIVATE drl2c_base)

function(add_random_test name)
    add_test(NAME random/${name} COMMAND drl2c_random $<TARGET_FILE:drl2c> --folder ${name} ${ARGN})
    set_tests_properties(random/${name} PROPERTIES LABELS random)
endfunction()

if(TARGET drl2c)
    add_random_test(quick --count 200 --shrink 1)
    add_random_test(events --events 1 --count 150 --shrink 1)
    add_random_test(families --families 1 --count 24 --batch 12 --shrink 1)
    add_random_test(best-matches --best-matches 1 --count 60 --shrink 1)
    add_random_test(rollback --property rollback --count 30 --shrink 0)
    add_random_test(rollback-events --property rollback --events 1 --count 30 --shrink 0)
    add_random_test(save --property save --count 30 --shrink 0)
    add_random_test(save-events --property save --events 1 --count 30 --shrink 0)
    # These programs are too small to build an ordered index, or to search for a best match, unless
    # they do so at once.
    set_tests_properties(random/best-matches random/rollback random/save PROPERTIES
        ENVIRONMENT "CFLAGS=-O0 -DDRL_LONG_WALK=1 -DDRL_MANY_CANDIDATES=0")
endif()
