/* The frame around a question, and the lines of its answer. */
#include "report.h"

#include "../undo/undo.h"

/* The findings follow, and then the text. */
typedef struct report_result {
    drl_explanation explanation;
    size_t extra_size;
} report_result;

static size_t report_extra_size(const void *object)
{
    return ((const report_result *)object)->extra_size;
}

static void report_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_explanation *explanation = object;
    for (size_t i = 0; i < explanation->count; i++)
        visit(engine, explanation->at[i].object);
}

static const drl_layout report_layout = {
    .extra_size = report_extra_size,
    .references = report_references,
};

static const drl_type report_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Explanation"),
    .layout = &report_layout,
    .size = sizeof(report_result),
};

static drl_tell_function *report_swap_tracer(drl_network *network, drl_tell_function *tell)
{
#if DRL_COMPACT
    (void)network;
    return tell;
#else
    drl_tell_function *old = network->tracing.tell;
    network->tracing.tell = tell;
    return old;
#endif
}

bool drl_begin_report(drl_report *report, drl_engine *engine, const drl_debug_info *info)
{
    *report = (drl_report){.engine = engine, .info = info, .findings = DRL_BATCH(drl_finding)};
    if (!drl_enter(engine, &report->call, DRL_READING))
        return false;
    drl_text_begin(engine, &report->text);
    if (engine->host_calls > 1)
        drl_fail(engine, DRL_BUSY, "a callback or host function may not ask why");
    else if (info == NULL || info->rule_set != engine->rules)
        drl_fail(engine, DRL_INVALID, "the debug info is not that of the engine's rule set");
    else
        report->has_level = drl_open_level(engine);
    if (report->has_level) {
        engine->network->is_testing = true;
        report->tell = report_swap_tracer(engine->network, NULL);
    }
    return true;
}

/* Until now, a finding's `text_size` was where its text starts. */
static const drl_explanation *report_result_of(const drl_report *report)
{
    size_t count = report->findings.count, size = report->text.size;
    size_t extra_size = count * sizeof(drl_finding) + size + sizeof "\n";
    report_result *result = drl_new_sized_object(report->engine, &report_type, extra_size);
    if (result == NULL)
        return NULL;
    drl_finding *findings = (drl_finding *)(void *)(result + 1);
    char *text = (char *)(findings + count);
    memcpy(text, report->text.bytes, size);
    text[size] = '\n';
    for (size_t i = count, end = size; i-- > 0;) {
        findings[i] = ((const drl_finding *)report->findings.at)[i];
        size_t start = findings[i].text_size;
        findings[i].text = text + start;
        findings[i].text_size = end - start;
        end = start - 2 * (size_t)findings[i].depth - 1;
        drl_count_up(findings[i].object);
    }
    *result = (report_result){{text, count, findings}, extra_size};
    return &result->explanation;
}

const drl_explanation *drl_end_report(drl_report *report)
{
    drl_engine *engine = report->engine;
    if (report->has_level) {
        engine->network->is_testing = false;
        report_swap_tracer(engine->network, report->tell);
        drl_undo_level(engine);
    }
    const drl_explanation *result = drl_faulted(engine) ? NULL : report_result_of(report);
    for (size_t i = 0; i < report->findings.count; i++)
        drl_count_down(engine, ((const drl_finding *)report->findings.at)[i].object);
    drl_batch_free(engine, &report->findings);
    drl_text_drop(&report->text);
    return drl_leave_with(engine, &report->call, result);
}

void drl_say(drl_report *report, const char *text)
{
    drl_text_add_c(&report->text, text);
}

void drl_say_number(drl_report *report, size_t number)
{
    drl_text_add_unsigned(&report->text, number, 10);
}

void drl_say_count(drl_report *report, size_t count, const char *one, const char *many)
{
    drl_say_number(report, count);
    drl_say(report, " ");
    drl_say(report, count == 1 ? one : many);
}

void drl_report_line(drl_report *report, drl_finding finding)
{
    if (drl_faulted(report->engine))
        return;
    if (report->findings.count > 0)
        drl_say(report, "\n");
    for (unsigned i = 0; i < finding.depth; i++)
        drl_say(report, "  ");
    drl_finding *added = drl_batch_push(report->engine, &report->findings);
    if (added == NULL)
        return;
    *added = finding;
    added->text_size = report->text.size;
    drl_count_up(finding.object);
}

void drl_report_note(drl_report *report, unsigned depth, const char *text)
{
    drl_report_line(report, (drl_finding){.kind = "note", .depth = depth});
    drl_say(report, text);
}

void drl_report_rule(drl_report *report, drl_finding finding, const char *opening, drl_id unit)
{
    const drl_debug_rule *rule = &report->info->rules.at[unit];
    finding.rule = report->engine->network->units[unit].plan->name;
    finding.file = rule->file;
    finding.line = rule->line;
    drl_report_line(report, finding);
    drl_say(report, opening);
    drl_say(report, rule->title != NULL ? rule->title : "rule \"");
    drl_say(report, rule->title != NULL ? "" : finding.rule);
    drl_say(report, rule->title != NULL ? " (" : "\" (");
    drl_say(report, rule->file);
    drl_say(report, ":");
    drl_say_number(report, (size_t)rule->line);
    drl_say(report, ")");
}

void drl_report_object(drl_report *report, drl_finding finding, const char *opening)
{
    finding.kind = "fact";
    drl_report_line(report, finding);
    drl_say(report, opening);
    if (finding.variable != NULL) {
        drl_say(report, finding.variable);
        drl_say(report, " : ");
    }
    drl_say_object(report, finding.object);
}

void drl_report_rest(drl_report *report, unsigned depth, size_t count)
{
    if (count == 0)
        return;
    drl_report_line(
        report, (drl_finding){.kind = "note", .state = "more", .depth = depth, .number = count});
    drl_say(report, "... and ");
    drl_say_count(report, count, "more", "more");
}
