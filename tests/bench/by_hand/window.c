/* A ring of the readings in the window, and a running total for each sensor. */
#include "by_hand/by_hand.h"

enum {
    WINDOW_MILLISECONDS = 10000,
    ROOM_A_SENSOR = 128, /* in the ring; the readings come evenly, and fill a hundred */
};

typedef struct Sensor {
    int limit, total;
    bool has_changed;
} Sensor;

typedef struct Reading {
    int sensor, value, time;
} Reading;

static Sensor *sensors;
static Reading *ring;
static int *changed;
static int room, oldest, next, changed_count, now;

static void prepare(const Setup *setup)
{
    room = setup->inputs->ids * ROOM_A_SENSOR;
    ZEROED(sensors, setup->inputs->ids);
    ZEROED(changed, setup->inputs->ids);
    ZEROED(ring, room);
}

static int after(int place)
{
    return place + 1 < room ? place + 1 : 0;
}

static void add(int id, int value)
{
    sensors[id].total += value;
    if (!sensors[id].has_changed)
        changed[changed_count++] = id;
    sensors[id].has_changed = true;
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        const int32_t *field = step->fields;
        if (step->action == ADVANCE) {
            now += field[0];
            for (; oldest != next && ring[oldest].time + WINDOW_MILLISECONDS <= now;
                 oldest = after(oldest))
                add(ring[oldest].sensor, -ring[oldest].value);
        } else if (step->type == SENSOR) {
            sensors[field[0]].limit = field[1];
        } else {
            ring[next] = (Reading){field[0], field[1], now};
            next = after(next);
            add(field[0], field[1]);
        }
        while (step->fires && changed_count > 0) {
            int id = changed[--changed_count];
            sensors[id].has_changed = false;
            if (sensors[id].total > sensors[id].limit)
                note_result(id, sensors[id].total);
        }
    }
}

const Engine window_by_hand = {prepare, perform, NULL};
