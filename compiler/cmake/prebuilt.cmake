# Compiles each part of the runtime as `drl2c run` would by default, and embeds the objects. The
# sources and flags here must be those of cli/parts.c and cli/toolchain.c.

set(runtime "${PROJECT_SOURCE_DIR}/runtime")
set(folder "${CMAKE_CURRENT_BINARY_DIR}/prebuilt")
set(parts "")
if(DRL2C_PREBUILT_RUNTIME AND NOT CMAKE_CROSSCOMPILING AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${runtime}" "${runtime}/*/*.c")
    file(GLOB headers CONFIGURE_DEPENDS "${runtime}/*/*.h")
    list(TRANSFORM parts REPLACE "/.*" "")
    list(REMOVE_DUPLICATES parts)
endif()

set(objects "")
foreach(part IN LISTS parts)
    file(GLOB sources "${runtime}/${part}/*.c")
    set(lines "")
    if(part STREQUAL "runner")
        set(lines "#define _POSIX_C_SOURCE 200809L\n")
    endif()
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path "${runtime}" "${source}")
        string(APPEND lines "#include \"${path}\"\n")
    endforeach()
    file(GENERATE OUTPUT "${folder}/${part}.c" CONTENT "${lines}")
    add_custom_command(
        OUTPUT "${folder}/${part}.o"
        COMMAND ${CMAKE_C_COMPILER_LAUNCHER} "${CMAKE_C_COMPILER}" -std=c99 -ffp-contract=off -O2
                -iquote "${runtime}" -I "${runtime}/include"
                -c "${folder}/${part}.c" -o "${folder}/${part}.o"
        DEPENDS "${folder}/${part}.c" ${sources} ${headers}
        COMMENT "Compiling the runtime's ${part} for 'drl2c run'"
        VERBATIM)
    list(APPEND objects "${folder}/${part}.o")
endforeach()

get_filename_component(compiler "${CMAKE_C_COMPILER}" REALPATH)
set(script "${CMAKE_CURRENT_LIST_DIR}/embed_objects.cmake")
list(JOIN parts "," names)
add_custom_command(
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/embedded_objects.c"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DPARTS=${names}" "-DCOMPILER=${compiler}"
            "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded_objects.c" -P "${script}"
    DEPENDS ${objects} "${script}"
    COMMENT "Embedding embedded_objects"
    VERBATIM)
target_sources(drl2c_embedded PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_objects.c")
