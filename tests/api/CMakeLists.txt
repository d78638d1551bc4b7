# The C interface, used as a host would use it, on rule sets that are compiled at build time.

if(NOT CHECK_FOUND)
    return()
endif()

function(add_api_test topic source)
    add_executable(api_${topic} ${source} ../unit/main.c)
    _drl2c_portable_code(api_${topic})
    target_include_directories(api_${topic} PRIVATE ../unit)
    target_link_libraries(api_${topic} PRIVATE PkgConfig::CHECK)
    add_test(NAME api/${topic} COMMAND api_${topic})
    set_tests_properties(api/${topic} PROPERTIES LABELS api ENVIRONMENT CK_DEFAULT_TIMEOUT=300)
endfunction()

add_api_test(alarm alarm_test.c)
drl2c_add_rules(api_alarm NAME alarm SOURCES alarm.drl)

add_api_test(objects objects_test.c)
drl2c_add_rules(api_objects NAME house SOURCES house.drl)
drl2c_add_rules(api_objects NAME alarm SOURCES alarm.drl)

add_api_test(java java_test.c)
drl2c_add_rules(api_java NAME shop SOURCES shop LINE_DIRECTIVES
    EXPORT Order.getTotal Order.add Order.describe Order.largest Tier.getRate)

add_api_test(checkpoints checkpoints_test.c)
drl2c_add_rules(api_checkpoints NAME depot SOURCES depot.drl)

add_api_test(quests quests_test.c)
drl2c_add_rules(api_quests NAME riddle SOURCES riddle.drl)
drl2c_add_rules(api_quests NAME old SOURCES trek_1.drl)
drl2c_add_rules(api_quests NAME later SOURCES trek_2.drl)

add_api_test(inputs inputs_test.c)
drl2c_add_rules(api_inputs NAME race SOURCES race)

add_api_test(snapshots snapshots_test.c)
drl2c_add_rules(api_snapshots NAME store SOURCES store.drl)
drl2c_add_rules(api_snapshots NAME alarm SOURCES alarm.drl)

add_api_test(debugging debugging_test.c)
drl2c_add_rules(api_debugging NAME watch SOURCES watch.drl DEBUG_INFO)

add_api_test(tariff tariff_test.c)
drl2c_add_rules(api_tariff NAME tariff SOURCES tariff.drl)

add_api_test(memory memory_test.c)
drl2c_add_rules(api_memory NAME rings SOURCES rings.drl)
drl2c_add_rules(api_memory NAME auction SOURCES auction.drl)

add_api_test(shortage shortage_test.c)
drl2c_add_rules(api_shortage NAME bakery SOURCES bakery.drl)
target_include_directories(api_shortage PRIVATE "${PROJECT_SOURCE_DIR}")

# Setters are generated in one way for speed and in another for size.
file(GLOB runtime_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/include/*.h")
foreach(goal speed size)
    set(target api_misuse_${goal})
    add_api_test(misuse_${goal} "misuse/misuse_test.c;misuse/calls.c;misuse/scene.c")
    drl2c_add_rules(${target} NAME every SOURCES misuse/rules OPTIMIZE ${goal} DEBUG_INFO
        EXPORT Lock.turn Lock.isLike Lock.describe Lock.most)
    drl2c_add_rules(${target} NAME other SOURCES misuse/other.drl DEBUG_INFO)
    string(JOIN "\",\"" headers ${runtime_headers} "${CMAKE_CURRENT_BINARY_DIR}/${target}_rules/every.h")
    target_compile_definitions(${target} PRIVATE PUBLIC_HEADERS="${headers}")
    target_compile_options(${target} PRIVATE -O0)
endforeach()

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
    add_api_test(chains chains_test.c)
    drl2c_add_rules(api_chains NAME chains SOURCES chains.drl)
    target_link_libraries(api_chains PRIVATE Threads::Threads)
endif()

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    add_executable(api_cplusplus host.cpp)
    target_compile_features(api_cplusplus PRIVATE cxx_std_11)
    target_compile_options(api_cplusplus PRIVATE -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror)
    drl2c_add_rules(api_cplusplus NAME house SOURCES house.drl)
    add_test(NAME api/cplusplus COMMAND api_cplusplus)
    set_tests_properties(api/cplusplus PROPERTIES LABELS api)
else()
    message(STATUS "There is no C++ compiler, so the C++ host is left out")
endif()
