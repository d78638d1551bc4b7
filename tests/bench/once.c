#include "once.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

Tally tally;

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* 0 where there is no /proc. getrusage() would include the peak of the parent before the exec. */
static long peak_resident_bytes(void)
{
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    char line[256];
    long kibibytes = 0;
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, label, strlen(label)) == 0)
            kibibytes = strtol(line + strlen(label), NULL, 10);
    }
    fclose(status);
    return kibibytes * 1024;
}

/* A function of its own, so that a profiler can be told to count only inside it. */
__attribute__((noinline)) double timed_phase(const Engine *engine, const Phase *phase);

double timed_phase(const Engine *engine, const Phase *phase)
{
    double start = processor_seconds();
    engine->perform(phase->steps.at, phase->steps.at + phase->steps.count);
    return processor_seconds() - start;
}

void run_once(const Workload *workload, const Engine *engine, double size)
{
    Arena *arena = arena_new();
    long empty_process = peak_resident_bytes();
    Inputs inputs = workload->make_inputs(arena, size);
    void **slots = NEW_ARRAY(arena, void *, (size_t)inputs.slots);
    for (int i = 0; i < inputs.slots; i++)
        slots[i] = arena; /* makes the pages resident before they could count as the engine's */
    long with_inputs = peak_resident_bytes();

    engine->open(&(Setup){workload, &inputs, slots});
    for (size_t i = 0; i < inputs.phase_count; i++) {
        const Phase *phase = &inputs.phases[i];
        tally = (Tally){0};
        double seconds = timed_phase(engine, phase);
        long data = peak_resident_bytes() - with_inputs;
        if (workload->derived)
            engine->list_derived();
        printf("phase=%zu operations=%zu ns=%.2f results=%" PRIu64 " checksum=%" PRIu64
               " firings=%" PRIu64 " data=%ld process=%ld\n",
               i, phase->operations, seconds * 1e9 / (double)phase->operations, tally.results,
               tally.checksum, tally.firings, data, empty_process + data);
    }
    arena_free(arena);
}
