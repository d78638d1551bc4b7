# Golden snapshots, and upgrades. tests/api has the C calls, and damaged snapshots.

function(add_snapshot_test name)
    add_test(NAME snapshots/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${ARGN})
    set_tests_properties(snapshots/${name} PROPERTIES LABELS snapshots)
endfunction()

include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -m32)
check_c_source_compiles("#include <errno.h>\nint main(void) { return 0; }" DRL2C_HAS_32_BITS)

add_executable(forge_snapshots forge.c)
_drl2c_host_code(forge_snapshots)

file(GLOB snapshots CONFIGURE_DEPENDS golden/*.snapshot)
foreach(snapshot IN LISTS snapshots)
    get_filename_component(name "${snapshot}" NAME_WE)
    add_snapshot_test(golden/${name} golden $<TARGET_FILE:drl2c> ${name})
    add_snapshot_test(audit/${name} audit $<TARGET_FILE:drl2c> ${name})
    add_snapshot_test(forged/${name} forged $<TARGET_FILE:drl2c> ${name} $<TARGET_FILE:forge_snapshots>)
    if(DRL2C_HAS_32_BITS)
        add_snapshot_test(32-bit/${name} 32-bit $<TARGET_FILE:drl2c> ${name})
    endif()
endforeach()
add_snapshot_test(upgrade upgrade $<TARGET_FILE:drl2c>)
