/* The grammar of DRL and Java 17. It is LALR(1) because the token filter (filter.h) has already
 * decided which words are keywords, and has marked whatever needs more look-ahead than one token.
 * Actions build the tree and nothing else. */

%require "3.6"
%expect 0
%define api.pure full
%define api.prefix {grammar_}
%define api.token.prefix {T_}
%define api.value.type union
%define api.location.type {Span}
%define parse.error custom
%define parse.lac full
%locations
%param {Parser *p}

%code requires {
#include "build.h"
}

%code {
#include "errors.h"

#include <string.h>

#define YYLLOC_DEFAULT(whole, parts, count) ((whole) = span_of_parts(&YYRHSLOC(parts, 0), count))
#define ADD(vec, item) PUSH(tree_arena(p), vec, item)
#define CLEAR(value) memset(&(value), 0, sizeof(value))

static int grammar_lex(GRAMMAR_STYPE *value, Span *span, Parser *p);
static void grammar_error(const Span *span, Parser *p, const char *message);
}

/* What the scanner gives. Those from BOOLEAN to WHILE are the words that Java reserves. */
%token NAME "a name" NUMBER "a number" STRING "a string" BOOLEAN "'true' or 'false'" NULL "'null'"
%token PRIMITIVE MODIFIER
%token ASSERT "'assert'" BREAK "'break'" CASE "'case'" CATCH "'catch'" CLASS "'class'"
%token CONTINUE "'continue'" DEFAULT "'default'" DO "'do'" ELSE "'else'" ENUM "'enum'"
%token EXTENDS "'extends'" FINALLY "'finally'" FOR "'for'" IF "'if'" IMPLEMENTS "'implements'"
%token IMPORT "'import'" INSTANCEOF "'instanceof'" INTERFACE "'interface'" NEW "'new'"
%token PACKAGE "'package'" RETURN "'return'" SUPER "'super'" SWITCH "'switch'"
%token SYNCHRONIZED "'synchronized'" THIS "'this'" THROW "'throw'" THROWS "'throws'" TRY "'try'"
%token WHILE "'while'"
%token AND_AND "'&&'" OR_OR "'||'" ARROW "'->'" COLONS "'::'" ELLIPSIS "'...'" NULL_SAFE "'!.'"
%token UNIFY "':='" INCREMENT "'++'" DECREMENT "'--'" EQUALITY RELATION SHIFT COMPOUND_ASSIGN
%token STRAY_CHARACTER CURLY_QUOTE BAD_NUMBER UNCLOSED_STRING UNCLOSED_COMMENT

/* Words that the filter makes keywords where they stand. */
%token ACCUMULATE "'accumulate'" ACTION "'action'" AND "'and'" COLLECT "'collect'"
%token DECLARE "'declare'" END "'end'" ENTRY_POINT "'entry-point'" EVAL "'eval'" EXISTS "'exists'"
%token EXTERN "'extern'" FORALL "'forall'" FROM "'from'" FUNCTION "'function'" GLOBAL "'global'"
%token GROUPBY "'groupby'" INIT "'init'" MODIFY "'modify'" NOT "'not'" OR "'or'" OVER "'over'"
%token PERMITS "'permits'" QUERY "'query'" RECORD "'record'" RESULT "'result'" REVERSE "'reverse'"
%token RULE "'rule'" STATIC "'static'" THEN "'then'" TRAIT "'trait'" WHEN "'when'"
%token ACTOR "'actor'" INPUT "'input'" TERMINAL "'terminal'"
%token WINDOW "'window'" WITH "'with'" YIELD "'yield'"
%token QUEST "'quest'" STAGE "'stage'" FINAL "'final'" PREPARE "'prepare'" UNTIL "'until'"
%token AFTER_ANY LEADS_TO STAGE_IF STAGE_WHEN
%token EXPRESSION_ATTRIBUTE FLAG_ATTRIBUTE STRING_ATTRIBUTE TEXT_ATTRIBUTE WORD_OPERATOR IN

/* Tokens that the filter tells apart from others of the same spelling, or joins. */
%token CAST_OPEN         /* `(` */
%token TYPES_OPEN "'<' before types" TYPES_CLOSE "'>' after types"
%token ARRAY_OPEN        /* `{` */
%token LENGTH_OPEN       /* `[` after `new T` */
%token DIMENSION         /* `[]` */
%token SWITCH_VALUE      /* `switch` in an expression */
%token ANNOTATION        /* `@a.B` */
%token ANNOTATION_TYPE   /* `@interface` */
%token BARE_NAME         /* a parameter without a type, or the name of an annotation's element */
%token BINDING           /* the name in `$v : a + b` */
%token OPERAND_BINDING   /* the name in `x && $v : a > 1` */
%token SHORT_AND SHORT_OR /* in `n > 1 && < 9` */
%token INLINE_CAST       /* `#a.B` */
%token PATH_START PATH_STEP /* `/`, `?/` or `.` in an OOPath */
%token SOURCE_END "';' after the source" /* `,` or `;` in an accumulate */
%token RAW_TEXT          /* brackets and what is between them */
%token UNCLOSED_BRACKET TOO_DEEP
%token DEFERRED_BLOCK "a body" DEFERRED_EXPRESSION "a value"

/* Markers that the filter inserts. They have no text. */
%token LOCAL_START LAMBDA_START TYPE_START EXPRESSION_END
%token SUBJECT           /* the missing `n` in `n > 1 && < 9` */
%token SHORT_GROUP       /* after the `n` of `n (> 1 && < 9)` */
%token START_DECLARATION START_JAVA START_BLOCK START_EXPRESSION START_ELEMENTS

%precedence IF
%precedence ELSE
%precedence BINDING ARROW
%right '=' COMPOUND_ASSIGN
%right '?' ':'
%left OR_OR
%left AND_AND
%precedence SHORT_OR /* takes only the comparison on its left, but a whole `&&` on its right */
%left SHORT_AND
%left '|'
%left '^'
%left '&'
%left EQUALITY
%left '<' '>' RELATION WORD_OPERATOR IN INSTANCEOF NOT SHORT_GROUP
%left SHIFT
%left '+' '-'
%left '*' '/' '%'
%precedence PREFIX

%type <AstName> name optional_name dotted_name title parent optional_label
%type <AstNames> names children
%type <AstType *> type element_type type_argument optional_cast
%type <AstTypes> types type_arguments type_argument_list optional_type_arguments bounds
%type <AstTypes> extends implements caught_types
%type <AstTypeParameter> type_parameter
%type <AstTypeParameters> type_parameters type_parameter_list
%type <unsigned> dimensions
%type <AstAnnotation *> annotation
%type <AstAnnotations> annotations
%type <AstAnnotationValue> element
%type <AstAnnotationValues> elements element_list
%type <AstModifiers> modifiers
%type <AstVariable *> parameter loose_parameter declarator field_declarator declared_field
%type <AstVariables> parameters parameter_list loose_parameters loose_parameter_list
%type <AstVariables> lambda_head declarators field_declarators declared_fields query_parameters
%type <AstExpr *> expr optional_expr postfix primary literal creation initializer path
%type <AstExpr *> array_initializer bounded_expr field_default
%type <AstExprs> exprs optional_exprs arguments optional_arguments initializers lengths entries
%type <AstExprs> changes result_constraints step_constraints
%type <AstPathStep *> step
%type <AstStmt *> block statement local_variables code finally optional_reverse consequence
%type <AstStmts> statements for_start
%type <AstSwitch> switch_body
%type <AstCases> cases
%type <AstExprs> case_labels
%type <AstCatches> catches
%type <AstClass *> class_declaration class_head class_body optional_class_body enum_body
%type <AstMembers> members
%type <AstMethod *> method signature
%type <Span> method_body optional_raw_text
%type <AstEnumConstant> constant
%type <AstEnumConstants> constants constant_list
%type <AstImport> import imported
%type <AstCondition *> condition conjunction element_condition unbound_condition branch
%type <AstCondition *> named_consequence
%type <AstConditions> conditions some_conditions when
%type <AstPattern *> pattern pattern_head pattern_constraints
%type <AstWindows> windows
%type <AstFrom> from
%type <AstAccumulate *> accumulate accumulation groupby
%type <AstAccumulator> accumulator
%type <AstAccumulators> accumulators
%type <Binder> binder
%type <AstAttribute> attribute
%type <AstRule *> rule rule_head
%type <AstInput *> input input_head terminal
%type <AstExprs> head
%type <AstConsequences> named_consequences
%type <AstStage *> stage stage_parts
%type <AstDeclare *> declare declare_head quest_members
%type <AstDeclareKind> declare_kind

%%

start
    : START_DECLARATION declaration optional_semicolon
    | START_JAVA java_file
    | START_BLOCK block                 { p->block = $2; }
    | START_EXPRESSION initializer      { p->expression = $2; }
    | START_ELEMENTS elements           { p->elements = $2; }
    ;

optional_semicolon: %empty | ';' ;
optional_comma: %empty | ',' ;

/* ---- Names and types ---- */

name: NAME                              { $$ = build_name(p, @1); } ;
optional_name: %empty                   { CLEAR($$); } | name ;

names
    : name                              { CLEAR($$); ADD($$, $1); }
    | names '.' name                    { $$ = $1; ADD($$, $3); }
    ;

dotted_name: names                      { $$ = join_names(p, $1); } ;

type: element_type dimensions           { $$ = build_array_type(p, @$, $1, $2); } ;

element_type
    : PRIMITIVE                         { $$ = build_type(p, AST_TYPE_PRIMITIVE, build_name(p, @1)); }
    | dotted_name                       { $$ = build_type(p, AST_TYPE_NAMED, $1); }
    | dotted_name type_arguments        { $$ = build_generic_type(p, @$, $1, $2); }
    | dotted_name type_arguments '.' dotted_name optional_type_arguments
                                        { $$ = build_inner_type(p, @$, $1, $4, $5); }
    ;

dimensions
    : %empty                            { $$ = 0; }
    | dimensions DIMENSION              { $$ = $1 + 1; }
    ;

types
    : type                              { CLEAR($$); ADD($$, $1); }
    | types ',' type                    { $$ = $1; ADD($$, $3); }
    ;

bounds
    : type                              { CLEAR($$); ADD($$, $1); }
    | bounds '&' type                   { $$ = $1; ADD($$, $3); }
    ;

type_arguments
    : TYPES_OPEN TYPES_CLOSE                    { CLEAR($$); }
    | TYPES_OPEN type_argument_list TYPES_CLOSE { $$ = $2; }
    ;

optional_type_arguments: %empty         { CLEAR($$); } | type_arguments ;

type_argument_list
    : type_argument                             { CLEAR($$); ADD($$, $1); }
    | type_argument_list ',' type_argument      { $$ = $1; ADD($$, $3); }
    ;

type_argument
    : type
    | '?'                               { $$ = build_wildcard(p, @$, NULL, false); }
    | '?' EXTENDS type                  { $$ = build_wildcard(p, @$, $3, false); }
    | '?' SUPER type                    { $$ = build_wildcard(p, @$, $3, true); }
    ;

type_parameters
    : %empty                                        { CLEAR($$); }
    | TYPES_OPEN type_parameter_list TYPES_CLOSE    { $$ = $2; }
    ;

type_parameter_list
    : type_parameter                                { CLEAR($$); ADD($$, $1); }
    | type_parameter_list ',' type_parameter        { $$ = $1; ADD($$, $3); }
    ;

type_parameter
    : name                              { $$ = (AstTypeParameter){.name = $1}; }
    | name EXTENDS bounds               { $$ = (AstTypeParameter){$1, $3}; }
    ;

/* ---- Annotations, modifiers and variables ---- */

annotation: ANNOTATION optional_raw_text { $$ = build_annotation(p, @1, $2); } ;
optional_raw_text: %empty               { CLEAR($$); } | RAW_TEXT { $$ = @1; } ;

annotations
    : %empty                            { CLEAR($$); }
    | annotations annotation            { $$ = $1; ADD($$, $2); }
    ;

elements: %empty                        { CLEAR($$); } | element_list ;

element_list
    : element                           { CLEAR($$); ADD($$, $1); }
    | element_list ',' element          { $$ = $1; ADD($$, $3); }
    ;

element
    : initializer                       { $$ = (AstAnnotationValue){{"value", @1}, $1}; }
    | BARE_NAME '=' initializer         { $$ = (AstAnnotationValue){build_name(p, @1), $3}; }
    ;

modifiers
    : %empty                            { CLEAR($$); }
    | modifiers MODIFIER                { $$ = $1; $$.flags |= modifier_flag(@2); }
    | modifiers annotation              { $$ = $1; ADD($$.annotations, $2); }
    ;

parameter
    : modifiers type name dimensions    { $$ = build_parameter(p, @$, $1, $2, $3, $4); }
    | modifiers type ELLIPSIS name      { $$ = build_parameter(p, @$, $1, $2, $4, 1);
                                          $$->is_variadic = true; }
    ;

parameters
    : '(' ')'                           { CLEAR($$); }
    | '(' parameter_list ')'            { $$ = $2; }
    ;

parameter_list
    : parameter                         { CLEAR($$); ADD($$, $1); }
    | parameter_list ',' parameter      { $$ = $1; ADD($$, $3); }
    ;

/* Those of lambdas and queries need no type. */
loose_parameter
    : parameter
    | BARE_NAME                         { $$ = build_variable(p, @$, build_name(p, @1), NULL); }
    ;

loose_parameters
    : %empty                            { CLEAR($$); }
    | loose_parameter_list
    ;

loose_parameter_list
    : loose_parameter                           { CLEAR($$); ADD($$, $1); }
    | loose_parameter_list ',' loose_parameter  { $$ = $1; ADD($$, $3); }
    ;

declarators
    : declarator                        { CLEAR($$); ADD($$, $1); }
    | declarators ',' declarator        { $$ = $1; ADD($$, $3); }
    ;

declarator
    : name dimensions                   { $$ = build_declarator(p, @$, $1, $2, NULL); }
    | name dimensions '=' initializer   { $$ = build_declarator(p, @$, $1, $2, $4); }
    ;

initializer
    : expr
    | array_initializer
    | annotation                        { $$ = build_annotation_value(p, $1); }
    ;

array_initializer
    : ARRAY_OPEN optional_comma '}'
        { $$ = build_elements(p, AST_EXPR_ARRAY_INITIALIZER, @$, (AstExprs){0}); }
    | ARRAY_OPEN initializers optional_comma '}'
        { $$ = build_elements(p, AST_EXPR_ARRAY_INITIALIZER, @$, $2); }
    ;

initializers
    : initializer                       { CLEAR($$); ADD($$, $1); }
    | initializers ',' initializer      { $$ = $1; ADD($$, $3); }
    ;

/* ---- Expressions ---- */

expr
    : postfix
    | '+' expr %prec PREFIX             { $$ = build_unary(p, @$, AST_UNARY_PLUS, $2); }
    | '-' expr %prec PREFIX             { $$ = build_unary(p, @$, AST_UNARY_MINUS, $2); }
    | '!' expr %prec PREFIX             { $$ = build_unary(p, @$, AST_UNARY_NOT, $2); }
    | '~' expr %prec PREFIX             { $$ = build_unary(p, @$, AST_UNARY_COMPLEMENT, $2); }
    | INCREMENT expr %prec PREFIX       { $$ = build_unary(p, @$, AST_UNARY_PRE_INCREMENT, $2); }
    | DECREMENT expr %prec PREFIX       { $$ = build_unary(p, @$, AST_UNARY_PRE_DECREMENT, $2); }
    | CAST_OPEN bounds ')' expr %prec PREFIX
                                        { $$ = build_cast(p, AST_EXPR_CAST, @$, $2.at[0], $4); }
    | expr '*' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '/' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '%' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '+' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '-' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr SHIFT expr                   { $$ = build_binary(p, $1, @2, $3); }
    | expr '<' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '>' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr RELATION expr                { $$ = build_binary(p, $1, @2, $3); }
    | expr EQUALITY expr                { $$ = build_binary(p, $1, @2, $3); }
    | expr '&' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '^' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr '|' expr                     { $$ = build_binary(p, $1, @2, $3); }
    | expr AND_AND expr                 { $$ = build_binary(p, $1, @2, $3); }
    | expr OR_OR expr                   { $$ = build_binary(p, $1, @2, $3); }
    | expr '=' expr                     { $$ = build_assignment(p, $1, @2, $3); }
    | expr COMPOUND_ASSIGN expr         { $$ = build_assignment(p, $1, @2, $3); }
    | expr '?' expr ':' expr            { $$ = build_conditional(p, @$, $1, $3, $5); }
    | expr INSTANCEOF type optional_name { $$ = build_instanceof(p, @$, $1, $3, $4); }
    | LAMBDA_START lambda_head ARROW expr  { $$ = build_lambda(p, @$, $2, $4, NULL); }
    | LAMBDA_START lambda_head ARROW block { $$ = build_lambda(p, @$, $2, NULL, $4); }
    /* DRL */
    | expr NOT INSTANCEOF type          { $$ = refuse_not_instanceof(p, $1, span_join(@2, @3)); }
    | expr WORD_OPERATOR expr           { $$ = build_word_operator(p, $1, @2, $3, false); }
    | expr NOT WORD_OPERATOR expr       { $$ = build_word_operator(p, $1, @3, $4, true); }
    | expr IN '(' exprs ')'             { $$ = build_in(p, @$, $1, $4, span_is(@2, "notin")); }
    | expr NOT IN '(' exprs ')'         { $$ = build_in(p, @$, $1, $5, true); }
    | expr SHORT_AND expr               { $$ = build_shortened(p, $1, @2, $3); }
    | expr SHORT_OR expr %prec OR_OR    { $$ = build_shortened(p, $1, @2, $3); }
    | expr SHORT_GROUP expr             { $$ = build_shortened_group(p, @$, $1, $3); }
    | SUBJECT                           { $$ = build_missing_subject(p, @1); }
    | BINDING binding_sign expr %prec BINDING        { $$ = build_binding(p, @1, @2, $3); }
    | OPERAND_BINDING binding_sign expr %prec PREFIX { $$ = build_binding(p, @1, @2, $3); }
    | path
    ;

binding_sign: ':' | UNIFY ;
optional_expr: %empty                   { $$ = NULL; } | expr ;

lambda_head
    : BARE_NAME                         { CLEAR($$);
                                          ADD($$, build_variable(p, @1, build_name(p, @1), NULL)); }
    | '(' loose_parameters ')'          { $$ = $2; }
    ;

postfix
    : primary
    | postfix '.' name                  { $$ = build_field(p, $1, $3, false); }
    | postfix NULL_SAFE name            { $$ = build_field(p, before_null_safe(p, $1), $3, true); }
    | postfix '.' name arguments        { $$ = build_call(p, @$, $1, $3, $4); }
    | postfix NULL_SAFE name arguments  { $$ = build_call(p, @$, before_null_safe(p, $1), $3, $4);
                                          $$->call.is_null_safe = true; }
    | postfix '.' type_arguments name arguments
                                        { $$ = build_call(p, @$, $1, $4, $5);
                                          $$->call.type_arguments = $3; }
    | postfix '.' THIS                  { $$ = build_self(p, AST_EXPR_THIS, @$, $1); }
    | postfix '.' SUPER                 { $$ = build_self(p, AST_EXPR_SUPER, @$, $1); }
    | postfix '.' NEW element_type arguments optional_class_body
                                        { $$ = build_new(p, @$, $1, $4, $5, $6); }
    | postfix '[' expr ']'              { $$ = build_index(p, @$, $1, $3); }
    | postfix COLONS optional_type_arguments referenced
                                        { $$ = build_reference(p, @$, $1, NULL, @4); }
    | postfix INCREMENT                 { $$ = build_unary(p, @$, AST_UNARY_POST_INCREMENT, $1); }
    | postfix DECREMENT                 { $$ = build_unary(p, @$, AST_UNARY_POST_DECREMENT, $1); }
    /* DRL */
    | postfix INLINE_CAST               { $$ = build_cast(p, AST_EXPR_INLINE_CAST, @$,
                                                          build_inline_type(p, @2), $1); }
    | postfix '.' '(' exprs ')'         { $$ = build_grouped(p, @$, $1, $4, false); }
    | postfix NULL_SAFE '(' exprs ')'   { $$ = build_grouped(p, @$, $1, $4, true); }
    ;

referenced: NAME | NEW ;

primary
    : literal
    | name                              { $$ = build_name_expression(p, $1); }
    | name arguments                    { $$ = build_call(p, @$, NULL, $1, $2); }
    | THIS                              { $$ = build_self(p, AST_EXPR_THIS, @$, NULL); }
    | SUPER                             { $$ = build_self(p, AST_EXPR_SUPER, @$, NULL); }
    | THIS arguments                    { $$ = build_constructor_call(p, @$, false, $2); }
    | SUPER arguments                   { $$ = build_constructor_call(p, @$, true, $2); }
    | '(' expr ')'                      { $$ = build_parenthesized(@$, $2); }
    | creation
    | TYPE_START type CLASS             { $$ = build_class_literal(p, @$, $2); }
    | TYPE_START type COLONS referenced { $$ = build_reference(p, @$, NULL, $2, @4); }
    | SWITCH_VALUE switch_body          { $$ = build_switch_expression(p, @$, $2); }
    /* MVEL */
    | '[' optional_exprs ']'            { $$ = build_elements(p, AST_EXPR_LIST, @$, $2); }
    | '[' entries ']'                   { $$ = build_elements(p, AST_EXPR_MAP, @$, $2); }
    | '[' ':' ']'                       { $$ = build_elements(p, AST_EXPR_MAP, @$, (AstExprs){0}); }
    ;

literal
    : NUMBER                            { $$ = build_literal(p, @1, read_number(p, @1)); }
    | STRING                            { $$ = build_literal(p, @1, read_string(p, @1)); }
    | BOOLEAN                           { $$ = build_word_literal(p, @1, AST_LITERAL_BOOLEAN); }
    | NULL                              { $$ = build_word_literal(p, @1, AST_LITERAL_NULL); }
    ;

creation
    : NEW element_type arguments optional_class_body
        { $$ = build_new(p, @$, NULL, $2, $3, $4); }
    | NEW element_type lengths dimensions
        { $$ = build_new_array(p, @$, $2, $3, $4, NULL); }
    | NEW element_type DIMENSION dimensions array_initializer
        { $$ = build_new_array(p, @$, $2, (AstExprs){0}, $4 + 1, $5); }
    ;

lengths
    : LENGTH_OPEN expr ']'              { CLEAR($$); ADD($$, $2); }
    | lengths LENGTH_OPEN expr ']'      { $$ = $1; ADD($$, $3); }
    ;

entries
    : expr ':' expr                     { CLEAR($$); ADD($$, $1); ADD($$, $3); }
    | entries ',' expr ':' expr         { $$ = $1; ADD($$, $3); ADD($$, $5); }
    ;

arguments: '(' optional_exprs ')'       { $$ = $2; } ;
optional_arguments: %empty              { CLEAR($$); } | arguments ;
optional_exprs: %empty                  { CLEAR($$); } | exprs ;

exprs
    : expr                              { CLEAR($$); ADD($$, $1); }
    | exprs ',' expr                    { $$ = $1; ADD($$, $3); }
    ;

path
    : PATH_START step                   { $$ = build_path(p, NULL, @1, $2); }
    | path PATH_STEP step               { $$ = build_path(p, $1, @2, $3); }
    ;

step: name optional_cast step_constraints { $$ = build_step(p, @$, $1, $2, $3); } ;
optional_cast: %empty                   { $$ = NULL; } | INLINE_CAST { $$ = build_inline_type(p, @1); } ;
step_constraints: %empty                { CLEAR($$); } | '[' exprs ']' { $$ = $2; } ;

/* ---- Statements ---- */

block: '{' statements '}'               { $$ = build_block(p, @$, $2); } ;

statements
    : %empty                            { CLEAR($$); }
    | statements statement              { $$ = $1; ADD($$, $2); }
    ;

statement
    : block
    | ';'                               { $$ = build_jump(p, AST_STMT_EMPTY, @$, (AstName){0}); }
    | local_variables ';'               { $$ = $1; $$->span = @$; }
    | LOCAL_START class_declaration     { $$ = build_local_class(p, $2); }
    | expr ';'                          { $$ = build_simple(p, AST_STMT_EXPRESSION, @$, $1); }
    | RETURN optional_expr ';'          { $$ = build_simple(p, AST_STMT_RETURN, @$, $2); }
    | YIELD expr ';'                    { $$ = build_simple(p, AST_STMT_YIELD, @$, $2); }
    | THROW expr ';'                    { $$ = build_simple(p, AST_STMT_THROW, @$, $2); }
    | BREAK optional_name ';'           { $$ = build_jump(p, AST_STMT_BREAK, @$, $2); }
    | CONTINUE optional_name ';'        { $$ = build_jump(p, AST_STMT_CONTINUE, @$, $2); }
    | ASSERT expr ';'                   { $$ = build_assert(p, @$, $2, NULL); }
    | ASSERT expr ':' expr ';'          { $$ = build_assert(p, @$, $2, $4); }
    | name ':' statement                { $$ = build_labeled(p, @$, $1, $3); }
    | IF '(' expr ')' statement %prec IF        { $$ = build_if(p, @$, $3, $5, NULL); }
    | IF '(' expr ')' statement ELSE statement  { $$ = build_if(p, @$, $3, $5, $7); }
    | WHILE '(' expr ')' statement              { $$ = build_loop(p, AST_STMT_WHILE, @$, $3, $5); }
    | DO statement WHILE '(' expr ')' ';'       { $$ = build_loop(p, AST_STMT_DO, @$, $5, $2); }
    | FOR '(' for_start ';' optional_expr ';' optional_exprs ')' statement
        { $$ = build_for(p, @$, $3, $5, $7, $9); }
    | FOR '(' LOCAL_START modifiers type name dimensions ':' expr ')' statement
        { $$ = build_for_each(p, @$, build_parameter(p, span_join(@5, @6), $4, $5, $6, $7), $9, $11); }
    | FOR '(' name ':' expr ')' statement
        { $$ = build_for_each(p, @$, build_variable(p, @3, $3, NULL), $5, $7); }
    | SWITCH switch_body                        { $$ = build_switch(p, @$, $2); }
    | SYNCHRONIZED '(' expr ')' block           { $$ = build_synchronized(p, @$, $3, $5); }
    | TRY block catches finally                 { $$ = build_try(p, @$, (AstStmts){0}, $2, $3, $4); }
    | TRY '(' statements ')' block catches finally { $$ = build_try(p, @$, $3, $5, $6, $7); }
    /* DRL and MVEL */
    | MODIFY '(' expr ')' '{' changes '}'       { $$ = build_modify(p, AST_STMT_MODIFY, @$, $3, $6); }
    | WITH '(' expr ')' '{' changes '}'         { $$ = build_modify(p, AST_STMT_WITH, @$, $3, $6); }
    ;

local_variables: LOCAL_START modifiers type declarators { $$ = build_locals(p, @$, $2, $3, $4); } ;

for_start
    : optional_exprs                    { $$ = build_expression_statements(p, $1); }
    | local_variables                   { CLEAR($$); ADD($$, $1); }
    ;

switch_body: '(' expr ')' '{' cases '}' { $$ = (AstSwitch){$2, $5}; } ;

cases
    : %empty                            { CLEAR($$); }
    | cases case_labels ':' statements  { $$ = $1; ADD($$, build_case(span_join(@2, @4), $2, $4)); }
    | cases case_labels ARROW statement { $$ = $1; ADD($$, build_arrow_case(p, @2, $2, $4)); }
    ;

case_labels
    : CASE exprs                        { $$ = $2; }
    | DEFAULT                           { CLEAR($$); }
    ;

catches
    : %empty                            { CLEAR($$); }
    | catches CATCH '(' modifiers caught_types name ')' block
                                        { $$ = $1; ADD($$, ((AstCatch){span_join(@2, @8), $5, $6, $8})); }
    ;

caught_types
    : type                              { CLEAR($$); ADD($$, $1); }
    | caught_types '|' type             { $$ = $1; ADD($$, $3); }
    ;

finally: %empty                         { $$ = NULL; } | FINALLY block { $$ = $2; } ;

/* The filter sees to it that the last change is followed by a separator too. */
changes
    : %empty                            { CLEAR($$); }
    | changes separator                 { $$ = $1; }
    | changes expr separator            { $$ = $1; ADD($$, $2); }
    ;

separator: ',' | ';' ;

/* ---- Java files ---- */

java_file
    : %empty
    | java_file ';'
    | java_file modifiers PACKAGE dotted_name ';'   { p->java_file->package = $4; }
    | java_file import ';'                          { ADD(p->java_file->imports, $2); }
    | java_file class_declaration                   { ADD(p->java_file->classes, $2); }
    ;

import
    : IMPORT imported                   { $$ = $2; $$.span = @$; }
    | IMPORT STATIC imported            { $$ = $3; $$.span = @$; $$.kind = AST_IMPORT_STATIC; }
    | IMPORT FUNCTION imported          { $$ = $3; $$.span = @$; $$.kind = AST_IMPORT_FUNCTION; }
    | IMPORT ACCUMULATE dotted_name name
                                        { $$ = (AstImport){AST_IMPORT_ACCUMULATE, @$, $3, false, $4}; }
    ;

imported
    : names                             { $$ = (AstImport){.name = join_names(p, $1)}; }
    | names '.' '*'                     { $$ = (AstImport){.name = join_names(p, $1), .is_wildcard = true}; }
    ;

class_declaration
    : modifiers class_head extends implements permits class_body
                                        { $$ = build_class(@$, $1, $2, $3, $4, $6); }
    | modifiers ENUM name implements enum_body
                                        { $$ = build_class(@$, $1, build_class_head(p, AST_ENUM, $3),
                                                           (AstTypes){0}, $4, $5); }
    ;

class_head
    : CLASS name type_parameters        { $$ = build_class_head(p, AST_CLASS, $2);
                                          $$->type_parameters = $3; }
    | INTERFACE name type_parameters    { $$ = build_class_head(p, AST_INTERFACE, $2);
                                          $$->type_parameters = $3; }
    | RECORD name type_parameters parameters
                                        { $$ = build_class_head(p, AST_RECORD, $2);
                                          $$->type_parameters = $3;
                                          $$->components = $4; }
    | ANNOTATION_TYPE name              { $$ = build_class_head(p, AST_ANNOTATION_TYPE, $2); }
    ;

extends: %empty                         { CLEAR($$); } | EXTENDS types { $$ = $2; } ;
implements: %empty                      { CLEAR($$); } | IMPLEMENTS types { $$ = $2; } ;
throws: %empty | THROWS types ;
permits: %empty | PERMITS types ;

class_body: '{' members '}'             { $$ = build_class_body(p, @$, (AstEnumConstants){0}, $2); } ;
optional_class_body: %empty             { $$ = NULL; } | class_body ;

enum_body
    : '{' constants '}'                 { $$ = build_class_body(p, @$, $2, (AstMembers){0}); }
    | '{' constants ';' members '}'     { $$ = build_class_body(p, @$, $2, $4); }
    ;

constants
    : optional_comma                    { CLEAR($$); }
    | constant_list optional_comma      { $$ = $1; }
    ;

constant_list
    : constant                          { CLEAR($$); ADD($$, $1); }
    | constant_list ',' constant        { $$ = $1; ADD($$, $3); }
    ;

constant
    : annotations name optional_arguments optional_class_body
                                        { $$ = (AstEnumConstant){@$, $1, $2, $3, $4}; }
    ;

members
    : %empty                            { CLEAR($$); }
    | members ';'                       { $$ = $1; }
    | members class_declaration         { $$ = $1; ADD($$, build_class_member(p, $2)); }
    | members method                    { $$ = $1; ADD($$, build_method_member(p, $2)); }
    | members modifiers type field_declarators ';'
                                        { $$ = add_fields(p, $1, $2, $3, $4); }
    ;

field_declarators
    : field_declarator                          { CLEAR($$); ADD($$, $1); }
    | field_declarators ',' field_declarator    { $$ = $1; ADD($$, $3); }
    ;

field_declarator
    : name dimensions                   { $$ = build_declarator(p, @$, $1, $2, NULL); }
    | name dimensions '=' DEFERRED_EXPRESSION
                                        { $$ = build_declarator(p, @$, $1, $2, NULL);
                                          $$->deferred_initializer = @4; }
    ;

method
    : modifiers signature method_body   { $$ = build_method(@$, $1, $2, $3); }
    | modifiers TYPES_OPEN type_parameter_list TYPES_CLOSE signature method_body
                                        { $$ = build_method(@$, $1, $5, $6);
                                          $$->type_parameters = $3; }
    | modifiers name DEFERRED_BLOCK     { $$ = build_method(@$, $1, build_signature(p, NULL, $2), @3);
                                          $$->is_compact = true; }
    | modifiers DEFERRED_BLOCK          { $$ = build_method(@$, $1, NEW(tree_arena(p), AstMethod), @2); }
    ;

signature
    : type name parameters dimensions throws
        { $$ = build_signature(p, build_array_type(p, @1, $1, $4), $2);
          $$->parameters = $3; }
    | name parameters throws
        { $$ = build_signature(p, NULL, $1);
          $$->parameters = $2; }
    ;

method_body
    : DEFERRED_BLOCK                    { $$ = @1; }
    | ';'                               { CLEAR($$); }
    | DEFAULT DEFERRED_EXPRESSION ';'   { CLEAR($$); }
    ;

/* ---- Conditions ---- */

conditions: %empty                      { CLEAR($$); } | some_conditions ;

some_conditions
    : condition                         { CLEAR($$); ADD($$, $1); }
    | some_conditions condition         { $$ = $1; ADD($$, $2); }
    ;

condition
    : conjunction
    | condition OR conjunction          { $$ = build_infix(p, AST_CONDITION_OR, $1, $3); }
    ;

conjunction
    : element_condition
    | conjunction AND element_condition { $$ = build_infix(p, AST_CONDITION_AND, $1, $3); }
    ;

element_condition
    : unbound_condition
    | binder unbound_condition          { $$ = bind_condition(p, @$, $1, $2); }
    | NOT element_condition             { $$ = build_quantifier(p, AST_CONDITION_NOT, @$, $2); }
    | EXISTS element_condition          { $$ = build_quantifier(p, AST_CONDITION_EXISTS, @$, $2); }
    | FORALL '(' some_conditions ')'    { $$ = build_group(p, AST_CONDITION_FORALL, @$, $3); }
    | EVAL '(' expr ')'                 { $$ = build_eval(p, @$, $3); }
    | accumulate                        { $$ = build_accumulate_condition(p, $1); }
    | groupby                           { $$ = build_accumulate_condition(p, $1); }
    | branch
    ;

unbound_condition
    : pattern                           { $$ = build_pattern_condition(p, $1); }
    | path                              { $$ = build_path_condition(p, $1); }
    | '(' some_conditions ')'           { $$ = build_group(p, AST_CONDITION_AND, @$, $2); }
    | '(' AND some_conditions ')'       { $$ = build_group(p, AST_CONDITION_AND, @$, $3); }
    | '(' OR some_conditions ')'        { $$ = build_group(p, AST_CONDITION_OR, @$, $3); }
    ;

binder: name binding_sign               { $$ = (Binder){$1, span_is(@2, ":=")}; } ;

branch
    : named_consequence
    | IF '(' expr ')' named_consequence             { $$ = build_branch(p, @$, $3, $5, NULL); }
    | IF '(' expr ')' named_consequence ELSE branch { $$ = build_branch(p, @$, $3, $5, $7); }
    ;

named_consequence
    : DO '[' name ']'                   { $$ = build_do(p, @$, $3, false); }
    | BREAK '[' name ']'                { $$ = build_do(p, @$, $3, true); }
    ;

pattern
    : pattern_head annotations windows from
                                        { $$ = $1; $$->span = @$; $$->annotations = $2;
                                          $$->windows = $3; $$->from = $4; }
    ;

pattern_head
    : dotted_name pattern_constraints       { $$ = $2; $$->type = $1; }
    | '?' dotted_name pattern_constraints   { $$ = $3; $$->type = $2; $$->is_pull = true; }
    ;

pattern_constraints
    : '(' optional_exprs ')'                    { $$ = build_pattern(p, (AstExprs){0}, $2); }
    | '(' optional_exprs ';' optional_exprs ')' { $$ = build_pattern(p, $2, $4); }
    ;

windows
    : %empty                            { CLEAR($$); }
    | windows OVER name ':' name RAW_TEXT
                                        { $$ = $1; ADD($$, build_window(p, span_join(@2, @6), $5, @6)); }
    ;

from
    : %empty                            { CLEAR($$); }
    | FROM bounded_expr                 { $$ = (AstFrom){AST_FROM_EXPRESSION, @$, .expression = $2}; }
    | FROM COLLECT '(' some_conditions ')'
                                        { $$ = (AstFrom){AST_FROM_COLLECT, @$,
                                              .collect = build_group(p, AST_CONDITION_AND, @4, $4)}; }
    | FROM accumulate                   { $$ = (AstFrom){AST_FROM_ACCUMULATE, @$, .accumulate = $2}; }
    | FROM ENTRY_POINT title            { $$ = (AstFrom){AST_FROM_ENTRY_POINT, @$, .name = $3}; }
    | FROM WINDOW name                  { $$ = (AstFrom){AST_FROM_WINDOW, @$, .name = $3}; }
    ;

/* An expression with nothing after it to say where it ends. */
bounded_expr: expr EXPRESSION_END       { $$ = $1; } ;

accumulate
    : ACCUMULATE '(' some_conditions SOURCE_END accumulation ')'
                                        { $$ = finish_accumulate(p, @$, @3, $3, $5); }
    ;

accumulation
    : accumulators result_constraints   { $$ = build_accumulate(p, $1, $2); }
    | INIT code ACTION code optional_reverse RESULT '(' expr optional_semicolon ')'
                                        { $$ = build_inline_accumulate(p, $2, $4, $5, $8); }
    ;

code: '(' statements ')'                { $$ = build_block(p, @$, $2); } ;
optional_reverse: %empty                { $$ = NULL; } | REVERSE code { $$ = $2; } ;

groupby
    : GROUPBY '(' some_conditions SOURCE_END optional_label expr ';' accumulators result_constraints ')'
        { $$ = finish_accumulate(p, @$, @3, $3, build_accumulate(p, $8, $9));
          $$->key_binding = $5;
          $$->key = $6; }
    ;

optional_label: %empty                  { CLEAR($$); } | BARE_NAME ':' { $$ = build_name(p, @1); } ;

accumulators
    : accumulator                       { CLEAR($$); ADD($$, $1); }
    | accumulators ',' accumulator      { $$ = $1; ADD($$, $3); }
    ;

accumulator
    : name arguments                    { $$ = (AstAccumulator){@$, .function = $1, .arguments = $2}; }
    | binder name arguments             { $$ = (AstAccumulator){@$, $1.name, $1.unifies, $2, $3}; }
    ;

result_constraints: %empty              { CLEAR($$); } | ';' optional_exprs { $$ = $2; } ;

/* ---- Declarations of DRL ---- */

declaration
    : PACKAGE dotted_name               { set_package(p, $2); }
    | import                            { ADD(p->drl_file->imports, $1); }
    | GLOBAL type name                  { ADD(p->drl_file->globals, build_global(p, @$, $2, $3)); }
    | FUNCTION signature block          { ADD(p->drl_file->functions, build_function(p, @$, $2, $3)); }
    | EXTERN FUNCTION signature         { ADD(p->drl_file->functions, build_function(p, @$, $3, NULL)); }
    | attribute                         { ADD(p->drl_file->attributes, $1); }
    | declare                           { ADD(p->drl_file->declares, $1); }
    | quest_members END                 { $1->span = @$; ADD(p->drl_file->declares, $1); }
    | DECLARE ENTRY_POINT title annotations END
                                        { ADD(p->drl_file->entry_points, $3); }
    | DECLARE WINDOW name annotations conditions END
                                        { ADD(p->drl_file->windows, ((AstWindowDeclare){$3, $5})); }
    | rule                              { ADD(p->drl_file->rules, $1); }
    | input                             { ADD(p->drl_file->inputs, $1); }
    | terminal                          { ADD(p->drl_file->terminals, $1); }
    | QUERY title query_parameters annotations conditions END
                                        { ADD(p->drl_file->queries, build_query(p, @$, $2, $3, $4, $5)); }
    ;

title
    : name
    | STRING                            { $$ = read_title(p, @1); }
    ;

query_parameters
    : %empty                            { CLEAR($$); }
    | LOCAL_START '(' loose_parameters ')' { $$ = $3; }
    ;

rule
    : rule_head when THEN consequence named_consequences END
                                        { $$ = $1; $$->span = @$; $$->conditions = $2;
                                          $$->consequence = $4; $$->named_consequences = $5; }
    ;

rule_head
    : RULE title parent                 { $$ = NEW(tree_arena(p), AstRule); $$->name = $2; $$->parent = $3; }
    | rule_head annotation              { $$ = $1; ADD($$->annotations, $2); }
    | rule_head attribute               { $$ = $1; ADD($$->attributes, $2); }
    ;

input
    : input_head when THEN consequence END
                                        { $$ = $1; $$->rule.span = @$; $$->rule.conditions = $2;
                                          $$->rule.consequence = $4; }
    ;

input_head
    : INPUT title head                  { $$ = build_input(p, $2, $3); }
    | input_head annotation             { $$ = $1; ADD($$->rule.annotations, $2); }
    | input_head attribute              { $$ = $1; ADD($$->rule.attributes, $2); }
    | input_head ACTOR '(' expr ')'     { $$ = $1; set_actor(p, $$, @2, $4); }
    ;

terminal
    : TERMINAL head WHEN conditions END { $$ = build_input(p, build_name(p, @1), $2);
                                          $$->rule.span = @$; $$->rule.conditions = $4; }
    ;

head: %empty                            { CLEAR($$); } | '(' optional_exprs ')' { $$ = $2; } ;
parent: %empty                          { CLEAR($$); } | EXTENDS title { $$ = $2; } ;
when: %empty                            { CLEAR($$); } | WHEN conditions { $$ = $2; } ;
consequence: statements                 { $$ = build_block(p, @$, $1); } ;

named_consequences
    : %empty                            { CLEAR($$); }
    | named_consequences THEN '[' name ']' consequence
                                        { $$ = $1; ADD($$, ((AstConsequence){$4, $6})); }
    ;

attribute
    : EXPRESSION_ATTRIBUTE bounded_expr { $$ = build_attribute(p, @$, @1); $$.value = $2; }
    | FLAG_ATTRIBUTE                    { $$ = build_attribute(p, @$, @1); }
    | FLAG_ATTRIBUTE bounded_expr       { $$ = build_attribute(p, @$, @1); $$.value = $2; }
    | STRING_ATTRIBUTE STRING           { $$ = build_attribute(p, @$, @1);
                                          $$.text = read_title(p, @2); }
    | TEXT_ATTRIBUTE RAW_TEXT           { $$ = build_attribute(p, @$, @1);
                                          $$.text = build_raw_text(p, @2); }
    ;

declare
    : declare_head declared_fields END  { $$ = $1; $$->span = @$; $$->fields = $2; }
    | DECLARE ENUM dotted_name annotations LOCAL_START constants ';' declared_fields END
                                        { $$ = build_declare(p, AST_DECLARE_ENUM, @$, $3, $4);
                                          $$->constants = $6; $$->fields = $8; }
    ;

declare_head
    : DECLARE declare_kind dotted_name extends implements annotations
                                        { $$ = build_declare(p, $2, @$, $3, $6);
                                          $$->extends = $4; $$->implements = $5; }
    ;

declare_kind
    : %empty                            { $$ = AST_DECLARE_TYPE; }
    | INTERFACE                         { $$ = AST_DECLARE_INTERFACE; }
    | TRAIT                             { $$ = AST_DECLARE_TRAIT; }
    ;

declared_fields
    : %empty                            { CLEAR($$); }
    | declared_fields ';'               { $$ = $1; }
    | declared_fields declared_field    { $$ = $1; ADD($$, $2); }
    ;

declared_field
    : name ':' type field_default annotations
                                        { $$ = build_variable(p, @$, $1, $3);
                                          $$->initializer = $4;
                                          $$->modifiers.annotations = $5; }
    ;

field_default
    : %empty                            { $$ = NULL; }
    | '=' bounded_expr                  { $$ = $2; }
    | '=' array_initializer EXPRESSION_END { $$ = $2; }
    ;

/* ---- Quests ---- */

quest_members
    : QUEST name extends implements annotations
                                        { $$ = build_declare(p, AST_DECLARE_TYPE, @$, $2, $5);
                                          $$->extends = $3; $$->implements = $4;
                                          $$->is_quest = true; }
    | quest_members ';'
    | quest_members declared_field      { $$ = $1; ADD($$->fields, $2); }
    | quest_members stage               { $$ = $1; ADD($$->stages, $2); }
    ;

stage: stage_parts END                  { $$ = $1; $$->span = @$; } ;

/* Any order is read, so that a wrong one can be explained. */
stage_parts
    : STAGE name                        { $$ = build_stage(p, $2, false); }
    | FINAL STAGE name                  { $$ = build_stage(p, $3, true); }
    | stage_parts AFTER_ANY             { $$ = add_stage_part(p, $1, AST_STAGE_AFTER_ANY, @2); }
    | stage_parts LEADS_TO children     { $$ = add_stage_part(p, $1, AST_STAGE_CHILDREN, @2);
                                          $$->children = $3; }
    | stage_parts STAGE_IF '(' exprs ')' { $$ = add_stage_part(p, $1, AST_STAGE_IF, @2);
                                          $$->constraints = $4; }
    | stage_parts PREPARE consequence   { $$ = add_stage_part(p, $1, AST_STAGE_PREPARE, @2);
                                          $$->prepare = $3; }
    | stage_parts STAGE_WHEN conditions { $$ = add_stage_part(p, $1, AST_STAGE_WHEN, @2);
                                          $$->conditions = $3; }
    | stage_parts THEN consequence      { $$ = add_stage_part(p, $1, AST_STAGE_THEN, @2);
                                          $$->consequence = $3; }
    | stage_parts UNTIL '(' expr ')'    { $$ = add_stage_part(p, $1, AST_STAGE_UNTIL, @2);
                                          $$->until = $4; }
    ;

children
    : name                              { CLEAR($$); ADD($$, $1); }
    | children ',' name                 { $$ = $1; ADD($$, $3); }
    ;

%%

static int grammar_lex(GRAMMAR_STYPE *value, Span *span, Parser *p)
{
    (void)value;
    if (p->has_failed)
        return T_GRAMMAR_error;
    const Token *token = &p->tokens.at[p->next++];
    *span = (Span){p->source, token->start, token->end};
    return token->kind;
}

/* Bison calls this only when its stack is full. */
static void grammar_error(const Span *span, Parser *p, const char *message)
{
    (void)message;
    fail_too_high(p, *span);
}

static int yyreport_syntax_error(const yypcontext_t *context, Parser *p)
{
    yysymbol_kind_t symbols[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, symbols, YYNTOKENS);
    Expectations expected = {0};
    for (int kind = 0; kind <= YYMAXUTOK; kind++) {
        for (int i = 0; i < count; i++) {
            if (YYTRANSLATE(kind) == symbols[i])
                ADD(expected, ((Expectation){kind, yysymbol_name(symbols[i])}));
        }
    }
    report_syntax_error(p, expected);
    return 0;
}
