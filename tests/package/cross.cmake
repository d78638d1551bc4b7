# Cross compiling takes the host's drl2c, and builds the runtime for the target.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")

list(APPEND configure "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_CURRENT_LIST_DIR}/cortex-m3.cmake")

function(expect_arm_program)
    run("${CMAKE_COMMAND}" --build "${build}")
    file(READ "${build}/consumer" machine OFFSET 18 LIMIT 2 HEX)
    if(NOT machine STREQUAL "2800")
        message(FATAL_ERROR "the program's ELF machine is ${machine}, not ARM")
    endif()
endfunction()

install_and_move("${WORK}/prefix")
run(${configure} "-DCMAKE_PREFIX_PATH=${WORK}/prefix")
expect_arm_program()

# A package whose own drl2c does not run here, as in a target's root file system.
file(REMOVE "${WORK}/prefix/bin/drl2c")
expect_failure("set DRL2C_EXECUTABLE to" ${configure})
run(${configure} "-DDRL2C_EXECUTABLE=${DRL2C}")
expect_arm_program()

# tests/firmware builds with add_subdirectory(); here are the ways to get that wrong.
file(REMOVE_RECURSE "${build}")
expect_failure("-DDRL2C_EXECUTABLE=" ${configure} "-DDRL2C_FOLDER=${DRL2C_SOURCE}")
expect_failure("but the runtime is drl2c " ${configure} "-DDRL2C_EXECUTABLE=${CMAKE_COMMAND}")
