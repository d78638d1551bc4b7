/* Constraints as they were written: their text, the values that they read, and the code that runs
 * each by itself. */
#include "emit/debug/debug.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

#include <ctype.h>
#include <float.h>
#include <string.h>

enum {
    MOST_SOURCE_BYTES = 240,
    MOST_READS = 12
};

/* Gives the end of the comment that starts there, or `at` itself. */
static const char *skip_comment(const char *at)
{
    if (string_starts_with(at, "//"))
        return at + strcspn(at, "\n");
    const char *end = string_starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    return end != NULL ? end + 2 : at;
}

static const char *one_line(Arena *arena, Span span)
{
    Text text = {.arena = arena};
    char quote = 0;
    bool has_gap = false;
    for (const char *at = span.source != NULL ? span_text(arena, span) : ""; *at != '\0';) {
        const char *next = isspace((unsigned char)*at) ? at + 1 : skip_comment(at);
        if (quote == 0 && next != at) {
            has_gap = text.length > 0;
            at = next;
            continue;
        }
        if (text.length >= MOST_SOURCE_BYTES && (*at & 0xc0) != 0x80)
            return arena_printf(arena, "%s...", text_string(&text));
        text_add(&text, has_gap ? " " : "");
        has_gap = false;
        if (*at == '\\' && at[1] != '\0')
            text_add_char(&text, *at++);
        else if (*at == quote || (quote == 0 && (*at == '"' || *at == '\'')))
            quote = (char)(quote == 0 ? *at : 0);
        text_add_char(&text, *at++);
    }
    return text_string(&text);
}

CExpr *c_source_text(Arena *arena, Span span)
{
    return c_string(arena, one_line(arena, span));
}

/* ---- Values ---- */

typedef struct Read {
    const Variable *slot; /* NULL for a global */
    const char *path;
    Span span;
} Read;

typedef struct Reads {
    Arena *arena;
    Site site;
    VEC(Read) found;
} Reads;

/* False unless it is only fields, from a slot or a global. */
static bool take_path(const Reads *reads, const Expr *expr, Read *read)
{
    for (expr = without_conversions(expr); expr->kind == EXPR_FIELD;) {
        const Field *field = expr->field.field;
        read->path =
            arena_printf(reads->arena, "%s%s%s", field->name, *read->path ? "." : "", read->path);
        expr = without_conversions(expr->field.target);
        if (expr == NULL)
            return field_is_global(field);
    }
    if (expr->kind != EXPR_VARIABLE)
        return false;
    read->slot = expr->variable;
    return read->slot == reads->site.own ||
           stage_find_slot(reads->site.stage, read->slot).position != NULL;
}

static bool leads_to(Read start, Read whole)
{
    size_t length = strlen(start.path);
    return start.slot == whole.slot && strncmp(start.path, whole.path, length) == 0 &&
           (length == 0 || whole.path[length] == '\0' || whole.path[length] == '.');
}

/* Of `door != null && door.locked`, only the longer path is kept. */
static bool note_read(void *context, Expr *expr)
{
    Reads *reads = context;
    Read read = {NULL, "", expr->span};
    if (!take_path(reads, expr, &read))
        return true;
    for (size_t i = 0; i < reads->found.count; i++) {
        Read *known = &reads->found.at[i];
        if (leads_to(read, *known))
            return false;
        if (leads_to(*known, read)) {
            *known = read;
            return false;
        }
    }
    bool is_this = read.slot != NULL && read.slot == reads->site.own && !*read.path;
    if (!is_this && reads->found.count < MOST_READS)
        PUSH(reads->arena, reads->found, read);
    return false;
}

static bool is_plain_name(const char *text)
{
    while (isalnum((unsigned char)*text) || (*text & 0x80) || (*text && strchr("$_.", *text)))
        text++;
    return *text == '\0';
}

static const char *read_title(Emitter *emitter, Site site, Read read)
{
    Arena *arena = emitter->arena;
    if (read.path[0] == '#')
        return arena_printf(arena, "stage %s", read.path + 1);
    for (size_t i = 0; read.slot != NULL && i < read.slot->bound_names.count; i++) {
        BoundName bound = read.slot->bound_names.at[i];
        const Expr *value = without_conversions(bound.value);
        if (value->kind == EXPR_FIELD && value->field.field->class != NULL &&
            value->field.field->class->origin == ORIGIN_GENERATED &&
            string_equals(value->field.field->name, read.path))
            return bound.name; /* of an accumulate's result, whose field the user never sees */
    }
    const char *written = is_user_span(emitter, read.span) ? one_line(arena, read.span) : "";
    if (*written && is_plain_name(written))
        return written;
    if (read.slot == NULL || read.slot == site.own)
        return read.path;
    return arena_printf(arena, "%s%s%s", read.slot->name, *read.path ? "." : "", read.path);
}

static CExpr *read_row(Emitter *emitter, Site site, Read read)
{
    Arena *arena = emitter->arena;
    SlotPlace place = read.slot != NULL ? stage_find_slot(site.stage, read.slot) : (SlotPlace){0};
    CExpr *position = place.position != NULL
                          ? c_size(arena, place.index)
                          : c_name(arena, read.slot != NULL ? "DRL_CANDIDATE" : "DRL_GLOBALS");
    bool is_token = place.position != NULL && position_is_token(place.position);
    return c_braces(arena, C_LIST(arena, c_string(arena, read_title(emitter, site, read)),
                                  c_string(arena, read.path),
                                  c_size(arena, place.position != NULL ? place.stages_back : 0),
                                  position, c_bool(arena, is_token)));
}

CExpr *emit_reads(Probe *probe, Site site, Expr *expr)
{
    Arena *arena = probe->r->arena;
    Reads reads = {arena, site, {0}};
    visit_expr(&(Visitor){.expr = note_read, .context = &reads}, expr);
    CExprs rows = {0};
    for (size_t i = 0; i < reads.found.count; i++)
        PUSH(arena, rows, read_row(probe->r->emitter, site, reads.found.at[i]));
    return c_drl_list(arena, "drl_debug_read", rows);
}

/* ---- The probe ---- */

static void begin_probe(Probe *probe)
{
    RuleEmitter *r = probe->r;
    const char *hint = arena_printf(r->arena, "%s_probe", r->names->stems[r->network->id]);
    Builder *b = probe->b =
        function_begin(r->emitter, SOURCE_DEBUG, "double", name_private(r->emitter->names, hint));
    add_engine_parameter(b);
    probe->at = add_parameter(b, "const void *const *", "at");
    begin_switch(b, add_parameter(b, "unsigned", "part"));
}

static size_t add_part(Probe *probe, Site site, Expr *value)
{
    if (probe->b == NULL)
        begin_probe(probe);
    Builder *b = probe->b;
    Arena *arena = b->arena;
    begin_case(b, C_LIST(arena, c_size(arena, probe->parts)));
    bind_positions(b, site.stage, probe->at, EXPRS(arena, value));
    if (site.is_guard)
        bind_local(b, site.own, c_index(arena, probe->at, c_name(arena, "DRL_CANDIDATE")));
    b->span = value->span;
    translate_returned(b, value);
    end_block(b);
    return probe->parts++;
}

CExpr *end_probe(Probe *probe)
{
    if (probe->b == NULL)
        return NULL;
    begin_case(probe->b, (CExprs){0});
    add_return(probe->b, c_integer(probe->r->arena, 0));
    end_block(probe->b);
    end_block(probe->b);
    return end_network_function(probe->b);
}

/* The difference of the numbers that the test compares, behind any guards; or NULL. */
static Expr *gap_of(Arena *arena, Expr *test)
{
    if (test->kind != EXPR_BINARY)
        return NULL;
    Expr *left = test->binary.left, *right = test->binary.right;
    if (test->binary.op == OP_AND) {
        Expr *gap = gap_of(arena, right);
        return gap == NULL ? NULL
                           : expr_conditional(arena, test->span, left, gap,
                                              expr_real(arena, test->span, TYPE_DOUBLE, FLT_MAX));
    }
    if (!operator_compares(test->binary.op) || !type_is_numeric(left->type) ||
        !type_is_numeric(right->type))
        return NULL;
    const Type *real = type_of_kind(TYPE_DOUBLE);
    return expr_binary(arena, test->span, OP_SUBTRACT, expr_convert(arena, left, real),
                       expr_convert(arena, right, real));
}

static CExpr *constraint_row(Probe *probe, Site site, Expr *test, Span span, Expr *gap)
{
    Arena *arena = probe->r->arena;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "source", c_source_text(arena, span));
    c_set_member(arena, row, "part", c_size(arena, add_part(probe, site, test)));
    if (gap != NULL) {
        add_part(probe, site, gap);
        c_set_member(arena, row, "has_gap", c_bool(arena, true));
    }
    c_set_member(arena, row, "reads", emit_reads(probe, site, test));
    return row;
}

/* The tests that were split from one constraint have its span. */
CExpr *emit_constraints(Probe *probe, Site site, Exprs tests)
{
    Arena *arena = probe->r->arena;
    CExprs rows = {0};
    for (size_t i = 0; i < tests.count;) {
        Span span = tests.at[i]->span;
        Expr *all = NULL;
        for (; i < tests.count && tests.at[i]->span.source == span.source &&
               tests.at[i]->span.start == span.start;
             i++)
            all = expr_and(arena, all, tests.at[i]);
        bool is_written = is_user_span(probe->r->emitter, span);
        PUSH(arena, rows,
             constraint_row(probe, site, all, span, is_written ? gap_of(arena, all) : NULL));
    }
    return c_drl_list(arena, "drl_debug_constraint", rows);
}
