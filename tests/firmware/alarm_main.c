/* Every call of the manual's first example, on a board. */
#include "alarm.h"
#include "board.h"

static unsigned char memory[8192];

static void print_line(const char *text)
{
    board_print(text);
    board_print("\n");
}

void alarm_fan(drl_engine *engine, bool on)
{
    (void)engine;
    print_line(on ? "fan on" : "fan off");
}

static void fire(drl_engine *engine)
{
    size_t fired = 0;
    if (drl_fire(engine, DRL_NO_LIMIT, &fired) != DRL_OK)
        print_line(drl_last_error(engine)->text);
    board_print_number(fired);
    print_line(" fired");
}

int main(void)
{
    drl_engine *engine = drl_init(&alarm_rules, memory, sizeof memory);
    const alarm_Sensor *boiler = alarm_Sensor_new(engine, "boiler", 20.0);
    drl_insert(engine, boiler);
    alarm_Sensor_set_celsius(engine, boiler, 95.0);
    alarm_Override_insert(engine, "pump");
    fire(engine);

    const alarm_hot_rows *rows = alarm_query_hot(engine, 80.0);
    for (size_t i = 0; rows != NULL && i < rows->count; i++)
        print_line(rows->at[i].sensor->name);
    drl_release(engine, rows);

    drl_delete(engine, boiler);
    drl_release(engine, boiler);
    fire(engine);
    board_report("memory", drl_memory_peak(engine));
    drl_free(engine);
    return 0;
}
