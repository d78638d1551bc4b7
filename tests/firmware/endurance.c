/* A fixed block lasts: through millions of changes, and through being filled to the brim. */
#include "alarm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 24,
    LONGEST_NAME = 120
};

typedef struct Plant {
    drl_engine *engine;
    const alarm_Sensor *sensors[SLOTS];
    const alarm_Override *overrides[SLOTS];
    uint32_t random;
} Plant;

static bool is_fan_on;

void alarm_fan(drl_engine *engine, bool on)
{
    (void)engine;
    is_fan_on = on;
}

static void expect(bool holds, const Plant *plant, const char *what)
{
    if (!holds) {
        printf("failed: %s (%s)\n", what, drl_last_error(plant->engine)->text);
        exit(EXIT_FAILURE);
    }
}

static uint32_t below(Plant *plant, uint32_t limit)
{
    plant->random = plant->random * 1664525U + 1013904223U;
    return (plant->random >> 8) % limit;
}

/* Their usual length drifts, so that what was freed no longer fits. */
static const char *some_name(Plant *plant, long change)
{
    static char letters[LONGEST_NAME + 1];
    if (letters[0] == '\0')
        memset(letters, 'x', LONGEST_NAME);
    return letters + change / 5000 % 5 * 20 + below(plant, 40);
}

static bool discard(const Plant *plant, const void *fact)
{
    return fact == NULL || (drl_delete(plant->engine, fact) == DRL_OK &&
                            drl_release(plant->engine, fact) == DRL_OK);
}

static bool change_something(Plant *plant, long change)
{
    drl_engine *engine = plant->engine;
    uint32_t slot = below(plant, SLOTS), kind = below(plant, 4);
    const char *name = some_name(plant, change);
    if (kind == 0) {
        bool is_gone = discard(plant, plant->overrides[slot]);
        plant->overrides[slot] = alarm_Override_new(engine, name);
        return is_gone && drl_insert(engine, plant->overrides[slot]) == DRL_OK;
    }
    if (kind == 1 || plant->sensors[slot] == NULL) {
        bool is_gone = discard(plant, plant->sensors[slot]);
        plant->sensors[slot] = alarm_Sensor_new(engine, name, below(plant, 120));
        return is_gone && drl_insert(engine, plant->sensors[slot]) == DRL_OK;
    }
    if (kind == 2)
        return alarm_Sensor_set_name(engine, plant->sensors[slot], name) == DRL_OK;
    return alarm_Sensor_set_celsius(engine, plant->sensors[slot], below(plant, 120)) == DRL_OK;
}

static size_t peak_of_changes(void *memory, size_t size, long changes)
{
    Plant plant = {.engine = drl_init(&alarm_rules, memory, size), .random = 1};
    for (long change = 0; change < changes; change++) {
        expect(change_something(&plant, change), &plant, "a change");
        if (change % 4 == 0)
            expect(drl_fire(plant.engine, DRL_NO_LIMIT, NULL) == DRL_OK, &plant, "a fire");
    }
    return drl_memory_peak(plant.engine);
}

static void fill_and_go_on(void *memory, size_t size)
{
    static const alarm_Sensor *sensors[1000];
    Plant plant = {.engine = drl_init(&alarm_rules, memory, size)};
    drl_engine *engine = plant.engine;
    size_t count = 0;
    do {
        sensors[count] = alarm_Sensor_new(engine, "boiler", 95.0);
    } while (sensors[count] != NULL && drl_insert(engine, sensors[count++]) == DRL_OK &&
             drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK);
    expect(drl_last_error(engine)->status == DRL_NO_MEMORY && is_fan_on, &plant, "filling it");
    expect(drl_memory_peak(engine) > size / 10 * 9, &plant, "using nearly all of it");

    while (count > 0)
        expect(discard(&plant, sensors[--count]), &plant, "a delete");
    expect(drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK && !is_fan_on, &plant, "cooling down");
    expect(alarm_Sensor_insert(engine, "pump", 99.0) == DRL_OK &&
               drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK && is_fan_on,
           &plant, "going on");
}

/* endurance CHANGES [CHANGES_IN_FULL_TESTS] */
int main(int argc, char **argv)
{
    static unsigned char memory[65536];
    if (argc < 2)
        return EXIT_FAILURE;
    long changes = strtol(argv[argc > 2 && getenv("DRL2C_FULL_TESTS") ? 2 : 1], NULL, 10);
    /* The rule that docs/firmware.md gives: the peak of a trial, and a quarter more. */
    size_t size = peak_of_changes(memory, sizeof memory, 100000) / 4 * 5;
    size_t peak = peak_of_changes(memory, size, changes);
    printf("%ld changes in %zu bytes, with a peak of %zu\n", changes, size, peak);
    for (size_t i = 0; i < 64; i++)
        fill_and_go_on(memory, 12000 + 8 * i);
    return EXIT_SUCCESS;
}
