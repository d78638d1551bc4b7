/* Putting off signals, over POSIX. */
#include "cli/interruption.h"

#include "base/arena.h"

#include <signal.h>

static const int interruptions[] = {SIGHUP, SIGINT, SIGTERM};
static volatile sig_atomic_t deferred;

static void defer(int number)
{
    deferred = number;
}

/* A signal that the caller ignores, as under nohup, stays ignored. */
static void handle_with(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction action;
        if (sigaction(interruptions[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action = (struct sigaction){.sa_handler = handler};
        sigemptyset(&action.sa_mask);
        sigaction(interruptions[i], &action, NULL);
    }
}

void defer_interruptions(void)
{
    handle_with(defer);
}

bool is_interrupted(void)
{
    return deferred != 0;
}

void allow_interruptions(void)
{
    handle_with(SIG_DFL);
    if (deferred != 0)
        (void)raise(deferred);
}
