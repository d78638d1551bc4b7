/* The extra file that `drl2c run` compiles: the tables of runtime/runner/model.h, stubs in place of
 * the host's functions, and main(). */
#ifndef DRL2C_EMIT_SCRIPT_SCRIPT_H
#define DRL2C_EMIT_SCRIPT_SCRIPT_H

#include "emit/builder/emitter.h"

/* `debug_info` is its name, or NULL. */
void emit_script(Emitter *emitter, const char *debug_info);

#endif
