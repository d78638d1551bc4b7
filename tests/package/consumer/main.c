/* Prints what the rules say of one fact. */
#include "prices.h"

int main(void)
{
    drl_engine *engine = drl_new(&prices_rules);
    bool succeeded = prices_Wish_insert(engine, "tea", 3) == DRL_OK &&
                     drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK;
    drl_free(engine);
    return succeeded ? 0 : 1;
}
