# The language and the warnings that this project's own targets are held to.

if(DRL2C_WERROR)
    set(DRL2C_WERROR_FLAG -Werror)
endif()

# The compiler and the tests: C11 and POSIX.
function(_drl2c_host_code target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
    target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla ${DRL2C_WERROR_FLAG})
endfunction()

# The runtime, generated code and the examples: strict C99.
function(_drl2c_portable_code target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wshadow -pedantic ${DRL2C_WERROR_FLAG})
endfunction()
