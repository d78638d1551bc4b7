/* The game's loop: fire the rules, show the scene and the suggestions, insert the choice. */
#include "play.h"

#include "game.h"

#include <string.h>

typedef struct screen {
    FILE *out;
    const char *heading, *story, *plain; /* escape sequences, or empty */
} screen;

static void show_message(drl_engine *engine, drl_row_change change, const game_messages_row *row,
                         void *user)
{
    const screen *view = user;
    (void)engine;
    if (change == DRL_ROW_ADDED)
        fprintf(view->out, "%s%s%s\n", view->story, row->message->text, view->plain);
}

static void show_item(const screen *view, const char *title, size_t index, size_t count,
                      const game_Item *item)
{
    fprintf(view->out, "%s%s%s", index == 0 ? title : "", game_Item_get_name(item),
            index + 1 < count ? ", " : "\n");
}

static void show_room(drl_engine *engine, const screen *view, const char *room)
{
    const game_light_rows *light = game_query_light(engine, room);
    const game_visibleItems_rows *seen = game_query_visibleItems(engine, room);
    if (light != NULL && seen != NULL) {
        fprintf(view->out, "\n%sThe %s%s%s\n", view->heading, room,
                light->count > 0 ? "" : ", in the dark", view->plain);
        for (size_t i = 0; i < seen->count; i++)
            show_item(view, "You see: ", i, seen->count, seen->at[i].item);
    }
    drl_release(engine, light);
    drl_release(engine, seen);
}

static void show_scene(drl_engine *engine, const screen *view)
{
    const game_player_rows *players = game_query_player(engine);
    for (size_t i = 0; players != NULL && i < players->count; i++) {
        const game_Player *player = players->at[i].player;
        const size_t carried = drl_list_size(player->inventory);
        show_room(engine, view, game_Place_get_name(player->place));
        for (size_t j = 0; j < carried; j++)
            show_item(view, "You carry: ", j, carried, drl_list_at(player->inventory, j));
    }
    drl_release(engine, players);
}

static bool comes_before(const game_Suggestion *a, const game_Suggestion *b)
{
    return a->rank != b->rank ? a->rank < b->rank : strcmp(a->text, b->text) < 0;
}

/* Puts the suggestions in the menu's order, and gives how many there are. */
static size_t sort_suggestions(const game_suggestions_rows *rows, const game_Suggestion **sorted)
{
    size_t count = 0;
    for (; count < rows->count && count < MENU_CAPACITY; count++) {
        size_t at = count;
        for (; at > 0 && comes_before(rows->at[count].suggestion, sorted[at - 1]); at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = rows->at[count].suggestion;
    }
    return count;
}

/* Shows the menu and inserts the choice. False if none was made. */
static bool take_turn(drl_engine *engine, const screen *view, menu_chooser *choose, void *user)
{
    const game_suggestions_rows *rows = game_query_suggestions(engine);
    if (rows == NULL)
        return false;
    const game_Suggestion *sorted[MENU_CAPACITY];
    menu choices = {.count = sort_suggestions(rows, sorted)};
    for (size_t i = 0; i < choices.count; i++) {
        choices.texts[i] = sorted[i]->text;
        fprintf(view->out, "  %zu. %s\n", i + 1, choices.texts[i]);
    }
    size_t chosen = 0;
    const bool goes_on = choose(user, &choices, &chosen) && chosen < choices.count &&
                         game_Choice_insert(engine, sorted[chosen]) == DRL_OK;
    fputc('\n', view->out);
    drl_release(engine, rows);
    return goes_on;
}

static bool has_escaped(drl_engine *engine)
{
    const game_escaped_rows *rows = game_query_escaped(engine);
    const bool escaped = rows != NULL && rows->count > 0;
    drl_release(engine, rows);
    return escaped;
}

play_result play_game(FILE *out, bool in_colour, menu_chooser *choose, void *user)
{
    screen view = {out, in_colour ? "\033[1m" : "", in_colour ? "\033[33m" : "",
                   in_colour ? "\033[0m" : ""};
    drl_engine *engine = drl_new(&game_rules);
    const drl_watch *messages = game_watch_messages(engine, show_message, &view);
    game_Blueprint_insert(engine);

    while (drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK && !has_escaped(engine)) {
        show_scene(engine, &view);
        if (!take_turn(engine, &view, choose, user))
            break;
    }

    play_result ending = has_escaped(engine) ? GAME_WON : GAME_LEFT;
    const drl_error *error = drl_last_error(engine);
    if (error->status != DRL_OK) {
        fprintf(out, "The game broke: %s\n", error->text);
        ending = GAME_FAILED;
    }
    drl_release(engine, messages);
    drl_free(engine);
    return ending;
}
