# Builds the project in consumer/ against drl2c, in each way that a user can get it.

function(add_package_test way)
    add_test(NAME package/${way} COMMAND "${CMAKE_COMMAND}"
        "-DWAY=${way}" "-DDRL2C_SOURCE=${PROJECT_SOURCE_DIR}" "-DDRL2C_BUILD=${PROJECT_BINARY_DIR}"
        "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way}" -P "${CMAKE_CURRENT_SOURCE_DIR}/consume.cmake")
endfunction()

add_package_test(subdirectory)
if(DRL2C_INSTALL)
    add_package_test(installed)
endif()

# The same program from --with-runtime and a C compiler alone, under the strict warnings.
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/bundle")
set(consumer "${CMAKE_CURRENT_SOURCE_DIR}/consumer")
add_custom_command(
    OUTPUT "${bundle}/prices.h" "${bundle}/prices.c" "${bundle}/drl2c.h" "${bundle}/drl2c.c"
    COMMAND drl2c compile "${consumer}/prices.drl" -I "${consumer}/model" --with-runtime -o "${bundle}"
    DEPENDS drl2c consumer/prices.drl consumer/model/shop/Item.java
    VERBATIM)
add_executable(bundled consumer/main.c "${bundle}/prices.c" "${bundle}/drl2c.c")
drl2c_portable_code(bundled)
target_compile_options(bundled PRIVATE -Werror)
target_include_directories(bundled PRIVATE "${bundle}")
add_test(NAME package/with-runtime COMMAND bundled)
set_tests_properties(package/with-runtime PROPERTIES PASS_REGULAR_EXPRESSION "^tea costs 12\n$")
