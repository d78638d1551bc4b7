/* Two rule sets that were each compiled with --with-runtime share one copy of the runtime. */
#include "alarm.h"
#include "prices.h"

int main(void)
{
    drl_engine *shop = drl_new(&prices_rules);
    drl_engine *plant = drl_new(&alarm_rules);
    bool succeeded = prices_Wish_insert(shop, "tea", 3) == DRL_OK &&
                     alarm_Sensor_insert_String_double(plant, "kettle", 99.0) == DRL_OK &&
                     prices_Wish_insert(plant, "tea", 3) == DRL_INVALID &&
                     drl_fire(shop, DRL_NO_LIMIT, NULL) == DRL_OK &&
                     drl_fire(plant, DRL_NO_LIMIT, NULL) == DRL_OK;
    drl_free(shop);
    drl_free(plant);
    return succeeded ? 0 : 1;
}
