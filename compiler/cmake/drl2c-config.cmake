# What find_package(drl2c) loads: the targets drl2c::drl2c and drl2c::runtime, and drl2c_add_rules().

include("${CMAKE_CURRENT_LIST_DIR}/drl2c-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_rules.cmake")
