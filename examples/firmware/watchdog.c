/* The monitor with timed.drl added. Between two messages it sleeps, and wakes early only when the
 * rules say that something is due. */
#include "board.h"
#include "monitor.h"

static unsigned char memory[2048 * sizeof(void *)];

typedef enum message_kind {
    HEARTBEAT,
    SAMPLE,
    POWER_DOWN
} message_kind;

/* What would come from the bus, and when. */
static const struct message {
    int32_t at;
    message_kind kind;
    int32_t milliamps;
} messages[] = {
    {0, HEARTBEAT, 0},    {100, SAMPLE, -9000},  {200, SAMPLE, -1000}, {250, HEARTBEAT, 0},
    {300, SAMPLE, -5000}, {400, SAMPLE, -9500},  {500, HEARTBEAT, 0},  {650, SAMPLE, -8000},
    {1000, HEARTBEAT, 0}, {1500, POWER_DOWN, 0},
};

static void print_line(const drl_engine *engine, const char *text)
{
    board_print_number((size_t)drl_now(engine));
    board_print(" ms: ");
    board_print(text);
    board_print("\n");
}

void switch_pin(battery_Pin pin, bool on)
{
    board_print(on ? "    on  " : "    off ");
    board_print(battery_Pin_name(pin));
    board_print("\n");
}

/* The engine reads no clock, so it is told how long the board has slept. */
static bool sleep_until(drl_engine *engine, int64_t time)
{
    return drl_advance(engine, board_sleep((uint32_t)(time - drl_now(engine)))) == DRL_OK;
}

static bool take_message(drl_engine *engine, const struct message *message)
{
    static const char *const titles[] = {"heartbeat", "sample", "power down"};
    print_line(engine, titles[message->kind]);
    if (message->kind == HEARTBEAT)
        return battery_Heartbeat_insert(engine) == DRL_OK;
    return message->kind != SAMPLE || battery_Sample_insert(engine, message->milliamps) == DRL_OK;
}

int main(void)
{
    static const readings calm = {{3700, 3710, 3700}, {21, 21, 22}, 0, 50, false};
    const struct message *next = messages;
    monitor battery;
    bool is_well = monitor_start(&battery, memory, sizeof memory);
    drl_engine *engine = battery.engine;
    while (is_well && next != messages + sizeof messages / sizeof messages[0]) {
        int64_t deadline = drl_next_deadline(engine);
        if (next->at <= deadline) {
            is_well = sleep_until(engine, next->at) && take_message(engine, next++);
        } else {
            is_well = sleep_until(engine, deadline);
            print_line(engine, "deadline");
        }
        is_well = is_well && monitor_update(&battery, &calm);
    }
    if (!is_well)
        print_line(engine, drl_last_error(engine)->text);
    board_report("memory", drl_memory_peak(engine));
    return is_well ? 0 : 1;
}
