/* Advice on one hand, or some rounds played and then replayed from their record. */
#include "expectimax.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 5,
    MOST_STEPS = ROUNDS * 26
};

static bool succeeds(const drl_engine *engine, drl_status status)
{
    if (status != DRL_OK)
        fprintf(stderr, "blackjack: %s\n", drl_last_error(engine)->text);
    return status == DRL_OK;
}

static bool advise(Player *player, drl_engine *engine, const int *cards)
{
    if (!succeeds(engine, deal_cards(engine, cards[0], cards[1], cards[2])))
        return false;
    const drl_moves *moves = drl_inputs(engine);
    drl_status status = moves != NULL ? DRL_OK : drl_last_error(engine)->status;
    for (size_t i = 0; moves != NULL && status == DRL_OK && i < moves->count; i++) {
        double value = 0;
        status = value_of_move(player, engine, moves->at[i], &value);
        if (status == DRL_OK)
            printf("%-6s %+.15f\n", drl_input_name(engine, moves->at[i]), value);
    }
    drl_release(engine, moves);
    return succeeds(engine, status);
}

static void print_step(const Step *step, const blackjack_ending *ending)
{
    printf("%s", step->input);
    for (size_t i = 0; i < step->draw_count; i++)
        printf(" %d", (int)step->draws[i].integer);
    if (ending != NULL)
        printf(": %+d\n", (int)ending->payoff);
    else
        printf(", ");
}

static bool replays(drl_engine *played, const Step *record, size_t count)
{
    drl_engine *engine = open_table(1);
    bool is_same = true;
    for (size_t i = 0; is_same && i < count; i++)
        is_same = succeeds(engine, replay_step(engine, &record[i]));
    Position one, other;
    is_same = is_same && succeeds(played, read_position(played, &one)) &&
              succeeds(engine, read_position(engine, &other)) &&
              memcmp(&one, &other, sizeof one) == 0;
    printf("the replay of %zu moves %s\n", count, is_same ? "ends in the same state" : "differs");
    drl_free(engine);
    return is_same;
}

static bool play(Player *player, drl_engine *engine, uint64_t seed)
{
    Step record[MOST_STEPS];
    size_t count = 0;
    for (int rounds = 0; rounds < ROUNDS; count++) {
        const blackjack_ending *ending = NULL;
        if (!succeeds(engine, play_step(player, engine, &seed, &record[count])))
            return false;
        /* A refill comes between rounds, while the last one's result still stands. */
        if (strcmp(record[count].input, "refill") != 0 &&
            !succeeds(engine, blackjack_terminal(engine, &ending)))
            return false;
        print_step(&record[count], ending);
        rounds += ending != NULL;
        drl_release(engine, ending);
    }
    return replays(engine, record, count);
}

static bool read_numbers(char **words, int count, int *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        long number = strtol(words[i], &end, 10);
        if (end == words[i] || *end != '\0' || number < 0 || number > INT32_MAX)
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

int main(int argc, char **argv)
{
    int numbers[3];
    bool advises = argc == 5 && strcmp(argv[1], "advise") == 0;
    bool plays = argc == 3 && strcmp(argv[1], "play") == 0;
    if (!(advises || plays) || !read_numbers(argv + 2, argc - 2, numbers)) {
        fputs("usage: blackjack advise CARD CARD DEALERS_CARD    (1 is an ace)\n"
              "       blackjack play SEED\n",
              stderr);
        return 2;
    }
    Player *player = new_player();
    drl_engine *engine = open_table(1);
    bool is_done = false;
    if (player == NULL || engine == NULL)
        fputs("blackjack: out of memory\n", stderr);
    else
        is_done =
            advises ? advise(player, engine, numbers) : play(player, engine, (uint64_t)numbers[0]);
    drl_free(engine);
    free(player);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
