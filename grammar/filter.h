/* The token filter. It walks the scanner's tokens bracket by bracket, and hands the parser a copy
 * in which words have become keywords where they act as such, and in which casts, type arguments,
 * lambdas, declarations and ends that are not written have tokens of their own.
 *
 * It judges nothing: what it does not understand it passes on, for the parser to report. */
#ifndef DRL2C_GRAMMAR_FILTER_H
#define DRL2C_GRAMMAR_FILTER_H

#include "parser.h"
#include "tokens.h"

typedef struct Filter {
    Arena *arena;
    const Source *source;
    bool is_drl;
    Token *in;
    uint32_t at, limit; /* the next token, and the end of the part that is being read */
    Tokens out;
} Filter;

/* Reads from `at` towards `limit`. */
typedef void FilterPart(Filter *f);

/* ---- Looking (filter.c). From `limit` on, every token seems to be the end of the file. ---- */

int kind_at(const Filter *f, uint32_t at);
Span span_at(const Filter *f, uint32_t at);
bool word_at(const Filter *f, uint32_t at, const char *word);
/* `words` ends with NULL. */
bool any_word_at(const Filter *f, uint32_t at, const char *const *words);
bool starts_line(const Filter *f, uint32_t at);
bool touches_previous(const Filter *f, uint32_t at);
bool is_capitalized(const Filter *f, uint32_t at);
bool starts_operand(const Filter *f, uint32_t at);
/* The index past a token, or past a bracket's partner. */
uint32_t after(const Filter *f, uint32_t at);
/* The first such token outside brackets, or `limit`. */
uint32_t find_kind(const Filter *f, uint32_t from, int kind);

/* These give the index past the thing that starts at `at`, or `at` if none does. */
uint32_t skip_dotted_name(const Filter *f, uint32_t at);
uint32_t skip_hyphenated_word(const Filter *f, uint32_t at);

/* ---- Passing tokens on (filter.c) ---- */

void keep(Filter *f);
void keep_as(Filter *f, int kind);
bool keep_if(Filter *f, int kind);
bool keep_word_as(Filter *f, const char *word, int kind);
/* All before `end` become one. */
void join_as(Filter *f, uint32_t end, int kind);
void insert(Filter *f, int kind);
bool drop_if(Filter *f, int kind);

/* `part` reads up to `end`; what it leaves is passed on as it is. */
void filter_until(Filter *f, uint32_t end, FilterPart *part);
/* The same for the contents of the bracket that is next. The first does nothing at another token.
 */
bool filter_brackets(Filter *f, int opening, FilterPart *part);
void filter_brackets_as(Filter *f, int kind, FilterPart *part);

void keep_raw_text(Filter *f);

/* ---- filter_type.c ---- */

/* As skip_dotted_name(). */
uint32_t skip_annotation(const Filter *f, uint32_t at);
uint32_t skip_modifiers(const Filter *f, uint32_t at);
uint32_t skip_type_arguments(const Filter *f, uint32_t at);
uint32_t skip_type(const Filter *f, uint32_t at);

void filter_annotations(Filter *f);
void filter_modifiers(Filter *f);
/* Where no expression can be, so that each `<` opens type arguments. */
void filter_types(Filter *f);
void filter_type(Filter *f);
void filter_parameters(Filter *f);

/* ---- filter_expression.c ---- */

/* Each reads to the limit, through any commas. */
void filter_expressions(Filter *f);
void filter_constraints(Filter *f);
void filter_annotation_elements(Filter *f);
/* Stops where a semicolon is, or should be. */
void filter_statement_expression(Filter *f);
bool is_cast(const Filter *f, uint32_t at);

/* ---- filter_constraint.c ---- */

/* Each does nothing, and gives false, unless its form is next. */
bool filter_word_operator(Filter *f);
bool filter_shortened_comparison(Filter *f);
bool filter_path(Filter *f, bool is_in_pattern);
bool insert_subject(Filter *f);
/* At a comparison whose left side is left out, perhaps in brackets: the `<` of `n > 1 && < 9`. */
bool lacks_subject(const Filter *f, uint32_t at);
bool is_word_operator(const Filter *f, uint32_t at);
uint32_t skip_inline_cast(const Filter *f, uint32_t at);

/* ---- filter_statement.c ---- */

void filter_statements(Filter *f);
void filter_block(Filter *f);

/* ---- filter_class.c ---- */

bool starts_class(const Filter *f, uint32_t at);
void filter_class(Filter *f);
void filter_members(Filter *f);
void filter_java_file(Filter *f);

/* ---- filter_condition.c ---- */

void filter_conditions(Filter *f);
/* An expression that nothing closes, as after `salience`, or after `from` if `is_source`. */
uint32_t skip_bounded_expression(const Filter *f, uint32_t at, bool is_source);
void filter_bounded_value(Filter *f);

/* ---- filter_declaration.c ---- */

/* One declaration of a rule file, as outline.h has found it. */
void filter_declaration(Filter *f);
/* The token kind of the attribute whose name is at `at`, or 0. */
int attribute_at(const Filter *f, uint32_t at);
uint32_t skip_attribute(const Filter *f, uint32_t at);
/* From a type's name on. */
void filter_declared_type(Filter *f);
void filter_declared_fields(Filter *f);

/* ---- filter_quest.c ---- */

bool starts_quest(const Filter *f, uint32_t at);
/* Marks the words of the quest that is next, and gives the index past it. */
uint32_t mark_quest(Filter *f);
void filter_quest(Filter *f);

#endif
