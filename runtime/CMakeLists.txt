# The runtime that generated code links against, and the runner that `drl2c run` adds to it.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
set(runner_sources ${sources})
list(FILTER sources EXCLUDE REGEX "^runner/")
list(FILTER runner_sources INCLUDE REGEX "^runner/")
if(NOT sources)
    return()
endif()

add_library(drl2c_runtime STATIC ${sources})
add_library(drl2c::runtime ALIAS drl2c_runtime)
drl2c_portable_code(drl2c_runtime)
set_target_properties(drl2c_runtime PROPERTIES EXPORT_NAME runtime POSITION_INDEPENDENT_CODE ON)
target_include_directories(drl2c_runtime PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_options(drl2c_runtime PRIVATE -ffunction-sections -fdata-sections)
# Generated code calls libm where a rule does.
target_link_libraries(drl2c_runtime INTERFACE m)

# `drl2c run` compiles its own copy; this one is for the unit tests and the linters.
if(DRL2C_TESTS AND runner_sources)
    add_library(drl2c_runner STATIC ${runner_sources})
    drl2c_portable_code(drl2c_runner)
    target_link_libraries(drl2c_runner PUBLIC drl2c_runtime)
endif()
