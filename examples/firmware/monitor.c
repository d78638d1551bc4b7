/* All the C between the sensors and the rules, and between the rules and the pins. */
#include "monitor.h"

/* A fire that takes more than this is going round. */
#define MOST_FIRINGS 100

/* An output whose reason changes is removed and then added again. The pin must not flicker, so this
 * only takes notes. */
static void on_output(drl_engine *engine, drl_row_change change, const battery_outputs_row *row,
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
    for (size_t i = 0; i < CELL_COUNT; i++) {
        self->cells[i] = battery_Cell_new_default(engine);
        if (drl_insert(engine, self->cells[i]) != DRL_OK)
            return false;
    }
    self->pack = battery_Pack_new_default(engine);
    return drl_insert(engine, self->pack) == DRL_OK &&
           battery_watch_outputs(engine, on_output, self) != NULL;
}

/* A setter that is given the current value does nothing, so a quiet pack costs no matching. */
static bool take_readings(const monitor *self, const readings *now)
{
    drl_engine *engine = self->engine;
    for (size_t i = 0; i < CELL_COUNT; i++) {
        if (battery_Cell_set_millivolts(engine, self->cells[i], now->millivolts[i]) != DRL_OK ||
            battery_Cell_set_celsius(engine, self->cells[i], now->celsius[i]) != DRL_OK)
            return false;
    }
    return battery_Pack_set_milliamps(engine, self->pack, now->milliamps) == DRL_OK &&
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
