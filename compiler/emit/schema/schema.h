/* NAME_schema: the tables of runtime/snapshot/schema.h. */
#ifndef DRL2C_EMIT_SCHEMA_SCHEMA_H
#define DRL2C_EMIT_SCHEMA_SCHEMA_H

#include "emit/builder/emitter.h"

typedef struct Schema Schema;

/* Declares it, and gives its name in `emitter->schema_name`. Call it once the rules are emitted. */
Schema *begin_schema(Emitter *emitter);
/* Lists the arrays and the strings, so call it when all else has been emitted. */
void end_schema(Schema *schema);

#endif
