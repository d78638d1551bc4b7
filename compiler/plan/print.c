/* Prints the plan, for `drl2c explain`. */
#include "plan/best_match.h"
#include "plan/ranges.h"
#include "plan/rows.h"

#include "core/build.h"
#include "core/quests.h"
#include "core/walk.h"

#include <ctype.h>

enum {
    QUOTE_LIMIT = 90
};

typedef struct Printer {
    const Plan *plan;
    FILE *out;
} Printer;

/* The source on one line, clipped. */
static const char *quote(const Printer *printer, Span span)
{
    Text text = {.arena = printer->plan->arena};
    for (uint32_t i = span.start; span.source != NULL && i < span.end; i++) {
        char c = span.source->text[i];
        if (text.length >= QUOTE_LIMIT && ((unsigned char)c & 0xc0) != 0x80) {
            text_add(&text, "...");
            break;
        }
        if (!isspace((unsigned char)c))
            text_add_char(&text, c);
        else if (text.length > 0 && text.bytes[text.length - 1] != ' ')
            text_add_char(&text, ' ');
    }
    return text_string(&text);
}

static void print_tests(const Printer *printer, const char *before, Exprs tests)
{
    Span last = {0};
    for (size_t i = 0; i < tests.count; i++) {
        Span span = tests.at[i]->span;
        if (i == 0 || span.start != last.start || span.end != last.end)
            fprintf(printer->out, "%s%s", i == 0 ? before : ", ", quote(printer, span));
        last = span;
    }
}

static void print_keys(const Printer *printer, Keys keys)
{
    for (size_t i = 0; i < keys.count; i++) {
        const Expr *key = without_conversions(keys.at[i].value);
        const char *name = key->kind == EXPR_FIELD      ? key->field.field->name
                           : key->kind == EXPR_VARIABLE ? "this"
                                                        : quote(printer, key->span);
        fprintf(printer->out, "%s%s", i == 0 ? "" : ", ", name);
    }
}

static void print_order(const Printer *printer, const OrderedIndex *ordered)
{
    Key ends[] = {{KEY_VALUE, ordered->low}, {KEY_VALUE, ordered->high}};
    fputs("the ordered index on ", printer->out);
    if (reads_event_time(ordered->low))
        fputs("the time", printer->out);
    else
        print_keys(printer,
                   (Keys){.at = ends, .count = expr_same(ordered->low, ordered->high) ? 1 : 2});
}

static void print_lookup(const Printer *printer, const Index *index, const OrderedIndex *ordered)
{
    fputs(index != NULL     ? "by the hash index on "
          : ordered != NULL ? "by "
                            : "by a scan",
          printer->out);
    if (index != NULL)
        print_keys(printer, index->keys);
    if (index != NULL && ordered != NULL)
        fputs(", then ", printer->out);
    if (ordered != NULL)
        print_order(printer, ordered);
}

static void print_set(const Printer *printer, const Set *set)
{
    fprintf(printer->out, "set %zu: %s", set->id, set->sorter->class->name);
    print_tests(printer, " where ", set->tests);
    fprintf(printer->out, "%s; watches ", stream_text(printer->plan, set));
    for (size_t i = 0; i < set->watched.count; i++)
        fprintf(printer->out, "%s%s", i == 0 ? "" : ", ", set->watched.at[i]);
    if (set->watched.count == 0)
        fputs(set->watching == WATCH_ALL ? "every property" : "no property", printer->out);
    if (set->readers.count > 1)
        fprintf(printer->out, "; shared by %zu", set->readers.count);
    fputs(set->is_row ? "; a row of a table\n" : "\n", printer->out);
}

static size_t stage_number(const Stage *stage)
{
    return stage->id - stage->network->stages.at[0]->id + 1;
}

static const char *position_name(const Printer *printer, const Stage *stage, size_t index)
{
    const Position *position = &stage->positions.at[index];
    Arena *arena = printer->plan->arena;
    if (!position_is_token(position))
        return arena_printf(arena, "#%zu %s", index + 1, position->set->sorter->class->name);
    if (position->set->contents == NULL)
        return "the start";
    if (stage->before == NULL && query_is_input_or_terminal(stage->query))
        return "the host's question";
    if (stage->before == NULL)
        return arena_printf(arena, "the calls of %s", stage->query->name);
    return arena_printf(arena, "the %s of stage %zu", position->set->contents,
                        stage_number(stage->before));
}

static void print_join(const Printer *printer, const Stage *stage, size_t changed)
{
    const Position *position = &stage->positions.at[changed];
    fprintf(printer->out, "    on a change to %s", position_name(printer, stage, changed));
    print_tests(printer, ": test ", position->join.at[0].tests);
    fputc('\n', printer->out);
    for (size_t i = 1; i < position->join.count; i++) {
        const JoinStep *step = &position->join.at[i];
        fprintf(printer->out, "      join %s ", position_name(printer, stage, step->position));
        print_lookup(printer, step->index, step->ordered);
        print_tests(printer, "; test ", step->tests);
        fputc('\n', printer->out);
    }
}

static void print_guard(const Printer *printer, const Guard *guard)
{
    fprintf(printer->out, "    %s ", guard->condition->kind == CONDITION_NOT ? "not" : "exists");
    print_set(printer, guard->set);
    if (guard->tests.count == 0)
        return;
    fputs("      find one ", printer->out);
    print_lookup(printer, guard->index, guard->ordered);
    print_tests(printer, "; test ", guard->tests);
    fputc('\n', printer->out);
}

static void print_outlet(const Printer *printer, const Stage *stage)
{
    static const char *const actions[] = {
        [TO_AGENDA] = "wait to fire",      [TO_GROUP] = "count as a witness",
        [TO_TOTALS] = "add to the totals", [TO_ROWS] = "give a row",
        [THEN_CONTINUE] = "go on",         [THEN_CONDITION] = "go on through ",
        [THEN_PULL] = "go on through ",    [THEN_WAIT] = "wait for ",
    };
    Span span = stage->condition ? stage->condition->span
                : stage->timer   ? stage->timer->span
                                 : (Span){0};
    fprintf(printer->out, "    then %s%s\n", actions[stage->outlet], quote(printer, span));
}

static void print_stage(const Printer *printer, const Stage *stage)
{
    fprintf(printer->out, "  stage %zu\n", stage_number(stage));
    for (size_t i = 0; i < stage->positions.count; i++) {
        const Position *position = &stage->positions.at[i];
        fprintf(printer->out, "    #%zu ", i + 1);
        if (position_is_token(position))
            fprintf(printer->out, "%s\n", position_name(printer, stage, i));
        else
            print_set(printer, position->set);
    }
    for (size_t i = 0; i < stage->positions.count; i++)
        if ((stage->positions.count > 1 || stage->tests.count > 0) &&
            stage->positions.at[i].join.count > 0)
            print_join(printer, stage, i);
    for (size_t i = 0; i < stage->guards.count; i++)
        print_guard(printer, &stage->guards.at[i]);
    print_outlet(printer, stage);
    if (stage->matches_alike && stage->positions.count + stage->guards.count > 1)
        fputs("    shares its joins with rules that differ only in constants\n", printer->out);
    if (stage->fires_alike)
        fputs("    shares its consequence with rules that differ only in constants\n",
              printer->out);
}

static void print_rank(const Printer *printer, const Network *network)
{
    const Rule *rule = network->rule;
    const AgendaGroup *group = &printer->plan->agenda_groups.at[network->agenda_group];
    if (network->is_dynamic)
        fprintf(printer->out, "  dynamic salience in %s", group->name);
    else
        fprintf(printer->out, "  rank %zu in %s, salience %d", network->id - group->first + 1,
                group->name, (int)rule->salience);
    fprintf(printer->out, "%s%s%s", rule->no_loop ? ", no-loop" : "",
            rule->lock_on_active ? ", lock-on-active" : "", rule->auto_focus ? ", auto-focus" : "");
    if (rule->activation_group != NULL)
        fprintf(printer->out, ", activation-group \"%s\"", rule->activation_group);
    fprintf(printer->out, "; matched %s\n",
            network_is_eager(network) ? "after every firing" : "at its turn");
    if (ends_own_matches(printer->plan, network))
        fputs("  while #1 has one fact, which a firing takes out, only the best match is stored\n",
              printer->out);
}

static void print_place_in_quest(const Printer *printer, const Rule *rule)
{
    const QuestStage *stage = rule->stage;
    fprintf(printer->out, "  %s%sstage %s of quest %s, at depth %zu",
            rule == stage->prepare ? "prepares " : "", stage->is_final ? "final " : "", stage->name,
            stage->quest->class->name, stage->depth);
    for (size_t i = 0; i < stage->children.count; i++)
        fprintf(printer->out, "%s%s", i == 0 ? "; leads to " : ", ", stage->children.at[i]->name);
    fputc('\n', printer->out);
}

static void print_head(const Printer *printer, const Query *query)
{
    fputs(query->use == QUERY_INPUT ? "  moves differ by" : "  its result is", printer->out);
    for (size_t i = 0; i < query->head.count; i++)
        fprintf(printer->out, "%s %s", i == 0 ? "" : ",", query->head.at[i]->name);
    fprintf(printer->out, "%s; matched when the host asks\n", query->head.count ? "" : " nothing");
}

static void print_network(const Printer *printer, const Network *network)
{
    Span span = network_span(network);
    const char *kind = network->rule != NULL ? rule_word(network->rule)
                       : network->is_pulled  ? "pulled query"
                                             : query_word(network->query);
    fprintf(printer->out, "%s \"%s\"  %s:%u\n", kind, network->name, span.source->path,
            (unsigned)span_line(span));
    if (network->rule != NULL && network->rule->stage != NULL)
        print_place_in_quest(printer, network->rule);
    if (network->rule != NULL)
        print_rank(printer, network);
    else if (query_is_input_or_terminal(network->query))
        print_head(printer, network->query);
    for (size_t i = 0; i < network->stages.count; i++)
        print_stage(printer, network->stages.at[i]);
    fputc('\n', printer->out);
}

static void print_table(const Printer *printer, const Sorter *sorter, const Table *table)
{
    Keys columns = {0};
    for (size_t i = 0; i < table->columns.count; i++)
        PUSH(printer->plan->arena, columns, (Key){KEY_VALUE, table->columns.at[i]->value});
    fprintf(printer->out, "%s facts are sorted by a table of %zu rows", sorter->class->name,
            table->rows.count);
    fputs(columns.count > 0 ? " on " : "", printer->out);
    print_keys(printer, columns);
    if (table->splits.count == 0)
        fputs("; each is tried\n", printer->out);
    else
        fprintf(printer->out, "; a tree leads to at most %zu\n", table->most_tried);
}

static void print_choices(const Printer *printer, const Sorter *sorter)
{
    for (size_t i = 0; i < sorter->tables.count; i++)
        print_table(printer, sorter, sorter->tables.at[i]);
    for (size_t i = 0; i < sorter->dispatch->choices.count; i++) {
        const Choice *choice = &sorter->dispatch->choices.at[i];
        fprintf(printer->out, "%s facts are sorted by a switch on ", sorter->class->name);
        print_keys(printer, (Keys){.at = &(Key){KEY_VALUE, choice->subject}, .count = 1});
        fprintf(printer->out, ", with %zu case%s\n", choice->arms.count,
                choice->arms.count == 1 ? "" : "s");
    }
}

void print_one_network(const Plan *plan, const Network *network, FILE *out)
{
    print_network(&(Printer){plan, out}, network);
}

void plan_print(const Plan *plan, FILE *out)
{
    Printer printer = {plan, out};
    for (size_t i = 0; i < plan->networks.count; i++)
        print_network(&printer, i < plan->rules.count ? plan->rules.at[i] : plan->networks.at[i]);
    print_memory(plan, out);
    for (size_t i = 0; i < plan->sorters.count; i++)
        print_choices(&printer, plan->sorters.at[i]);
    print_lifetimes(plan, out);
    fprintf(out, "rules: %zu, stages: %zu, sets: %zu, indexes: %zu\n", plan->rules.count,
            plan->stages.count, plan->sets.count - 1, plan->indexes.count);
}
