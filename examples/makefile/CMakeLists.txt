# The Makefile's program, in CMake.

add_executable(boiler main.c)
drl2c_add_rules(boiler NAME alarm SOURCES alarm.drl INCLUDE_DIRECTORIES model)
_drl2c_portable_code(boiler)
