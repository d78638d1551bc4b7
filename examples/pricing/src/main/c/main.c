/* Prices the same two orders as Main.java, with the compiled rules. */
#include "pricing.h"

#include <stdio.h>
#include <stdlib.h>

/* drl_free() ends every object, so a program this short need not release them one by one. */

static const pricing_Order *insert_order(drl_engine *engine, const char *id, pricing_Tier tier,
                                         const drl_time *placed, const char *coupon)
{
    const pricing_Order *order =
        pricing_Order_new_String_Tier_LocalDate_String(engine, id, tier, placed, coupon);
    drl_insert(engine, order);
    return order;
}

static const pricing_Line *insert_line(drl_engine *engine, const pricing_Order *order,
                                       const char *product, const char *price, int32_t quantity)
{
    const pricing_Line *line = pricing_Line_new_Order_String_BigDecimal_int(
        engine, order, product, drl_decimal_new(engine, price), quantity);
    drl_insert(engine, line);
    return line;
}

int main(void)
{
    drl_engine *engine = drl_new(&pricing_rules);

    const pricing_Order *office = insert_order(engine, "A-17", pricing_Tier_GOLD,
                                               drl_local_date_new(engine, 2024, 11, 29), "SAVE-15");
    insert_line(engine, office, "desk lamp", "34.95", 30);
    insert_line(engine, office, "cable tray", "12.49", 3);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    const pricing_Order *home = insert_order(engine, "B-02", pricing_Tier_BASIC,
                                             drl_local_date_new(engine, 2025, 3, 4), NULL);
    const pricing_Line *notebooks = insert_line(engine, home, "notebook", "4.35", 2);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    pricing_Line_set_quantity(engine, notebooks, 14);
    drl_fire(engine, DRL_NO_LIMIT, NULL);

    /* Passing on the NULL of a failed call is safe, so one check at the end is enough. */
    const char *office_total = drl_text_of(engine, pricing_Order_get_total(office));
    const char *home_total = drl_text_of(engine, pricing_Order_get_total(home));
    const bool is_priced = drl_last_error(engine)->status == DRL_OK;
    if (is_priced)
        printf("To pay: %s and %s\n", office_total, home_total);
    else
        fprintf(stderr, "pricing: %s\n", drl_last_error(engine)->text);
    drl_free(engine);
    return is_priced ? EXIT_SUCCESS : EXIT_FAILURE;
}
