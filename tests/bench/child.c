#include "child.h"

#include "fail.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Later children must not inherit its ends, or this one would never see its input close. */
static void open_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        fail("cannot make a pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Child start_child(const char *const words[])
{
    int input[2], output[2];
    open_pipe(input);
    open_pipe(output);
    pid_t process = fork();
    if (process == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(EXIT_FAILURE);
    }
    close(input[0]);
    close(output[1]);
    Child child = {words[0], process, fdopen(input[1], "w"), fdopen(output[0], "r")};
    if (process < 0 || !child.input || !child.output)
        fail("cannot start %s", child.name);
    return child;
}

static const char *value_of(const char *line, const char *label)
{
    const char *found = strstr(line, label);
    if (!found)
        fail("no '%s' in this report: %s", label, line);
    return found + strlen(label);
}

Sample read_sample(Child *child)
{
    Sample sample = {0};
    char line[256];
    size_t phase = 0;
    for (; fgets(line, sizeof line, child->output) && line[0] != '\n'; phase++) {
        if (phase == MOST_PHASES)
            fail("%s reports too many phases", child->name);
        sample.operations[phase] = strtod(value_of(line, " operations="), NULL);
        sample.nanoseconds[phase] = strtod(value_of(line, " ns="), NULL);
        sample.tallies[phase].results = strtoull(value_of(line, " results="), NULL, 10);
        sample.tallies[phase].checksum = strtoull(value_of(line, " checksum="), NULL, 10);
        sample.tallies[phase].firings = strtoull(value_of(line, " firings="), NULL, 10);
        if (strstr(line, " data="))
            sample.data_bytes = fmax(sample.data_bytes, strtod(value_of(line, " data="), NULL));
        sample.process_bytes = strtod(value_of(line, " process="), NULL);
    }
    if (phase == 0)
        fail("%s reports nothing", child->name);
    return sample;
}

void finish_child(Child *child)
{
    int status = 0;
    fclose(child->input);
    if (waitpid(child->process, &status, 0) < 0 || status != 0)
        fail("%s failed", child->name);
    fclose(child->output);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
