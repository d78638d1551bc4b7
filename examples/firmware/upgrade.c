/* A short circuit trips the pack, and then its firmware is replaced. The state is kept in a page of
 * flash, so the pack is still tripped afterwards. Here one image holds both releases of the rules:
 * `previous` is battery.drl, and `battery` has upgrade.drl too. */
#include "board.h"
#include "monitor.h"
#include "previous.h"

#include <string.h>

/* A load needs room for both the empty state and the loaded one. */
static unsigned char memory[4096 * sizeof(void *)];

/* Stands for flash. A real device would write two pages in turn, and load the newer that is whole.
 */
typedef struct page {
    unsigned char bytes[2048];
    size_t position;
} page;

static bool program_page(void *user, const void *bytes, size_t size)
{
    page *flash = user;
    if (size > sizeof flash->bytes - flash->position)
        return false;
    memcpy(flash->bytes + flash->position, bytes, size);
    flash->position += size;
    return true;
}

static size_t read_page(void *user, void *bytes, size_t size)
{
    page *flash = user;
    if (size > sizeof flash->bytes - flash->position)
        return 0;
    memcpy(bytes, flash->bytes + flash->position, size);
    flash->position += size;
    return size;
}

void switch_pin(battery_Pin pin, bool on)
{
    board_print(on ? "    on  " : "    off ");
    board_print(battery_Pin_name(pin));
    board_print("\n");
}

static bool fail(const drl_engine *engine)
{
    board_print(drl_last_error(engine)->text);
    board_print("\n");
    return false;
}

static bool run_previous_release(page *flash)
{
    board_print("short circuit, under the previous release\n");
    drl_engine *engine = drl_init(&previous_rules, memory, sizeof memory);
    bool is_well = previous_Cells_insert(engine, 3290, 3310, 27, 43) == DRL_OK &&
                   previous_Pack_insert(engine, -40000, 98, false, false) == DRL_OK &&
                   drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK &&
                   drl_save(engine, &previous_schema, program_page, flash) == DRL_OK;
    board_report("snapshot", flash->position);
    return is_well || fail(engine);
}

/* The oldest fact of that type, to keep; NULL if there is none. */
static const void *find_fact(drl_engine *engine, const drl_type *type)
{
    const drl_facts *facts = drl_facts_of(engine, type);
    const void *fact = facts != NULL && facts->count > 0 ? facts->at[0] : NULL;
    drl_retain(engine, fact);
    drl_release(engine, facts);
    return fact;
}

/* The monitor's watch hears of the loaded alarms, but its two objects are stale. If the page is
 * blank or damaged, nothing changes and the monitor starts afresh. */
static bool resume(monitor *self, page *flash)
{
    flash->position = 0;
    if (drl_load(self->engine, &battery_schema, read_page, flash, 0) != DRL_OK)
        return fail(self->engine);
    drl_release(self->engine, self->cells);
    drl_release(self->engine, self->pack);
    self->cells = find_fact(self->engine, &battery_Cells_type);
    self->pack = find_fact(self->engine, &battery_Pack_type);
    return true;
}

static bool report(monitor *self, const char *title, readings now)
{
    board_print(title);
    board_print("\n");
    return monitor_update(self, &now) || fail(self->engine);
}

int main(void)
{
    static page flash;
    monitor battery;
    if (!run_previous_release(&flash))
        return 1;
    memset(memory, 0xa5, sizeof memory); /* the restart */
    bool is_well = monitor_start(&battery, memory, sizeof memory) && resume(&battery, &flash) &&
                   report(&battery, "upgraded; the short is gone",
                          (readings){{4100, 4110, 4090}, {26, 42, 27}, 0, 98, false}) &&
                   report(&battery, "plugged in again",
                          (readings){{4100, 4110, 4090}, {25, 27, 26}, 0, 98, true});
    board_report("memory", drl_memory_peak(battery.engine));
    return is_well ? 0 : 1;
}
