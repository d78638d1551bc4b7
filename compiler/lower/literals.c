/* Checks the literal arguments of library calls with the runtime's own readers, so that the two
 * cannot disagree. Nodes are changed in place: nothing here depends on their surroundings. */
#include "lower/literals.h"

#include "core/build.h"
#include "core/relations.h"
#include "lower/regex_table.h"
#include "lower/static_values.h"

#include "../../runtime/format/specifier.h"
#include "../../runtime/time/temporal.h"

#include <string.h>

typedef struct Literals {
    Arena *arena;
    Diagnostics *diagnostics;
    const Program *program;
    drl_step *steps;
    Method *matches_table;
    Map tables; /* a pattern's text to its EXPR_TABLE */
} Literals;

static bool compile_pattern(Literals *literals, const Expr *literal, drl_pattern *pattern)
{
    if (!literals->steps)
        literals->steps = NEW_ARRAY(literals->arena, drl_step, DRL_PATTERN_MAX_STEPS);
    *pattern = (drl_pattern){.steps = literals->steps, .capacity = DRL_PATTERN_MAX_STEPS};
    drl_pattern_compile(pattern, literal->string.bytes, literal->string.length);
    if (pattern->status == DRL_PATTERN_UNSUPPORTED)
        report_error(literals->diagnostics, literal->span,
                     "%s is not supported in a regular expression", pattern->problem);
    else if (pattern->status != DRL_PATTERN_OK)
        report_error(literals->diagnostics, literal->span, "bad regular expression: %s",
                     pattern->problem);
    return pattern->status == DRL_PATTERN_OK;
}

static void check_pattern(Literals *literals, Expr *call, const Expr *literal)
{
    drl_pattern pattern;
    /* Pattern.compile()'s flags can change how the text is read. */
    const Expr *flags = call->call.arguments.at[call->call.arguments.count - 1];
    const int64_t comments_or_literal = 4 | 16;
    if (string_equals(call->call.method->name, "compile") && flags != literal &&
        (flags->kind != EXPR_INTEGER || (flags->integer & comments_or_literal)))
        return;
    compile_pattern(literals, literal, &pattern);
}

/* String.matches() with a table for a pattern. It has no effects. */
static Method *matches_table(Literals *literals, const Method *matches)
{
    if (!literals->matches_table) {
        Method *method = arena_copy(literals->arena, matches, sizeof *matches);
        method->native = "drl_matches_table";
        method->effects = 0;
        method->parameters = (Variables){0};
        PUSH(
            literals->arena, method->parameters,
            new_variable(literals->arena, matches->span, "table", literals->program->object->type));
        literals->matches_table = method;
    }
    return literals->matches_table;
}

static Expr *table_of(Literals *literals, const Expr *literal)
{
    const bool can_be_key = strlen(literal->string.bytes) == literal->string.length;
    Expr *table = can_be_key ? map_get(&literals->tables, literal->string.bytes) : NULL;
    drl_pattern pattern;
    Text bytes = {.arena = literals->arena};
    if (table || !compile_pattern(literals, literal, &pattern) ||
        !build_regex_table(&pattern, &bytes))
        return table;
    PatternTable *contents = NEW(literals->arena, PatternTable);
    *contents =
        (PatternTable){literal->string.bytes, (const unsigned char *)bytes.bytes, bytes.length};
    table = new_expr(literals->arena, EXPR_TABLE, literals->program->object->type, literal->span);
    table->table = contents;
    if (can_be_key)
        map_put(literals->arena, &literals->tables, literal->string.bytes, table);
    return table;
}

static void tabulate_pattern(Literals *literals, Expr *call, const Expr *literal)
{
    Expr *table = table_of(literals, literal);
    if (table) {
        call->call.method = matches_table(literals, call->call.method);
        call->call.arguments = EXPRS(literals->arena, table);
    }
}

/* A wrong format is only a warning, since Java compiles it and throws when it is reached. */
static void check_format(Literals *literals, Expr *call, const Expr *literal)
{
    (void)call;
    for (const char *at = literal->string.bytes; (at = strchr(at, '%')) != NULL;) {
        const char *start = at++;
        drl_specifier specifier;
        const drl_specifier_status status = drl_scan_specifier(&at, &specifier);
        if (status == DRL_SPECIFIER_UNSUPPORTED)
            report_error(literals->diagnostics, literal->span,
                         "the format specifier '%.*s' is not supported", (int)(at - start), start);
        else if (status == DRL_SPECIFIER_WRONG)
            report_warning(literals->diagnostics, WARNING_BAD_FORMAT, literal->span,
                           "'%.*s' is not a valid format specifier, so this call will fault",
                           (int)(at - start), start);
    }
}

/* Dates.toDate(text) becomes Dates.dateOfDay(day), which is what its body ends by calling. */
static void fold_date(Literals *literals, Expr *call, const Expr *literal)
{
    int64_t day;
    if (!drl_scan_rule_date(literal->string.bytes, literal->string.length, &day)) {
        report_error(literals->diagnostics, literal->span,
                     "\"%s\" is not a date; write one like \"27-Oct-2009\"", literal->string.bytes);
        return;
    }
    const Stmt *body = call->call.method->body;
    while (body->kind == STMT_BLOCK)
        body = body->block.at[0];
    call->call.method = body->value->call.method;
    call->call.arguments =
        EXPRS(literals->arena, expr_integer(literals->arena, literal->span, TYPE_LONG, day));
}

/* The letters that compiler/library/drl2c/DatePattern.java knows. */
static void check_date_pattern(Literals *literals, Expr *call, const Expr *literal)
{
    const bool is_legacy = call->kind == EXPR_NEW;
    bool is_quoted = false;
    for (const char *at = literal->string.bytes; *at; at++) {
        const bool is_letter = (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        const bool is_special = is_letter || (!is_legacy && strchr("[]{}#", *at));
        is_quoted ^= *at == '\'';
        if (is_special && !is_quoted && !strchr(is_legacy ? "yMdHmsSEha" : "yMdHmsSEhau", *at))
            report_error(literals->diagnostics, literal->span,
                         "'%c' is not supported in a date pattern", *at);
    }
}

static void check_zone(Literals *literals, Expr *call, const Expr *literal)
{
    static const char *const zones[] = {"Z", "UTC", "GMT", "Etc/UTC"};
    (void)call;
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        if (string_equals(zones[i], literal->string.bytes))
            return;
    report_error(literals->diagnostics, literal->span,
                 "time zones other than UTC are not supported");
}

/* What to do where a method's first String argument is a literal. */
static const struct {
    const char *class, *method; /* NULL for every constructor */
    void (*handle)(Literals *literals, Expr *call, const Expr *literal);
} handlers[] = {
    {"java.lang.String", "matches", tabulate_pattern},
    {"java.lang.String", "replaceAll", check_pattern},
    {"java.lang.String", "replaceFirst", check_pattern},
    {"java.lang.String", "split", check_pattern},
    {"java.util.regex.Pattern", "compile", check_pattern},
    {"java.util.regex.Pattern", "matches", check_pattern},
    {"java.lang.String", "format", check_format},
    {"java.lang.System.out", "printf", check_format},
    {"java.lang.System.out", "format", check_format},
    {"drl2c.Dates", "toDate", fold_date},
    {"drl2c.Dates", "toLocalDate", fold_date},
    {"drl2c.Dates", "toLocalDateTime", fold_date},
    {"java.text.SimpleDateFormat", NULL, check_date_pattern},
    {"java.time.format.DateTimeFormatter", "ofPattern", check_date_pattern},
    {"java.time.ZoneId", "of", check_zone},
};

static const Expr *first_string_argument(const Expr *call)
{
    for (size_t i = 0; i < call->call.arguments.count; i++)
        if (type_is_string(call->call.arguments.at[i]->type))
            return call->call.arguments.at[i];
    return NULL;
}

static bool handle_call(void *context, Expr *expr)
{
    if (expr->kind != EXPR_CALL && expr->kind != EXPR_NEW)
        return true;
    const Method *method = expr->call.method;
    const Expr *literal = first_string_argument(expr);
    if (literal && literal->kind == EXPR_FIELD && literal->field.field->constant)
        literal = literal->field.field->constant;
    if (!literal || literal->kind != EXPR_STRING || !method->class ||
        method->class->origin != ORIGIN_LIBRARY)
        return true;
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (class_is_named(method->class, handlers[i].class) &&
            (handlers[i].method ? string_equals(method->name, handlers[i].method)
                                : expr->kind == EXPR_NEW))
            handlers[i].handle(context, expr, literal);
    return true;
}

void compile_literals(Arena *arena, Diagnostics *diagnostics, Program *program,
                      const CodeRoots *roots)
{
    Literals literals = {.arena = arena, .diagnostics = diagnostics, .program = program};
    visit_code(&(Visitor){.expr = handle_call, .context = &literals}, roots);
    fold_static_values(arena, roots);
}
