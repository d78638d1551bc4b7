# `run` makes a build of its own, with DRL2C_COVERAGE.
if(NOT DRL2C_COVERAGE)
    return()
endif()

# Thousands of short programs add to the counters, so they are kept in two files and not hundreds.
set_target_properties(drl2c_runtime drl2c_runner PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON)

# What `cc` links the file cases against.
add_library(covered SHARED $<TARGET_OBJECTS:drl2c_runtime> $<TARGET_OBJECTS:drl2c_runner>)
target_link_libraries(covered PRIVATE m)
