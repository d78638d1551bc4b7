/* Memory straight from the system, to which it returns when freed; malloc() would keep it among
 * the blocks still in use. It is in huge pages where the system has them. */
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
