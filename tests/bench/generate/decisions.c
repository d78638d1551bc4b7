#include "generate/generate.h"
#include "workloads/decision_table.h"

#include <stdio.h>

void write_decisions(int rules)
{
    puts("package bench;\n\n"
         "declare Request\n"
         "    region : String\n"
         "    product : int\n"
         "    amount : int\n"
         "    age : int\n"
         "end\n\n"
         "global Results results;");
    DecisionTable table = decision_table(rules);
    for (int rule = 0; rule < rules; rule++) {
        Decision row = decision_at(table, rule);
        printf("\nrule \"decision %d\"\n"
               "when\n"
               "    Request( region == \"region%d\", product == %d,\n"
               "             $amount : amount >= %d, amount < %d, age >= %d, age < %d )\n"
               "then\n"
               "    results.note( %d, $amount );\n"
               "end\n",
               rule, row.region, row.product, row.least, row.most, row.youngest, row.oldest, rule);
    }
}

void write_decisions_for_clips(int rules)
{
    puts("(deftemplate Request (slot region) (slot product) (slot amount) (slot age))");
    DecisionTable table = decision_table(rules);
    for (int rule = 0; rule < rules; rule++) {
        Decision row = decision_at(table, rule);
        printf("\n(defrule decision-%d\n"
               "    (Request (region region%d) (product %d)\n"
               "             (amount ?amount&:(>= ?amount %d)&:(< ?amount %d))\n"
               "             (age ?age&:(>= ?age %d)&:(< ?age %d)))\n"
               "    =>\n"
               "    (note %d ?amount))\n",
               rule, row.region, row.product, row.least, row.most, row.youngest, row.oldest, rule);
    }
}
