# A user's project, which gets drl2c from a folder, a git repository or an installation.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(DRL2C_FOLDER)
    add_subdirectory("${DRL2C_FOLDER}" drl2c)
elseif(DRL2C_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(drl2c GIT_REPOSITORY "${DRL2C_REPOSITORY}" GIT_TAG main)
    FetchContent_MakeAvailable(drl2c)
else()
    find_package(drl2c 0.1 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer m)
drl2c_add_rules(consumer NAME prices SOURCES rules INCLUDE_DIRECTORIES model)
