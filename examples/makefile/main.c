/* Gives the rules two readings. */
#include "alarm.h"

#include <stdio.h>

int main(void)
{
    drl_engine *engine = drl_new(&alarm_rules);
    alarm_Sensor_insert_String_double(engine, "boiler", 95.0);
    alarm_Sensor_insert_String_double(engine, "pump", 60.0);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    const drl_error *error = drl_last_error(engine);
    const bool has_failed = error->status != DRL_OK;
    if (has_failed)
        fprintf(stderr, "%s\n", error->text);
    drl_free(engine);
    return has_failed;
}
