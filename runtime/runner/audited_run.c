/* Running out of memory must give a clear error and lose nothing: unless it happened in a
 * consequence, repeating the command must lead to the same replies as if it had not happened. */
#include "audited_run.h"

#include "commands.h"
#include "detours.h"
#include "script.h"
#include "why.h"

void drl_report_finding(drl_auditor *self, const char *format, ...)
{
    static const char *const others[DRL_SHORTAGE_COUNT] = {"", " and the rest of its command's",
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

void drl_plan_failure(drl_auditor *self, size_t failing, drl_shortage shortage)
{
    self->heap.fail_at = self->failing = failing;
    self->heap.keeps_failing = shortage != DRL_SHORT_ONCE;
    self->shortage = self->stands_for = shortage;
}

static size_t audited_size_when_dropped(drl_session *session)
{
    drl_session_let_go(session);
    return drl_size_when_emptied(session->engine);
}

static void audited_measure_idle_engine(drl_auditor *self)
{
    drl_session session;
    if (drl_session_open(&session, self->model, &self->settings))
        self->idle_size = audited_size_when_dropped(&session);
    drl_session_close(&session);
}

static void audited_check_for_leaks(drl_auditor *self, drl_session *session)
{
    size_t size = session->engine != NULL ? audited_size_when_dropped(session) : self->idle_size;
    if (size != self->idle_size)
        drl_report_finding(
            self, "%zu bytes are in use after dropping everything; an idle engine uses %zu", size,
            self->idle_size);
}

static bool audited_is_short(const drl_auditor *self)
{
    return self->heap.refusals > 0 && self->heap.fail_at != 0;
}

/* Gives whether the work failed for want of memory, and then forgets that. Otherwise it did
 * without, or its reply must show that it did not. */
static bool audited_take_failure(drl_auditor *self, drl_session *session)
{
    if (session->problem.status != DRL_NO_MEMORY)
        return false;
    if (strstr(drl_buffer_text(&session->problem.text), "memory") == NULL)
        drl_report_finding(self, "the error does not name its cause: %s",
                           drl_buffer_text(&session->problem.text));
    drl_forget_problem(session);
    return true;
}

/* After a command: ends the shortage if that is due, and gives whether to try again. */
static bool audited_recover(drl_auditor *self, drl_session *session)
{
    if (!audited_is_short(self))
        return false;
    if (self->shortage != DRL_SHORT_FOR_GOOD) {
        self->heap.fail_at = 0;
        if (self->heap.allocations == self->failing)
            self->stands_for = DRL_SHORT_FOR_COMMAND;
    }
    return audited_take_failure(self, session);
}

static void audited_carry_out(drl_auditor *self, drl_session *session, const drl_json *command)
{
    size_t printed = session->reply.printed.size, calls = session->reply.calls.size;
    size_t traced = session->reply.rules.size;
    self->heap.prints_of_conditions = 0;
    drl_carry_out(session, command);
    if (!audited_recover(self, session))
        return;

    /* A fire carries on where it stopped; any other command starts over. */
    bool is_fire = drl_json_member(command, "fire") != NULL;
    if (is_fire && self->heap.prints_of_conditions > 0)
        self->is_comparable = false;
    drl_buffer_cut(&session->reply.members, 0);
    if (session->reply.fired == 0) /* under a checkpoint, its firings may have been undone */
        drl_buffer_cut(&session->reply.rules, traced);
    if (!is_fire) {
        drl_buffer_cut(&session->reply.printed, printed);
        drl_buffer_cut(&session->reply.calls, calls);
    }
    drl_carry_out(session, command);

    /* A second delete goes ahead without what it has no memory for. */
    bool has_failed_again = audited_is_short(self) && (audited_take_failure(self, session) ||
                                                       drl_json_member(command, "delete") != NULL);
    /* Only a fire keeps half a consequence: an input that faults leaves the state as it was. */
    if (has_failed_again || (is_fire && self->heap.has_failed_in_consequence))
        self->is_comparable = false;
}

static void audited_keep_reply(drl_auditor *self, drl_session *session, drl_usual_reply *usual)
{
    usual->status = session->problem.status;
    drl_buffer_add(&usual->error, drl_buffer_text(&session->problem.text));
    self->has_errors = self->has_errors || drl_has_problem(session);
    drl_finish_reply(session, &usual->whole);
    puts(drl_buffer_text(&usual->whole));
    fflush(stdout);
}

/* Without memory for it, the long text of a fault is cut. */
static void audited_complete_error(drl_problem *problem, const drl_usual_reply *usual)
{
    size_t size = problem->text.size;
    if (problem->status == usual->status && size > 0 && size < usual->error.size &&
        memcmp(problem->text.bytes, usual->error.bytes, size) == 0)
        drl_buffer_add(&problem->text, drl_buffer_text(&usual->error) + size);
}

static void audited_compare_reply(drl_auditor *self, drl_session *session, size_t index)
{
    const drl_usual_reply *usual = &self->replies[index];
    drl_status status = session->problem.status;
    if ((status == DRL_NO_MEMORY || status == DRL_BUSY) && status != usual->status)
        drl_report_finding(self, "the engine does not go on at line %zu: %s", index + 1,
                           drl_buffer_text(&session->problem.text));
    drl_buffer reply = {NULL, 0, 0};
    drl_finish_reply(session, &reply);
    if (self->is_comparable && strcmp(drl_buffer_text(&reply), drl_buffer_text(&usual->whole)) != 0)
        drl_report_finding(self, "line %zu has another reply\n  expected %s\n  got      %s",
                           index + 1, drl_buffer_text(&usual->whole), drl_buffer_text(&reply));
    drl_buffer_free(&reply);
}

static void audited_run_line(drl_auditor *self, drl_session *session, size_t index)
{
    if (self->takes_detours)
        drl_take_detours(session, &self->commands[index], self->line_count - index);
    if (self->asks_questions && session->engine != NULL && !drl_ask_every_question(session))
        drl_report_finding(self, "before line %zu: %s", index + 1,
                           drl_last_error(session->engine)->text);
    const drl_json *command = drl_parse_command(session, &self->commands[index], index + 1);
    if (command == NULL && !drl_has_problem(session))
        return;
    size_t refusals = self->heap.refusals;
    if (command != NULL)
        audited_carry_out(self, session, command);
    if (self->heap.refusals > refusals)
        audited_complete_error(&session->problem, &self->replies[index]);
    if (self->has_replies)
        audited_compare_reply(self, session, index);
    else
        audited_keep_reply(self, session, &self->replies[index]);
}

static bool audited_start(drl_auditor *self, drl_session *session)
{
    drl_session_open(session, self->model, &self->settings);
    if (audited_recover(self, session)) {
        drl_clear_reply(session);
        drl_session_restart(session);
    }
    if (audited_is_short(self))
        audited_take_failure(self, session);
    if (drl_has_problem(session))
        drl_report_finding(self, "the engine did not start: %s",
                           drl_buffer_text(&session->problem.text));
    return session->engine != NULL;
}

void drl_run_audited(drl_auditor *self)
{
    if (!self->has_replies)
        audited_measure_idle_engine(self);
    self->heap.allocations = self->heap.refusals = 0;
    self->heap.has_failed_in_consequence = false;
    self->is_comparable = true;

    drl_session session;
    bool has_started = audited_start(self, &session);
    for (size_t i = 0; has_started && i < self->line_count && !self->has_findings; i++)
        audited_run_line(self, &session, i);
    audited_check_for_leaks(self, &session);
    drl_session_close(&session);

    if (self->heap.allocations == self->failing)
        self->stands_for = DRL_SHORT_FOR_GOOD;
    self->has_replies = true;
}
