/* Plays the quest in tower.drl, one command a line. usage: quests [SAVED-GAME] */
#include "saved_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_SIZE = 128
};

static bool succeeded(const drl_engine *engine, drl_status status)
{
    if (status != DRL_OK)
        fprintf(stderr, "%s\n", drl_last_error(engine)->text);
    return status == DRL_OK;
}

static bool obey(drl_engine *engine, const char *verb, const char *word)
{
    return succeeded(engine, tower_Command_insert(engine, verb, word)) &&
           succeeded(engine, drl_fire(engine, DRL_NO_LIMIT, NULL));
}

/* Yours to release; NULL if there is none. */
static const tower_Tower *find_quest(drl_engine *engine)
{
    const tower_towers_rows *rows = tower_query_towers(engine);
    const tower_Tower *quest = rows != NULL && rows->count > 0 ? rows->at[0].tower : NULL;
    if (quest != NULL)
        drl_retain(engine, quest);
    drl_release(engine, rows);
    return quest;
}

static void show_progress(const char *heading, const tower_Tower *quest)
{
    fputs(heading, stdout);
    for (size_t i = 0; i < drl_list_size(quest->completedStages); i++)
        printf(" %s", (const char *)drl_list_at(quest->completedStages, i));
    putchar('\n');
}

/* False at the end of input. What does not fit is dropped. */
static bool read_line(char line[LINE_SIZE])
{
    fputs("> ", stdout);
    fflush(stdout);
    if (fgets(line, LINE_SIZE, stdin) == NULL)
        return false;
    for (int next = strchr(line, '\n') ? '\n' : 0; next != '\n' && next != EOF;)
        next = getchar();
    return true;
}

/* Until the quest is complete or the player leaves. */
static void play(drl_engine *engine, const tower_Tower *quest)
{
    char line[LINE_SIZE];
    obey(engine, "look", "");
    while (!quest->complete && read_line(line)) {
        const char *verb = strtok(line, " \t\r\n"), *word = strtok(NULL, " \t\r\n");
        if (verb != NULL && strcmp(verb, "quit") == 0)
            return;
        obey(engine, verb != NULL ? verb : "look", word != NULL ? word : "");
    }
}

static bool run(drl_engine *engine, const char *path)
{
    const load_result loaded = load_game(engine, path);
    if (loaded == GAME_UNREADABLE ||
        (loaded == GAME_ABSENT && !succeeded(engine, tower_Tower_insert(engine, 0))))
        return false;
    const tower_Tower *quest = find_quest(engine);
    if (quest == NULL) {
        fprintf(stderr, "%s holds no quest\n", path);
        return false;
    }
    printf("%s (%s). Type look to see what you can do, or quit.\n",
           drl_annotation_value(tower_Tower_annotations, "title"),
           drl_annotation_value(tower_Tower_annotations, "difficulty"));
    if (loaded == GAME_LOADED)
        show_progress("Welcome back. Done so far:", quest);
    play(engine, quest);

    const bool is_over = quest->complete;
    show_progress(is_over ? "The end. Your way:" : "Until next time. Done so far:", quest);
    drl_release(engine, quest);
    if (is_over)
        remove(path);
    return is_over || save_game(engine, path);
}

int main(int argc, char **argv)
{
    drl_engine *engine = drl_new(&tower_rules);
    const bool is_good = engine != NULL && run(engine, argc > 1 ? argv[1] : "tower.saved");
    drl_free(engine);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
