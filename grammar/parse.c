/* The front end's entry points: scan, filter and parse. */
#include "syntax/parse.h"

#include "base/text.h"
#include "errors.h"
#include "outline.h"
#include "spaces.h"
#include "vocabulary.h"

#include <string.h>

/* The tokens live in an arena of their own, which close_reader() frees. */
typedef struct Reader {
    Filter filter;
    Parser parser;
} Reader;

static Reader open_reader(Arena *arena, Diagnostics *diagnostics, Span span, bool is_drl)
{
    Arena *scratch = arena_new();
    Tokens tokens = scan(scratch, span, is_drl);
    return (Reader){
        {scratch, span.source, is_drl, tokens.at, .limit = (uint32_t)tokens.count - 1},
        {arena, diagnostics, span.source, .is_drl = is_drl},
    };
}

static void close_reader(Reader *reader)
{
    arena_free(reader->filter.arena);
}

/* Parses the tokens before `end`, whose brackets have been paired. */
static bool parse_until(Reader *reader, uint32_t end, int start, FilterPart *part)
{
    Filter *f = &reader->filter;
    Parser *p = &reader->parser;
    f->out.count = 0;
    insert(f, start);
    filter_until(f, end, part);
    Token next = f->in[end];
    next.kind = T_YYEOF;
    PUSH(f->arena, f->out, next);

    p->tokens = f->out;
    p->next = 0;
    p->test_count = 0;
    p->shortened_depth = 0;
    return grammar_parse(p) == 0 && !p->has_failed;
}

static bool parse_all(Reader *reader, int start, FilterPart *part)
{
    Filter *f = &reader->filter;
    uint32_t too_deep = match_brackets(f->in, 0, f->limit);
    if (too_deep < f->limit)
        fail_too_deep(&reader->parser, span_at(f, too_deep));
    bool is_parsed = too_deep == f->limit && parse_until(reader, f->limit, start, part);
    close_reader(reader);
    return is_parsed;
}

/* ---- Rule files ---- */

static Span whole_source(const Source *source)
{
    return (Span){source, 0, source->length};
}

static void report_unknown(Reader *reader)
{
    Filter *f = &reader->filter;
    Parser *p = &reader->parser;
    Token token = f->in[f->at];
    if (report_bad_token(p, token))
        return;
    if (word_at(f, f->at, "template")) {
        fail(p, span_at(f, f->at), "rule templates are not supported; expand this file first");
        return;
    }
    Strings words = {0};
    if (token.kind == T_NAME) {
        token.end = f->in[skip_hyphenated_word(f, f->at) - 1].end;
        list_declaration_words(f->arena, &words);
        list_attributes(f->arena, &words);
    }
    Span span = {f->source, token.start, token.end};
    fail(p, span, "expected a rule or another declaration, not %s%s", quote_token(p, token),
         did_you_mean(f->arena, span_text(f->arena, span), words));
}

/* Notes the name of the declaration that starts at `start`, and could not be read. */
static void note_unreadable(Reader *reader, uint32_t start, uint32_t end)
{
    static const char *const named_first[] = {"declare", "query", "quest", "rule", NULL};
    static const char *const kinds[] = {"enum", "interface", "trait", NULL};
    Filter *f = &reader->filter;
    uint32_t name = end;
    if (any_word_at(f, start, named_first))
        name = start + 1 + any_word_at(f, start + 1, kinds);
    else if (word_at(f, start, "function"))
        name = skip_type(f, start + 1);
    if (name < end && (kind_at(f, name) == T_NAME || kind_at(f, name) == T_STRING))
        PUSH(reader->parser.arena, reader->parser.drl_file->unreadable, span_at(f, name));
}

static void parse_item(Reader *reader)
{
    Filter *f = &reader->filter;
    Parser *p = &reader->parser;
    uint32_t start = f->at;
    Item item = outline_item(f);
    AstDrlFile before = *p->drl_file;
    p->has_failed = false;
    switch (item.kind) {
    case ITEM_DECLARATION:
        if (!parse_until(reader, item.end, T_START_DECLARATION, filter_declaration)) {
            *p->drl_file = before;
            note_unreadable(reader, start, item.end);
        }
        break;
    case ITEM_UNIT:
        PUSH(p->arena, p->drl_file->units, span_at(f, start));
        break;
    case ITEM_UNKNOWN:
        report_unknown(reader);
        break;
    case ITEM_TOO_DEEP:
        fail_too_deep(p, span_at(f, item.too_deep));
        break;
    }
    f->at = item.end;
}

AstDrlFile *parse_drl(Arena *arena, Diagnostics *diagnostics, const Source *source)
{
    source = with_plain_spaces(arena, source, true);
    Reader reader = open_reader(arena, diagnostics, whole_source(source), true);
    AstDrlFile *file = reader.parser.drl_file = NEW(arena, AstDrlFile);
    file->source = source;
    while (reader.filter.at < reader.filter.limit) {
        if (!drop_if(&reader.filter, ';'))
            parse_item(&reader);
    }
    close_reader(&reader);
    return file;
}

/* ---- Java ---- */

AstJavaFile *parse_java(Arena *arena, Diagnostics *diagnostics, const Source *source)
{
    source = with_plain_spaces(arena, source, false);
    Reader reader = open_reader(arena, diagnostics, whole_source(source), false);
    AstJavaFile *file = reader.parser.java_file = NEW(arena, AstJavaFile);
    file->source = source;
    parse_all(&reader, T_START_JAVA, filter_java_file);
    return file;
}

/* A class inside a consequence is read as leniently as the consequence. */
static Reader open_part(Arena *arena, Diagnostics *diagnostics, Span span)
{
    return open_reader(arena, diagnostics, span, has_extension(span.source->path, ".drl"));
}

AstStmt *parse_deferred_block(Arena *arena, Diagnostics *diagnostics, Span span)
{
    Reader reader = open_part(arena, diagnostics, span);
    return parse_all(&reader, T_START_BLOCK, filter_block) ? reader.parser.block : NULL;
}

AstExpr *parse_deferred_expression(Arena *arena, Diagnostics *diagnostics, Span span)
{
    Reader reader = open_part(arena, diagnostics, span);
    bool is_parsed = parse_all(&reader, T_START_EXPRESSION, filter_expressions);
    return is_parsed ? reader.parser.expression : NULL;
}

AstAnnotationValues parse_annotation_values(Arena *arena, Diagnostics *diagnostics,
                                            const AstAnnotation *annotation)
{
    if (!annotation->text)
        return (AstAnnotationValues){0};
    Reader reader = open_part(arena, diagnostics, annotation->text_span);
    bool is_parsed = parse_all(&reader, T_START_ELEMENTS, filter_annotation_elements);
    return is_parsed ? reader.parser.elements : (AstAnnotationValues){0};
}

static const Source *made_up_source(Arena *arena, Diagnostics *diagnostics, const char *label,
                                    const char *text)
{
    const char *problem = NULL;
    const Source *source = source_from_bytes(arena, label, text, strlen(text), &problem);
    if (!source)
        report_error(diagnostics, (Span){0}, "%s: %s", label, problem);
    return source ? with_plain_spaces(arena, source, false) : NULL;
}

AstExpr *parse_expression_text(Arena *arena, Diagnostics *diagnostics, const char *label,
                               const char *text)
{
    const Source *source = made_up_source(arena, diagnostics, label, text);
    return source ? parse_deferred_expression(arena, diagnostics, whole_source(source)) : NULL;
}

AstStmt *parse_block_text(Arena *arena, Diagnostics *diagnostics, const char *label,
                          const char *text)
{
    const Source *source = made_up_source(arena, diagnostics, label, text);
    return source ? parse_deferred_block(arena, diagnostics, whole_source(source)) : NULL;
}
