/* What generated code says of its sources: their names, and quotations in comments. A file is named
 * without its folders, so that the output does not depend on where it was compiled. */
#include "emit/model/model.h"

#include <string.h>

enum {
    MOST_QUOTED_LINES = 60,
    LONGEST_UNABRIDGED = 80,
    MOST_NAMED_FILES = 8,
    TAB_WIDTH = 4,
};

static const char *base_name(const Source *source)
{
    const char *slash = strrchr(source->path, '/');
    return slash != NULL ? slash + 1 : source->path;
}

static void add_source(Emitter *emitter, Span span)
{
    Symbols *symbols = emitter->symbols;
    if (span.source == NULL || is_user_span(emitter, span))
        return;
    PUSH(emitter->arena, symbols->source_names, base_name(span.source));
    map_put_pointer(emitter->arena, &symbols->user_sources, span.source,
                    arena_copy(emitter->arena, &symbols->source_names.count, sizeof(size_t)));
}

void survey_sources(Emitter *emitter)
{
    const Program *program = emitter->program;
    for (size_t i = 0; i < program->rules.count; i++)
        add_source(emitter, program->rules.at[i]->span);
    for (size_t i = 0; i < program->queries.count; i++)
        add_source(emitter, program->queries.at[i]->span);
    for (size_t i = 0; i < program->functions.count; i++)
        add_source(emitter, program->functions.at[i]->span);
    for (size_t i = 0; i < program->globals.count; i++)
        add_source(emitter, program->globals.at[i]->span);
    for (size_t i = 0; i < program->classes.count; i++) {
        const Class *class = program->classes.at[i];
        if (class->origin == ORIGIN_DECLARED || class->origin == ORIGIN_JAVA)
            add_source(emitter, class->span);
    }
}

size_t source_rank(const Emitter *emitter, const Source *source)
{
    const size_t *rank =
        source != NULL ? map_get_pointer(&emitter->symbols->user_sources, source) : NULL;
    return rank != NULL ? *rank : 0;
}

bool is_user_span(const Emitter *emitter, Span span)
{
    return source_rank(emitter, span.source) != 0;
}

const char *sources_text(Emitter *emitter)
{
    Strings names = emitter->symbols->source_names;
    if (names.count == 0)
        return "its sources";
    if (names.count > MOST_NAMED_FILES)
        return arena_printf(emitter->arena, "%s and %zu other files", names.at[0], names.count - 1);
    Text text = {.arena = emitter->arena};
    for (size_t i = 0; i < names.count; i++)
        text_printf(&text, "%s%s", i == 0 ? "" : i + 1 < names.count ? ", " : " and ", names.at[i]);
    return text_string(&text);
}

CExpr *c_file_name(Emitter *emitter, Span span)
{
    Arena *arena = emitter->arena;
    if (span.source == NULL)
        return c_null(arena);
    const char *file = base_name(span.source);
    const char *name = map_get(&emitter->symbols->file_names, file);
    if (name == NULL) {
        name = name_private(emitter->names, snake_case(arena, file));
        map_put(arena, &emitter->symbols->file_names, file, name);
        unit_add_variable(emitter->unit, SOURCE_STRINGS, "const char @[]", name,
                          c_string(arena, file));
    }
    return c_name(arena_scratch(arena), name);
}

typedef struct Line {
    size_t indent;
    const char *text;
    size_t length;
} Line;

typedef VEC(Line) Lines;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static Line trimmed_line(const char *start, const char *end)
{
    Line line = {0};
    for (; start < end && is_blank(*start); start++)
        line.indent += *start == '\t' ? TAB_WIDTH - line.indent % TAB_WIDTH : 1;
    while (end > start && is_blank(end[-1]))
        end--;
    line.text = start;
    line.length = (size_t)(end - start);
    return line;
}

/* Without blank lines at either end. The first has the indent of the source line that `span` starts
 * on. */
static Lines lines_of(Arena *arena, Span span, const char *text, size_t length)
{
    const char *source = span.source->text, *end = text + length;
    Lines lines = {0};
    for (const char *start = text; start < end && lines.count <= MOST_QUOTED_LINES;) {
        const char *stop = memchr(start, '\n', (size_t)(end - start));
        stop = stop != NULL ? stop : end;
        Line line = trimmed_line(start, stop);
        if (start == text)
            line.indent = trimmed_line(source + span.source->line_starts.at[span_line(span) - 1],
                                       source + span.start + (stop - start))
                              .indent;
        if (line.length > 0 || lines.count > 0)
            PUSH(arena, lines, line);
        start = stop + 1;
    }
    while (lines.count > 0 && lines.at[lines.count - 1].length == 0)
        lines.count--;
    return lines;
}

static void add_quotation(Text *text, Lines lines)
{
    size_t margin = SIZE_MAX;
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.at[i].length > 0 && lines.at[i].indent < margin)
            margin = lines.at[i].indent;
    }
    for (size_t i = 0; i < lines.count && i < MOST_QUOTED_LINES; i++) {
        Line line = lines.at[i];
        size_t indent = line.length > 0 ? line.indent - margin + TAB_WIDTH : 0;
        text_add_char(text, '\n');
        for (; indent > 0; indent--)
            text_add_char(text, ' ');
        text_add_bytes(text, line.text, line.length);
    }
    if (lines.count > MOST_QUOTED_LINES)
        text_add(text, "\n    ...");
}

const char *quote_source(Emitter *emitter, Span at, const char *title, Span quoted)
{
    Text text = {.arena = arena_scratch(emitter->arena)};
    if (is_user_span(emitter, at))
        text_printf(&text, "%s:%u%s", base_name(at.source), (unsigned)span_line(at),
                    title[0] != '\0' ? "  " : "");
    text_add(&text, title);
    if (is_user_span(emitter, quoted))
        add_quotation(&text, lines_of(text.arena, quoted, quoted.source->text + quoted.start,
                                      quoted.end - quoted.start));
    return text_string(&text);
}

/* How much of a text is kept: up to its first `->` or `{`, if that comes soon. */
static size_t length_of_head(const char *text)
{
    for (size_t at = 0; at + 1 < LONGEST_UNABRIDGED; at++) {
        if (text[at] == '{')
            return at + 1;
        if (text[at] == '-' && text[at + 1] == '>')
            return at + 2;
    }
    return 0;
}

const char *quote_abridged(Emitter *emitter, Span quoted, const char *title, Spans omitted)
{
    Arena *arena = arena_scratch(emitter->arena);
    const char *source = quoted.source->text;
    Text kept = {.arena = arena}, text = {.arena = arena};
    size_t at = quoted.start;
    for (size_t i = 0; i < omitted.count; i++) {
        Span part = omitted.at[i];
        if (part.source != quoted.source || part.start <= at || part.end > quoted.end ||
            part.end - part.start <= LONGEST_UNABRIDGED)
            continue;
        size_t head = length_of_head(source + part.start);
        text_add_bytes(&kept, source + at, part.start + head - at);
        text_add(&kept, head == 0                              ? "..."
                        : source[part.start + head - 1] == '{' ? " ... }"
                                                               : " ...");
        at = part.end;
    }
    text_add_bytes(&kept, source + at, quoted.end - at);
    text_add(&text, quote_source(emitter, quoted, title, (Span){0}));
    add_quotation(&text, lines_of(arena, quoted, kept.bytes, kept.length));
    return text_string(&text);
}
