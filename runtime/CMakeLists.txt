# The runtime that generated code links against, and the runner that `drl2c run` adds to it.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
set(runner_sources ${sources})
list(FILTER sources EXCLUDE REGEX "^runner/")
list(FILTER runner_sources INCLUDE REGEX "^runner/")

add_library(drl2c_runtime STATIC ${sources})
add_library(drl2c::runtime ALIAS drl2c_runtime)
drl2c_portable_code(drl2c_runtime)
set_target_properties(drl2c_runtime PROPERTIES EXPORT_NAME runtime)
target_include_directories(drl2c_runtime PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/drl2c/include>")
target_compile_options(drl2c_runtime PRIVATE -ffunction-sections -fdata-sections -ffp-contract=off)
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    # So that rules can go into a shared library, at no cost to those that do not.
    set_target_properties(drl2c_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(drl2c_runtime PRIVATE -fno-semantic-interposition)
endif()
# Generated code calls libm where a rule does.
target_link_libraries(drl2c_runtime INTERFACE m)

# `drl2c run` compiles its own copy; this one is for the unit tests and the linters.
if(DRL2C_TESTS)
    add_library(drl2c_runner STATIC ${runner_sources})
    drl2c_portable_code(drl2c_runner)
    target_link_libraries(drl2c_runner PUBLIC drl2c_runtime)
endif()
