/* The part of the C interface that only quests have. */
#ifndef DRL2C_EMIT_HOST_QUESTS_H
#define DRL2C_EMIT_HOST_QUESTS_H

#include "core/quests.h"
#include "emit/emitter.h"

void emit_quest_tables(Emitter *emitter, const Quest *quest);

#endif
