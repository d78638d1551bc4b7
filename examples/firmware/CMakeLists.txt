# The battery monitor, as a project of its own. Configure it with cortex-m3.cmake: see README.md.

if(TARGET drl2c::runtime) # part of drl2c's own build, where tests/firmware builds it
    return()
endif()

cmake_minimum_required(VERSION 3.18)
project(firmware C ASM)

set(DRL2C_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE PATH "The sources of drl2c")
add_subdirectory("${DRL2C_SOURCE_DIR}" drl2c EXCLUDE_FROM_ALL)

# A library, so that the link map counts it as the engine's. The compiler must not turn its loops
# into calls of themselves.
add_library(bytes STATIC board/bytes.c)
target_compile_options(bytes PRIVATE -ffreestanding -fno-tree-loop-distribute-patterns -fno-lto)

# NAME.elf and its link map.
function(add_image name)
    add_executable(${name} ${ARGN} board/console.c board/mps2.c board/semihosting.S)
    set(script "${CMAKE_CURRENT_SOURCE_DIR}/board/mps2.ld")
    set_target_properties(${name} PROPERTIES SUFFIX .elf LINK_DEPENDS "${script}")
    target_include_directories(${name} PRIVATE board)
    target_compile_definitions(${name} PRIVATE DRL_COMPACT) # which -Os implies, but not -O2
    target_link_libraries(${name} PRIVATE bytes)
    target_link_options(${name} PRIVATE -T "${script}" "-Wl,-Map=${name}.map")
endfunction()

add_image(monitor main.c monitor.c)
drl2c_add_rules(monitor NAME battery SOURCES battery.drl OPTIMIZE size WITH_RUNTIME)

add_image(watchdog watchdog.c monitor.c board/sleep.c)
drl2c_add_rules(watchdog NAME battery SOURCES battery.drl timed.drl OPTIMIZE size WITH_RUNTIME)

# Two rule sets, so the runtime is the library and not one that is cut to fit.
add_image(upgrade upgrade.c monitor.c)
drl2c_add_rules(upgrade NAME previous SOURCES battery.drl OPTIMIZE size)
drl2c_add_rules(upgrade NAME battery SOURCES battery.drl upgrade.drl OPTIMIZE size)
