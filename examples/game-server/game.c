/* The only file that knows the rules. They decide everything; this passes facts in and out. */
#include "game.h"

#include "escape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Game {
    drl_engine *engine; /* lives in `memory` */
    json_t *player;
    json_t *messages; /* the latest */
    json_int_t message_count;
    bool has_escaped, has_lost_message;
    unsigned char memory[];
};

/* Takes the reference to `text`. */
static void add_message(Game *game, json_t *text)
{
    json_t *message = json_pack("{s:I, s:o}", "number", ++game->message_count, "text", text);
    if (json_array_append_new(game->messages, message) != 0)
        game->has_lost_message = true;
    if (json_array_size(game->messages) > KEPT_MESSAGES)
        json_array_remove(game->messages, 0);
}

static void on_message(drl_engine *engine, drl_row_change change, const escape_messages_row *row,
                       void *user)
{
    (void)engine;
    if (change == DRL_ROW_ADDED)
        add_message(user, json_string(row->message->text));
}

static void on_escape(drl_engine *engine, drl_row_change change, const escape_escaped_row *row,
                      void *user)
{
    Game *game = user;
    (void)engine, (void)row;
    game->has_escaped = change != DRL_ROW_REMOVED;
}

/* The limit keeps rules that go round in circles from holding up every other game. */
static MoveResult fire(Game *game)
{
    const drl_status status = drl_fire(game->engine, 10000, NULL);
    if (status == DRL_NO_MEMORY || game->has_lost_message)
        return MOVE_OUT_OF_MEMORY;
    if (status == DRL_OK)
        return MOVE_MADE;
    const drl_error *error = drl_last_error(game->engine);
    fprintf(stderr, "game_server: %s:%d: %s\n", error->file ? error->file : "rules", error->line,
            error->text);
    return MOVE_FAULT;
}

Game *game_start(const char *player, size_t memory_size)
{
    Game *game = malloc(sizeof *game + memory_size);
    if (game == NULL)
        return NULL;
    *game = (Game){.player = json_string(player), .messages = json_array()};
    game->engine = drl_init(&escape_rules, game->memory, memory_size);
    add_message(game, json_sprintf("Wake up, %s.", player));

    /* The live queries are never released: they end with the block. */
    if (game->player != NULL && escape_watch_messages(game->engine, on_message, game) != NULL &&
        escape_watch_escaped(game->engine, on_escape, game) != NULL &&
        escape_Blueprint_insert(game->engine) == DRL_OK && fire(game) == MOVE_MADE)
        return game;
    game_end(game);
    return NULL;
}

void game_end(Game *game)
{
    if (game != NULL) {
        json_decref(game->player);
        json_decref(game->messages);
        free(game);
    }
}

MoveResult game_move(Game *game, const char *suggestion)
{
    if (game->has_escaped)
        return MOVE_AFTER_THE_END;
    const escape_suggestions_rows *rows = escape_query_suggestions(game->engine);
    if (rows == NULL)
        return MOVE_OUT_OF_MEMORY;
    const escape_Suggestion *chosen = NULL;
    for (size_t i = 0; chosen == NULL && i < rows->count; i++) {
        if (strcmp(rows->at[i].suggestion->text, suggestion) == 0)
            chosen = rows->at[i].suggestion;
    }
    const bool is_inserted = chosen != NULL && escape_Choice_insert(game->engine, chosen) == DRL_OK;
    drl_release(game->engine, rows);
    if (chosen == NULL)
        return MOVE_NOT_SUGGESTED;
    if (!is_inserted)
        return MOVE_OUT_OF_MEMORY;
    add_message(game, json_sprintf("%s: %s", json_string_value(game->player), suggestion));
    return fire(game);
}

/* Gives the longer array, or NULL after freeing it. */
static json_t *with_text(json_t *array, const char *text)
{
    if (json_array_append_new(array, json_string(text)) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *items_in_sight(drl_engine *engine, const char *place)
{
    const escape_visibleItems_rows *rows = escape_query_visibleItems(engine, place);
    json_t *names = rows != NULL ? json_array() : NULL;
    for (size_t i = 0; rows != NULL && i < rows->count; i++)
        names = with_text(names, escape_Item_get_name(rows->at[i].item));
    drl_release(engine, rows);
    return names;
}

static json_t *items_carried(const escape_Player *player)
{
    json_t *names = json_array();
    for (size_t i = 0; i < drl_list_size(player->inventory); i++)
        names = with_text(names, escape_Item_get_name(drl_list_at(player->inventory, i)));
    return names;
}

static json_t *darkness(drl_engine *engine, const escape_Place *place)
{
    const escape_light_rows *lights = escape_query_light(engine, escape_Place_get_name(place));
    json_t *is_dark = NULL;
    if (lights != NULL)
        is_dark = json_boolean(lights->count == 0 && escape_Room_cast(place) != NULL);
    drl_release(engine, lights);
    return is_dark;
}

json_t *game_scene(Game *game)
{
    drl_engine *engine = game->engine;
    const escape_player_rows *rows = escape_query_player(engine);
    json_t *scene = NULL;
    if (rows != NULL && rows->count > 0) {
        const escape_Player *player = rows->at[0].player;
        const char *place = escape_Place_get_name(player->place);
        scene = json_pack("{s:O, s:s, s:o, s:o, s:o, s:b}", "player", game->player, "place", place,
                          "dark", darkness(engine, player->place), "sees",
                          items_in_sight(engine, place), "carries", items_carried(player),
                          "escaped", game->has_escaped);
    }
    drl_release(engine, rows);
    return scene;
}

static int compare_rows(const void *first, const void *second)
{
    const escape_Suggestion *a = ((const escape_suggestions_row *)first)->suggestion;
    const escape_Suggestion *b = ((const escape_suggestions_row *)second)->suggestion;
    return a->rank != b->rank ? a->rank - b->rank : strcmp(a->text, b->text);
}

json_t *game_suggestions(Game *game)
{
    const escape_suggestions_rows *rows = escape_query_suggestions(game->engine);
    escape_suggestions_row *menu = rows != NULL ? calloc(rows->count + 1, sizeof *menu) : NULL;
    json_t *texts = NULL;
    if (menu != NULL) {
        memcpy(menu, rows->at, rows->count * sizeof *menu);
        qsort(menu, rows->count, sizeof *menu, compare_rows);
        texts = json_array();
        for (size_t i = 0; i < rows->count; i++)
            texts = with_text(texts, menu[i].suggestion->text);
    }
    free(menu);
    drl_release(game->engine, rows);
    return json_pack("{s:o}", "suggestions", texts);
}

json_t *game_messages(const Game *game, json_int_t after)
{
    json_t *later = json_copy(game->messages);
    while (json_array_size(later) > 0 &&
           json_integer_value(json_object_get(json_array_get(later, 0), "number")) <= after)
        json_array_remove(later, 0);
    return json_pack("{s:o}", "messages", later);
}
