#include "cost.h"

#include "child.h"
#include "cli/process.h"
#include "fail.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

void run_command(Arena *arena, const char *const words[], const char *log)
{
    Strings command = {0};
    for (size_t i = 0; words[i]; i++)
        PUSH(arena, command, words[i]);
    pid_t process = start_process(arena, command, log, NULL);
    if (process < 0 || !finish_process(process))
        fail("%s failed; see %s", words[0], log);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* From a new process, since getrusage() knows only of all children together. */
Cost cost_of(Arena *arena, const char *const words[], const char *log)
{
    int channel[2];
    Cost cost;
    fflush(stdout);
    pid_t meter = pipe(channel) == 0 ? fork() : -1;
    if (meter < 0)
        fail("cannot start a process");
    if (meter == 0) {
        double start = seconds_now();
        run_command(arena, words, log);
        struct rusage usage;
        getrusage(RUSAGE_CHILDREN, &usage);
        cost =
            (Cost){seconds_now() - start, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                   1024 * (double)usage.ru_maxrss};
        _exit(write(channel[1], &cost, sizeof cost) == sizeof cost ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(channel[1]);
    if (read(channel[0], &cost, sizeof cost) != sizeof cost || !finish_process(meter))
        exit(EXIT_FAILURE);
    close(channel[0]);
    return cost;
}

static int compare_costs(const void *a, const void *b)
{
    double first = ((const Cost *)a)->elapsed, second = ((const Cost *)b)->elapsed;
    return (first > second) - (first < second);
}

Cost median_cost(Cost costs[], size_t count)
{
    qsort(costs, count, sizeof *costs, compare_costs);
    return costs[count / 2];
}
