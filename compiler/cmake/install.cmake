# Installs drl2c, the runtime, and the package that find_package(drl2c) finds.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/drl2c")

install(TARGETS drl2c drl2c_runtime EXPORT drl2c)
install(EXPORT drl2c NAMESPACE drl2c:: FILE drl2c-targets.cmake DESTINATION "${package_folder}")
# The headers include each other by relative paths, so they keep their folders.
install(DIRECTORY runtime/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/drl2c"
    FILES_MATCHING PATTERN "*.h" PATTERN runner EXCLUDE)

write_basic_package_version_file(drl2c-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES
    compiler/cmake/drl2c-config.cmake
    compiler/cmake/add_rules.cmake
    "${PROJECT_BINARY_DIR}/drl2c-config-version.cmake"
    DESTINATION "${package_folder}")
