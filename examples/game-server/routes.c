/* The routes, and the checks of what clients send. */
#include "routes.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 40
};

typedef struct Call {
    Lobby *lobby;
    const Request *request;
    char id[64]; /* what stood for the route's "*" */
    Game *game;
    const char *text; /* the body's one member */
} Call;

static Reply refuse(unsigned status, const char *reason)
{
    return (Reply){.status = status, .json = json_pack("{s:s}", "error", reason)};
}

static Reply give(json_t *json)
{
    return json != NULL ? (Reply){.status = 200, .json = json}
                        : refuse(507, "there is not enough memory to answer");
}

static bool is_usable_name(const char *name)
{
    size_t characters = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at != '\0'; at++) {
        const bool is_c1_control = at[0] == 0xc2 && at[1] < 0xa0; /* U+0080 to U+009F */
        if (*at < ' ' || *at == 0x7f || is_c1_control)
            return false;
        characters += (*at & 0xc0) != 0x80; /* jansson has checked that it is UTF-8 */
    }
    return characters >= 1 && characters <= LONGEST_NAME;
}

static Reply start_game(const Call *call)
{
    if (!is_usable_name(call->text))
        return refuse(400, "a player's name has 1 to 40 characters, and no control characters");
    if (lobby_is_full(call->lobby))
        return refuse(429, "there are too many games; try again when one has ended");
    const char *id = lobby_start_game(call->lobby, call->text);
    if (id == NULL)
        return refuse(503, "the server cannot start a game now");

    Reply reply = give(json_pack("{s:s}", "id", id));
    if (reply.status == 200) {
        reply.status = 201;
        reply.header = "Location";
        snprintf(reply.header_value, sizeof reply.header_value, "/games/%s", id);
    }
    return reply;
}

static Reply show_scene(const Call *call)
{
    return give(game_scene(call->game));
}

static Reply list_suggestions(const Call *call)
{
    return give(game_suggestions(call->game));
}

static Reply make_move(const Call *call)
{
    const MoveResult result = game_move(call->game, call->text);
    if (result == MOVE_NOT_SUGGESTED)
        return refuse(409, "that is not one of the suggestions now");
    if (result == MOVE_AFTER_THE_END)
        return refuse(409, "the game is over");
    json_t *scene = result == MOVE_MADE ? game_scene(call->game) : NULL;
    if (scene != NULL)
        return give(scene);
    lobby_end_game(call->lobby, call->id);
    return result == MOVE_FAULT ? refuse(500, "the rules failed, so the game has ended")
                                : refuse(507, "the game ran out of memory, and has ended");
}

static Reply read_messages(const Call *call)
{
    const char *after = call->request->after != NULL ? call->request->after : "0";
    char *end = NULL;
    errno = 0;
    const json_int_t number = strtoll(after, &end, 10);
    if (*after < '0' || *after > '9' || *end != '\0' || errno != 0)
        return refuse(400, "'after' must be the number of a message, or 0");
    return give(game_messages(call->game, number));
}

static Reply end_game(const Call *call)
{
    lobby_end_game(call->lobby, call->id);
    return (Reply){.status = 204};
}

typedef struct Route {
    const char *method, *path; /* a "*" is a game's id */
    Reply (*answer)(const Call *call);
    const char *member; /* the body is an object with this string, and nothing else */
    const PageFile *file;
} Route;

static const Route routes[] = {
    {"GET", "/", .file = &page_html},
    {"GET", "/play.js", .file = &page_script},
    {"GET", "/style.css", .file = &page_style},
    {"POST", "/games", .answer = start_game, .member = "player"},
    {"GET", "/games/*", .answer = show_scene},
    {"GET", "/games/*/suggestions", .answer = list_suggestions},
    {"POST", "/games/*/moves", .answer = make_move, .member = "suggestion"},
    {"GET", "/games/*/messages", .answer = read_messages},
    {"DELETE", "/games/*", .answer = end_game},
};

static bool path_matches(const char *pattern, Call *call)
{
    const char *path = call->request->path;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '*') {
            const size_t length = strcspn(path, "/");
            snprintf(call->id, sizeof call->id, "%.*s", (int)length, path);
            path += length;
        } else if (*pattern != *path++) {
            return false;
        }
    }
    return *path == '\0';
}

static Reply answer_with_body(const Route *route, Call *call)
{
    char reason[96];
    json_error_t error;
    const Request *request = call->request;
    json_t *body = json_loadb(request->body, request->body_size,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (body == NULL) {
        snprintf(reason, sizeof reason, "the body is not valid JSON, at byte %d", error.position);
        return refuse(400, reason);
    }
    snprintf(reason, sizeof reason, "the body must be {\"%s\": \"text\"}", route->member);
    const bool fits = json_unpack(body, "{s:s!}", route->member, &call->text) == 0;
    const Reply reply = fits ? route->answer(call) : refuse(400, reason);
    json_decref(body);
    return reply;
}

static Reply follow(const Route *route, Call *call)
{
    if (route->file != NULL)
        return (Reply){.status = 200, .file = route->file};
    if (strchr(route->path, '*') != NULL) {
        call->game = lobby_find(call->lobby, call->id);
        if (call->game == NULL)
            return refuse(404, "there is no such game; it may have ended");
    }
    return route->member != NULL ? answer_with_body(route, call) : route->answer(call);
}

Reply answer_request(Lobby *lobby, const Request *request)
{
    if (request->body_size > LARGEST_BODY)
        return refuse(413, "a body may have at most 1024 bytes");
    lobby_end_idle_games(lobby);

    const char *method = strcmp(request->method, "HEAD") == 0 ? "GET" : request->method;
    Call call = {.lobby = lobby, .request = request};
    char allowed[32] = "";
    for (size_t i = 0; i < sizeof routes / sizeof routes[0]; i++) {
        if (!path_matches(routes[i].path, &call))
            continue;
        if (strcmp(routes[i].method, method) == 0)
            return follow(&routes[i], &call);
        const size_t used = strlen(allowed);
        snprintf(allowed + used, sizeof allowed - used, "%s%s", used > 0 ? ", " : "",
                 routes[i].method);
    }
    if (allowed[0] == '\0')
        return refuse(404, "there is no such route");
    Reply reply = refuse(405, "this route does not take that method");
    reply.header = "Allow";
    snprintf(reply.header_value, sizeof reply.header_value, "%s", allowed);
    return reply;
}
