# examples/firmware and the manual's engine on a Cortex-M3, held to their output and their budgets.

set(example "${PROJECT_SOURCE_DIR}/examples/firmware")

# On this machine too, for the warnings and the linters.
function(add_desktop_test name expected)
    add_executable(${name} ${ARGN} "${example}/board/console.c" "${example}/board/desktop.c")
    target_include_directories(${name} PRIVATE "${example}/board")
    _drl2c_portable_code(${name})
    add_test(NAME firmware/${name}
        COMMAND sh -c "\"$0\" | grep -v '^# ' | diff \"$1\" -" $<TARGET_FILE:${name}> "${expected}")
endfunction()

add_desktop_test(desktop_monitor "${example}/expected.txt" "${example}/main.c" "${example}/monitor.c")
drl2c_add_rules(desktop_monitor NAME battery SOURCES "${example}/battery.drl")
add_desktop_test(desktop_watchdog "${example}/watchdog.txt" "${example}/watchdog.c" "${example}/monitor.c")
drl2c_add_rules(desktop_watchdog NAME battery SOURCES "${example}/battery.drl" "${example}/timed.drl")
add_desktop_test(desktop_upgrade "${example}/upgrade.txt" "${example}/upgrade.c" "${example}/monitor.c")
drl2c_add_rules(desktop_upgrade NAME previous SOURCES "${example}/battery.drl")
drl2c_add_rules(desktop_upgrade NAME battery SOURCES "${example}/battery.drl" "${example}/upgrade.drl")
add_desktop_test(desktop_alarm "${CMAKE_CURRENT_SOURCE_DIR}/alarm.txt" alarm_main.c)
drl2c_add_rules(desktop_alarm NAME alarm SOURCES alarm.drl)

# Never built here: this only tells the linters how to read the board's files.
add_library(board_for_linters OBJECT EXCLUDE_FROM_ALL
    "${example}/board/bytes.c" "${example}/board/mps2.c" "${example}/board/sleep.c")
_drl2c_portable_code(board_for_linters)

# The manual's engine, for the tests of memory.
add_executable(desktop_sizes sizes_main.c record_sizes.c
    "${example}/board/console.c" "${example}/board/desktop.c")
target_include_directories(desktop_sizes PRIVATE "${example}/board")
add_executable(endurance endurance.c)
foreach(name desktop_sizes endurance)
    _drl2c_portable_code(${name})
    drl2c_add_rules(${name} NAME alarm SOURCES alarm.drl)
endforeach()
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    add_test(NAME firmware/desktop_sizes
        COMMAND sh -c "\"$0\" \"$1\" 64 >sizes.txt && \"$2\" | diff sizes.txt -"
            "${CMAKE_CURRENT_SOURCE_DIR}/sizes" $<TARGET_FILE:drl2c> $<TARGET_FILE:desktop_sizes>)
endif()
add_test(NAME firmware/endurance COMMAND endurance 10000000)

# The same on the compact allocator. This engine needs only the core of the runtime.
file(GLOB compact_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/core/*.c")
list(TRANSFORM compact_sources REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" compact_sources ${compact_sources})
file(GENERATE OUTPUT compact_runtime.c CONTENT "${compact_sources}")
add_executable(compact_endurance endurance.c "${CMAKE_CURRENT_BINARY_DIR}/compact_runtime.c")
_drl2c_portable_code(compact_endurance)
target_compile_definitions(compact_endurance PRIVATE DRL_COMPACT)
target_compile_options(compact_endurance PRIVATE -Os -ffunction-sections -fdata-sections)
target_link_options(compact_endurance PRIVATE -Wl,--gc-sections)
drl2c_add_rules(compact_endurance NAME alarm SOURCES alarm.drl)
add_test(NAME firmware/compact_endurance COMMAND compact_endurance 1000000 10000000)
if(DRL2C_COVERAGE) # its runtime is one object, which cannot lend this one a few functions
    set_target_properties(compact_endurance PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

find_program(ARM_GCC arm-none-eabi-gcc)
find_program(QEMU_ARM qemu-system-arm)
if(NOT ARM_GCC OR NOT QEMU_ARM)
    message(STATUS "There is no arm-none-eabi-gcc or qemu-system-arm, so the firmware is left out")
    return()
endif()

foreach(way size lto bundle)
    add_test(NAME firmware/${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/build" ${way}
        $<TARGET_FILE:drl2c> "${CMAKE_CURRENT_BINARY_DIR}/${way}")
endforeach()
