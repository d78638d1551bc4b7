/* The battery monitor: readings go in, and pins are switched. */
#ifndef MONITOR_H
#define MONITOR_H

#include "battery.h"

enum {
    CELL_COUNT = 3
};

typedef struct readings {
    int16_t millivolts[CELL_COUNT];
    int16_t celsius[CELL_COUNT];
    int32_t milliamps;
    uint8_t percent;
    bool plugged;
} readings;

typedef struct monitor {
    drl_engine *engine;
    const battery_Cells *cells;
    const battery_Pack *pack;
    unsigned wanted, driven; /* a bit for each pin */
} monitor;

/* The application's: drives a pin. All are off at the start. */
void switch_pin(battery_Pin pin, bool on);

/* Both give false on failure, and drl_last_error(self->engine) says why. */
bool monitor_start(monitor *self, void *memory, size_t size);
bool monitor_update(monitor *self, const readings *now);

#endif
