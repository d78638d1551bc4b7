# Installs drl2c, the runtime, the manual, and what CMake and pkg-config find them by. No installed
# file holds an absolute path, so the whole may be moved.

install(TARGETS drl2c)
install(TARGETS drl2c_runtime EXPORT drl2c)
# The headers include each other by relative paths, so they keep their folders.
install(DIRECTORY runtime/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/drl2c"
    FILES_MATCHING PATTERN "*.h" PATTERN runner EXCLUDE)
# For targets that the library above does not fit.
install(DIRECTORY runtime/ DESTINATION "${CMAKE_INSTALL_DATADIR}/drl2c/runtime"
    FILES_MATCHING PATTERN "*.[ch]" PATTERN runner EXCLUDE)
install(FILES docs/drl2c.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# Not the top of the build folder, where find_package() would take its files for a whole package.
set(staged "${PROJECT_BINARY_DIR}/to_install")

# The README is the manual's index, and is installed beside the pages.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS README.md)
file(READ README.md readme)
string(REGEX REPLACE "([(\"])docs/" "\\1" readme "${readme}")
file(WRITE "${staged}/README.md" "${readme}")
set(manual_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/drl2c")
install(FILES "${staged}/README.md" DESTINATION "${manual_folder}")
install(DIRECTORY docs/ DESTINATION "${manual_folder}" PATTERN drl2c.1 EXCLUDE)

set(prefix "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH prefix_from_package "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/drl2c" "${prefix}")
file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${prefix}")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
file(RELATIVE_PATH programs_from_prefix "${prefix}" "${CMAKE_INSTALL_FULL_BINDIR}")
file(RELATIVE_PATH libraries_from_prefix "${prefix}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH headers_from_prefix "${prefix}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH data_from_prefix "${prefix}" "${CMAKE_INSTALL_FULL_DATADIR}")

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/drl2c")
install(EXPORT drl2c NAMESPACE drl2c:: FILE drl2c-runtime.cmake DESTINATION "${package_folder}")
configure_file(compiler/cmake/drl2c-config.cmake.in "${staged}/drl2c-config.cmake" @ONLY)
write_basic_package_version_file("${staged}/drl2c-config-version.cmake"
    COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
    "${staged}/drl2c-config.cmake"
    "${staged}/drl2c-config-version.cmake"
    compiler/cmake/add_rules.cmake
    compiler/cmake/rule_inputs.cmake
    compiler/cmake/targets.cmake
    DESTINATION "${package_folder}")

configure_file(compiler/cmake/drl2c.pc.in "${staged}/drl2c.pc" @ONLY)
install(FILES "${staged}/drl2c.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
