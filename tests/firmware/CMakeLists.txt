# examples/firmware and the manual's engine on a Cortex-M3, held to their output and their budgets.

set(example "${PROJECT_SOURCE_DIR}/examples/firmware")

# On this machine too, for the warnings and the linters.
function(add_desktop_test name expected)
    add_executable(${name} ${ARGN} "${example}/board/console.c" "${example}/board/desktop.c")
    target_include_directories(${name} PRIVATE "${example}/board")
    drl2c_portable_code(${name})
    add_test(NAME firmware/${name}
        COMMAND sh -c "\"$0\" | grep -v '^# ' | diff \"$1\" -" $<TARGET_FILE:${name}> "${expected}")
endfunction()

add_desktop_test(desktop_monitor "${example}/expected.txt" "${example}/main.c" "${example}/monitor.c")
drl2c_add_rules(desktop_monitor NAME battery SOURCES "${example}/battery.drl")
add_desktop_test(desktop_watchdog "${example}/watchdog.txt" "${example}/watchdog.c" "${example}/monitor.c")
drl2c_add_rules(desktop_watchdog NAME battery SOURCES "${example}/battery.drl" "${example}/timed.drl")
add_desktop_test(desktop_alarm "${CMAKE_CURRENT_SOURCE_DIR}/alarm.txt" alarm_main.c)
drl2c_add_rules(desktop_alarm NAME alarm SOURCES alarm.drl)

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
