/* The measure of work: how many blocks the rules and the runtime have run. */
#ifndef DRL2C_TESTS_BLOCKS_H
#define DRL2C_TESTS_BLOCKS_H

#include "drl2c.h"

extern unsigned long blocks;

/* Fires all the rules, which must succeed, and gives how many did. */
size_t fire(drl_engine *engine);

#endif
