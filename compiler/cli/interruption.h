/* Putting off Ctrl-C and its like until half-made files have been removed. */
#ifndef DRL2C_CLI_INTERRUPTION_H
#define DRL2C_CLI_INTERRUPTION_H

#include <stdbool.h>

/* From here on such a signal only cuts a wait short. */
void defer_interruptions(void);
bool is_interrupted(void);
/* Ends the process by the signal that came meanwhile, if one did. */
void allow_interruptions(void);

#endif
