/* Measures what each kind of record takes, for the script `sizes` to compare with `explain`. */
#include "alarm.h"
#include "board.h"

static unsigned char memory[16384];

void alarm_fan(drl_engine *engine, bool on)
{
    (void)engine, (void)on;
}

static void on_row(drl_engine *engine, drl_row_change change, const alarm_hot_row *row, void *user)
{
    (void)engine, (void)change, (void)row, (void)user;
}

static void report_growth(drl_engine *engine, const char *name, size_t *used)
{
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    board_report(name, drl_memory_used(engine) - *used);
    *used = drl_memory_used(engine);
}

int main(void)
{
    drl_engine *engine = drl_init(&alarm_rules, memory, sizeof memory);
    alarm_watch_hot(engine, 0.0, on_row, NULL);
    /* The first logical fact of a class leaves a note behind. */
    const alarm_Sensor *first = alarm_Sensor_new(engine, NULL, 95.0);
    drl_insert(engine, first);
    drl_fire(engine, DRL_NO_LIMIT, NULL);
    drl_delete(engine, first);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    size_t used = drl_memory_used(engine);
    drl_string_new(engine, "fifteen letters");
    report_growth(engine, "string", &used);
    const alarm_Sensor *sensor = alarm_Sensor_new(engine, NULL, 20.0);
    drl_insert(engine, sensor);
    report_growth(engine, "sensor", &used);
    alarm_Sensor_set_celsius(engine, sensor, 95.0);
    report_growth(engine, "overheating", &used);
    alarm_Override_insert(engine, "fifteen letters");
    report_growth(engine, "override", &used);
    return 0;
}
