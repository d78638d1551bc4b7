/* What the rules of the decisions workload say. Each pair of a region and a product has four,
 * however many there are in all; some requests fit no rule, and some fit several. */
#ifndef DRL2C_BENCH_DECISION_TABLE_H
#define DRL2C_BENCH_DECISION_TABLE_H

enum {
    RULES_A_PAIR = 4
};

typedef struct DecisionTable {
    int regions, products;
} DecisionTable;

/* Ranges include their first bound only. */
typedef struct Decision {
    int region, product, least, most, youngest, oldest;
} Decision;

/* 200 rules are 10 regions by 5 products, and 5,000 are 50 by 25. */
static inline DecisionTable decision_table(int rules)
{
    int products = 1;
    while (RULES_A_PAIR * 2 * products * products < rules)
        products++;
    return (DecisionTable){2 * products, products};
}

static inline Decision decision_at(DecisionTable table, int rule)
{
    int variant = rule / (table.regions * table.products);
    int least = variant % 2 * 450 + rule % 7 * 10, youngest = variant / 2 * 40 + rule % 11;
    return (Decision){.region = rule % table.regions,
                      .product = rule / table.regions % table.products,
                      .least = least,
                      .most = least + 480,
                      .youngest = youngest,
                      .oldest = youngest + 45};
}

#endif
