/* Engines of two rule sets work on several threads at once, and move from one thread to another.
 * Each result is checked, and ThreadSanitizer watches the generated code and the runtime. */
#include "alarm.h"
#include "till.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    THREADS = 4,
    ROUNDS = 25,
};

typedef struct Worker {
    int number, fans, food_rows;
    char receipt[64];
    drl_engine *plant; /* made by one thread, and used by two others in turn */
    unsigned char memory[64 * 1024];
} Worker;

static pthread_barrier_t start;

#define EXPECT(condition) expect(condition, #condition)

static void expect(bool holds, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "not true: %s\n", condition);
        _Exit(EXIT_FAILURE);
    }
}

void alarm_fan(drl_engine *engine, bool on)
{
    Worker *worker = drl_user(engine);
    worker->fans += on;
}

static void print(void *user, const char *text, size_t size)
{
    Worker *worker = user;
    size_t used = strlen(worker->receipt);
    snprintf(worker->receipt + used, sizeof worker->receipt - used, "%.*s", (int)size, text);
}

static void count_food(drl_engine *engine, drl_row_change change, const till_foodSales_row *row,
                       void *user)
{
    Worker *worker = user;
    (void)engine, (void)row;
    worker->food_rows += (change == DRL_ROW_ADDED) - (change == DRL_ROW_REMOVED);
}

static void serve_customer(Worker *worker, drl_engine *engine, int items)
{
    worker->receipt[0] = '\0';
    drl_set_print(engine, print, worker);
    const drl_watch *watch = till_watch_foodSales(engine, count_food, worker);
    int cents = 0;
    for (int i = 1; i <= items; i++) {
        cents += 100 * i + worker->number;
        till_Sale_insert(engine, "F42", till_Kind_FOOD, 100 * i + worker->number);
    }
    till_Sale_insert(engine, "T1", till_Kind_TOOL, 0);
    EXPECT(drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_FAULT);
    EXPECT(strstr(drl_last_error(engine)->text, "by zero") != NULL);
    EXPECT(drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK);

    /* The last number is a static field, of which each engine has its own. */
    char expected[sizeof worker->receipt];
    snprintf(expected, sizeof expected, "%d.%02d 2024-03-01 %d 1 %d\n", cents / 100, cents % 100,
             items, items + 1);
    EXPECT(strcmp(worker->receipt, expected) == 0);
    EXPECT(worker->food_rows == items);
    drl_reset(engine);
    EXPECT(drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK && worker->food_rows == 0);
    drl_release(engine, watch);
    drl_free(engine);
}

static void *work(void *user)
{
    Worker *worker = user;
    pthread_barrier_wait(&start);
    for (int round = 1; round <= ROUNDS; round++) {
        serve_customer(worker, drl_new(&till_rules), round);
        serve_customer(worker, drl_init(&till_rules, worker->memory, sizeof worker->memory), round);
        alarm_Sensor_insert(worker->plant, "boiler", 95.0);
        EXPECT(drl_fire(worker->plant, DRL_NO_LIMIT, NULL) == DRL_OK);
    }
    return NULL;
}

static void run_threads(Worker *workers)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_create(&threads[i], NULL, work, &workers[i]) == 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

int main(void)
{
    static Worker workers[THREADS];
    EXPECT(pthread_barrier_init(&start, NULL, THREADS) == 0);
    for (int i = 0; i < THREADS; i++) {
        workers[i].number = i;
        workers[i].plant = drl_new(&alarm_rules);
        drl_set_user(workers[i].plant, &workers[i]);
    }
    run_threads(workers);
    run_threads(workers);
    for (int i = 0; i < THREADS; i++) {
        EXPECT(workers[i].fans == 2 * ROUNDS);
        drl_free(workers[i].plant);
    }
    return EXIT_SUCCESS;
}
