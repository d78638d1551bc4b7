/* Runs a program's script on the evaluator, and writes down each command and its reply. */
#include "world.h"
#include "write.h"

typedef struct Row {
    const Tuple *tuple;
    const char *values; /* as of the last look */
    bool was_reported, is_changed;
} Row;

typedef VEC(Row) Rows;

typedef struct Watch {
    const Command *command;
    long opened_at;
    Memory memory;
    Rows rows, removed;
} Watch;

typedef struct Session {
    World world;
    VEC(Watch) watches;
} Session;

#define FORMAT(...) arena_printf(w->arena, __VA_ARGS__)

/* ---- JSON ---- */

static const char *field_json(World *w, const Fact *fact, Field field)
{
    if (field == FIELD_TAG)
        return tag_text(w->program->tag_type, fact->fields[field]);
    if (field != FIELD_ITEMS)
        return FORMAT("%d", fact->fields[field]);
    Text list = {.arena = w->arena};
    for (size_t i = 0; fact->items && i < fact->items->count; i++)
        add_item(&list, ", ", FORMAT("%d", fact->items->at[i]));
    return fact->items ? FORMAT("[%s]", text_string(&list)) : "null";
}

static const char *fields_json(World *w, const Fact *fact, unsigned fields)
{
    Text list = {.arena = w->arena};
    for (Field field = FIELD_A; field < FIELD_COUNT; field++) {
        if (fields & BIT(field))
            add_item(&list, ", ",
                     FORMAT("\"%s\": %s", field_name(field), field_json(w, fact, field)));
    }
    return text_string(&list);
}

static const char *fact_json(World *w, const Fact *fact, unsigned fields)
{
    return FORMAT("{\"@type\": \"%s\", %s%s%s}", type_name(w->arena, fact->type, w->number),
                  fact->name ? FORMAT("\"@id\": \"f%d\", ", fact->name) : "",
                  fields_json(w, fact, fields),
                  fact->type == TYPE_SUB && fields == EVERYTHING ? ", \"more\": 0" : "");
}

/* The columns that are not facts. Of a query with an `or`, only the parameters are in every branch.
 */
static const char *values_json(World *w, const Tuple *row)
{
    Text list = {.arena = w->arena};
    for (const Binding *binding = row->bindings; binding; binding = binding->earlier) {
        if (!binding->fact && (binding->slot <= ARITY || row->branch.count == 0))
            add_item(&list, ", ", FORMAT("\"$v%d\": %d", binding->slot, (int)binding->number));
        for (Field field = FIELD_A; binding->fact && field < FIELD_COUNT; field++) {
            if (binding->pattern->bound & BIT(field))
                add_item(&list, ", ",
                         FORMAT("\"$%s%d\": %s", field_name(field), binding->slot,
                                field_json(w, binding->fact, field)));
        }
    }
    return text_string(&list);
}

static const char *row_json(World *w, const Tuple *row, const char *values)
{
    Text list = {.arena = w->arena};
    text_add(&list, values);
    for (const Binding *binding = row->bindings; binding; binding = binding->earlier) {
        if (binding->fact && !(binding->pattern->flags & IS_UNNAMED))
            add_item(
                &list, ", ",
                FORMAT("\"$p%d\": %s", binding->slot, fact_json(w, binding->fact, EVERYTHING)));
    }
    return FORMAT("{%s}", text_string(&list));
}

static const char *rows_json(World *w, Tuples rows)
{
    Text list = {.arena = w->arena};
    for (size_t i = 0; i < rows.count; i++)
        add_item(&list, ", ", row_json(w, rows.at[i], values_json(w, rows.at[i])));
    return FORMAT("[%s]", text_string(&list));
}

/* ---- Queries ---- */

/* An expired event gives no new row to a question that is asked later. */
static Tuples without_expired(World *w, const Watch *watch, Tuples tuples)
{
    Tuples kept = {0};
    for (size_t i = 0; i < tuples.count; i++) {
        bool is_row =
            !has_expired_event(tuples.at[i], watch->opened_at) && !joins_too_late(tuples.at[i]);
        for (size_t j = 0; j < watch->rows.count && !is_row; j++)
            is_row = watch->rows.at[j].tuple->key == tuples.at[i]->key;
        if (is_row)
            PUSH(w->arena, kept, tuples.at[i]);
    }
    return kept;
}

static void look_at_watch(World *w, Watch *watch)
{
    Tuples tuples = follow_query(w, watch->command->query, watch->command->values, &watch->memory);
    tuples = without_expired(w, watch, tuples);
    Rows rows = {0};
    for (size_t i = 0; i < tuples.count; i++)
        PUSH(w->arena, rows, (Row){.tuple = tuples.at[i], .values = values_json(w, tuples.at[i])});
    for (size_t i = 0; i < watch->rows.count; i++) {
        Row earlier = watch->rows.at[i];
        size_t same = 0;
        while (same < rows.count && rows.at[same].tuple->key != earlier.tuple->key)
            same++;
        if (same < rows.count) {
            rows.at[same].was_reported = earlier.was_reported;
            rows.at[same].is_changed =
                earlier.is_changed || rows.at[same].tuple->version != earlier.tuple->version;
        } else if (earlier.was_reported) {
            PUSH(w->arena, watch->removed, earlier);
        }
    }
    watch->rows = rows;
}

/* "" if nothing has changed. */
static const char *report_watch(World *w, Watch *watch)
{
    Text added = {.arena = w->arena};
    Text changed = {.arena = w->arena};
    Text removed = {.arena = w->arena};
    look_at_watch(w, watch);
    for (size_t i = 0; i < watch->rows.count; i++) {
        Row *row = &watch->rows.at[i];
        if (!row->was_reported || row->is_changed)
            add_item(row->was_reported ? &changed : &added, ", ",
                     row_json(w, row->tuple, row->values));
        row->was_reported = true;
        row->is_changed = false;
    }
    for (size_t i = 0; i < watch->removed.count; i++)
        add_item(&removed, ", ",
                 row_json(w, watch->removed.at[i].tuple, watch->removed.at[i].values));
    watch->removed.count = 0;
    if (added.length + changed.length + removed.length == 0)
        return "";
    return FORMAT("{\"query\": \"%s\", \"added\": [%s], \"changed\": [%s], \"removed\": [%s]}",
                  query_name(w->arena, watch->command->query, w->number), text_string(&added),
                  text_string(&changed), text_string(&removed));
}

/* ---- Commands ---- */

static void record(World *w, const char *command, const char *reply)
{
    PUSH(w->arena, w->transcript.commands, FORMAT("{%s}", command));
    PUSH(w->arena, w->transcript.replies, FORMAT("{%s}", reply));
}

static bool leaves_arguments_open(const Command *command)
{
    for (int i = 0; i < ARITY; i++)
        if (command->values[i] == UNBOUND)
            return true;
    return false;
}

static void run_question(Session *session, const Command *command)
{
    World *w = &session->world;
    settle_facts(w);
    Watch watch = {.command = command, .opened_at = w->clock};
    Tuples rows = without_expired(w, &watch, solve_query(w, command->query, command->values));
    for (size_t i = 0; i < session->watches.count; i++) {
        const Command *opening = session->watches.at[i].command;
        if (opening->query == command->query &&
            leaves_arguments_open(opening) == leaves_arguments_open(command))
            look_at_watch(w, &session->watches.at[i]);
    }
    if (command->kind == COMMAND_WATCH) {
        report_watch(w, &watch);
        PUSH(w->arena, session->watches, watch);
    }
    Text arguments = {.arena = w->arena};
    for (int i = 0; i < ARITY; i++) {
        int value = command->values[i];
        add_item(&arguments, ", ", value == UNBOUND ? "{\"@unbound\": true}" : FORMAT("%d", value));
    }
    record(w,
           FORMAT("\"%s\": \"%s\", \"args\": [%s]",
                  command->kind == COMMAND_WATCH ? "watch" : "query",
                  query_name(w->arena, command->query, w->number), text_string(&arguments)),
           FORMAT("\"rows\": %s", rows_json(w, rows)));
}

static void run_fire(Session *session, int limit)
{
    World *w = &session->world;
    Text rules = {.arena = w->arena};
    Text changes = {.arena = w->arena};
    Text reply = {.arena = w->arena};
    w->printed = (Text){.arena = w->arena};
    Strings fired = fire(w, limit);
    w->transcript.firings += fired.count;
    for (size_t i = 0; i < fired.count; i++)
        add_item(&rules, ", ", FORMAT("\"%s\"", fired.at[i]));
    for (size_t i = 0; i < session->watches.count; i++)
        add_item(&changes, ", ", report_watch(w, &session->watches.at[i]));

    text_printf(&reply, "\"fired\": %zu, \"rules\": [%s]", fired.count, text_string(&rules));
    if (w->printed.length > 0)
        text_printf(&reply, ", \"printed\": \"%s\"", text_string(&w->printed));
    if (changes.length > 0)
        text_printf(&reply, ", \"changes\": [%s]", text_string(&changes));
    record(w, FORMAT("\"fire\": %d, \"trace\": true", limit), text_string(&reply));
}

static void run_facts(World *w, Type type)
{
    Text list = {.arena = w->arena};
    for (size_t i = 0; i < w->facts.count; i++) {
        if (!w->facts.at[i]->is_deleted && is_of_type(w->facts.at[i], type))
            add_item(&list, ", ", fact_json(w, w->facts.at[i], EVERYTHING));
    }
    record(w, FORMAT("\"facts\": \"%s\"", type_name(w->arena, type, w->number)),
           FORMAT("\"facts\": [%s]", text_string(&list)));
}

static void set_fields(Fact *fact, const Command *command)
{
    for (Field field = FIELD_A; field < FIELD_ID; field++) {
        if (command->fields & BIT(field))
            fact->fields[field] = command->values[field];
    }
    if (command->fields & BIT(FIELD_ITEMS))
        fact->items = &command->items;
}

static void run_insert(World *w, const Command *command)
{
    Fact *fact = new_fact(w, command->type);
    fact->name = fact->fields[FIELD_ID] = command->number;
    set_fields(fact, command);
    fact->is_on_the_side = command->is_on_the_side;
    insert_fact(w, fact);
    const char *side = FORMAT(", \"entry-point\": \"%s\"", side_name(w->arena, w->number));
    record(w,
           FORMAT("\"insert\": %s%s", fact_json(w, fact, command->fields | BIT(FIELD_ID)),
                  fact->is_on_the_side ? side : ""),
           "");
}

/* A command about a fact that is gone is left out of the script. */
static void run_change(World *w, const Command *command)
{
    Fact *fact = NULL;
    for (size_t i = 0; i < w->facts.count; i++) {
        if (w->facts.at[i]->name == command->number && !w->facts.at[i]->is_deleted)
            fact = w->facts.at[i];
    }
    bool is_modify = command->kind == COMMAND_MODIFY;
    if (!fact || (is_modify && !command->fields))
        return;
    if (command->kind == COMMAND_DELETE) {
        delete_fact(w, fact);
        record(w, FORMAT("\"delete\": \"f%d\"", fact->name), "");
        return;
    }
    set_fields(fact, command);
    note_change(w, fact, is_modify ? command->fields : EVERYTHING);
    record(w,
           FORMAT("\"%s\": \"f%d\", \"set\": {%s}", is_modify ? "modify" : "update", fact->name,
                  fields_json(w, fact, command->fields)),
           "");
}

static void run_deadline(World *w)
{
    int deadline = earlier_of(next_departure(w), next_release(w));
    record(w, "\"deadline\": true",
           FORMAT("\"now\": %d, \"deadline\": %s", w->now,
                  deadline > FOR_EVER / 2 ? "null" : FORMAT("%d", deadline)));
}

static void run_command(Session *session, const Command *command)
{
    World *w = &session->world;
    bool was_at_rest = w->is_at_rest;
    w->is_at_rest = false;
    switch (command->kind) {
    case COMMAND_INSERT:
        run_insert(w, command);
        break;
    case COMMAND_FOCUS:
        if (!has_group(w->program, command->number))
            break;
        PUSH(w->arena, w->noted_focus, command->number);
        record(w, FORMAT("\"focus\": \"%s\"", group_name(w->arena, command->number, w->number)),
               "");
        break;
    case COMMAND_FIRE:
        run_fire(session, command->number);
        break;
    case COMMAND_QUERY:
    case COMMAND_WATCH:
        run_question(session, command);
        break;
    case COMMAND_ADVANCE:
        advance(w, command->number);
        record(w, FORMAT("\"advance\": %d", command->number), "");
        break;
    case COMMAND_DEADLINE:
        if (was_at_rest)
            run_deadline(w);
        break;
    case COMMAND_FACTS:
        run_facts(w, command->type);
        break;
    default:
        run_change(w, command);
        break;
    }
}

Transcript evaluate(Arena *arena, const Program *program, int number, uint64_t disorder)
{
    Arena *scratch = arena_new();
    Session session = {.world = {scratch, program, number, .disorder = disorder}};
    World *w = &session.world;
    PUSH(scratch, w->focus, 0);
    study_rules(w);
    for (size_t i = 0; i < program->script.count && !w->transcript.is_abandoned; i++)
        run_command(&session, program->script.at[i]);

    Transcript transcript = w->transcript;
    transcript.work = w->work;
    transcript.commands = transcript.replies = (Strings){0};
    for (size_t i = 0; i < w->transcript.commands.count; i++) {
        PUSH(arena, transcript.commands, arena_printf(arena, "%s", w->transcript.commands.at[i]));
        PUSH(arena, transcript.replies, arena_printf(arena, "%s", w->transcript.replies.at[i]));
    }
    arena_free(scratch);
    return transcript;
}
