/* A list of each user's documents, made afresh when anything about the user changes. */
#include "by_hand/by_hand.h"

enum {
    MEMBERSHIPS = 2,
    GRANTS = 2,
    LEVELS = 3,
};

typedef struct Team {
    const struct Team *parent;
    int documents[GRANTS], document_count;
} Team;

typedef struct User {
    const Team *teams[MEMBERSHIPS];
    bool is_suspended;
    int documents[MEMBERSHIPS * LEVELS * GRANTS], document_count;
} User;

static Team *teams;
static User *users;
static int user_count;

static void prepare(const Setup *setup)
{
    user_count = setup->inputs->ids;
    ZEROED(teams, setup->inputs->names.count);
    ZEROED(users, user_count);
}

static void allow(User *user, int document)
{
    for (int i = 0; i < user->document_count; i++) {
        if (user->documents[i] == document)
            return;
    }
    user->documents[user->document_count++] = document;
}

static void find_documents(User *user)
{
    user->document_count = 0;
    for (int i = 0; i < MEMBERSHIPS && !user->is_suspended; i++) {
        for (const Team *team = user->teams[i]; team; team = team->parent) {
            for (int j = 0; j < team->document_count; j++)
                allow(user, team->documents[j]);
        }
    }
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        const int32_t *field = step->fields;
        if (step->type == GRANT) {
            teams[field[0]].documents[teams[field[0]].document_count++] = field[1];
        } else if (step->type == SUBTEAM) {
            teams[field[0]].parent = &teams[field[1]];
        } else {
            if (step->type == MEMBER)
                users[field[0]].teams[step->slot % MEMBERSHIPS] = &teams[field[1]];
            else
                users[field[0]].is_suspended = step->action == INSERT;
            find_documents(&users[field[0]]);
        }
    }
}

static void list_rights(void)
{
    for (int id = 0; id < user_count; id++) {
        for (int i = 0; i < users[id].document_count; i++)
            note_result(id, users[id].documents[i]);
    }
}

const Engine access_by_hand = {prepare, perform, list_rights};
