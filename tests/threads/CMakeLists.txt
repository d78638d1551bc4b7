# Engines on several threads. The runtime comes from --with-runtime, so that it is sanitized too.

find_package(Threads)
if(NOT CMAKE_USE_PTHREADS_INIT)
    return()
endif()

set(folder "${CMAKE_CURRENT_BINARY_DIR}/rules")
set(generated alarm.h alarm.c till.h till.c drl2c.h drl2c.c)
list(TRANSFORM generated PREPEND "${folder}/")
add_custom_command(
    OUTPUT ${generated}
    COMMAND drl2c compile ../api/alarm.drl --with-runtime -o "${folder}"
    COMMAND drl2c compile till.drl Counter.java --with-runtime -o "${folder}"
    DEPENDS drl2c ../api/alarm.drl till.drl Counter.java
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
add_executable(threads threads.c ${generated})
_drl2c_host_code(threads)
target_compile_options(threads PRIVATE -O0)
target_include_directories(threads PRIVATE "${folder}")
target_link_libraries(threads PRIVATE Threads::Threads m)

include(CheckCSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_c_source_runs("int main(void) { return 0; }" THREAD_SANITIZER_WORKS)
if(THREAD_SANITIZER_WORKS)
    target_compile_options(threads PRIVATE -g1 -fsanitize=thread)
    target_link_options(threads PRIVATE -fsanitize=thread)
    add_test(NAME api/threads-sanitized COMMAND threads)
else()
    message(STATUS "ThreadSanitizer does not work here, so the threads run without it")
    add_test(NAME api/threads COMMAND threads)
endif()
