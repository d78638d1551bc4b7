# The runtime that generated code links against, and the runner that `drl2c run` adds to it.

_drl2c_add_runtime("${CMAKE_CURRENT_SOURCE_DIR}")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    _drl2c_portable_code(drl2c_runtime)
endif()
set_target_properties(drl2c_runtime PROPERTIES EXPORT_NAME runtime)
target_include_directories(drl2c_runtime INTERFACE
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/drl2c/include>")

# `drl2c run` compiles its own copy; this one is for the unit tests and the linters.
if(DRL2C_TESTS)
    file(GLOB_RECURSE runner_sources CONFIGURE_DEPENDS runner/*.c)
    add_library(drl2c_runner STATIC ${runner_sources})
    _drl2c_portable_code(drl2c_runner)
    target_compile_definitions(drl2c_runner PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(drl2c_runner PUBLIC drl2c_runtime)
endif()
