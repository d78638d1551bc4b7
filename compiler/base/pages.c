/* Huge pages, over mmap() and madvise(). */
/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): for MAP_ANON */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#ifdef MAP_ANON

static size_t bytes_before_huge_page(const void *memory)
{
    return (0 - (uintptr_t)memory) % HUGE_PAGE_SIZE;
}

void prefer_huge_pages(void *memory, size_t size)
{
    size_t before = bytes_before_huge_page(memory);
    if (size < before + HUGE_PAGE_SIZE)
        return;
#ifdef MADV_HUGEPAGE
    (void)madvise((char *)memory + before, (size - before) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE,
                  MADV_HUGEPAGE);
#endif
}

/* Twice the size is sure to hold one that is aligned. */
void *huge_page_new(void)
{
    char *room = mmap(NULL, 2 * (size_t)HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANON, -1, 0);
    if (room == MAP_FAILED)
        return NULL;
    size_t before = bytes_before_huge_page(room);
    char *page = room + before;
    if (before > 0)
        (void)munmap(room, before);
    (void)munmap(page + HUGE_PAGE_SIZE, HUGE_PAGE_SIZE - before);
    prefer_huge_pages(page, HUGE_PAGE_SIZE);
    return page;
}

void huge_page_free(void *page)
{
    (void)munmap(page, HUGE_PAGE_SIZE);
}

#else

void prefer_huge_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

void *huge_page_new(void)
{
    return calloc(1, HUGE_PAGE_SIZE);
}

void huge_page_free(void *page)
{
    free(page);
}

#endif
