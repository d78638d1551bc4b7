/* Uses the server as its clients do, well-behaved or not. */
#include "client.h"
#include "suite.h"
#include "walk.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Id {
    char text[33];
} Id;

static const char *text_in(Response response, const char *key)
{
    const char *text = json_string_value(json_object_get(response.json, key));
    ck_assert_msg(text != NULL, "no '%s' in the %d reply %s", key, response.status, response.body);
    return text;
}

static void expect(Response response, int status, const char *body)
{
    ck_assert_str_eq(response.body, body);
    ck_assert_int_eq(response.status, status);
}

static void expect_refusal(Response response, int status, const char *reason)
{
    ck_assert_msg(strstr(text_in(response, "error"), reason), "not '%s': %s", reason,
                  response.body);
    ck_assert_int_eq(response.status, status);
}

static Id new_game(const char *player)
{
    char body[256];
    snprintf(body, sizeof body, "{\"player\": \"%s\"}", player);
    const Response response = request("POST", body, "/games");
    const char *text = text_in(response, "id");
    ck_assert_int_eq(response.status, 201);
    ck_assert(strlen(text) == 32 && strspn(text, "0123456789abcdef") == 32);
    Id id;
    memcpy(id.text, text, sizeof id.text);
    return id;
}

static Response move(Id id, const char *suggestion)
{
    char body[256];
    snprintf(body, sizeof body, "{\"suggestion\": \"%s\"}", suggestion);
    return request("POST", body, "/games/%s/moves", id.text);
}

START_TEST(a_game_goes_through_every_route)
{
    ck_assert(start_server(NULL));
    const Id id = new_game("<b>Zo\\u00eb</b> \\\"%s\\\"");
    expect(
        request("GET", NULL, "/games/%s/suggestions", id.text), 200,
        "{\"suggestions\": [\"Look around\", \"Switch the light on\", \"Try the cellar door\"]}");
    expect(move(id, "Try the cellar door"), 200,
           "{\"player\": \"<b>Zoë</b> \\\"%s\\\"\", \"place\": \"cellar\", \"dark\": true, "
           "\"sees\": [\"pull cord\"], \"carries\": [], \"escaped\": false}");
    expect(request("GET", NULL, "/games/%s/messages?after=2", id.text), 200,
           "{\"messages\": [{\"number\": 3, \"text\": \"<b>Zoë</b> \\\"%s\\\": Try the cellar "
           "door\"}, {\"number\": 4, \"text\": \"The cellar door is locked.\"}]}");
    expect(request("GET", NULL, "/games/%s/messages?after=4", id.text), 200, "{\"messages\": []}");
    ck_assert_str_eq(text_in(request("GET", NULL, "/games/%s", id.text), "place"), "cellar");
    expect(request("DELETE", NULL, "/games/%s", id.text), 204, "");
    expect_refusal(move(id, "Look around"), 404, "no such game");

    const Response page = request("GET", NULL, "/");
    ck_assert_ptr_nonnull(strstr(page.head, "Content-Type: text/html"));
    ck_assert_ptr_nonnull(strstr(page.body, "<title>Escape room</title>"));
    stop_server();
}
END_TEST

/* Game n sets out n % 5 turns late, so that neighbours are never in the same state. */
START_TEST(a_thousand_games_are_won_side_by_side)
{
    enum {
        GAMES = 1000,
        LATEST_START = 4
    };
    static Id ids[GAMES];
    char name[32];
    size_t moves = 0;
    while (walk_through[moves] != NULL)
        moves++;
    ck_assert(start_server(OPTIONS("--games", "1000")));
    for (size_t n = 0; n < GAMES; n++) {
        snprintf(name, sizeof name, "player %zu", n);
        ids[n] = new_game(name);
    }
    for (size_t turn = 0; turn < moves + LATEST_START; turn++) {
        for (size_t n = 0; n < GAMES; n++) {
            const size_t step = turn - n % (LATEST_START + 1);
            if (step >= moves)
                continue;
            const Response scene = move(ids[n], walk_through[step]);
            snprintf(name, sizeof name, "player %zu", n);
            ck_assert_str_eq(text_in(scene, "player"), name);
            ck_assert(json_is_true(json_object_get(scene.json, "escaped")) == (step == moves - 1));
        }
    }
    for (size_t n = 0; n < GAMES; n++) {
        const Response story = request("GET", NULL, "/games/%s/messages", ids[n].text);
        ck_assert_ptr_nonnull(strstr(story.body, "\"You are free!\"}]}"));
        expect_refusal(move(ids[n], "Look around"), 409, "the game is over");
        expect(request("DELETE", NULL, "/games/%s", ids[n].text), 204, "");
    }
    stop_server();
}
END_TEST

START_TEST(ids_differ_from_run_to_run)
{
    Id ids[2];
    for (size_t i = 0; i < 2; i++) {
        ck_assert(start_server(NULL));
        ids[i] = new_game("Ann");
        stop_server();
    }
    size_t same = 0;
    for (size_t i = 0; i < 32; i++)
        same += ids[0].text[i] == ids[1].text[i];
    ck_assert_uint_lt(same, 16); /* by chance, less than once in ten billion */
}
END_TEST

START_TEST(bad_requests_get_a_reason_and_change_nothing)
{
    /* A "%s" stands for the id of a game. */
    static const struct {
        const char *method, *path, *body;
        int status;
        const char *reason;
    } bad[] = {
        {"POST", "/games", "", 400, "not valid JSON"},
        {"POST", "/games", "{\"player\": ", 400, "not valid JSON"},
        {"POST", "/games", "{\"player\": \"\xff\"}", 400, "not valid JSON"},
        {"POST", "/games", "{\"player\": \"a\\u0000b\"}", 400, "not valid JSON"},
        {"POST", "/games", "{\"player\": \"a\", \"player\": \"b\"}", 400, "not valid JSON"},
        {"POST", "/games", "[\"Ann\"]", 400, "must be {\"player\": "},
        {"POST", "/games", "{\"player\": 7}", 400, "must be {\"player\": "},
        {"POST", "/games", "{\"player\": \"Ann\", \"age\": 7}", 400, "must be {\"player\": "},
        {"POST", "/games", "{\"player\": \"\"}", 400, "1 to 40"},
        {"POST", "/games", "{\"player\": \"a\\nb\"}", 400, "control"},
        {"POST", "/games", "{\"player\": \"a\\u009fb\"}", 400, "control"},
        {"POST", "/games", "{\"player\": \"12345678901234567890123456789012345678901\"}", 400,
         "40"},
        {"POST", "/games/%s/moves", "null", 400, "must be {\"suggestion\": "},
        {"POST", "/games/%s/moves", "{\"suggestion\": \"Take the iron key\"}", 409, "not one of"},
        {"GET", "/games/%s/messages?after=-1", NULL, 400, "'after'"},
        {"GET", "/games/%s/messages?after=1x", NULL, 400, "'after'"},
        {"GET", "/games/%s/messages?after=99999999999999999999", NULL, 400, "'after'"},
        {"GET", "/games/%.31s", NULL, 404, "no such game"},
        {"DELETE", "/games/%s0", NULL, 404, "no such game"},
        {"GET", "/games/", NULL, 404, "no such game"},
        {"GET", "/games/%s/treasure", NULL, 404, "no such route"},
        {"GET", "/../CMakeLists.txt", NULL, 404, "no such route"},
        {"GET", "/games", NULL, 405, "method"},
        {"PUT", "/games/%s", "{}", 405, "method"},
    };
    ck_assert(start_server(OPTIONS("--games", "2")));
    const Id id = new_game("Ann");
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++)
        expect_refusal(request(bad[i].method, bad[i].body, bad[i].path, id.text), bad[i].status,
                       bad[i].reason);
    const Response refusal = request("POST", NULL, "/games/%s", id.text);
    ck_assert_ptr_nonnull(strstr(refusal.head, "Allow: GET, DELETE\r\n"));
    expect(request("GET", NULL, "/games/%s/messages?after=2", id.text), 200, "{\"messages\": []}");
    new_game("Bob");
    stop_server();
}
END_TEST

START_TEST(bodies_are_limited)
{
    static char text[100 * 1024];
    ck_assert(start_server(NULL));
    snprintf(text, sizeof text, "%-1024s", "{\"player\": \"Ann\"}");
    ck_assert_int_eq(request("POST", text, "/games").status, 201);
    snprintf(text, sizeof text, "%-1025s", "{\"player\": \"Ann\"}");
    expect_refusal(request("POST", text, "/games"), 413, "1024 bytes");
    snprintf(text, sizeof text, "%-100000s", "{\"player\": \"Ann\"}");
    expect_refusal(request("POST", text, "/games"), 413, "1024 bytes");

    static const char start[] = "POST /games HTTP/1.1\r\nHost: localhost\r\n";
    snprintf(text, sizeof text, "%sContent-Length: 9999999999\r\n\r\n", start);
    expect_refusal(send_text(text), 413, "1024 bytes");
    snprintf(text, sizeof text,
             "%sTransfer-Encoding: chunked\r\n\r\n300\r\n%768s\r\n300\r\n%768s\r\n0\r\n\r\n", start,
             "{", "}");
    expect_refusal(send_text(text), 413, "1024 bytes");
    stop_server();
}
END_TEST

START_TEST(an_ended_game_makes_room)
{
    ck_assert(start_server(OPTIONS("--games", "2")));
    const Id first = new_game("Ann");
    new_game("Bob");
    expect_refusal(request("POST", "{\"player\": \"Cy\"}", "/games"), 429, "too many games");
    expect(request("DELETE", NULL, "/games/%s", first.text), 204, "");
    new_game("Cy");
    stop_server();
}
END_TEST

START_TEST(an_idle_game_ends)
{
    ck_assert(start_server(OPTIONS("--games", "1", "--idle", "1")));
    const Id id = new_game("Ann");
    sleep(2);
    new_game("Bob");
    expect_refusal(move(id, "Look around"), 404, "no such game");
    stop_server();
}
END_TEST

START_TEST(a_long_game_does_not_grow)
{
    ck_assert(start_server(NULL));
    const Id id = new_game("Ann");
    for (int i = 0; i < 2000; i++)
        ck_assert_int_eq(move(id, i % 2 ? "Switch the light off" : "Switch the light on").status,
                         200);
    const Response story = request("GET", NULL, "/games/%s/messages", id.text);
    ck_assert_uint_eq(json_array_size(json_object_get(story.json, "messages")), 100);
    stop_server();
}
END_TEST

START_TEST(a_game_that_outgrows_its_memory_ends_alone)
{
    char size[16];
    int bytes = 0;
    do {
        ck_assert_int_lt(bytes += 1024, 65536);
        snprintf(size, sizeof size, "%d", bytes);
    } while (!start_server(OPTIONS("--memory", size)));

    const Id id = new_game("Ann"), other = new_game("Bob");
    Response response = {.status = 200};
    for (size_t i = 0; walk_through[i] != NULL && response.status == 200; i++)
        response = move(id, walk_through[i]);
    expect_refusal(response, 507, "out of memory");
    expect_refusal(move(id, "Look around"), 404, "no such game");
    ck_assert_int_eq(request("GET", NULL, "/games/%s/messages", other.text).status, 200);
    new_game("Cy");
    stop_server();
}
END_TEST

START_TEST(wrong_options_are_refused)
{
    ck_assert(!start_server(OPTIONS("--games", "0")));
    ck_assert(!start_server(OPTIONS("--port", "65536")));
    ck_assert(!start_server(OPTIONS("--memory", "64K")));
    ck_assert(!start_server(OPTIONS("--address", "here")));
    ck_assert(!start_server(OPTIONS("--idle")));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_game_goes_through_every_route);
    tcase_add_test(tests, a_thousand_games_are_won_side_by_side);
    tcase_add_test(tests, ids_differ_from_run_to_run);
    tcase_add_test(tests, bad_requests_get_a_reason_and_change_nothing);
    tcase_add_test(tests, bodies_are_limited);
    tcase_add_test(tests, an_ended_game_makes_room);
    tcase_add_test(tests, an_idle_game_ends);
    tcase_add_test(tests, a_long_game_does_not_grow);
    tcase_add_test(tests, a_game_that_outgrows_its_memory_ends_alone);
    tcase_add_test(tests, wrong_options_are_refused);
}
