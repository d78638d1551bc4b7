cmake_minimum_required(VERSION 3.18)
project(drl2c VERSION 0.1.0 DESCRIPTION "A compiler from Drools rule files to C" LANGUAGES C)

# Inside another project, build only the compiler and the runtime.
string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" is_top_level)
option(DRL2C_TESTS "Build the tests and the examples" ${is_top_level})
option(DRL2C_INSTALL "Install drl2c, its runtime and its CMake package" ${is_top_level})
option(DRL2C_PREBUILT_RUNTIME "Put the compiled runtime into drl2c, for a quick first 'run'"
    ${is_top_level})
option(DRL2C_WERROR "Treat warnings as errors" OFF)
set(DRL2C_EXECUTABLE "" CACHE FILEPATH
    "A drl2c of this version to use instead of building one, for cross compiling")

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ${is_top_level})

include(GNUInstallDirs)
include(compiler/cmake/warnings.cmake)
include(compiler/cmake/add_rules.cmake)
include(compiler/cmake/targets.cmake)

add_subdirectory(runtime)
if(DRL2C_EXECUTABLE)
    _drl2c_import_compiler("${DRL2C_EXECUTABLE}" ${PROJECT_VERSION})
elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR AND NOT is_top_level)
    message(FATAL_ERROR "When cross compiling, drl2c must run on this machine: build or install it "
        "here first, and name it with -DDRL2C_EXECUTABLE=/path/to/drl2c")
else()
    add_subdirectory(compiler)
    if(DRL2C_INSTALL)
        include(compiler/cmake/install.cmake)
    endif()
    if(DRL2C_INSTALL AND is_top_level)
        include(compiler/cmake/packages.cmake)
    endif()
endif()

if(DRL2C_TESTS AND NOT DRL2C_EXECUTABLE AND NOT CMAKE_CROSSCOMPILING)
    enable_testing()
    add_subdirectory(tests)
    file(GLOB examples CONFIGURE_DEPENDS examples/*/CMakeLists.txt)
    foreach(example IN LISTS examples)
        get_filename_component(folder "${example}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endif()
