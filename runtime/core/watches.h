/* A live query, for what must move it to another network. */
#ifndef DRL_CORE_WATCHES_H
#define DRL_CORE_WATCHES_H

#include "asking.h"

struct drl_watch {
    drl_ring all;
    drl_asker *asker;
    drl_relay *relay;
    drl_callback *callback;
    void *user;
};

static inline drl_watch *drl_watch_in(const drl_ring *member)
{
    return DRL_OWNER(drl_watch, all, member);
}

/* Calls back with its asker's news, unless the host has released it. Sets `is_testing`. */
void drl_tell_watch(drl_engine *engine, drl_watch *watch);

#endif
