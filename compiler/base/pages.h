/* Memory straight from the system, in huge pages where it has them. With hundreds of megabytes of
 * small nodes, faults and translating addresses otherwise take much of the time. */
#ifndef DRL2C_BASE_PAGES_H
#define DRL2C_BASE_PAGES_H

#include <stddef.h>

enum {
    HUGE_PAGE_SIZE = 2 * 1024 * 1024
};

/* Zeroed; NULL if there is no memory. Freeing gives it back to the system at once. */
void *huge_page_new(void);
void huge_page_free(void *page);

/* Asks for huge pages in as much of this memory as can have them. */
void prefer_huge_pages(void *memory, size_t size);

#endif
