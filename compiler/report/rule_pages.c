/* The page of one rule or query: its source, plan and sizes beside its C. */
#include "report/pages.h"

#include <string.h>

/* From the margin, if only white space comes before it. */
static void add_source(const Report *report, Span span)
{
    const char *text = span.source->text;
    uint32_t margin = span.source->line_starts.at[span_line(span) - 1];
    uint32_t start = strspn(text + margin, " \t") >= span.start - margin ? margin : span.start;
    text_printf(report->out, "<pre class=\"drl\" data-line=\"%u\">", span_line(span));
    add_html_bytes(report->out, text + start, span.end - start);
    text_add(report->out, "</pre>\n");
}

/* The heading is needed only to tell a stage's or a query's several plans apart. */
static void add_plan(const Report *report, const RulePage *page)
{
    text_add(report->out, "<h2>Plan</h2>\n<pre class=\"plan\">");
    for (size_t i = 0; i < page->networks.count; i++) {
        Capture capture;
        print_one_network(report->compiled->plan, page->networks.at[i], open_capture(&capture));
        const char *plan = close_capture(report->arena, &capture);
        const char *body = page->networks.count == 1 ? strstr(plan, "\n  ") : NULL;
        add_html(report->out, body ? body + 1 : plan);
    }
    text_add(report->out, "</pre>\n");
}

static void add_sizes(const Report *report, const RulePage *page)
{
    Capture capture;
    FILE *stream = open_capture(&capture);
    for (size_t i = 0; i < page->networks.count; i++)
        print_match_sizes(report->compiled->plan, page->networks.at[i], stream);
    text_add(report->out, "<h2>Bytes of engine memory</h2>\n");
    add_size_table(report, close_capture(report->arena, &capture));
}

static void add_set_name(const Report *report, const Set *set)
{
    const char *name = map_get_pointer(&report->compiled->set_names, set);
    if (name && set->sorter)
        text_printf(report->out, "%s ", name);
}

/* With these the script finds the rule's constraints in the code that sorts facts. */
static void add_set_names(const Report *report, const Network *network)
{
    for (size_t i = 0; i < network->stages.count; i++) {
        const Stage *stage = network->stages.at[i];
        for (size_t k = 0; k < stage->positions.count; k++)
            add_set_name(report, stage->positions.at[k].set);
        for (size_t k = 0; k < stage->guards.count; k++)
            add_set_name(report, stage->guards.at[k].set);
    }
}

/* With these it finds the functions that the rule shares with others. */
static void add_stage_numbers(const Report *report, const Network *network)
{
    for (size_t i = 0; i < network->stages.count; i++)
        text_printf(report->out, "%zu ", network->stages.at[i]->id);
}

void add_rule_page(const Report *report, const RulePage *page)
{
    Text *out = report->out;
    const FlowNode *node = page->node;
    text_printf(out, "<section class=\"rule\" id=\"%s\" data-word=\"%s\" data-sets=\"", page->id,
                node->stage && node->stage->is_final ? "final stage" : node->word);
    for (size_t i = 0; i < page->networks.count; i++)
        add_set_names(report, page->networks.at[i]);
    text_add(out, "\" data-stages=\"");
    for (size_t i = 0; i < page->networks.count; i++)
        add_stage_numbers(report, page->networks.at[i]);
    text_add(out, "\">\n<h1>");
    add_html(out, node->name);
    text_printf(out, "</h1>\n<p class=\"about\">%s at ", node->word);
    add_place(report, node->span);
    text_printf(out, " <a href=\"#graph/%s\">in the graph</a></p>\n", page->id);
    add_warnings(report, page->warnings, false);

    text_add(out, "<div class=\"columns\"><div class=\"rules-side\">\n<h2>Source</h2>\n");
    add_source(report, node->span);
    if (page->networks.count > 0) {
        add_plan(report, page);
        add_sizes(report, page);
    } else {
        text_add(out, "<p>It is never matched, so it has no plan.</p>\n");
    }

    text_add(out, "</div><div class=\"c-side\">\n");
    for (size_t i = 0; i < page->code.count; i++) {
        const Passage *passage = &page->code.at[i];
        if (i == 0 || passage->file != passage[-1].file)
            text_printf(out, "%s<h2>Its code in %s</h2>\n<div class=\"listing\" data-file=\"%s\">",
                        i > 0 ? "</div>" : "", passage->file->name, passage->file->name);
        add_passage(report, passage);
    }
    text_printf(out, "%s</div></div></section>\n", page->code.count > 0 ? "</div>" : "");
}
