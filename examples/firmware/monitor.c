/* All the C between the sensors and the rules, and between the rules and the pins. */
#include "monitor.h"

/* A fire that takes more than this is going round. */
#define MOST_FIRINGS 100

/* An alarm whose reason changes is removed and then added again. The pin must not flicker, so this
 * only takes notes. */
static void on_alarm(drl_engine *engine, drl_row_change change, const battery_alarms_row *row,
                     void *user)
{
    (void)engine;
    monitor *self = user;
    if (change == DRL_ROW_REMOVED)
        self->wanted &= ~(1U << row->pin);
    else
        self->wanted |= 1U << row->pin;
}

static void drive_pins(monitor *self)
{
    for (unsigned pin = 0, changed = self->wanted ^ self->driven; changed >> pin != 0; pin++) {
        if (changed >> pin & 1U)
            switch_pin((battery_Pin)pin, self->wanted >> pin & 1U);
    }
    self->driven = self->wanted;
}

bool monitor_start(monitor *self, void *memory, size_t size)
{
    drl_engine *engine = drl_init(&battery_rules, memory, size);
    *self = (monitor){.engine = engine};
    self->cells = battery_Cells_new_default(engine);
    self->pack = battery_Pack_new_default(engine);
    return drl_insert(engine, self->cells) == DRL_OK && drl_insert(engine, self->pack) == DRL_OK &&
           battery_watch_alarms(engine, on_alarm, self) != NULL;
}

static void widen(int32_t *least, int32_t *most, int32_t value)
{
    *least = value < *least ? value : *least;
    *most = value > *most ? value : *most;
}

static battery_Cells extremes_of(const readings *now)
{
    battery_Cells cells = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < CELL_COUNT; i++) {
        widen(&cells.lowest, &cells.highest, now->millivolts[i]);
        widen(&cells.coldest, &cells.hottest, now->celsius[i]);
    }
    return cells;
}

/* A setter that is given the current value does nothing, so a quiet pack costs no matching. */
static bool take_readings(const monitor *self, const readings *now)
{
    drl_engine *engine = self->engine;
    battery_Cells cells = extremes_of(now);
    return battery_Cells_set_lowest(engine, self->cells, cells.lowest) == DRL_OK &&
           battery_Cells_set_highest(engine, self->cells, cells.highest) == DRL_OK &&
           battery_Cells_set_coldest(engine, self->cells, cells.coldest) == DRL_OK &&
           battery_Cells_set_hottest(engine, self->cells, cells.hottest) == DRL_OK &&
           battery_Pack_set_milliamps(engine, self->pack, now->milliamps) == DRL_OK &&
           battery_Pack_set_percent(engine, self->pack, now->percent) == DRL_OK &&
           battery_Pack_set_plugged(engine, self->pack, now->plugged) == DRL_OK;
}

bool monitor_update(monitor *self, const readings *now)
{
    if (!take_readings(self, now) || drl_fire(self->engine, MOST_FIRINGS, NULL) != DRL_OK)
        return false;
    drive_pins(self);
    return true;
}
