/* Plays a bad day in the life of a pack to the monitor, and prints each pin that it switches. */
#include "board.h"
#include "monitor.h"

#ifdef __thumb__
static unsigned char memory[4096];
#else /* pointers are most of what an engine holds, so a desktop needs more */
static unsigned char memory[16384];
#endif

static const struct {
    const char *title;
    readings now;
} day[] = {
    {"at rest", {{3700, 3710, 3700}, {21, 21, 22}, 0, 50, false}},
    {"under load", {{3400, 3410, 3390}, {38, 43, 39}, -8000, 14, false}},
    {"nearly empty", {{3000, 3020, 2950}, {36, 39, 37}, -2000, 4, false}},
    {"a cell is flat", {{2900, 2910, 2790}, {30, 31, 30}, -2000, 1, false}},
    {"plugged in outdoors", {{3000, 3010, 2900}, {-5, -3, -4}, 0, 1, true}},
    {"one cell is still cold", {{3000, 3010, 2900}, {-1, 2, 1}, 0, 1, true}},
    {"a thermistor comes loose", {{3000, 3010, 2900}, {-1, -99, 1}, 0, 1, true}},
    {"charging", {{3900, 3910, 3890}, {15, 16, 15}, 2500, 70, true}},
    {"the cells drift apart", {{4090, 4160, 4080}, {25, 26, 25}, 1000, 93, true}},
    {"overcharged", {{4090, 4260, 4080}, {30, 33, 30}, 900, 99, true}},
    {"unplugged", {{4080, 4120, 4080}, {30, 38, 31}, 0, 99, false}},
    {"running away", {{4080, 4090, 4080}, {38, 72, 40}, 0, 99, false}},
    {"cooled down, and full", {{4180, 4190, 4170}, {25, 30, 26}, 0, 100, true}},
    {"short circuit", {{3300, 3310, 3290}, {27, 31, 28}, -40000, 98, false}},
    {"the short is gone", {{4100, 4110, 4090}, {26, 29, 27}, 0, 98, false}},
    {"plugged in again", {{4100, 4110, 4090}, {25, 27, 26}, 500, 98, true}},
};

void switch_pin(battery_Pin pin, bool on)
{
    /* battery_Pin_name() gives strings of the engine, which would take 500 bytes. */
    static const char *const names[] = {NULL,     "CHARGE_CUTOFF", "LOAD_CUTOFF", "FAN",
                                        "HEATER", "BALANCER",      "LOW_LAMP",    "BUZZER"};
    board_print(on ? "    on  " : "    off ");
    board_print(names[pin]);
    board_print("\n");
}

int main(void)
{
    monitor battery;
    bool is_well = monitor_start(&battery, memory, sizeof memory);
    for (size_t i = 0; is_well && i < sizeof day / sizeof day[0]; i++) {
        board_print(day[i].title);
        board_print("\n");
        is_well = monitor_update(&battery, &day[i].now);
    }
    if (!is_well) {
        board_print(drl_last_error(battery.engine)->text);
        board_print("\n");
    }
    board_report("memory", drl_memory_peak(battery.engine));
    return is_well ? 0 : 1;
}
