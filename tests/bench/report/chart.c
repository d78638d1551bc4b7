/* Bars of how many times as fast drl2c is, on a logarithmic scale. The picture has no background,
 * and colours that can be read on a light or a dark page. */
#include "base/text.h"
#include "cli/files.h"
#include "fail.h"
#include "report/report.h"

#include <math.h>

enum {
    WIDTH = 760,
    LEFT = 150,
    RIGHT = WIDTH - 60,
    TOP = 84,
    ROW_HEIGHT = 32,
    BAR_HEIGHT = 12,
};

#define INK "#747d88"

static const struct {
    Contender peer;
    const char *label, *colour;
} bars[] = {{WARM_DROOLS, "Drools 10.2.0, warmed up", "#2f81f7"}, {CLIPS, "CLIPS 6.30", "#d4700c"}};

typedef struct Chart {
    Text svg;
    const Figures *figures;
    Rows rows;
    double least, most; /* the ends of the scale */
} Chart;

static double x_of(const Chart *chart, double ratio)
{
    return LEFT + (RIGHT - LEFT) * log(ratio / chart->least) / log(chart->most / chart->least);
}

static void add_text(Chart *chart, double x, double y, const char *attributes, const char *text)
{
    text_printf(&chart->svg, "<text x=\"%.0f\" y=\"%.0f\"%s>%s</text>\n", x, y, attributes, text);
}

static void add_box(Chart *chart, double x, double y, double width, const char *colour)
{
    text_printf(&chart->svg,
                "<rect x=\"%.1f\" y=\"%.0f\" width=\"%.1f\" height=\"%d\" rx=\"2\" fill=\"%s\"/>\n",
                x, y, width, BAR_HEIGHT, colour);
}

static const char *ratio_text(const Chart *chart, double ratio)
{
    return arena_printf(chart->svg.arena, "%s×", number_text(chart->svg.arena, ratio));
}

static void fit_scale(Chart *chart)
{
    chart->least = 1;
    chart->most = 10;
    for (size_t i = 0; i < chart->rows.count; i++) {
        for (size_t j = 0; j < COUNT_OF(bars); j++) {
            double ratio = speedup(chart->figures, chart->rows.at[i], USUAL, bars[j].peer);
            chart->least = fmin(chart->least, ratio);
            chart->most = fmax(chart->most, ratio);
        }
    }
}

static void add_heading(Chart *chart)
{
    add_text(chart, 8, 22, " font-size=\"17\" font-weight=\"600\"",
             "How many times as fast drl2c is, beside");
    double x = 8;
    for (size_t j = 0; j < COUNT_OF(bars); j++) {
        double mean = mean_speedup(chart->figures, chart->rows, USUAL, bars[j].peer);
        if (isnan(mean))
            continue;
        add_box(chart, x, 37, BAR_HEIGHT, bars[j].colour);
        add_text(chart, x + 18, 48, "",
                 arena_printf(chart->svg.arena, "%s: %s in the geometric mean", bars[j].label,
                              ratio_text(chart, mean)));
        x += 410;
    }
}

static void add_grid(Chart *chart, int bottom)
{
    static const double ticks[] = {0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        if (ticks[i] < chart->least || ticks[i] > chart->most)
            continue;
        double x = x_of(chart, ticks[i]);
        text_printf(&chart->svg,
                    "<path d=\"M%.1f %dV%d\" stroke=\"" INK "\" stroke-opacity=\"%s\"/>\n", x,
                    TOP - 4, bottom, ticks[i] == 1 ? "1" : ".2");
        add_text(chart, x, TOP - 10, " text-anchor=\"middle\" font-size=\"11\"",
                 arena_printf(chart->svg.arena, "%g×", ticks[i]));
    }
}

static void add_row(Chart *chart, Row row, int y)
{
    add_text(chart, LEFT - 10, y + 17, " text-anchor=\"end\"", row.name);
    for (size_t j = 0; j < COUNT_OF(bars); j++, y += BAR_HEIGHT + 1) {
        double ratio = speedup(chart->figures, row, USUAL, bars[j].peer), start = x_of(chart, 1);
        if (!isnan(ratio)) {
            double end = x_of(chart, ratio);
            add_box(chart, fmin(start, end), y, fabs(end - start), bars[j].colour);
            add_text(chart, fmax(start, end) + 5, y + 10,
                     arena_printf(chart->svg.arena,
                                  " font-size=\"12\" font-weight=\"600\" fill=\"%s\"",
                                  bars[j].colour),
                     ratio_text(chart, ratio));
        } else if (bars[j].peer == CLIPS && !row.workload->suits_clips) {
            add_text(chart, start + 5, y + 10, " font-size=\"11\"", "CLIPS lacks the feature");
        }
    }
}

void write_chart(Arena *arena, const Figures *figures, const char *path)
{
    Chart chart = {.svg.arena = arena, .figures = figures, .rows = measured_rows(arena, figures)};
    int bottom = TOP + (int)chart.rows.count * ROW_HEIGHT;
    fit_scale(&chart);
    text_printf(&chart.svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                "font-size=\"13\" fill=\"" INK "\">\n"
                "<title>How many times as fast drl2c is, by workload</title>\n",
                WIDTH, bottom + 22, WIDTH, bottom + 22);
    add_heading(&chart);
    add_grid(&chart, bottom);
    for (size_t i = 0; i < chart.rows.count; i++)
        add_row(&chart, chart.rows.at[i], TOP + (int)i * ROW_HEIGHT);
    add_text(&chart, LEFT, bottom + 16, " font-size=\"11\"",
             "Medians of ./dev bench, on a logarithmic scale. Longer is better for drl2c.");
    text_add(&chart.svg, "</svg>\n");
    if (!write_file(path, text_string(&chart.svg)))
        fail("cannot write %s", path);
}
