/* The scanner of DRL and Java. It knows no context: every word of DRL is a name here, and every `>`
 * stands alone, until the token filter has seen what surrounds them. The text is valid UTF-8. */

%option reentrant 8bit never-interactive
%option prefix="grammar_scanner_" extra-type="Scanner *"
%option noyywrap noinput nounput nodefault warn

%{
#include "parser.h"
#include "tokens.h"

#include <string.h>

#define YY_USER_ACTION                                                                             \
    yyextra->start = yyextra->end;                                                                 \
    yyextra->end += (uint32_t)yyleng;

/* Gives back all of the match but its first `length` bytes. */
#define KEEP_ONLY(length)                                                                          \
    do {                                                                                           \
        yyless(length);                                                                            \
        yyextra->end = yyextra->start + (uint32_t)yyleng;                                          \
    } while (0)

#define TOKEN(kind) add_token(yyextra, kind)
%}

%x HASH_COMMENT

MORE        [\x80-\xBF]
CHARACTER   [\x00-\x7F]|[\xC0-\xFF]{MORE}*

 /* Letters are all of Unicode but its blocks of spaces, punctuation and symbols. */
LETTER_2    \xC2[\xA2-\xA5\xAA\xB5\xBA]|\xC3[\x80-\x96\x98-\xB6\xB8-\xBF]|[\xC4-\xDF]{MORE}
LETTER_3    ([\xE0\xE1\xE4-\xED]{MORE}|\xE2[\x82\x84-\x85\xB0-\xB7]|\xE3[\x81-\xBF]|\xEF[\xA4-\xB7]){MORE}
LETTER_WIDE \xE3\x80[\x85-\x87]|\xEF\xBC[\x90-\x99\xA1-\xBA\xBF]|\xEF\xBD[\x81-\x9A\xA6-\xBF]|\xEF\xBE{MORE}
LETTER_4    \xF0[\x90-\x9E\xA0-\xBF]{MORE}{MORE}
LETTER      [A-Za-z_$]|{LETTER_2}|{LETTER_3}|{LETTER_WIDE}|{LETTER_4}

SPACE       [ \t\f\v\x1A]

DIGITS      [0-9]([0-9_]*[0-9])?
HEX_DIGITS  [0-9A-Fa-f]([0-9A-Fa-f_]*[0-9A-Fa-f])?
EXPONENT    [eE][-+]?{DIGITS}
INTEGER     {DIGITS}|0[xX]{HEX_DIGITS}|0[bB][01]([01_]*[01])?
DECIMAL     ({DIGITS}("."{DIGITS}?)?|"."{DIGITS}){EXPONENT}?
HEX_FLOAT   0[xX]({HEX_DIGITS}"."?|{HEX_DIGITS}?"."{HEX_DIGITS})[pP][-+]?{DIGITS}

ESCAPE      \\(.|\n)
IN_COMMENT  ([^*]|"*"+[^*/])*
IN_BLOCK    (\"{0,2}([^"\\]|{ESCAPE}))*

%%

{SPACE}+                            { }
\n                                  { yyextra->at_line_start = true; }
"//".*                              { }
"/*"{IN_COMMENT}"*"+"/"             { yyextra->at_line_start |= strchr(yytext, '\n') != NULL; }
"/*"{IN_COMMENT}"*"*                { TOKEN(T_UNCLOSED_COMMENT); }
"#"                                 { if (hash_starts_comment(yyextra))
                                          BEGIN(HASH_COMMENT);
                                      else
                                          TOKEN('#'); }
<HASH_COMMENT>.+                    { }
<HASH_COMMENT>\n                    { yyextra->at_line_start = true; BEGIN(INITIAL); }

{LETTER}({LETTER}|[0-9])*           { add_word(yyextra); }

{INTEGER}[lLI]?                     |
{DECIMAL}[fFdDB]?                   |
{HEX_FLOAT}[fFdD]?                  { TOKEN(T_NUMBER); }
{DECIMAL}({LETTER}|[0-9])+          { TOKEN(T_BAD_NUMBER); }

\"([^"\\\n]|\\.)*\"                 |
'([^'\\\n]|\\.)*'                   |
\"\"\"[ \t\f]*\n{IN_BLOCK}\"\"\"    { TOKEN(T_STRING); }
\"([^"\\]|{ESCAPE})*\"              { bool is_closed = is_string_over_lines(yyextra);
                                      if (!is_closed)
                                          KEEP_ONLY((int)strcspn(yytext, "\n"));
                                      TOKEN(is_closed ? T_STRING : T_UNCLOSED_STRING); }
\"([^"\\\n]|\\.)*                   |
'([^'\\\n]|\\.)*                    |
\"\"\"[ \t\f]*\n                    { TOKEN(T_UNCLOSED_STRING); }

"&&"                                { TOKEN(T_AND_AND); }
"||"                                { TOKEN(T_OR_OR); }
"->"                                { TOKEN(T_ARROW); }
"::"                                { TOKEN(T_COLONS); }
":="                                { TOKEN(T_UNIFY); }
"..."                               { TOKEN(T_ELLIPSIS); }
"!."                                { TOKEN(T_NULL_SAFE); }
"++"                                { TOKEN(T_INCREMENT); }
"--"                                { TOKEN(T_DECREMENT); }
"=="|"!="                           { TOKEN(T_EQUALITY); }
"<="|">="                           { TOKEN(T_RELATION); }
"<<"                                { TOKEN(T_SHIFT); }
([-+*/%&|^]|"<<")"="                { TOKEN(T_COMPOUND_ASSIGN); }
[-+*/%&|^~!<>=?:;,.@()\[\]{}]       { TOKEN(yytext[0]); }

\xE2\x80[\x98-\x9F]                 { TOKEN(T_CURLY_QUOTE); }
\\[\\"]                             { TOKEN(T_STRAY_CHARACTER); /* and opens no string */ }
{CHARACTER}|{MORE}                  { TOKEN(T_STRAY_CHARACTER); }

%%

Tokens scan(Arena *arena, Span span, bool is_drl)
{
    Scanner scanner = {.arena = arena,
                       .text = span.source->text,
                       .end = span.start,
                       .limit = span.end,
                       .is_drl = is_drl,
                       .at_line_start = true};
    yyscan_t flex;
    if (yylex_init_extra(&scanner, &flex) != 0)
        yy_fatal_error("drl2c: error: out of memory", NULL);
    yy_scan_bytes(span.source->text + span.start, (int)(span.end - span.start), flex);
    yylex(flex);
    yylex_destroy(flex);

    scanner.start = scanner.end;
    scanner.at_line_start = true;
    add_token(&scanner, T_YYEOF);
    return scanner.tokens;
}
