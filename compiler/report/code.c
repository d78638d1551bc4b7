/* The generated C in the report. Each line is there once: on its rule's page, or on its file's. */
#include "report/pages.h"

static void add_passage_to(Report *report, Passages *passages, Passage passage)
{
    const Passage *last = passages->count > 0 ? &passages->at[passages->count - 1] : NULL;
    passage.line = last ? last->line + last->line_count : 1;
    for (size_t i = passage.definition.start; i < passage.definition.end; i++)
        passage.line_count += passage.file->text[i] == '\n';
    /* Each part of a large rule set defines the types that it needs, and an ID must be unique. */
    const char *name = passage.definition.name;
    if (name && map_get(&report->defined, name))
        passage.definition.name = NULL;
    else if (name)
        map_put(report->arena, &report->defined, name, name);
    PUSH(report->arena, *passages, passage);
    RulePage *page = page_at(report, passage.definition.owner);
    if (page) {
        PUSH(report->arena, page->code, passage);
        page->line_count += passage.line_count;
    }
}

void share_out_code(Report *report)
{
    OutputFiles files = report->compiled->files;
    report->passages = NEW_ARRAY(report->arena, Passages, files.count);
    for (size_t i = 0; i < files.count; i++) {
        const OutputFile *file = &files.at[i];
        size_t done = 0;
        for (size_t k = 0; k <= file->definitions.count; k++) {
            bool is_last = k == file->definitions.count;
            size_t next = is_last ? file->length : file->definitions.at[k].start;
            if (next > done)
                add_passage_to(report, &report->passages[i],
                               (Passage){.file = file, .definition = {.start = done, .end = next}});
            if (is_last)
                break;
            add_passage_to(report, &report->passages[i],
                           (Passage){.file = file, .definition = file->definitions.at[k]});
            done = file->definitions.at[k].end;
        }
    }
}

/* A browser drops a newline that follows <pre>, so one is put there. */
void add_passage(const Report *report, const Passage *passage)
{
    Definition definition = passage->definition;
    text_printf(report->out, "<pre class=\"c\" data-line=\"%zu\"", passage->line);
    if (definition.name)
        text_printf(report->out, " id=\"c-%s\"", definition.name);
    text_add(report->out, ">\n");
    add_html_bytes(report->out, passage->file->text + definition.start,
                   definition.end - definition.start);
    text_add(report->out, "</pre>");
}

static void add_file_page(const Report *report, const OutputFile *file, Passages passages)
{
    text_printf(report->out, "<section class=\"file\" id=\"file-%s\"><h1>%s</h1>\n", file->name,
                file->name);
    text_printf(report->out, "<div class=\"listing\" data-file=\"%s\">", file->name);
    const RulePage *linked = NULL; /* the page that the last passages are on */
    for (size_t i = 0; i < passages.count; i++) {
        const Passage *passage = &passages.at[i];
        const RulePage *page = page_at(report, passage->definition.owner);
        bool is_blank = passage->definition.end == passage->definition.start + 1;
        if (is_blank && linked)
            continue;
        if (!page) {
            add_passage(report, passage);
        } else if (page != linked) {
            text_printf(report->out, "<p class=\"elsewhere\">%s ", page->node->word);
            add_page_link(report, page);
            text_add(report->out, "</p>\n");
        }
        linked = page;
    }
    text_add(report->out, "</div></section>\n");
}

void add_file_pages(const Report *report)
{
    for (size_t i = 0; i < report->compiled->files.count; i++)
        add_file_page(report, &report->compiled->files.at[i], report->passages[i]);
}
