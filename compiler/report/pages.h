/* What the parts that write the HTML report share. The file holds all that it shows as plain
 * elements; the scripts in page/ only colour, link, search and draw them. */
#ifndef DRL2C_REPORT_PAGES_H
#define DRL2C_REPORT_PAGES_H

#include "report/escape.h"
#include "report/flow.h"
#include "report/report.h"

/* A run of whole lines of an output file. */
typedef struct Passage {
    const OutputFile *file;
    Definition definition; /* one without a name or an owner, for what lies between them */
    size_t line, line_count;
} Passage;

typedef VEC(Passage) Passages;

/* Of a node of the graph. */
typedef struct RulePage {
    const FlowNode *node;
    const char *id;
    VEC(const Network *) networks;
    Passages code;
    size_t line_count;
    DiagnosticList warnings;
} RulePage;

typedef struct Report {
    Arena *arena;
    const Compiled *compiled;
    const Flow *flow;
    Text *out;
    RulePage *pages;    /* by the nodes' indexes */
    Passages *passages; /* of each file */
    Map defined;        /* the names that those define */
    DiagnosticList warnings;
} Report;

/* html.c */

/* The page of the rule or query around the span; NULL if there is none. */
RulePage *page_at(const Report *report, Span span);
void add_page_link(const Report *report, const RulePage *page);
/* "file:line" */
void add_place(const Report *report, Span span);
void add_warnings(const Report *report, DiagnosticList warnings, bool links_rules);

/* What the plan's printers write to a stream. */
typedef struct Capture {
    FILE *stream;
    char *bytes;
    size_t length;
} Capture;

FILE *open_capture(Capture *capture);
const char *close_capture(Arena *arena, Capture *capture);

/* code.c */

/* Cuts the files into passages, and gives each page its own. */
void share_out_code(Report *report);
void add_passage(const Report *report, const Passage *passage);
void add_file_pages(const Report *report);

/* rule_pages.c */
void add_rule_page(const Report *report, const RulePage *page);

/* overview.c */
void add_overview(const Report *report);
/* The rows that print_fact_sizes() or print_match_sizes() wrote, as a table. */
void add_size_table(const Report *report, const char *rows);

#endif
