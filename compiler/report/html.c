/* The report as a whole: its frame, the warnings, and the links that its script draws. */
#include "report/pages.h"

#include "embedded/embedded.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ID = 60,
    LONGEST_EXCERPT = 200,
};

FILE *open_capture(Capture *capture)
{
    capture->stream = open_memstream(&capture->bytes, &capture->length);
    if (!capture->stream)
        out_of_memory();
    return capture->stream;
}

const char *close_capture(Arena *arena, Capture *capture)
{
    if (fclose(capture->stream) != 0)
        out_of_memory();
    const char *text = arena_strndup(arena, capture->bytes, capture->length);
    free(capture->bytes);
    return text;
}

/* ---- Pages ---- */

RulePage *page_at(const Report *report, Span span)
{
    const FlowNode *node = flow_node_at(report->flow, span);
    return node ? &report->pages[node->index] : NULL;
}

/* "rule-too-hot": made from the name, so that a bookmark outlasts edits. */
static const char *id_of(Arena *arena, const FlowNode *node)
{
    Text id = {.arena = arena};
    text_add(&id, node->word);
    bool starts_word = true;
    for (const char *c = node->name; *c && id.length < LONGEST_ID; c++) {
        bool is_kept = isalnum((unsigned char)*c);
        if (is_kept)
            text_printf(&id, "%s%c", starts_word ? "-" : "", tolower((unsigned char)*c));
        starts_word = !is_kept;
    }
    return text_string(&id);
}

static void make_pages(Report *report)
{
    Arena *arena = report->arena;
    const Plan *plan = report->compiled->plan;
    Map ids = {0};
    report->pages = NEW_ARRAY(arena, RulePage, report->flow->nodes.count);
    for (size_t i = 0; i < report->flow->nodes.count; i++) {
        report->pages[i].node = report->flow->nodes.at[i];
        report->pages[i].id = take_unique_name(arena, &ids, id_of(arena, report->pages[i].node));
    }
    for (size_t i = 0; i < plan->networks.count; i++) {
        RulePage *page = page_at(report, network_span(plan->networks.at[i]));
        if (page)
            PUSH(arena, page->networks, plan->networks.at[i]);
    }
    for (size_t i = 0; i < report->warnings.count; i++) {
        RulePage *page = page_at(report, report->warnings.at[i].span);
        if (page)
            PUSH(arena, page->warnings, report->warnings.at[i]);
    }
    share_out_code(report);
}

void add_page_link(const Report *report, const RulePage *page)
{
    text_printf(report->out, "<a href=\"#%s\">", page->id);
    add_html(report->out, page->node->name);
    text_add(report->out, "</a>");
}

void add_place(const Report *report, Span span)
{
    if (!span.source)
        return;
    text_add(report->out, "<span class=\"place\">");
    add_html(report->out, span.source->path);
    text_printf(report->out, ":%u</span>", span_line(span));
}

/* ---- Warnings ---- */

static void add_message(const Report *report, Span span, const char *text, const RulePage *link)
{
    text_add(report->out, "<p>");
    add_html(report->out, text);
    text_add(report->out, " ");
    add_place(report, span);
    if (link) {
        text_add(report->out, " &rarr; ");
        add_page_link(report, link);
    }
    text_add(report->out, "</p>");
}

void add_warnings(const Report *report, DiagnosticList warnings, bool links_rules)
{
    Text *out = report->out;
    for (size_t i = 0; i < warnings.count; i++) {
        const Diagnostic *warning = &warnings.at[i];
        Span span = warning->span;
        text_printf(out, "<div class=\"warning\" data-line=\"%u\"><b>%s</b>",
                    span.source ? span_line(span) : 0, warning_name(warning->warning));
        add_message(report, span, warning->text, links_rules ? page_at(report, span) : NULL);
        if (span.source && links_rules) {
            const char *line = span.source->text + span.source->line_starts.at[span_line(span) - 1];
            line += strspn(line, " \t");
            size_t length = 0;
            while (length < LONGEST_EXCERPT && line[length] && line[length] != '\n')
                length++;
            text_add(out, "<code>");
            add_html_bytes(out, line, length);
            text_add(out, "</code>");
        }
        for (size_t k = 0; k < warning->notes.count; k++) {
            Note note = warning->notes.at[k];
            const RulePage *page = page_at(report, note.span);
            add_message(report, note.span, note.text, page != page_at(report, span) ? page : NULL);
        }
        if (warning->fix.text)
            add_message(report, (Span){0},
                        arena_printf(report->arena, "Fix: %s", warning->fix.text), NULL);
        text_add(out, "</div>\n");
    }
}

static void add_warnings_page(const Report *report)
{
    text_add(report->out, "<section id=\"warnings\"><h1>Warnings</h1>\n");
    add_warnings(report, report->warnings, true);
    text_printf(report->out, "%s</section>\n", report->warnings.count ? "" : "<p>None.</p>");
}

/* ---- The graph ---- */

static void add_indexes(Text *out, const char *attribute, FlowNodes nodes)
{
    text_printf(out, " %s=\"", attribute);
    for (size_t i = 0; i < nodes.count; i++)
        text_printf(out, "%s%zu", i > 0 ? " " : "", nodes.at[i]->index);
    text_add_char(out, '"');
}

/* The numbers count the rules' pages. */
static void add_links(const Report *report)
{
    static const char *const kinds[] = {[LINK_FEEDS] = "feeds",
                                        [LINK_BLOCKS] = "blocks",
                                        [LINK_HOST] = "host",
                                        [LINK_ANSWERS] = "answers",
                                        [LINK_LEADS] = "leads"};
    text_add(report->out, "<ul id=\"links\" hidden>\n");
    for (size_t i = 0; i < report->flow->links.count; i++) {
        const Link *link = report->flow->links.at[i];
        text_printf(report->out, "<li data-kind=\"%s\" data-verb=\"%s\"", kinds[link->kind],
                    link->verb);
        add_indexes(report->out, "data-from", link->from);
        add_indexes(report->out, "data-to", link->to);
        text_add_char(report->out, '>');
        add_html(report->out, link->subject);
        text_add(report->out, "</li>\n");
    }
    text_add(report->out, "</ul>\n");
}

/* ---- The frame ---- */

static void add_part(const Report *report, const char *path)
{
    text_add(report->out, embedded_find(&embedded_report, path)->text);
}

const char *report_as_html(Arena *arena, const Compiled *compiled)
{
    static const char *const scripts[] = {"model.js",  "listings.js", "excerpts.js", "rule_page.js",
                                          "layout.js", "graph.js",    "main.js"};
    Text out = {.arena = arena};
    Report report = {.arena = arena,
                     .compiled = compiled,
                     .flow = find_flow(arena, compiled->plan->program),
                     .out = &out,
                     .warnings = diagnostics_list(arena, compiled->diagnostics)};
    make_pages(&report);

    add_part(&report, "head.html");
    text_printf(&out, "<title>%s: drl2c report</title>\n<style>\n", compiled->name);
    add_part(&report, "style.css");
    text_add(&out, "</style>\n");
    add_part(&report, "frame.html");
    add_overview(&report);
    add_warnings_page(&report);
    for (size_t i = 0; i < report.flow->nodes.count; i++)
        add_rule_page(&report, &report.pages[i]);
    add_file_pages(&report);
    text_add(&out, "</main>\n");
    add_links(&report);
    text_add(&out, "<script>\n'use strict';\n");
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        add_part(&report, scripts[i]);
    text_add(&out, "</script>\n</body>\n</html>\n");
    return text_string(&out);
}
