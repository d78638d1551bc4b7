/* Rule sets for timing the compiler. Types, fields, operators, constants, the number of constraints
 * and patterns, and the consequence are drawn for each rule, so that few rules share a shape. */
#include "base/arena.h"
#include "generate/generate.h"
#include "workloads/random.h"

#include <stdio.h>

static const char *const types[] = {"Customer", "Account", "Order",   "Shipment",
                                    "Invoice",  "Claim",   "Product", "Contract"};
static const char *const keys[] = {"id", "owner", "parent"};
static const char *const numbers[] = {"amount", "age", "score"};
static const char *const comparisons[] = {"<", "<=", ">", ">="};

static uint64_t seed = 1;

static int below(int limit)
{
    return random_below(&seed, limit);
}

#define ANY(words) ((words)[below((int)COUNT_OF(words))])

static void write_declarations(void)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        printf("declare %s\n"
               "    id : int\n    owner : int\n    parent : int\n"
               "    region : String\n    status : String\n    kind : int\n"
               "    amount : int\n    age : int\n    score : int\n"
               "    rate : double\n    active : boolean\n    flag : int\n"
               "end\n\n",
               types[i]);
    puts("declare Finding\n    code : int @key\n    subject : int @key\nend");
}

/* One draw to a call, since C leaves the order of arguments open. */
static void write_own_constraint(int which)
{
    switch (which) {
    case 0:
        printf("region == \"region%d\"", below(50));
        break;
    case 1:
        printf("status %s ", below(4) > 0 ? "==" : "!=");
        printf("\"status%d\"", below(8));
        break;
    case 2:
        if (below(4) > 0) {
            printf("kind == %d", below(25));
        } else {
            int kind = below(20);
            printf("kind in ( %d, %d, %d )", kind, kind + 2, kind + 5);
        }
        break;
    case 3: {
        int least = below(900);
        printf("amount >= %d, amount < %d", least, least + 1 + below(500));
        break;
    }
    case 4:
        printf("%s ", below(2) > 0 ? "age" : "score");
        printf("%s ", ANY(comparisons));
        printf("%d", below(100));
        break;
    case 5:
        printf("rate %s ", ANY(comparisons));
        printf("0.%02d", below(100));
        break;
    default:
        printf("active == %s", below(2) > 0 ? "true" : "false");
    }
}

/* So many different ones, in a fixed order as people tend to write them. */
static void write_own_constraints(int count, const char *separator)
{
    enum {
        KINDS = 7
    };
    for (int which = 0; which < KINDS; which++) {
        if (below(KINDS - which) < count) {
            fputs(separator, stdout);
            write_own_constraint(which);
            separator = ", ";
            count--;
        }
    }
}

static void write_first_pattern(int rule, int constraints)
{
    printf("\nrule \"rule %d\"\n", rule);
    if (below(5) == 0)
        printf("    salience %d\n", 1 + below(10));
    printf("when\n    $f0 : %s( ", ANY(types));
    write_own_constraints(constraints, "");
    puts(" )");
}

static void write_consequence(int rule, int facts)
{
    int fact = below(facts);
    fputs("then\n    ", stdout);
    switch (below(4)) {
    case 0:
        printf("insert( new Finding( %d, $f%d.getId() ) );\n", rule, fact);
        break;
    case 1:
        printf("insertLogical( new Finding( %d, $f%d.getOwner() ) );\n", rule, fact);
        break;
    case 2:
        printf("modify( $f%d ) { setFlag( %d ) }\n", fact, rule);
        break;
    default:
        printf("System.out.println( \"rule %d: \" + $f%d.getAmount() );\n", rule, fact);
    }
    puts("end");
}

/* A pattern that joins one of the first `facts`. */
static void write_joined_pattern(int facts)
{
    printf("%s( ", ANY(types));
    printf("%s == ", ANY(keys));
    printf("$f%d.", below(facts));
    fputs(ANY(keys), stdout);
    if (below(4) == 0) {
        const char *number = ANY(numbers), *comparison = ANY(comparisons);
        printf(", %s %s $f%d.%s", number, comparison, below(facts), number);
    }
    write_own_constraints(below(3), ", ");
    puts(" )");
}

void write_patterns(int rules)
{
    write_declarations();
    for (int rule = 0; rule < rules; rule++) {
        write_first_pattern(rule, 2 + below(3));
        write_consequence(rule, 1);
    }
}

/* Two to four patterns, and in half of the rules a `not` or an `exists` as well. */
void write_joins(int rules)
{
    write_declarations();
    for (int rule = 0; rule < rules; rule++) {
        int facts = 2 + below(3);
        write_first_pattern(rule, 1 + below(2));
        for (int fact = 1; fact < facts; fact++) {
            printf("    $f%d : ", fact);
            write_joined_pattern(fact);
        }
        if (below(2) == 0) {
            fputs(below(3) > 0 ? "    not " : "    exists ", stdout);
            write_joined_pattern(facts);
        }
        write_consequence(rule, facts);
    }
}
