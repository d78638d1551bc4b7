/* The trace and the line of progress. */
#include "monitor.h"

#include "../core/actions.h"
#include "outline.h"
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    QUIET_SECONDS = 2,
    MOST_RULE_BYTES = 36 /* so that the line of progress fits a terminal */
};

typedef struct drl_monitor {
    drl_profile *profile; /* may be NULL */
    /* A modify is announced before its setters run, so it is printed with the next event. */
    drl_trace_event modify;
    drl_buffer line;
    size_t traced_firings;
    time_t started, shown_at; /* of the command; `started` is 0 between commands */
    size_t next_look, stride; /* at the clock, in firings */
    bool shows_progress;
} drl_monitor;

static void hide_progress(drl_monitor *monitor)
{
    if (monitor->shows_progress)
        fputs("\r\033[K", stderr);
    monitor->shows_progress = false;
}

/* ---- The trace ---- */

static void print_event(drl_session *session, const drl_trace_event *event)
{
    static const char *const verbs[] = {"fire",   "with",   "insert",   "insertLogical",
                                        "modify", "delete", "withdraw", "expire"};
    drl_buffer *line = &session->monitor->line;
    drl_buffer_cut(line, 0);
    bool is_of_firing = event->rule != NULL || event->kind == DRL_TRACE_WITHDRAW;
    if (event->kind == DRL_TRACE_FIRE) {
        drl_buffer_printf(line, "fire %zu: \"%s\"", ++session->monitor->traced_firings,
                          event->rule);
    } else {
        drl_buffer_printf(line, "%s%s ", is_of_firing ? "  " : "", verbs[event->kind]);
        drl_write_outline(session, line, event->fact);
    }
    if (event->file != NULL && event->kind != DRL_TRACE_MATCHED)
        drl_buffer_printf(line, " (%s:%d)", event->file, event->line);
    drl_buffer_add_char(line, '\n');
    fflush(stdout);
    fputs(drl_buffer_text(line), stderr);
}

static void print_waiting_modify(drl_session *session)
{
    drl_trace_event modify = session->monitor->modify;
    session->monitor->modify.fact = NULL;
    if (modify.fact != NULL) {
        print_event(session, &modify);
        drl_count_down(session->engine, modify.fact);
    }
}

static void trace_event(drl_engine *engine, const drl_trace_event *event, void *user)
{
    (void)engine;
    drl_session *session = user;
    drl_trace_event *modify = &session->monitor->modify;
    bool is_modify = event->kind == DRL_TRACE_MODIFY;
    if (is_modify && event->fact == modify->fact && event->line == modify->line)
        return; /* another property of the same statement */
    print_waiting_modify(session);
    if (is_modify) {
        *modify = *event;
        drl_count_up(modify->fact);
    } else {
        print_event(session, event);
    }
}

/* ---- Progress ---- */

/* Firings may take nanoseconds or seconds, so the stride adapts until the clock is read a few times
 * a second. */
static void show_progress(drl_session *session, const char *rule)
{
    drl_monitor *monitor = session->monitor;
    if (monitor->started != 0 && session->firings < monitor->next_look)
        return;
    time_t now = time(NULL);
    if (monitor->started == 0)
        monitor->started = now;
    monitor->stride = now != monitor->shown_at ? 1 : monitor->stride + (monitor->stride < 1024);
    monitor->next_look = session->firings + monitor->stride;
    double seconds = difftime(now, monitor->started);
    if (now != monitor->shown_at && seconds >= QUIET_SECONDS) {
        size_t facts = (size_t)drl_fact_count(session->engine);
        size_t shown = drl_json_whole_characters(rule, strnlen(rule, MOST_RULE_BYTES));
        fflush(stdout);
        fprintf(stderr, "\r\033[K%.0f s: %zu firings, %zu fact%s, in \"%.*s\"", seconds,
                session->firings, facts, facts == 1 ? "" : "s", (int)shown, rule);
        monitor->shows_progress = true;
    }
    monitor->shown_at = now;
}

/* ---- The session's calls ---- */

drl_monitor *drl_new_monitor(const drl_session *session)
{
    const drl_settings *settings = &session->settings;
    if (!settings->traces && !settings->profiles && !settings->shows_progress)
        return NULL;
    drl_monitor *monitor = drl_calloc(1, sizeof *monitor);
    if (settings->profiles)
        monitor->profile = drl_new_profile(session->model->rules->network);
    return monitor;
}

bool drl_monitor_engine(drl_session *session)
{
    drl_status status = DRL_OK;
    if (session->settings.traces)
        status = drl_set_tracer(session->engine, session->model->debug_info, trace_event, session);
    if (session->settings.reverses_ties && status == DRL_OK)
        status = drl_reverse_ties(session->engine);
    return drl_check_status(session, status, NULL);
}

void drl_monitor_firing(drl_session *session, const char *rule)
{
    if (session->monitor->profile != NULL)
        drl_profile_firing(session->monitor->profile, session->engine, rule);
    if (session->settings.shows_progress && !session->settings.traces)
        show_progress(session, rule);
}

void drl_monitor_pause(drl_session *session)
{
    if (session->monitor != NULL) {
        hide_progress(session->monitor);
        print_waiting_modify(session);
    }
}

void drl_monitor_rest(drl_session *session)
{
    drl_monitor_pause(session);
    if (session->monitor == NULL)
        return;
    session->monitor->started = 0;
    if (session->monitor->profile != NULL && session->engine != NULL)
        drl_profile_engine(session->monitor->profile, session->engine);
}

void drl_monitor_leave(drl_session *session)
{
    drl_monitor_rest(session);
    if (session->settings.traces)
        drl_set_tracer(session->engine, NULL, NULL, NULL);
}

void drl_end_monitor(drl_session *session)
{
    drl_monitor *monitor = session->monitor;
    if (monitor == NULL)
        return;
    fflush(stdout);
    if (monitor->profile != NULL)
        drl_end_profile(monitor->profile, session->model->debug_info, stderr);
    drl_buffer_free(&monitor->line);
    free(monitor);
    session->monitor = NULL;
}
