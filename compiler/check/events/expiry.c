/* How long each event is kept: what @expires says, or else as long as some pattern could match it,
 * reckoned as Drools does. */
#include "check/events/state.h"

#include "../../../runtime/events/lengths.h"
#include "base/text.h"
#include "core/relations.h"

/* What the patterns of one class and entry point ask for. */
typedef struct Need {
    const Class *class;
    size_t entry_point;
    int64_t lifetime;
    const Condition *cause; /* of its being UNLIMITED */
    const char *reason;
    bool is_reported;
} Need;

typedef struct Inference {
    RuleSet *set;
    VEC(Need) needs;
} Inference;

/* ---- One rule ---- */

/* Bounds on how much later than each event each other one can start. */
typedef struct Bounds {
    size_t count;
    int64_t *at;
} Bounds;

static int64_t *bound(Bounds bounds, size_t from, size_t to)
{
    return &bounds.at[from * bounds.count + to];
}

static void tighten(int64_t *most, int64_t to)
{
    if (to < *most)
        *most = to < -DRL_TIME_LIMIT ? -DRL_TIME_LIMIT : to;
}

static void close_bounds(Bounds bounds)
{
    for (size_t via = 0; via < bounds.count; via++) {
        for (size_t from = 0; from < bounds.count; from++) {
            int64_t first = *bound(bounds, from, via);
            for (size_t to = 0; first <= DRL_TIME_LIMIT && to < bounds.count; to++) {
                if (*bound(bounds, via, to) <= DRL_TIME_LIMIT)
                    tighten(bound(bounds, from, to), first + *bound(bounds, via, to));
            }
        }
    }
}

static Bounds find_bounds(Arena *arena, EventPatterns patterns)
{
    Bounds bounds = {patterns.count, NEW_ARRAY(arena, int64_t, patterns.count * patterns.count)};
    for (size_t i = 0; i < patterns.count * patterns.count; i++)
        bounds.at[i] = UNLIMITED;
    for (size_t i = 0; i < patterns.count; i++) {
        for (size_t k = 0; k < patterns.at[i]->distances.count; k++) {
            Distance distance = patterns.at[i]->distances.at[k];
            for (size_t j = 0; j < patterns.count; j++) {
                if (patterns.at[j]->condition->slot != distance.other)
                    continue;
                tighten(bound(bounds, j, i), distance.most);
                tighten(bound(bounds, i, j), -distance.least);
            }
        }
    }
    close_bounds(bounds);
    return bounds;
}

/* How much later than this event the last of the others can start. */
static int64_t find_reach(Bounds bounds, size_t index)
{
    int64_t reach = bounds.count > 1 ? -UNLIMITED : UNLIMITED;
    for (size_t other = 0; other < bounds.count; other++) {
        if (other != index && *bound(bounds, index, other) > reach)
            reach = *bound(bounds, index, other);
    }
    return reach > DRL_TIME_LIMIT ? UNLIMITED : reach;
}

static int64_t one_more(int64_t time)
{
    return time < 0 || time == UNLIMITED ? UNLIMITED : time + 1;
}

/* The longer of those that are known. */
static int64_t longer_known(int64_t a, int64_t b)
{
    return a == UNLIMITED || (b != UNLIMITED && b > a) ? b : a;
}

static int64_t find_lifetime(RuleSet *set, const Condition *pattern, int64_t reach)
{
    Expires expires = find_expires(set, pattern->class);
    if (expires.after != UNLIMITED && !expires.is_soft)
        return one_more(expires.after);
    const Window *window = pattern->stream.window;
    int64_t least = window && window->time != UNLIMITED ? window->time : one_more(expires.after);
    return longer_known(least, one_more(reach));
}

static const char *explain(const Condition *pattern, size_t event_count, int64_t reach)
{
    if (pattern->stream.window)
        return "leaving this window of a length does not remove them";
    if (event_count == 1)
        return "this pattern has neither a time window nor a temporal constraint";
    return reach < 0 ? "no lifetime is inferred for the later side of a temporal constraint"
                     : "nothing bounds how much later the rule's other events may come";
}

static void add_need(Inference *inference, Need need)
{
    for (size_t i = 0; i < inference->needs.count; i++) {
        Need *known = &inference->needs.at[i];
        if (known->class == need.class && known->entry_point == need.entry_point) {
            if (need.lifetime > known->lifetime)
                *known = need;
            return;
        }
    }
    PUSH(inference->set->arena, inference->needs, need);
}

static void mark_sources(RuleSet *set, const Conjunction *conjunction, bool is_source)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++) {
        Condition *condition = conjunction->conditions.at[i];
        bool accumulates = condition->kind == CONDITION_ACCUMULATE;
        if (condition->kind == CONDITION_PATTERN && is_source) {
            condition->stream.drops_expired = conjunction->conditions.count == 1 &&
                                              !condition->stream.window &&
                                              is_event_class(set, condition->class);
        }
        if (!accumulates && condition->kind != CONDITION_NOT && condition->kind != CONDITION_EXISTS)
            continue;
        Alternatives inside = accumulates ? condition->accumulate->source : condition->group;
        for (size_t j = 0; j < inside.count; j++)
            mark_sources(set, &inside.at[j], accumulates);
    }
}

static void infer_from(Inference *inference, const Conjunction *when)
{
    RuleSet *set = inference->set;
    EventPatterns patterns = {0};
    list_event_patterns(set, when, false, &patterns);
    if (!patterns.count)
        return;
    mark_sources(set, when, false);
    Bounds bounds = find_bounds(set->arena, patterns);
    for (size_t i = 0; i < patterns.count; i++) {
        const Condition *pattern = patterns.at[i]->condition;
        int64_t reach = find_reach(bounds, i);
        if (patterns.at[i]->is_from_window)
            continue;
        add_need(inference, (Need){pattern->class, pattern->stream.entry_point,
                                   find_lifetime(set, pattern, reach), pattern,
                                   explain(pattern, patterns.count, reach), false});
    }
}

/* ---- One class ---- */

static void warn_of_need(RuleSet *set, Need *need)
{
    if (need->is_reported)
        return;
    need->is_reported = true;
    report_warning(set->diagnostics, WARNING_NEVER_EXPIRES, need->cause->span,
                   "%s events never expire, because %s", need->class->name, need->reason);
    suggest_fix(set->diagnostics, "unless they are deleted, give the type @expires");
}

static bool applies_to(const Need *need, const Class *class, size_t entry_point)
{
    return need->entry_point == entry_point && class_is_subclass(class, need->class);
}

static int64_t lifetime_of_class(Inference *inference, const Class *class, size_t entry_point)
{
    Expires expires = find_expires(inference->set, class);
    bool is_stated = expires.after != UNLIMITED && !expires.is_soft;
    bool can_exist =
        class->origin == ORIGIN_LIBRARY || (class->is_instantiated && !class->is_abstract);
    int64_t lifetime = -1;
    for (size_t i = 0; i < inference->needs.count; i++) {
        Need *need = &inference->needs.at[i];
        if (!applies_to(need, class, entry_point))
            continue;
        if (is_stated)
            return one_more(expires.after);
        if (need->lifetime == UNLIMITED && can_exist)
            warn_of_need(inference->set, need);
        if (need->lifetime > lifetime)
            lifetime = need->lifetime;
    }
    return lifetime < 0 ? expires.after : lifetime;
}

static void add_event_type(Inference *inference, Class *class)
{
    RuleSet *set = inference->set;
    Time *time = &set->program->time;
    EventType *type = NEW(set->arena, EventType);
    type->class = class;
    type->start = find_time_reader(set, class, "timestamp");
    type->duration = find_time_reader(set, class, "duration");
    for (size_t i = 0; i < time->entry_points.count; i++)
        PUSH(set->arena, type->lifetimes, lifetime_of_class(inference, class, i));
    PUSH(set->arena, time->events, type);
}

/* With entry points an object can be in several, and `delete` must tell which is meant. */
static void delete_by_entry_point(RuleSet *set)
{
    Class *engine = library_class(set->checker, "drl2c.Engine");
    for (size_t i = 0; i < engine->methods.count; i++) {
        if (string_equals(engine->methods.at[i]->name, "delete"))
            engine->methods.at[i]->native = "drl_delete_matched";
    }
}

void finish_events(RuleSet *set)
{
    const Program *program = set->program;
    if (diagnostics_error_count(set->diagnostics))
        return;
    Inference inference = {.set = set};
    const Conjunction *filters = &set->events->window_filters;
    for (size_t i = 0; i < filters->conditions.count; i++)
        infer_from(&inference, &(Conjunction){.conditions = {&filters->conditions.at[i], 1, 1}});
    for (size_t i = 0; i < program->rules.count; i++) {
        for (size_t j = 0; j < program->rules.at[i]->branches.count; j++)
            infer_from(&inference, &program->rules.at[i]->branches.at[j].when);
    }
    for (size_t i = 0; i < program->queries.count; i++) {
        for (size_t j = 0; j < program->queries.at[i]->branches.count; j++)
            infer_from(&inference, &program->queries.at[i]->branches.at[j]);
    }
    for (size_t i = program->classes.count; i-- > 0;) {
        if (is_event_class(set, program->classes.at[i]))
            add_event_type(&inference, program->classes.at[i]);
    }
    warn_of_unknown_entry_points(set);
    if (program->time.entry_points.count > 1)
        delete_by_entry_point(set);
}
