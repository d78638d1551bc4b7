# Builds the project in consumer/ against drl2c, in each way that a user can get it.

# Runs <script>.cmake, if the programs in ARGN are here.
function(add_package_test name script generator)
    foreach(program IN LISTS ARGN)
        find_program(PROGRAM_${program} ${program})
        if(NOT PROGRAM_${program})
            message(STATUS "${program} is not installed, so package/${name} is left out")
            return()
        endif()
    endforeach()
    add_test(NAME package/${name} COMMAND "${CMAKE_COMMAND}"
        "-DDRL2C=$<TARGET_FILE:drl2c>" "-DDRL2C_SOURCE=${PROJECT_SOURCE_DIR}"
        "-DDRL2C_BUILD=${PROJECT_BINARY_DIR}" "-DGENERATOR=${generator}"
        "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}" -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
    set_tests_properties(package/${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped without")
endfunction()

add_package_test(subdirectory subdirectory "Unix Makefiles" make)
add_package_test(fetch-content fetch-content Ninja ninja git)
if(DRL2C_INSTALL)
    add_package_test(rebuilds-make rebuilds "Unix Makefiles" make)
    add_package_test(rebuilds-ninja rebuilds Ninja ninja)
    add_package_test(cross cross Ninja ninja arm-none-eabi-gcc)
    add_package_test(packages packages "Unix Makefiles" make pkg-config file)
endif()

# The same program from --with-runtime and a C compiler alone, under the strict warnings.
function(add_bundle name rules model)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}_bundle")
    file(GLOB_RECURSE classes "${model}/*.java")
    add_custom_command(
        OUTPUT "${folder}/${name}.h" "${folder}/${name}.c" "${folder}/drl2c.h" "${folder}/drl2c.c"
        COMMAND drl2c compile "${rules}" -I "${model}" --with-runtime -o "${folder}"
        DEPENDS drl2c "${rules}" ${classes}
        VERBATIM)
    add_library(${name}_bundle STATIC "${folder}/${name}.c" ${ARGN})
    _drl2c_portable_code(${name}_bundle)
    target_compile_options(${name}_bundle PRIVATE -Werror)
    target_include_directories(${name}_bundle PUBLIC "${folder}")
endfunction()

set(consumer "${CMAKE_CURRENT_SOURCE_DIR}/consumer")
add_bundle(prices "${consumer}/rules/prices.drl" "${consumer}/model"
    "${CMAKE_CURRENT_BINARY_DIR}/prices_bundle/drl2c.c")
add_executable(bundled consumer/main.c)
_drl2c_portable_code(bundled)
target_link_libraries(bundled PRIVATE prices_bundle)
add_test(NAME package/with-runtime COMMAND bundled)
set_tests_properties(package/with-runtime PROPERTIES PASS_REGULAR_EXPRESSION "^tea costs 12\n$")

set(example "${PROJECT_SOURCE_DIR}/examples/makefile")
add_bundle(alarm "${example}/alarm.drl" "${example}/model")
add_executable(two_bundles two_bundles.c)
_drl2c_portable_code(two_bundles)
target_link_libraries(two_bundles PRIVATE alarm_bundle prices_bundle)
add_test(NAME package/two-bundles COMMAND two_bundles)
set_tests_properties(package/two-bundles PROPERTIES
    PASS_REGULAR_EXPRESSION "^tea costs 12\nkettle is too hot\n$")
