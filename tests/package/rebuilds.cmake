# After find_package() of a moved installation, the rules are compiled when they must be, and only then.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")

function(expect_nothing_built why)
    run("${CMAKE_COMMAND}" --build "${build}")
    if(output MATCHES "Compiling the rules|Building C")
        message(FATAL_ERROR "there was needless work after ${why}:\n${output}")
    endif()
endfunction()

function(expect_one_rebuild expected)
    expect_program("${expected}")
    expect_nothing_built("the build that gave '${expected}'")
endfunction()

function(write_item path package factor)
    file(WRITE "${source}/${path}/Item.java" "package ${package};
        public class Item { public static int price(int weight) { return weight * ${factor}; } }")
endfunction()

install_and_move("${WORK}/moved prefix")
take_listing(before "${source}" "${WORK}/moved prefix")
run(${configure} "-DCMAKE_PREFIX_PATH=${WORK}/moved prefix")
expect_one_rebuild("tea costs 12")
expect_listing("${before}" "${source}" "${WORK}/moved prefix")

edit("${source}/rules/prices.drl" "costs" "is")
expect_one_rebuild("tea is 12")
edit("${source}/model/shop/Item.java" "* 4" "* 5")
expect_one_rebuild("tea is 15")
if(CMAKE_VERSION VERSION_LESS 3.21)
    return() # every Java file counts as reached
endif()

file(WRITE "${source}/model/shop/Tax.java" "package shop; public class Tax { static int rate = 2; }")
expect_nothing_built("a new file that nothing names")
edit("${source}/model/shop/Tax.java" "= 2" "= 3")
expect_nothing_built("an edit of a file that is not reached")

edit("${source}/model/shop/Item.java" "* 5" "* 5 + Tax.rate")
expect_one_rebuild("tea is 18")
edit("${source}/model/shop/Tax.java" "= 3" "= 4")
expect_one_rebuild("tea is 19")

# "local" is searched before "model".
write_item(model/local shop 6)
expect_one_rebuild("tea is 18")
edit("${source}/model/shop/Tax.java" "= 4" "= 5")
expect_nothing_built("an edit of a file that is no longer reached")
write_item(model/local other 7)
expect_one_rebuild("tea is 20")
write_item(model/local shop 7)
expect_one_rebuild("tea is 21")
file(REMOVE "${source}/model/local/Item.java")
expect_one_rebuild("tea is 20")

file(WRITE "${source}/rules/thanks.drl" "rule Thanks when Wish() then System.out.println(1); end")
expect_one_rebuild("tea is 20\n1")
edit("${source}/rules/thanks.drl" "Wish" "Whish")
foreach(attempt 1 2)
    expect_failure("thanks.drl:1:18: error: " "${CMAKE_COMMAND}" --build "${build}")
endforeach()
file(REMOVE "${source}/rules/thanks.drl")
expect_one_rebuild("tea is 20")

# Large sources get several C files, which go again with them.
string(REPEAT "// A long file.\n" 13000 padding)
file(WRITE "${source}/rules/large.drl" "${padding}rule Large when Wish() then System.out.println(2); end")
expect_one_rebuild("2\ntea is 20")
set(part "${build}/consumer_rules/prices_part2.c")
if(NOT EXISTS "${part}")
    message(FATAL_ERROR "large rules were not split")
endif()
file(REMOVE "${source}/rules/large.drl")
expect_one_rebuild("tea is 20")
if(EXISTS "${part}")
    message(FATAL_ERROR "a stale part was left")
endif()

# Rule sets of one target that would write over each other's files.
set(project "${source}/CMakeLists.txt")
file(APPEND "${project}" "drl2c_add_rules(consumer NAME prices SOURCES rules)\n")
expect_failure("already has rules named 'prices'" ${configure})
edit("${project}" "NAME prices SOURCES rules)" "NAME more SOURCES rules WITH_RUNTIME)")
expect_failure("WITH_RUNTIME is for a target with one rule set" ${configure})
edit("${project}" " WITH_RUNTIME)" ")")
edit("${project}" "NAME prices" "WITH_RUNTIME NAME prices")
expect_failure("WITH_RUNTIME is for a target with one rule set" ${configure})
