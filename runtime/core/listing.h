/* Lists that the host is given: of facts, and of a query's rows. */
#ifndef DRL_CORE_LISTING_H
#define DRL_CORE_LISTING_H

#include "queries.h"

/* A copy of each row's struct follows, and then a counted pointer to each row. With rows of no
 * size, `at` is thus an array of the objects. */
typedef struct drl_listing {
    drl_rows rows;
    size_t capacity, rows_size;
} drl_listing;

/* NULL on a fault. */
drl_listing *drl_new_listing(drl_engine *engine, size_t capacity, size_t row_size);
void drl_listing_add(drl_listing *listing, const void *object, size_t row_size);

#endif
