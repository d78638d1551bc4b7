/* The files inside the executable are those on disk. */
#include "base/source.h"
#include "embedded/embedded.h"
#include "suite.h"

static void check_same_as_on_disk(const EmbeddedFiles *files, const char *root)
{
    Arena *arena = arena_new();
    ck_assert_uint_gt(files->count, 0);
    for (size_t i = 0; i < files->count; i++) {
        const EmbeddedFile *file = &files->at[i];
        const char *problem = NULL;
        const Source *source =
            source_read(arena, arena_printf(arena, "%s/%s", root, file->path), &problem);
        ck_assert_ptr_nonnull(source);
        ck_assert_uint_eq(file->length, source->length);
        ck_assert_mem_eq(file->text, source->text, file->length);
        ck_assert_ptr_eq(embedded_find(files, file->path), file);
    }
    ck_assert_ptr_null(embedded_find(files, "no/such/file"));
    arena_free(arena);
}

START_TEST(runtime_is_embedded)
{
    check_same_as_on_disk(&embedded_runtime, "runtime");
}
END_TEST

START_TEST(library_is_embedded)
{
    check_same_as_on_disk(&embedded_library, "compiler/library");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, runtime_is_embedded);
    tcase_add_test(tests, library_is_embedded);
}
