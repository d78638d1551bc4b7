/* The tables of runtime/core/time_plan.h. */
#include "emit/rules/network.h"

#include <inttypes.h>

static CExpr *c_millis(Arena *arena, int64_t millis)
{
    return millis == UNLIMITED ? c_name(arena, "DRL_UNLIMITED") : c_integer(arena, millis);
}

static CExpr *add_flag(Arena *arena, CExpr *flags, bool is_set, const char *name)
{
    if (!is_set)
        return flags;
    return flags != NULL ? c_binary(arena, flags, "|", c_name(arena, name)) : c_name(arena, name);
}

/* ---- Timers ---- */

static void set_bits(Arena *arena, CExpr *row, const char *member, uint64_t bits)
{
    c_set_member(arena, row, member, c_literal(arena, arena_printf(arena, "0x%" PRIx64 "U", bits)));
}

static CExpr *c_cron(Arena *arena, const Cron *cron)
{
    static const char *const days[] = {
        [CRON_LISTED_DAYS] = "DRL_CRON_LISTED_DAYS",
        [CRON_DAYS_BEFORE_LAST] = "DRL_CRON_DAYS_BEFORE_LAST",
        [CRON_NEAREST_WORKDAY] = "DRL_CRON_NEAREST_WORKDAY",
        [CRON_LAST_WORKDAY] = "DRL_CRON_LAST_WORKDAY",
        [CRON_NTH_WEEKDAY] = "DRL_CRON_NTH_WEEKDAY",
        [CRON_LAST_GIVEN_WEEKDAY] = "DRL_CRON_LAST_GIVEN_WEEKDAY",
    };
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "next", c_name(arena, "drl_cron_next"));
    set_bits(arena, row, "seconds", cron->seconds);
    set_bits(arena, row, "minutes", cron->minutes);
    set_bits(arena, row, "hours", cron->hours);
    set_bits(arena, row, "days", cron->days);
    set_bits(arena, row, "months", cron->months);
    set_bits(arena, row, "weekdays", cron->weekdays);
    c_set_member(arena, row, "day_is", c_name(arena, days[cron->day_is]));
    if (cron->day_number != 0)
        c_set_member(arena, row, "day_number", c_integer(arena, cron->day_number));
    CExprs years = {0};
    for (size_t i = 0; i < cron->years.count; i++)
        PUSH(arena, years, c_integer(arena, cron->years.at[i]));
    c_set_member(arena, row, "years", c_drl_list(arena, "int32_t", years));
    return c_address(arena, c_compound(arena, "const drl_cron", row->items));
}

static void set_time_value(RuleEmitter *r, const Stage *stage, CExpr *row, const char *member,
                           Expr *value)
{
    if (value == NULL)
        return;
    bool is_constant = value->kind == EXPR_INTEGER;
    c_set_member(r->arena, row,
                 arena_printf(r->arena, "%s.%s", member, is_constant ? "millis" : "of"),
                 is_constant ? c_integer(r->arena, value->integer)
                             : emit_match_function(r, stage, "int64_t", member, value));
}

CExpr *emit_wait_plan(RuleEmitter *r, const Stage *stage)
{
    Arena *arena = r->arena;
    const Timer *timer = stage->timer;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "not_before",
                 emit_match_function(r, stage, "int64_t", "not_before", timer->not_before));
    set_time_value(r, stage, row, "delay", timer->delay);
    set_time_value(r, stage, row, "period", timer->period);
    set_time_value(r, stage, row, "start", timer->start);
    set_time_value(r, stage, row, "end", timer->end);
    if (timer->cron != NULL)
        c_set_member(arena, row, "cron", c_cron(arena, timer->cron));
    bool has_limit = timer->repeat_limit != UNLIMITED;
    if (has_limit)
        c_set_member(arena, row, "repeat_limit", c_integer(arena, timer->repeat_limit));
    CExpr *flags = add_flag(arena, NULL, timer->start != NULL, "DRL_WAIT_HAS_START");
    flags = add_flag(arena, flags, timer->end != NULL, "DRL_WAIT_HAS_END");
    c_set_member(arena, row, "flags", add_flag(arena, flags, has_limit, "DRL_WAIT_HAS_LIMIT"));
    return c_address(arena, c_compound(arena, "const drl_wait_plan", row->items));
}

/* ---- Entry points ---- */

CExpr *c_entry_point(RuleEmitter *r, size_t number)
{
    Strings names = r->plan->program->time.entry_points;
    if (r->entry_points == NULL) {
        CMembers constants = {0};
        r->entry_points = NEW_ARRAY(r->lasting, const char *, names.count);
        for (size_t i = 0; i < names.count; i++) {
            const char *hint =
                arena_printf(r->arena, "entry_point_%s", snake_case(r->arena, names.at[i]));
            r->entry_points[i] = name_unlinked(r->emitter->names, upper_case(r->arena, hint));
            PUSH(r->lasting, constants, (CMember){.name = r->entry_points[i]});
        }
        unit_add_enum(r->emitter->unit, SOURCE_TYPES, NULL, constants)->comment =
            "The entry points.";
    }
    return c_name(r->arena, r->entry_points[number]);
}

/* ---- Events and streams ---- */

static CExpr *emit_reader(RuleEmitter *r, const TimeReader *reader, const char *what, Map *emitted)
{
    if (reader == NULL)
        return NULL;
    CExpr *name = map_get_pointer(emitted, reader);
    if (name != NULL)
        return name;
    const char *class = snake_case(r->arena, reader->subject->type->class->name);
    Builder *b = begin_network_function(r, "int64_t", arena_printf(r->arena, "%s_%s", class, what));
    bind_local(b, reader->subject, add_parameter(b, "const void *", "fact"));
    b->span = reader->value->span;
    translate_returned(b, reader->value);
    name = end_network_function(b);
    map_put_pointer(r->arena, emitted, reader, name);
    return name;
}

static CExprs event_rows(RuleEmitter *r, const Time *time)
{
    Arena *arena = r->arena;
    CExprs rows = {0};
    Map readers = {0};
    for (size_t i = 0; i < time->events.count; i++) {
        const EventType *event = time->events.at[i];
        CExpr *row = c_row(arena);
        c_set_member(arena, row, "type", descriptor_of(r->emitter, event->class->type));
        c_set_member(arena, row, "start", emit_reader(r, event->start, "timestamp", &readers));
        c_set_member(arena, row, "duration", emit_reader(r, event->duration, "duration", &readers));
        CExprs lifetimes = {0};
        for (size_t k = 0; k < event->lifetimes.count; k++)
            PUSH(arena, lifetimes, c_millis(arena, event->lifetimes.at[k]));
        c_set_member(arena, row, "lifetimes", c_drl_list(arena, "int64_t", lifetimes));
        PUSH(arena, rows, row);
    }
    return rows;
}

static CExpr *stream_row(RuleEmitter *r, const Set *set)
{
    Arena *arena = r->arena;
    const Stream *stream = &set->pattern->stream;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "time",
                 c_millis(arena, stream->window ? stream->window->time : UNLIMITED));
    if (stream->entry_point != 0)
        c_set_member(arena, row, "entry_point", c_entry_point(r, stream->entry_point));
    if (set->window != 0)
        c_set_member(arena, row, "window", c_size(arena, set->window));
    bool gives_seats = set->window != 0 && stream->window && stream->window->filter == NULL;
    CExpr *flags = add_flag(arena, NULL, gives_seats, "DRL_GIVES_SEATS");
    flags = add_flag(arena, flags, set->is_filter, "DRL_ONLY_GIVES_SEATS");
    c_set_member(arena, row, "flags",
                 add_flag(arena, flags, stream->drops_expired, "DRL_DROPS_EXPIRED"));
    return row_for(arena, r->names->sets[set->id],
                   c_address(arena, c_compound(arena, "const drl_stream", row->items)));
}

static CExpr *emit_streams(RuleEmitter *r)
{
    CExprs rows = {0};
    for (size_t i = 0; i < r->plan->sets.count; i++) {
        const Condition *pattern = r->plan->sets.at[i]->pattern;
        if (pattern != NULL && (pattern->stream.entry_point != 0 ||
                                pattern->stream.window != NULL || pattern->stream.drops_expired))
            PUSH(r->arena, rows, stream_row(r, r->plan->sets.at[i]));
    }
    if (rows.count == 0)
        return NULL;
    const char *name = name_private(r->emitter->names, "streams");
    unit_add_variable(r->emitter->unit, SOURCE_NETWORK, "const drl_stream *const @[]", name,
                      c_braces(r->arena, rows));
    return C_CALL_OF(r->arena, "DRL_TABLE", c_name(r->arena, name));
}

CExpr *emit_time_plan(RuleEmitter *r)
{
    Arena *arena = r->arena;
    const Time *time = &r->plan->program->time;
    if (!time_is_used(time))
        return NULL;
    CExprs names = {0}, lengths = {0};
    for (size_t i = 0; time->entry_points.count > 1 && i < time->entry_points.count; i++)
        PUSH(arena, names, c_string(arena, time->entry_points.at[i]));
    for (size_t i = 0; i < r->plan->window_lengths.count; i++)
        PUSH(arena, lengths, c_integer(arena, r->plan->window_lengths.at[i]));

    CExpr *plan = c_row(arena);
    c_set_member(arena, plan, "hooks", c_address_of(arena, "drl_event_hooks"));
    add_plan_table(r, plan, "entry_points", "const char *", names);
    add_plan_table(r, plan, "events", "drl_event_type", event_rows(r, time));
    c_set_member(arena, plan, "streams", emit_streams(r));
    c_set_member(arena, plan, "window_lengths", c_drl_list(arena, "uint32_t", lengths));
    const char *name = name_private(r->emitter->names, "time_plan");
    unit_add_variable(r->emitter->unit, SOURCE_NETWORK, "const drl_time_plan", name, plan);
    return c_address_of(arena, name);
}
