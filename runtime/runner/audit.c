/* Which runs of a script an audit makes. */
#include "audit.h"

#include "audited_run.h"
#include "commands.h"
#include "script.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* From this many on, starting a run afresh costs more than a fork(). */
    AUDIT_MANY_ALLOCATIONS = 2000,
    /* A forked run that finds nothing exits with this plus the shortage that it stands for. */
    AUDIT_PASSED = 64
};

/* Runs from the start, and gives the shortage to try next. */
static int audit_replay(drl_auditor *self, size_t failing, int shortage)
{
    drl_plan_failure(self, failing, (drl_shortage)shortage);
    drl_run_audited(self);
    return (int)self->stands_for + 1;
}

static void audit_all_by_replaying(drl_auditor *self, size_t allocations)
{
    for (size_t failing = 1; failing <= allocations; failing++)
        for (int shortage = 0; shortage < DRL_SHORTAGE_COUNT && !self->has_findings;)
            shortage = audit_replay(self, failing, shortage);
}

/* The step grows with the square of the allocations, so that the work stays level. */
static void audit_sample(drl_auditor *self, size_t allocations)
{
    size_t excess = allocations / AUDIT_MANY_ALLOCATIONS + 1, turn = 0;
    size_t step = excess < AUDIT_MANY_ALLOCATIONS ? excess * excess : allocations;
    for (size_t failing = (step + 1) / 2; failing <= allocations && !self->has_findings;
         failing += step)
        audit_replay(self, failing, (int)(turn++ % DRL_SHORTAGE_COUNT));
}

/* Gives the shortage to try next. */
static int audit_await(drl_auditor *self, pid_t run)
{
    int status = 0;
    if (run < 0 || waitpid(run, &status, 0) != run)
        drl_report_finding(self, "cannot fork: %s", strerror(errno));
    else if (WIFSIGNALED(status))
        drl_report_finding(self, "the run ends with signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status) < AUDIT_PASSED)
        drl_report_finding(self, "the run fails");
    return self->has_findings ? DRL_SHORTAGE_COUNT : WEXITSTATUS(status) - AUDIT_PASSED + 1;
}

/* Returns in a child for each shortage, where the allocation then fails, and last in the parent. */
static void audit_fork(drl_audited_heap *heap)
{
    drl_auditor *self = DRL_OWNER(drl_auditor, heap, heap);
    for (int shortage = 0; shortage < DRL_SHORTAGE_COUNT && !self->has_findings;) {
        drl_plan_failure(self, heap->allocations, (drl_shortage)shortage);
        pid_t run = fork();
        if (run == 0) {
            heap->on_allocation = NULL;
            return;
        }
        shortage = audit_await(self, run);
    }
    drl_plan_failure(self, 0, DRL_SHORT_ONCE);
}

static void audit_all_by_forking(drl_auditor *self)
{
    signal(SIGCHLD, SIG_DFL); /* a caller that ignores it would hide the runs' status */
    self->heap.on_allocation = audit_fork;
    drl_run_audited(self);
    if (self->failing > 0)
        _exit(self->has_findings ? EXIT_FAILURE : AUDIT_PASSED + (int)self->stands_for);
}

/* A forked run would change the files under the one that goes on. */
static bool audit_uses_files(const drl_auditor *self)
{
    static const char *const names[] = {"save", "load", NULL};
    bool uses_files = false;
    drl_session parsing = {.model = self->model};
    for (size_t i = 0; i < self->line_count && !uses_files; i++) {
        const drl_json *command = drl_parse_command(&parsing, &self->commands[i], i + 1);
        uses_files = command != NULL && drl_is_command_among(command, names);
    }
    drl_scratch_free(&parsing.scratch);
    drl_buffer_free(&parsing.problem.text);
    return uses_files;
}

static void audit_allocations(drl_auditor *self, bool is_exhaustive)
{
    size_t allocations = self->heap.allocations;
    bool are_many = allocations >= AUDIT_MANY_ALLOCATIONS;
    if (are_many && !is_exhaustive)
        audit_sample(self, allocations);
    else if (are_many && !audit_uses_files(self))
        audit_all_by_forking(self);
    else
        audit_all_by_replaying(self, allocations);
}

bool drl_audit_script(const drl_model *model, const drl_settings *settings, FILE *script,
                      const char *kind)
{
    drl_buffer commands = {NULL, 0, 0};
    drl_buffer command = {NULL, 0, 0};
    drl_text_file text = {.file = script};
    while (drl_read_line(&text, &command, DRL_LONGEST_LINE)) {
        drl_buffer_add_bytes(&commands, &command, sizeof command);
        command = (drl_buffer){NULL, 0, 0};
    }
    drl_buffer_free(&command);
    drl_auditor self = {.model = model,
                        .settings = *settings,
                        .commands = (void *)commands.bytes,
                        .line_count = commands.size / sizeof(drl_buffer),
                        .takes_detours = strcmp(kind, "rollbacks") == 0,
                        .asks_questions = strcmp(kind, "questions") == 0};
    self.replies = drl_calloc(self.line_count + 1, sizeof *self.replies);
    self.settings.audit = &self.heap;

    drl_run_audited(&self);
    bool is_exhaustive = strcmp(kind, "exhaustive") == 0;
    if (!self.has_findings && (is_exhaustive || strcmp(kind, "allocations") == 0))
        audit_allocations(&self, is_exhaustive);

    for (size_t i = 0; i < self.line_count; i++) {
        drl_buffer_free(&self.commands[i]);
        drl_buffer_free(&self.replies[i].whole);
        drl_buffer_free(&self.replies[i].error);
    }
    drl_buffer_free(&commands);
    free(self.replies);
    return !self.has_findings && !self.has_errors;
}
