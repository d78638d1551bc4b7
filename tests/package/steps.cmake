# What the scripts in this folder share. They are given DRL2C (the program), DRL2C_SOURCE,
# DRL2C_BUILD, GENERATOR and WORK, and write only to WORK.
cmake_minimum_required(VERSION 3.18)

# The space is part of the test.
set(source "${WORK}/my source")
set(build "${WORK}/my build")
file(REMOVE_RECURSE "${WORK}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/consumer/" DESTINATION "${source}")

# Sets `output`.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE out)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN} failed:\n${out}")
    endif()
    set(output "${out}" PARENT_SCOPE)
endfunction()

function(expect_failure pattern)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE out)
    string(REGEX REPLACE "[ \n]+" " " out "${out}")
    if(status EQUAL 0 OR NOT out MATCHES "${pattern}")
        message(FATAL_ERROR "${ARGN} should have failed with '${pattern}':\n${out}")
    endif()
endfunction()

function(expect_output expected)
    run(${ARGN})
    if(NOT output STREQUAL "${expected}\n")
        message(FATAL_ERROR "expected '${expected}', got '${output}'")
    endif()
endfunction()

function(edit file old new)
    file(READ "${file}" text)
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE "${file}" "${text}")
endfunction()

macro(only_in_full_tests)
    if(NOT DEFINED ENV{DRL2C_FULL_TESTS})
        message("Skipped without DRL2C_FULL_TESTS")
        return()
    endif()
endmacro()

set(configure "${CMAKE_COMMAND}" -G "${GENERATOR}" -S "${source}" -B "${build}")

# Builds the consumer, which must then print `expected`.
function(expect_program expected)
    run("${CMAKE_COMMAND}" --build "${build}")
    expect_output("${expected}" "${build}/consumer")
endfunction()

# Installs this build, and moves the installation to `prefix`.
function(install_and_move prefix)
    run("${CMAKE_COMMAND}" --install "${DRL2C_BUILD}" --prefix "${WORK}/first place")
    file(RENAME "${WORK}/first place" "${prefix}")
endfunction()

# What a user's project needs of the checkout.
function(copy_checkout folder)
    set(parts CMakeLists.txt compiler grammar runtime)
    list(TRANSFORM parts PREPEND "${DRL2C_SOURCE}/")
    file(COPY ${parts} DESTINATION "${folder}")
endfunction()

# Each file and folder under those in ARGN, with its time.
function(take_listing result)
    list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE paths LIST_DIRECTORIES true ${patterns})
    set(listing "")
    foreach(path IN LISTS paths)
        file(TIMESTAMP "${path}" time "%s")
        list(APPEND listing "${path} ${time}")
    endforeach()
    set(${result} "${listing}" PARENT_SCOPE)
endfunction()

function(expect_listing before)
    take_listing(after ${ARGN})
    if(NOT after STREQUAL before)
        list(REMOVE_ITEM after ${before})
        message(FATAL_ERROR "the build wrote outside its folder: ${after}")
    endif()
endfunction()
