/* The audits. Running out of memory must give a clear error and lose nothing: unless it happened in
 * a consequence, repeating the command must lead to the same replies as if it had not happened. */
#include "audit.h"

#include "audited_heap.h"
#include "commands.h"
#include "detours.h"
#include "script.h"
#include "why.h"

#include <stdlib.h>

/* Beyond this many allocations an even sample is failed, so that the work stays level. */
#ifndef DRL_MOST_FAILURES
#define DRL_MOST_FAILURES 2000
#endif

/* How many allocations fail, from the chosen one on. */
typedef enum shortage {
    SHORT_ONCE,
    SHORT_FOR_COMMAND,
    SHORT_FOR_GOOD,
    SHORTAGE_COUNT
} shortage;

typedef struct script_line {
    drl_buffer reply; /* when no allocation fails */
    bool is_error;
} script_line;

typedef struct auditor {
    const drl_model *model;
    drl_settings settings;
    drl_audited_heap heap;
    drl_buffer *commands;
    script_line *lines; /* what each led to */
    size_t line_count;
    size_t idle_size; /* what an engine uses that holds nothing */
    size_t failing;   /* the allocation that fails in this run, or 0 */
    shortage shortage;
    bool takes_detours, asks_questions, is_comparable;
    bool has_findings, has_errors;
} auditor;

DRL_PRINTF_LIKE(2, 3) static void report_finding(auditor *self, const char *format, ...)
{
    static const char *const others[SHORTAGE_COUNT] = {"", " and the rest of its command's",
                                                       " and all after it"};
    fputs("drl2c: audit: ", stderr);
    if (self->failing > 0)
        fprintf(stderr, "with allocation %zu%s failing: ", self->failing, others[self->shortage]);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    self->has_findings = true;
}

static size_t size_after_dropping_all(drl_session *session)
{
    drl_session_let_go(session);
    return drl_size_when_emptied(session->engine);
}

static void check_nothing_is_left(auditor *self, drl_session *session)
{
    if (self->shortage != SHORT_FOR_GOOD)
        self->heap.fail_at = 0;
    size_t size = session->engine != NULL ? size_after_dropping_all(session) : self->idle_size;
    if (size != self->idle_size)
        report_finding(self,
                       "%zu bytes are in use after dropping everything; an idle engine uses %zu",
                       size, self->idle_size);
}

/* After the allocation has failed, gives whether the work must be done again. */
static bool recover(auditor *self, drl_session *session, bool is_fire)
{
    if (!self->heap.has_failed || self->heap.fail_at == 0)
        return false;
    if (self->shortage != SHORT_FOR_GOOD)
        self->heap.fail_at = 0;
    if (session->problem.status != DRL_NO_MEMORY) {
        /* Either it did without, or a fault of the rules came first; the reply must show which. */
        return false;
    }
    if (strstr(drl_buffer_text(&session->problem.text), "memory") == NULL)
        report_finding(self, "the error does not name its cause: %s",
                       drl_buffer_text(&session->problem.text));
    /* Only a fire keeps half a consequence: an input that faults leaves the state as it was. */
    if ((is_fire && self->heap.has_failed_in_consequence) || self->shortage == SHORT_FOR_GOOD)
        self->is_comparable = false;
    drl_forget_problem(session);
    return self->shortage != SHORT_FOR_GOOD;
}

static void carry_out_and_repeat(auditor *self, drl_session *session, const drl_json *command)
{
    size_t printed = session->reply.printed.size, calls = session->reply.calls.size;
    size_t traced = session->reply.rules.size;
    bool is_fire = drl_json_member(command, "fire") != NULL;
    drl_carry_out(session, command);
    if (!recover(self, session, is_fire))
        return;
    /* A fire carries on where it stopped; any other command starts over. */
    drl_buffer_cut(&session->reply.members, 0);
    if (session->reply.fired == 0) /* under a checkpoint, its firings may have been undone */
        drl_buffer_cut(&session->reply.rules, traced);
    if (!is_fire) {
        drl_buffer_cut(&session->reply.printed, printed);
        drl_buffer_cut(&session->reply.calls, calls);
    }
    drl_carry_out(session, command);
}

static void run_line(auditor *self, drl_session *session, size_t index)
{
    script_line *line = &self->lines[index];
    if (self->takes_detours)
        drl_take_detours(session, &self->commands[index], self->line_count - index);
    if (self->asks_questions && session->engine != NULL && !drl_ask_every_question(session))
        report_finding(self, "before line %zu: %s", index + 1,
                       drl_last_error(session->engine)->text);
    const drl_json *command = drl_parse_command(session, &self->commands[index], index + 1);
    if (command == NULL && !drl_has_problem(session))
        return;
    bool was_short = self->heap.fail_at != 0;
    if (command != NULL)
        carry_out_and_repeat(self, session, command);
    if (self->failing == 0) {
        line->is_error = drl_has_problem(session);
        self->has_errors = self->has_errors || line->is_error;
        drl_finish_reply(session, &line->reply);
        puts(drl_buffer_text(&line->reply));
        fflush(stdout);
        return;
    }
    drl_status status = session->problem.status;
    if ((status == DRL_NO_MEMORY || status == DRL_BUSY) && !line->is_error)
        report_finding(self, "the engine does not go on at line %zu: %s", index + 1,
                       drl_buffer_text(&session->problem.text));
    /* Without memory for its message, a fault is reported by its class alone. */
    bool may_be_terse = was_short && self->heap.has_failed && line->is_error && status != DRL_OK;
    drl_buffer reply = {NULL, 0, 0};
    drl_finish_reply(session, &reply);
    if (self->is_comparable && !may_be_terse &&
        strcmp(drl_buffer_text(&reply), drl_buffer_text(&line->reply)) != 0) {
        report_finding(self, "line %zu has another reply\n  expected %s\n  got      %s", index + 1,
                       drl_buffer_text(&line->reply), drl_buffer_text(&reply));
        self->is_comparable = false;
    }
    drl_buffer_free(&reply);
}

static void run_failing(auditor *self, size_t failing, shortage extent)
{
    self->heap = (drl_audited_heap){.fail_at = failing, .keeps_failing = extent != SHORT_ONCE};
    self->failing = failing;
    self->shortage = extent;
    self->is_comparable = true;
    drl_session session;
    drl_session_open(&session, self->model, &self->settings);
    if (recover(self, &session, false)) {
        drl_clear_reply(&session);
        drl_session_restart(&session);
    }
    if (drl_has_problem(&session))
        report_finding(self, "the engine did not start: %s",
                       drl_buffer_text(&session.problem.text));
    bool has_started = session.engine != NULL;
    for (size_t i = 0; has_started && i < self->line_count && !self->has_findings; i++)
        run_line(self, &session, i);
    check_nothing_is_left(self, &session);
    drl_session_close(&session);
}

static void measure_idle_engine(auditor *self)
{
    drl_session session;
    if (drl_session_open(&session, self->model, &self->settings))
        self->idle_size = size_after_dropping_all(&session);
    drl_session_close(&session);
}

static void fail_every_allocation(auditor *self, size_t allocations)
{
    for (size_t failing = 1; failing <= allocations; failing++)
        for (int extent = 0; extent < SHORTAGE_COUNT && !self->has_findings; extent++)
            run_failing(self, failing, (shortage)extent);
}

static void fail_sample(auditor *self, size_t allocations)
{
    size_t excess = allocations / DRL_MOST_FAILURES + 1, turn = 0;
    size_t step = excess < DRL_MOST_FAILURES ? excess * excess : allocations;
    for (size_t failing = (step + 1) / 2; failing <= allocations && !self->has_findings;
         failing += step)
        run_failing(self, failing, (shortage)(turn++ % SHORTAGE_COUNT));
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
    auditor self = {.model = model,
                    .settings = *settings,
                    .commands = (void *)commands.bytes,
                    .line_count = commands.size / sizeof(drl_buffer),
                    .takes_detours = strcmp(kind, "rollbacks") == 0,
                    .asks_questions = strcmp(kind, "questions") == 0};
    self.lines = drl_calloc(self.line_count + 1, sizeof *self.lines);
    self.settings.audit = &self.heap;
    measure_idle_engine(&self);

    run_failing(&self, 0, SHORT_ONCE);
    size_t allocations = strcmp(kind, "allocations") == 0 ? self.heap.allocations : 0;
    if (allocations < DRL_MOST_FAILURES)
        fail_every_allocation(&self, allocations);
    else
        fail_sample(&self, allocations);

    for (size_t i = 0; i < self.line_count; i++) {
        drl_buffer_free(&self.commands[i]);
        drl_buffer_free(&self.lines[i].reply);
    }
    drl_buffer_free(&commands);
    free(self.lines);
    return !self.has_findings && !self.has_errors;
}
