/* Judges drl2c against itself: a script with checkpoints or saves added must give the replies that
 * it gives without them. */
#ifndef DRL2C_RANDOM_PROPERTY_H
#define DRL2C_RANDOM_PROPERTY_H

#include "judge.h"

void judge_property(Arena *arena, const Judge *judge, Trial *trials, size_t count);

#endif
