/* Plays the game along several routes, and validates sound and broken houses. */
#include "suite.h"
#include "validate.h"
#include "validation.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>

#define MOVES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OUT_OF_THE_CELLAR                                                                          \
    "Switch the light on", "Open the tool chest", "Take the iron key", "Go through the cellar door"

static char transcript[16 * 1024];

static FILE *open_transcript(void)
{
    transcript[0] = '\0';
    FILE *out = fmemopen(transcript, sizeof transcript, "w");
    ck_assert_ptr_nonnull(out);
    return out;
}

/* Plays every move, and gives all that was shown after the last one. */
static const char *play(const char *const *moves, play_result expected)
{
    walk route = {moves, open_transcript()};
    ck_assert_int_eq(play_game(route.out, false, follow_walk, &route), expected);
    fclose(route.out);
    ck_assert_msg(*route.moves == NULL, "'%s' was not on the menu", *route.moves);
    const char *last_move = strrchr(transcript, '>');
    return last_move != NULL ? strchr(last_move, '\n') + 2 : transcript;
}

START_TEST(the_walk_through_wins)
{
    ck_assert_str_eq(play(walk_through, GAME_WON),
                     "You reach the garden. The rain has stopped, and the gate stands open.\n"
                     "You are free!\n");
}
END_TEST

START_TEST(only_what_shines_is_seen_in_the_dark)
{
    ck_assert_str_eq(play(MOVES("Try the cellar door"), GAME_LEFT), "The cellar door is locked.\n\n"
                                                                    "The cellar, in the dark\n"
                                                                    "You see: pull cord\n"
                                                                    "  1. Look around\n"
                                                                    "  2. Switch the light on\n"
                                                                    "  3. Try the cellar door\n\n");
}
END_TEST

START_TEST(an_open_chest_offers_what_it_holds)
{
    ck_assert_str_eq(
        play(MOVES("Switch the light on", "Open the tool chest"), GAME_LEFT),
        "The lid of the tool chest creaks open.\n\n"
        "The cellar\n"
        "You see: pull cord, bare bulb, workbench, tool chest, iron key, pocket watch\n"
        "  1. Look around\n"
        "  2. Switch the light off\n"
        "  3. Take the iron key\n"
        "  4. Take the pocket watch\n"
        "  5. Try the cellar door\n\n");
}
END_TEST

START_TEST(suggestions_vanish_with_the_light)
{
    const char *shown = play(
        MOVES("Switch the light on", "Open the tool chest", "Switch the light off"), GAME_LEFT);
    ck_assert_ptr_nonnull(strstr(shown, "You see: pull cord\n"));
    ck_assert_ptr_null(strstr(shown, "Take"));
}
END_TEST

START_TEST(a_carried_key_opens_only_its_door)
{
    const char *shown = play(MOVES(OUT_OF_THE_CELLAR, "Try the front door"), GAME_LEFT);
    ck_assert_ptr_nonnull(strstr(transcript, "The iron key unlocks the cellar door.\n"));
    ck_assert_ptr_nonnull(strstr(shown, "The front door is locked.\n"));
    ck_assert_ptr_nonnull(strstr(shown, "You carry: iron key\n"));
}
END_TEST

START_TEST(a_bulb_must_be_connected_and_sound)
{
    ck_assert_ptr_nonnull(strstr(play(MOVES(OUT_OF_THE_CELLAR, "Switch the light on"), GAME_LEFT),
                                 "The hall stays dark.\n\nThe hall, in the dark\n"));
    ck_assert_ptr_nonnull(
        strstr(play(MOVES(OUT_OF_THE_CELLAR, "Go through the attic hatch", "Switch the light on"),
                    GAME_LEFT),
               "The attic, in the dark\nYou see: toggle, spare fuse\n"));
}
END_TEST

static bool choose_at_random(void *user, const menu *choices, size_t *chosen)
{
    uint32_t *state = user;
    *state = *state * 1664525 + 1013904223;
    ck_assert_uint_ge(choices->count, 2);
    *chosen = (*state >> 16) % choices->count;
    return true;
}

START_TEST(no_route_is_a_dead_end)
{
    uint32_t state = (uint32_t)_i;
    FILE *out = fopen("/dev/null", "w");
    ck_assert_ptr_nonnull(out);
    ck_assert_int_eq(play_game(out, false, choose_at_random, &state), GAME_WON);
    fclose(out);
}
END_TEST

static const char *problems_of(house_builder *build)
{
    FILE *report = open_transcript();
    const bool is_sound = validate_house(build, report);
    fclose(report);
    ck_assert(is_sound == (transcript[0] == '\0'));
    return transcript;
}

START_TEST(the_games_house_is_sound)
{
    ck_assert_str_eq(problems_of(build_from_blueprint), "");
}
END_TEST

static void build_with_faults(drl_engine *engine)
{
    const validation_Room *shed =
        validation_Room_new(engine, "shed", "", drl_list_new(engine), drl_list_new(engine));
    build_from_blueprint(engine);
    drl_insert(engine, shed);
    validation_House_insert(engine, "the ruin", drl_list_new(engine));
    validation_Door_insert(engine, "gate", NULL, NULL, true);
    validation_Door_insert(engine, "arch", NULL, NULL, false);
}

START_TEST(each_kind_of_problem_is_reported)
{
    ck_assert_str_eq(problems_of(build_with_faults), "the ruin has no rooms\n"
                                                     "the shed is not in any house\n"
                                                     "the shed has no doors\n"
                                                     "the gate is locked and has no key\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_walk_through_wins);
    tcase_add_test(tests, only_what_shines_is_seen_in_the_dark);
    tcase_add_test(tests, an_open_chest_offers_what_it_holds);
    tcase_add_test(tests, suggestions_vanish_with_the_light);
    tcase_add_test(tests, a_carried_key_opens_only_its_door);
    tcase_add_test(tests, a_bulb_must_be_connected_and_sound);
    tcase_add_loop_test(tests, no_route_is_a_dead_end, 0, 10);
    tcase_add_test(tests, the_games_house_is_sound);
    tcase_add_test(tests, each_kind_of_problem_is_reported);
}
