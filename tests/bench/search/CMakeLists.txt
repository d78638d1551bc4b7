# The benchmark of inputs, beside hand-written C.

add_executable(bench_search main.c by_hand.c with_drl2c.c)
_drl2c_host_code(bench_search)
drl2c_add_rules(bench_search NAME game SOURCES ../../cases/inputs/tic-tac-toe.drl notes.drl)
set_target_properties(bench_search PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_test(NAME bench/search-agrees-with-c COMMAND bench_search --quick)
