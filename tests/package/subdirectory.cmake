# add_subdirectory() builds drl2c itself, and writes nothing to its sources.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")
only_in_full_tests()

copy_checkout("${source}/drl2c")
take_listing(before "${source}")
run(${configure} "-DDRL2C_FOLDER=${source}/drl2c")
expect_program("tea costs 12")
expect_listing("${before}" "${source}")
edit("${source}/model/shop/Item.java" "* 4" "* 5")
expect_program("tea costs 15")
