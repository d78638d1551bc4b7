/* Runs the validation rules. */
#ifndef ESCAPE_VALIDATE_H
#define ESCAPE_VALIDATE_H

#include "drl2c.h"

#include <stdio.h>

/* Inserts a house's facts into an engine of the validation rules. */
typedef void house_builder(drl_engine *engine);

void build_from_blueprint(drl_engine *engine);

/* Builds the house on a fresh engine and writes its problems, one a line. True if it has none. */
bool validate_house(house_builder *build, FILE *report);

#endif
