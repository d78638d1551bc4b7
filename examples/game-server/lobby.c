/* A hash table of games. The ids are random, so nobody can choose to make them collide. */
#include "lobby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

enum {
    ID_BYTES = 16,
    ID_LENGTH = 2 * ID_BYTES,
};

typedef struct Seat {
    struct Seat *next;
    char id[ID_LENGTH + 1];
    Game *game;
    time_t used;
} Seat;

struct Lobby {
    Limits limits;
    size_t count;
    time_t swept;
    Seat *buckets[]; /* as many as there may be games */
};

static time_t now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec;
}

static bool make_id(char *id)
{
    unsigned char bytes[ID_BYTES];
    if (getentropy(bytes, sizeof bytes) != 0)
        return false;
    for (size_t i = 0; i < ID_BYTES; i++)
        snprintf(id + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

/* Takes as long for a near miss as for a wide one. */
static bool is_same_id(const char *a, const char *b)
{
    int difference = 0;
    for (size_t i = 0; i < ID_LENGTH; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

/* The link to the seat with this id, or the NULL at the end of its bucket. */
static Seat **link_to(Lobby *lobby, const char *id)
{
    size_t hash = 0, length = 0;
    for (; id[length] != '\0'; length++)
        hash = hash * 31 + (unsigned char)id[length];
    Seat **link = &lobby->buckets[hash % lobby->limits.games];
    while (*link != NULL && !(length == ID_LENGTH && is_same_id((*link)->id, id)))
        link = &(*link)->next;
    return link;
}

static void vacate(Lobby *lobby, Seat **link)
{
    Seat *seat = *link;
    *link = seat->next;
    game_end(seat->game);
    free(seat);
    lobby->count--;
}

static void end_games_used_before(Lobby *lobby, time_t moment)
{
    for (size_t i = 0; i < lobby->limits.games; i++) {
        for (Seat **link = &lobby->buckets[i]; *link != NULL;) {
            if ((*link)->used < moment)
                vacate(lobby, link);
            else
                link = &(*link)->next;
        }
    }
}

Lobby *lobby_open(Limits limits)
{
    Lobby *lobby = calloc(1, sizeof *lobby + limits.games * sizeof(Seat *));
    if (lobby != NULL)
        lobby->limits = limits;
    return lobby;
}

void lobby_close(Lobby *lobby)
{
    end_games_used_before(lobby, now() + 1);
    free(lobby);
}

void lobby_end_idle_games(Lobby *lobby)
{
    const time_t second = now();
    if (second != lobby->swept)
        end_games_used_before(lobby, second - (time_t)lobby->limits.idle_seconds);
    lobby->swept = second;
}

bool lobby_is_full(const Lobby *lobby)
{
    return lobby->count >= lobby->limits.games;
}

const char *lobby_start_game(Lobby *lobby, const char *player)
{
    Seat *seat = calloc(1, sizeof *seat);
    if (seat != NULL && make_id(seat->id))
        seat->game = game_start(player, lobby->limits.memory);
    if (seat == NULL || seat->game == NULL) {
        free(seat);
        return NULL;
    }
    seat->used = now();
    Seat **link = link_to(lobby, seat->id);
    seat->next = *link;
    *link = seat;
    lobby->count++;
    return seat->id;
}

Game *lobby_find(Lobby *lobby, const char *id)
{
    Seat *seat = *link_to(lobby, id);
    if (seat == NULL)
        return NULL;
    seat->used = now();
    return seat->game;
}

void lobby_end_game(Lobby *lobby, const char *id)
{
    Seat **link = link_to(lobby, id);
    if (*link != NULL)
        vacate(lobby, link);
}
