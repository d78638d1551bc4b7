/* The parser: the tree that each form gives, and the message for each kind of mistake. */
#include "syntax/parse.h"

#include "suite.h"
#include "tree_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Example {
    const char *text, *expected;
} Example;

static Diagnostics *diagnostics;

static void set_up(void)
{
    arena = arena_new();
    diagnostics = diagnostics_new(arena);
}

static void tear_down(void)
{
    arena_free(arena);
}

static const Source *source_of(const char *path, const char *text)
{
    const char *problem = NULL;
    return source_from_bytes(arena, path, text, strlen(text), &problem);
}

static const char *messages(void)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    diagnostics_print(diagnostics, stream);
    fclose(stream);
    const char *text = arena_strndup(arena, bytes, length);
    free(bytes);
    return text;
}

static AstDrlFile *try_drl(const char *text)
{
    return parse_drl(arena, diagnostics, source_of("t.drl", text));
}

static AstDrlFile *read_drl(const char *text)
{
    AstDrlFile *file = try_drl(text);
    ck_assert_str_eq(messages(), "");
    return file;
}

static AstRule *read_rule(const char *conditions, const char *consequence)
{
    AstDrlFile *file = read_drl(SHOW("rule r when %s then\n%s\nend", conditions, consequence));
    ck_assert_uint_eq(file->rules.count, 1);
    return file->rules.at[0];
}

static const Example expressions[] = {
    {"a + b * c - d", "(- (+ a (* b c)) d)"},
    {"a || b && c | d ^ e & f == g < h << i",
     "(|| a (&& b (| c (^ d (& e (== f (< g (<< h i))))))))"},
    {"a = b += c ? d : e ? f : g", "(= a (+= b (? c d (? e f g))))"},
    {"a >> b >>> c > d", "(> (>>> (>> a b) c) d)"},
    {"a >>= b >>>= c >= d", "(>>= a (>>>= b (>= c d)))"},
    {"-a++ + ~--b", "(+ (- (post++ a)) (~ (-- b)))"},
    {"(a) - b", "(- a b)"},
    {"(int) -b", "(cast int (- b))"},
    {"(T) x.y + 1", "(+ (cast T (. x y)) 1)"},
    {"(Map<K, List<? extends V[]>>) (o)", "(cast Map<K List<?+V[]>> o)"},
    {"(A & B) () -> 1", "(cast A (lambda 1))"},
    {"f(a < b, c > d)", "(call _ f (< a b) (> c d))"},
    {"Lists.<T>of(1)[0]", "(index (call Lists T of 1) 0)"},
    {"x instanceof List<?> l && y", "(&& (instanceof x List<?+_> l) y)"},
    {"(a, b) -> c -> { }", "(lambda a:_ b:_ (lambda c:_ { }))"},
    {"(final int a, T... b) -> a", "(lambda a:int b:T[] a)"},
    {"c ? x -> 1 : null", "(? c (lambda x:_ 1) null)"},
    {"f(a.B::c, int[]::new, List<T>::size, super::m)",
     "(call _ f (:: (. a B) _ c) (:: _ int[] new) (:: _ List<T> size) (:: super _ m))"},
    {"f(a.B.class, int[].class, a.B.this.x)",
     "(call _ f (class a.B) (class int[]) (. a.B.this x))"},
    {"new ArrayList<>(1) { int x; }.size()", "(call (new ArrayList<> 1 {}) size)"},
    {"new int[3][4][].length", "(. (new int[][][] 3 4 _) length)"},
    {"new int[][] {{1, 2,}, {}}[0]", "(index (new int[][] (array (array 1 2) (array))) 0)"},
    {"switch (k) { case A, B -> 1; default -> { yield 2; } }",
     "(switch k (case A B -> (yield 1)) (case -> { (yield 2) }))"},
    {"größe + 名前 + rule.when.end", "(+ (+ größe 名前) (. (. rule when) end))"},
};

START_TEST(reads_expressions)
{
    const AstExpr *expr = parse_expression_text(arena, diagnostics, "t", expressions[_i].text);
    ck_assert_str_eq(messages(), "");
    ck_assert_str_eq(show_expr(expr), expressions[_i].expected);
}
END_TEST

static const Example literals[] = {
    {"1_000", "int 1000"},
    {"0xFF", "int 0xFF"},
    {"0x1FL", "long 0x1F"},
    {"0b1_0110", "int 0x16"},
    {"017", "int 017"},
    {"5d", "double 5"},
    {"1e3f", "float 1e3"},
    {".5", "double .5"},
    {"0x1.8p1", "double 0x1.8p1"},
    {"3.30B", "decimal 3.30"},
    {"7I", "integer 7"},
    {"'\\n'", "char \n"},
    {"'é'", "char é"},
    {"'😀'", "string 😀"},
    {"\"\\101\\u00e9\\ud83d\\ude00\\s\\\\\"", "string Aé😀 \\"},
    {"\"\"\"\n    a  \n\n      \"b\"\\\n    c\n    \"\"\"", "string a\n\n  \"b\"c\n"},
    {"\"two\nlines\"", "string two\nlines"},
};

START_TEST(reads_literals)
{
    static const char *const kinds[] = {"null",   "boolean", "int",     "long", "float",
                                        "double", "integer", "decimal", "char", "string"};
    AstLiteral literal = read_rule("", literals[_i].text)->consequence->block.at[0]->value->literal;
    ck_assert_str_eq(SHOW("%s %s", kinds[literal.kind], literal.value), literals[_i].expected);
}
END_TEST

static const Example statements[] = {
    {"List<T> x = a < b; int c, d[] = {1};",
     "(var x:List<T>=(< a b)) (var c:int d:int[]=(array 1))"},
    {"Map<A, List<B>>\nm =\n(M)\nx;", "(var m:Map<A List<B>>=(cast M x))"},
    {"if (a) if (b) c(); else d();", "(if a (if b (call _ c) (call _ d)) _)"},
    {"for (int i = 0, n = 2; i < n; i++, n--) ;",
     "(for (var i:int=0 n:int=2); (< i n); (post++ i) (post-- n) ;)"},
    {"out: for (final T t : ts) continue out;", "(label out (each t:T ts (continue out)))"},
    {"do x++; while (x < 3);", "(do (< x 3) (post++ x))"},
    {"switch (x) { case 1: case 2: f(); break; default: }",
     "(switch x (case 1 :) (case 2 : (call _ f) (break _)) (case :))"},
    {"try (R r = f(); s) { } catch (final A | B e) { throw e; } finally { }",
     "(try (var r:R=(call _ f)) s { } (catch A B e { (throw e) }) { })"},
    {"record P(int x) { } assert a : b; synchronized (l) { }",
     "(class P) (assert a b) (synchronized l { })"},
    {"modify($a) { setX(1), y = 2; } modify($b) { z += 1; };",
     "(modify $a (call _ setX 1) (= y 2)) (modify $b (+= z 1))"},
    {"if (c) modify($a) { f()\ng() }; else with (b) { }",
     "(if c (modify $a (call _ f) (call _ g)) (with b))"},
    {"update($a)\nint x = 1\nx++\n++x\nif (x > 1) f()\nelse g()",
     "(call _ update $a) (var x:int=1) (post++ x) (++ x) (if (> x 1) (call _ f) (call _ g))"},
    {"x = a\n+ b\n.c()\ny = (z)\nf()", "(= x (+ a (call b c))) (= y z) (call _ f)"},
    {"for (x : [1, 2]) m = [\"k\" : x]", "(each x:_ (list 1 2) (= m (map \"k\" x)))"},
    {"int end = 1;\nend = from +\nend;\nthen(rule, when.end);",
     "(var end:int=1) (= end (+ from end)) (call _ then rule (. when end))"},
    {"f(\"end\"); # then\n/*\nend\n*/ g('it')", "(call _ f \"end\") (call _ g 'it')"},
};

START_TEST(reads_statements)
{
    ck_assert_str_eq(show_stmts(read_rule("", statements[_i].text)->consequence->block) + 1,
                     statements[_i].expected);
}
END_TEST

static const Example constraints[] = {
    {"type == 1, from > 2, then, default == end", "(== type 1) (> from 2) then (== default end)"},
    {"a < x, y > z", "(< a x) (> y z)"},
    {"no-loop > 0", "(> (- no loop) 0)"},
    {"$v : f, w : a + b, $u := g", "(: $v f) (: w (+ a b)) (:= $u g)"},
    {"$v : a * 2 > 3 && b", "(&& (> (* (: $v a) 2) 3) b)"},
    {"$v : (a * 2) > 3", "(> (: $v (* a 2)) 3)"},
    {"$v : a > 1 ? b : c", "(: $v (? (> a 1) b c))"},
    {"x && $v : a > 1 || y", "(|| (&& x (> (: $v a) 1)) y)"},
    {"$v : n > 1 && < 9", "(&& (> (: $v n) 1) (< n 9))"},
    {"k == 1 && n > 1 || < 0", "(&& (== k 1) (|| (> n 1) (< n 0)))"},
    {"n < 0 || > 5 && k", "(|| (< n 0) (&& (> n 5) k))"},
    {"n > 1 && (< 5 || == 9) && m", "(&& (&& (> n 1) (|| (< n 5) (== n 9))) m)"},
    {"$v : n ((> 1 && < 3) || > 7)", "(|| (&& (> (: $v n) 1) (< n 3)) (> n 7))"},
    {"s contains \"a\" || not matches \"b\" && in (c)",
     "(|| (contains s \"a\") (&& (!matches s \"b\") (in s c)))"},
    {"a > 1 && contains(b) && after after $e",
     "(&& (&& (> a 1) (call _ contains b)) (after after $e))"},
    {"a not in (1, 2), b notin (3), (c) memberOf $l", "(!in a 1 2) (!in b 3) (memberOf c $l)"},
    {"this after[1h30m, *] $a, s str[length] 5d, d.after(x)",
     "(after 1h30m * this $a) (str length s 5d) (call d after x)"},
    {"this instanceof T, a!.b[0] == 'xy'", "(instanceof this T _) (== (index (!. a b) 0) 'xy')"},
    {"a#org.x.Sub.f > 1 # a comment\n", "(> (. (# a org.x.Sub) f) 1)"},
    {"address.(city == \"x\", $z : zip)", "(grouped address (== city \"x\") (: $z zip))"},
    {"$p : /items#Box[n > ../n]?/parts.name",
     "(: $p (path (/items Box (> n (. .. n))) (?/parts _) (.name _)))"},
    {"a, $b; c > 1", "a $b; (> c 1)"},
};

START_TEST(reads_constraints)
{
    const AstRule *rule = read_rule(SHOW("T(%s)", constraints[_i].text), "");
    ck_assert_str_eq(show_conditions(rule->conditions), SHOW(" [T %s]", constraints[_i].expected));
}
END_TEST

static const Example conditions[] = {
    {"A() or B() and C() D();", "(or [A] (and [B] [C])) [D]"},
    {"(or A() (and B() C())) E() || F()", "(or [A] (and [B] [C])) (or [E] [F])"},
    {"not A() or exists (B() and not C())", "(or (not [A]) (exists (and [B] (not [C]))))"},
    {"$x : (A() or B()) y := a.not.C()", "(or [$x:A] [$x:B]) [y:=a.not.C]"},
    {"forall(A(), B()) eval(x > 1)", "(forall [A] [B]) (eval (> x 1))"},
    {"A() from $x.items (B() or C())", "[A from (. $x items)] (or [B] [C])"},
    {"A() from $x.items (1) B() from (List) y $c : C()",
     "[A from (call $x items 1)] [B from (cast List y)] [$c:C]"},
    {"A() from c ? a : b ?q(x;) and D()", "[A from (? c a b)] (and [?q x;] [D])"},
    {"A() from ($l)\nB() from new int[] {1}\nnot C()",
     "[A from $l] [B from (new int[] (array 1))] (not [C])"},
    {"A() @watch(!*, a) over window:time(5d) from entry-point \"in\"",
     "[A @watch=!*, a over time=5d entry in]"},
    {"$l : List() from collect(A() from $s)", "[$l:List collect [A from $s]]"},
    {"accumulate(A($x : x) and B(); $s : sum($x), count(); $s > 1)",
     "(accumulate (and [A (: $x x)] [B]) $s=(sum $x) _=(count) (> $s 1))"},
    {"Number() from acc(A() from $l, sum(1))", "[Number from (accumulate [A from $l] _=(sum 1))]"},
    {"N() from accumulate(A(), init(int t = 0;), action(t++), reverse(t--;), result(t))",
     "[N from (accumulate [A] { (var t:int=0) } { (post++ t) } { (post-- t) } t)]"},
    {"groupby(A($k : k); $g : $k % 2; $n : count())",
     "(accumulate [A (: $k k)] by $g=(% $k 2) $n=(count))"},
    {"A() do[a] if (x > 1) do[b] else break[c]", "[A] (do a _ _) (do b (> x 1) (break c _ _))"},
    {"$a : /as[x > 1]\n/bs", "$a:(path (/as _ (> x 1))) _:(path (/bs _))"},
};

START_TEST(reads_conditions)
{
    ck_assert_str_eq(show_conditions(read_rule(conditions[_i].text, "")->conditions) + 1,
                     conditions[_i].expected);
}
END_TEST

static const char *show_attribute(AstAttribute attribute)
{
    return SHOW("%s=%s", attribute.name.text,
                attribute.text.text ? attribute.text.text : show_expr(attribute.value));
}

DEFINE_SHOW_ALL(show_attributes, AstAttributes, show_attribute)

START_TEST(reads_the_parts_of_a_rule)
{
    const AstRule *rule =
        read_drl("rule 'it\\'s' extends parent @Note(any text?)\n"
                 "salience -$n * 2 no-loop, enabled (a > 1) agenda-group \"g\"\n"
                 "timer (cron: 0 0/15 * * ? 6#3) calendars \"a\", \"b\" auto-focus false\n"
                 "when: A() then f(); then[other] g(); end;")
            ->rules.at[0];
    ck_assert_str_eq(rule->name.text, "it's");
    ck_assert_str_eq(rule->parent.text, "parent");
    ck_assert_str_eq(show_annotations(rule->annotations), " @Note=any text?");
    ck_assert_str_eq(show_attributes(rule->attributes),
                     " salience=(* (- $n) 2) no-loop=_ enabled=(> a 1) agenda-group=g"
                     " timer=cron: 0 0/15 * * ? 6#3 calendars=\"a\", \"b\" auto-focus=false");
    ck_assert_str_eq(span_text(arena, rule->consequence->span), "f();");
    ck_assert_str_eq(rule->named_consequences.at[0].name.text, "other");
    ck_assert_str_eq(show_stmt(rule->named_consequences.at[0].body), "{ (call _ g) }");
}
END_TEST

START_TEST(reads_headers_without_semicolons)
{
    const AstDrlFile *file =
        read_drl("package a.rule.not unit U\n"
                 "import a.query.* import function\n  a.B.f\nimport static a.B.C;\n"
                 "import accumulate a.Sum total\n"
                 "global Map<String,\n  List<int[]>> rule\n"
                 "dialect \"mvel\" salience 5\n"
                 "function f(int a) { return; } extern function int[] g()");
    ck_assert_str_eq(file->package.text, "a.rule.not");
    ck_assert_uint_eq(file->units.count, 1);
    ck_assert_uint_eq(file->imports.count, 4);
    ck_assert(file->imports.at[0].is_wildcard);
    ck_assert_int_eq(file->imports.at[1].kind, AST_IMPORT_FUNCTION);
    ck_assert_int_eq(file->imports.at[2].kind, AST_IMPORT_STATIC);
    ck_assert_str_eq(file->imports.at[3].alias.text, "total");
    ck_assert_str_eq(show_type(file->globals.at[0]->type), "Map<String List<int[]>>");
    ck_assert_str_eq(show_attributes(file->attributes), " dialect=mvel salience=5");
    ck_assert_str_eq(show_type(file->functions.at[0]->method->result), "void");
    ck_assert(file->functions.at[1]->is_extern);
}
END_TEST

START_TEST(reads_declared_types_and_queries)
{
    const AstDrlFile *file = read_drl(
        "declare A extends B implements C, D @role(event)\n"
        "  type : int = 1 + 2  end : List<String> = new ArrayList<>() @key; rule : long\nend\n"
        "declare enum E X(\"x\"), Y(\"y\"); label : String end declare enum F P, Q end\n"
        "declare interface I end declare window W A() over window:length(2) end\n"
        "query q(String $a, b) A($a, b;) end query \"r\" (A() or B()) end\n"
        "quest Q stage A -> B end\n  final stage B\n  end\nend");
    const AstDeclare *type = file->declares.at[0];
    ck_assert_str_eq(show_types(type->implements), " C D");
    ck_assert_str_eq(show_variables(type->fields),
                     " type:int=(+ 1 2) end:List<String>=(new ArrayList<>) rule:long");
    ck_assert_str_eq(show_annotations(type->fields.at[1]->modifiers.annotations), " @key=");
    ck_assert_str_eq(show_exprs(file->declares.at[1]->constants.at[1].arguments), " \"y\"");
    ck_assert_uint_eq(file->declares.at[2]->constants.count, 2);
    ck_assert_int_eq(file->declares.at[3]->kind, AST_DECLARE_INTERFACE);
    ck_assert_str_eq(show_variables(file->queries.at[0]->parameters), " $a:String b:_");
    ck_assert_str_eq(show_conditions(file->queries.at[1]->conditions), " (or [A] [B])");
    const AstDeclare *quest = file->declares.at[file->declares.count - 1];
    ck_assert_uint_eq(quest->stages.count, 2);
    ck_assert_str_eq(quest->stages.at[0]->children.at[0].text, "B");
    ck_assert(quest->stages.at[1]->is_final);
    ck_assert_uint_eq(file->windows.count, 1);
    ck_assert_uint_eq(file->units.count, 0);
}
END_TEST

START_TEST(reads_java_classes_and_defers_their_bodies)
{
    const AstJavaFile *file = parse_java(
        arena, diagnostics,
        source_of("T.java",
                  "package p; import static a.B.*;\n"
                  "@A(x = {1, 2}, y = @B) public sealed class T<K extends A & B> permits U {\n"
                  "  static Map<K, V> m = new HashMap<K, V>(), n[];\n"
                  "  <R> R f(@A final int... a) throws E { this is not parsed }\n"
                  "  T() { this(1); } static { }\n"
                  "  enum E { A(1) { }, B; } record R(int x) { R { } } @interface N { int v() "
                  "default 1; }\n}"));
    const AstClass *class = file->classes.at[0];
    AstMember *const *members = class->members.at;
    AstAnnotationValues values =
        parse_annotation_values(arena, diagnostics, class->modifiers.annotations.at[0]);
    ck_assert_str_eq(SHOW("%s=%s", values.at[0].name.text, show_expr(values.at[0].value)),
                     "x=(array 1 2)");
    ck_assert_uint_eq(class->modifiers.flags, AST_PUBLIC | AST_SEALED);
    ck_assert_str_eq(span_text(arena, members[0]->field->deferred_initializer),
                     "new HashMap<K, V>()");
    ck_assert_str_eq(show_variable(members[1]->field), "n:Map<K V>[]");
    ck_assert(members[2]->method->parameters.at[0]->is_variadic);
    ck_assert_str_eq(
        show_stmt(parse_deferred_block(arena, diagnostics, members[3]->method->deferred_body)),
        "{ (this 1) }");
    ck_assert_int_eq(members[4]->kind, AST_MEMBER_INITIALIZER);
    ck_assert_ptr_nonnull(members[5]->nested->constants.at[0].body);
    ck_assert(members[6]->nested->members.at[0]->method->is_compact);
    ck_assert_str_eq(messages(), "");
    ck_assert_ptr_null(parse_deferred_block(arena, diagnostics, members[2]->method->deferred_body));
}
END_TEST

static const Example mistakes[] = {
    {"rule a when\n  A( x > 1\nthen end", "2:11: error: expected ')' before 'then'"},
    {"rule a when A( x > ) then end", "1:20: error: expected an expression before ')'"},
    {"rule a when A( x > 1 y > 2 ) then end", "1:22: error: expected ',' or ')' before 'y'"},
    {"rule a when A( x > 1 and y ) then end",
     "1:22: error: expected ',' or ')' before 'and'; inside brackets, write '&&'"},
    {"rule a when A( l contain 1 ) then end",
     "1:18: error: unknown operator 'contain'; did you mean 'contains'?"},
    {"rule a when A( l not near $b ) then end",
     "1:22: error: unknown operator 'near'; custom operators are not supported"},
    {"rule a when A() ) then end", "1:17: error: this ')' closes nothing"},
    {"rule a when exits A() then end",
     "1:19: error: expected '(' or ':' before 'A'; did you mean 'exists'?"},
    {"rule a when A() end", "1:17: error: expected 'then' before 'end'"},
    {"rule a no-lop when then end",
     "1:8: error: expected an attribute or 'when' before 'no-lop'; did you mean 'no-loop'?"},
    {"rule a agenda-group g when then end", "1:21: error: expected a string before 'g'"},
    {"rule a when then f();\nrule b when then end", "1:22: error: expected 'end' before 'rule'"},
    {"rule a when then f();", "1:22: error: expected 'end' before the end of the file"},
    {"rule a when then f() g(); end", "1:22: error: expected ';' before 'g'"},
    {"rule a when then if (x) { f();\nend", "1:31: error: expected '}' before 'end'"},
    {"rule a when then f(\"x);\nend\nrule \"b\" when then end",
     "1:20: error: this string has no closing quote"},
    {"rule a when then /* x\nend", "1:18: error: this comment has no closing '*/'"},
    {"rule “a” when then end", "1:6: error: '“' is a curly quote; use a straight one, \" or '"},
    {"rule a when then f()； end", "1:21: error: '；' is a full-width character; use ';'"},
    {"rule a when then f(5m); end", "1:20: error: '5m' is not a number"},
    {"rule a when then f(09); end",
     "1:20: error: '09' starts with 0, so it is octal and cannot have an 8 or a 9"},
    {"rule a when A( s matches \"\\d\" ) then end",
     "1:27: error: unknown escape sequence; write '\\\\' for a backslash"},
    {"rule a when A( b && < 1 ) then end",
     "1:21: error: this comparison has no left side, and none comes before it to lend one"},
    {"rule a when $x : (A() and B()) then end",
     "1:13: error: '$x' can only be bound to one pattern, or to patterns joined by 'or'"},
    {"declare A\n  x int\nend", "2:5: error: expected ':' before 'int'"},
    {"declare A @role(event\nend", "1:16: error: this '(' is never closed"},
    {"rul a when then end",
     "1:1: error: expected a rule or another declaration, not 'rul'; did you mean 'rule'?"},
    {"template header\nage\nrule \"a\" when A( x > @{age} ) then end",
     "1:1: error: rule templates are not supported; expand this file first"},
};

START_TEST(names_mistakes)
{
    try_drl(mistakes[_i].text);
    const char *text = messages() + strlen("t.drl:");
    ck_assert_str_eq(arena_strndup(arena, text, strcspn(text, "\n")), mistakes[_i].expected);
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 1);
}
END_TEST

START_TEST(goes_on_after_each_mistake)
{
    const AstDrlFile *file =
        try_drl("rule a when A( then end\nrule b when then end\nrule c when then "
                "f(\"x);\nend\nrule d when then {\nrule \"e\" when then end\n");
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 3);
    ck_assert_uint_eq(file->rules.count, 2);
    ck_assert_str_eq(file->rules.at[1]->name.text, "e");
}
END_TEST

START_TEST(minds_other_encodings_only_outside_comments)
{
    read_drl("// caf\xE9\n");
    try_drl("rule \"caf\xE9\" when then end");
    ck_assert_ptr_nonnull(strstr(messages(), "1:10: error: this text is not UTF-8"));
}
END_TEST

static const char *repeat(const char *piece, size_t count)
{
    Text text = {.arena = arena};
    while (count-- > 0)
        text_add(&text, piece);
    return text_string(&text);
}

/* A rule with a hole, and what fills it again and again. */
static const Example endless[] = {
    {"when then x = %s", "("},
    {"when then x = %s1;", "1 + "},
    {"when then x = %s1;", "!"},
    {"when then %s f();", "if (a) f(); else "},
    {"when %s A() then", "not "},
    {"when then x%s;", ".y"},
    {"when A( n > 1 %s) then", "&& < 2 "},
    {"when then %s1;", "x -> "},
};

START_TEST(refuses_endless_nesting)
{
    try_drl(SHOW("rule r %s end", SHOW(endless[_i].text, repeat(endless[_i].expected, 100000))));
    ck_assert_ptr_nonnull(strstr(messages(), "nested more than"));
}
END_TEST

/* Quadratic work would take far longer than a test may. */
START_TEST(reads_large_files)
{
    const char *rule = "rule r when A( a < b, c < d ) then f(); end ";
    ck_assert_uint_eq(read_drl(repeat(rule, 50000))->rules.count, 50000);
    ck_assert_uint_eq(read_rule("", repeat("x = a < b\n", 50000))->consequence->block.count, 50000);
    ck_assert_uint_eq(read_drl(repeat("import a.B ", 50000))->imports.count, 50000);
}
END_TEST

/* Every prefix of a file, and the file without each byte, is read to the end without a crash. */
START_TEST(survives_damaged_files)
{
    const char *text =
        SHOW("declare A x : int = 1 @key end rule r salience 1 when %s then %s end",
             conditions[_i].text, statements[(size_t)_i % COUNT_OF(statements)].text);
    for (int cut = 0; text[cut]; cut++) {
        try_drl(SHOW("%.*s", cut, text));
        try_drl(SHOW("%.*s%s", cut, text, text + cut + 1));
    }
    ck_assert_uint_gt(diagnostics_error_count(diagnostics), strlen(text) / 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, reads_expressions, 0, COUNT_OF(expressions));
    tcase_add_loop_test(tests, reads_literals, 0, COUNT_OF(literals));
    tcase_add_loop_test(tests, reads_statements, 0, COUNT_OF(statements));
    tcase_add_loop_test(tests, reads_constraints, 0, COUNT_OF(constraints));
    tcase_add_loop_test(tests, reads_conditions, 0, COUNT_OF(conditions));
    tcase_add_loop_test(tests, names_mistakes, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, refuses_endless_nesting, 0, COUNT_OF(endless));
    tcase_add_loop_test(tests, survives_damaged_files, 0, COUNT_OF(conditions));
    tcase_add_test(tests, reads_the_parts_of_a_rule);
    tcase_add_test(tests, reads_headers_without_semicolons);
    tcase_add_test(tests, reads_declared_types_and_queries);
    tcase_add_test(tests, reads_java_classes_and_defers_their_bodies);
    tcase_add_test(tests, goes_on_after_each_mistake);
    tcase_add_test(tests, minds_other_encodings_only_outside_comments);
    tcase_add_test(tests, reads_large_files);
}
