/* Editing one rule changes only that rule's code and the tables. */
#include "base/map.h"
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

#include <ctype.h>

/* Each rule after "Edited" has something that the edits below also come to want. */
static const char others[] =
    "declare Box name : String  size : int  open : boolean  label : String end\n"
    "declare Shelf box : Box  level : int  tags : java.util.List<String> end\n"
    "function int weight( Box box ) { return box.getSize() * 2; }\n"
    "rule \"Before\" when $b : Box( size > 9 ) then System.out.println( $b.getName() ); end\n"
    "%s\n"
    "rule \"Joins\" when $b : Box( !open ) Shelf( box == $b, $l : level ) Box( size == $l )\n"
    "    not Shelf( level == $b.size )\n"
    "then modify( $b ) { setOpen( true ), setLabel( \"The box is now open, really\" ) } end\n"
    "rule \"Texts\" when $b : Box( name matches \"[a-z]+\" )\n"
    "then $b.setLabel( \".\" ); $b.setName( \"Full\" ); $b.setSize( weight( $b ) ); end\n"
    "rule \"Lambda\" when Shelf( $t : tags ) then $t.removeIf( tag -> tag.isEmpty() ); end\n"
    "rule \"Long\" when Shelf( $t : tags ) then $t.removeIf( tag -> tag.length() > 9 ); end\n"
    "rule \"Total\" when accumulate( Box( $s : size ); $sum : sum( $s ) )\n"
    "then System.out.println( $sum ); end\n"
    "rule \"\xe8\xa6\x8f\xe5\x88\x99\" when $s : Shelf( level < 0 ) then delete( $s ); end\n"
    "rule \"Below\" when $b : Box() Shelf( level < $b.size ) then end\n"
    "query boxes( String $name ) $b : Box( name == $name ) end\n";

static const char original[] = "when $b : Box( size == 1 ) then delete( $b );";

static const char *const edits[] = {
    "when $b : Box( size == 2 ) then delete( $b );",
    "salience -5 when $b : Box( size == 1 ) then delete( $b );",
    "when $b : Box( label == \"x\" ) then delete( $b );",
    "when $b : Box( open ) Shelf( box == $b, tags != null ) Box( size == $b.size, open ) then",
    "when $b : Box( !open ) Shelf( box == $b, level > 3 ) not Box( size == $b.size ) then",
    "when $b : Box() then $b.setLabel( \"The box is now open, at last\" ); $b.setName( \"!\" );",
    "when $b : Box() then int weight = 3; $b.setSize( weight ); $b.setName( \"full\" );",
    "when $b : Box() Shelf( level < $b.size ) then",
    "when $b : Box( open ) Shelf( box == $b, level > $b.size ) then",
    "when Box( name matches \"[0-9]+\" ) then",
    "when Shelf( $t : tags ) then $t.removeIf( tag -> tag.length() > 3 );",
    "when accumulate( Shelf( $l : level ); $most : max( $l ) ) then System.out.println( $most );",
};

typedef struct Function {
    const char *name, *text;
} Function;

typedef VEC(Function) Functions;

static const char *name_before(const char *start, const char *bracket)
{
    const char *name = bracket;
    while (name > start && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
        name--;
    return arena_strndup(arena, name, (size_t)(bracket - name));
}

/* With their comments; but not those of "Edited", nor the network's and the choices among an
 * interface's methods, which are tables in all but form. */
static Functions functions_of(const char *code)
{
    Functions functions = {0};
    bool is_in_network = false;
    for (const char *at = code, *end = NULL; (end = strstr(at, "\n\n")) != NULL; at = end + 2) {
        const char *text = arena_strndup(arena, at, (size_t)(end - at));
        if (string_starts_with(text, "/* ---- "))
            is_in_network = string_starts_with(text, "/* ---- The network");
        bool is_dispatch = strstr(text, "as the object's own class defines it") != NULL;
        if (is_in_network || is_dispatch || strstr(text, ")\n{\n") == NULL)
            continue;
        const char *head = text[0] == '/' ? strstr(text, "*/") : text;
        Function function = {name_before(head, strchr(head, '(')), text};
        if (!string_starts_with(function.name, "edited_"))
            PUSH(arena, functions, function);
    }
    return functions;
}

/* The edited rule takes one line, so that no line number changes. */
static Functions compile_with(const char *rule, const char **header)
{
    const char *place = strstr(others, "%s");
    put("stock.drl", arena_printf(arena, "%.*srule \"Edited\" %s end%s", (int)(place - others),
                                  others, rule, place + 2));
    ck_assert_int_eq(drl2c("compile stock.drl").status, 0);
    *header = read_text("stock.h");
    return functions_of(read_text("stock.c"));
}

START_TEST(the_other_rules_keep_their_code)
{
    const char *old_header = NULL, *new_header = NULL;
    Functions before = compile_with(original, &old_header);
    Functions after = compile_with(edits[_i], &new_header);
    ck_assert_msg(string_equals(old_header, new_header), "the header has changed");
    ck_assert_uint_gt(before.count, 30);

    /* The edit may bring helpers of its own, between the others. */
    size_t next = 0;
    for (size_t i = 0; i < before.count; i++) {
        while (next < after.count && !string_equals(after.at[next].name, before.at[i].name))
            next++;
        ck_assert_msg(next < after.count, "%s is gone or has moved", before.at[i].name);
        ck_assert_str_eq(after.at[next].text, before.at[i].text);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_loop_test(tests, the_other_rules_keep_their_code, 0, (int)COUNT_OF(edits));
}
