/* The first page of the report: warnings, sizes, and a table of the rules. */
#include "report/pages.h"

#include <stdlib.h>
#include <string.h>

void add_size_table(const Report *report, const char *rows)
{
    text_add(report->out,
             "<table><thead><tr><th class=\"n\">32-bit<th class=\"n\">64-bit<th><tbody>\n");
    while (*rows) {
        char *rest = NULL;
        unsigned long narrow = strtoul(rows, &rest, 10);
        unsigned long wide = strtoul(rest, &rest, 10);
        size_t length = strcspn(rest, "\n");
        if (narrow > 0) /* otherwise the rest of a name with a line break */
            text_printf(report->out, "<tr><td class=\"n\">%lu<td class=\"n\">%lu<td>", narrow,
                        wide);
        add_html_bytes(report->out, rest, length);
        text_add_char(report->out, '\n');
        rows = rest + length + (rest[length] != '\0');
    }
    text_add(report->out, "</table>\n");
}

static void add_count(Text *out, size_t count, const char *one, const char *many)
{
    if (count > 0)
        text_printf(out, "<li><b>%zu</b> %s\n", count, count == 1 ? one : many);
}

static void add_counts(const Report *report)
{
    static const char *const words[][2] = {{"rule", "rules"},
                                           {"stage", "stages"},
                                           {"query", "queries"},
                                           {"input", "inputs"},
                                           {"terminal", "terminals"}};
    const Plan *plan = report->compiled->plan;
    text_add(report->out, "<ul class=\"counts\">\n");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t count = 0;
        for (size_t k = 0; k < report->flow->nodes.count; k++)
            count += string_equals(report->flow->nodes.at[k]->word, words[i][0]);
        add_count(report->out, count, words[i][0], words[i][1]);
    }
    add_count(report->out, plan->sets.count - 1, "set", "sets");
    add_count(report->out, plan->indexes.count, "hash index", "hash indexes");
    text_printf(report->out, "<li><a href=\"#warnings\"><b>%zu</b> warning%s</a>\n</ul>\n",
                report->warnings.count, report->warnings.count == 1 ? "" : "s");
}

static void add_file_table(const Report *report)
{
    text_add(report->out,
             "<h2>Generated files</h2>\n<table><thead><tr><th>File<th class=\"n\">Lines"
             "<th class=\"n\">Bytes<tbody>\n");
    for (size_t i = 0; i < report->compiled->files.count; i++) {
        const OutputFile *file = &report->compiled->files.at[i];
        const Passage *last = &report->passages[i].at[report->passages[i].count - 1];
        text_printf(report->out,
                    "<tr><td><a href=\"#file-%s\">%s</a><td class=\"n\">%zu<td class=\"n\">%zu\n",
                    file->name, file->name, last->line + last->line_count - 1, file->length);
    }
    text_add(report->out, "</table>\n");
}

/* The steps of its joins and guards that no index narrows. */
static size_t count_scans(const Network *network)
{
    size_t scans = 0;
    for (size_t i = 0; i < network->stages.count; i++) {
        const Stage *stage = network->stages.at[i];
        for (size_t k = 0; k < stage->guards.count; k++) {
            const Guard *guard = &stage->guards.at[k];
            scans += guard->tests.count > 0 && !guard->index && !guard->ordered;
        }
        for (size_t k = 0; k < stage->positions.count; k++) {
            const Position *position = &stage->positions.at[k];
            for (size_t n = 1; n < position->join.count; n++)
                scans += !position->join.at[n].index && !position->join.at[n].ordered;
        }
    }
    return scans;
}

static void add_rule_row(const Report *report, const RulePage *page)
{
    Text *out = report->out;
    const Network *first = page->networks.count > 0 ? page->networks.at[0] : NULL;
    size_t scans = 0, bytes = 0;
    for (size_t i = 0; i < page->networks.count; i++) {
        scans += count_scans(page->networks.at[i]);
        bytes += network_match_bytes(page->networks.at[i]);
    }
    text_add(out, "<tr><td>");
    add_page_link(report, page);
    text_add(out, "<td>");
    add_html(out, first && first->rule ? first->rule->agenda_group : page->node->word);
    text_add(out, "<td class=\"n\">");
    if (first && first->is_dynamic)
        text_add(out, "dynamic");
    else if (first && first->rule)
        text_printf(out, "%d", (int)first->rule->salience);
    text_printf(out, "<td class=\"n\">%zu<td class=\"n\">%zu<td class=\"n\">%zu<td class=\"n\">",
                scans, bytes, page->line_count);
    if (page->warnings.count > 0)
        text_printf(out, "%zu", page->warnings.count);
    text_add_char(out, '\n');
}

static void add_rule_table(const Report *report)
{
    text_add(
        report->out,
        "<h2>Rules</h2>\n<table id=\"rules\"><thead><tr><th>Name<th>Group<th class=\"n\">Salience"
        "<th class=\"n\" title=\"Steps of its joins, not and exists that no index narrows\">Scans"
        "<th class=\"n\" title=\"One match at each of its stages, on 64 bits\">Bytes a match"
        "<th class=\"n\" title=\"Without what rules share\">Lines of C"
        "<th class=\"n\">Warnings<tbody>\n");
    for (size_t i = 0; i < report->flow->nodes.count; i++)
        add_rule_row(report, &report->pages[i]);
    text_add(report->out, "</table>\n");
}

void add_overview(const Report *report)
{
    text_printf(report->out, "<section id=\"overview\"><h1>%s</h1>\n", report->compiled->name);
    add_counts(report);
    text_add(report->out, "<div class=\"columns\"><div>\n");
    add_rule_table(report);
    text_add(report->out, "</div><div>\n");
    add_file_table(report);
    text_add(report->out, "<h2>Bytes of engine memory</h2>\n");
    Capture capture;
    print_fact_sizes(report->compiled->plan, open_capture(&capture));
    add_size_table(report, close_capture(report->arena, &capture));
    text_add(report->out, "</div></div></section>\n");
}
