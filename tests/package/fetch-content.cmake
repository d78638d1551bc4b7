# FetchContent clones drl2c from a local git repository, and builds it.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")
only_in_full_tests()

copy_checkout("${WORK}/origin")
set(git git -C "${WORK}/origin" -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false)
run(${git} init --initial-branch main)
run(${git} add --all)
run(${git} commit --message drl2c)

take_listing(before "${source}" "${WORK}/origin")
run(${configure} "-DDRL2C_REPOSITORY=file://${WORK}/origin")
expect_program("tea costs 12")
expect_listing("${before}" "${source}" "${WORK}/origin")
