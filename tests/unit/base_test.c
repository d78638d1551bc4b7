/* The compiler's base: arenas, maps, sources and diagnostics. */
#include "base/diagnostics.h"
#include "base/map.h"
#include "base/text.h"
#include "base/unicode.h"

#include "suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena *arena;

static void set_up(void)
{
    arena = arena_new();
}

static void tear_down(void)
{
    arena_free(arena);
}

static Source *decode(const char *bytes, size_t length)
{
    const char *problem = NULL;
    return source_from_bytes(arena, "a.drl", bytes, length, &problem);
}

START_TEST(vectors_and_maps_keep_everything_as_they_grow)
{
    Strings keys = {0};
    Map by_text = {0};
    Map by_address = {0};
    for (int i = 0; i < 20000; i++) {
        PUSH(arena, keys, arena_printf(arena, "key %d", i));
        map_put(arena, &by_text, keys.at[i], keys.at[i]);
        map_put_pointer(arena, &by_address, keys.at[i], keys.at[i / 2]);
    }
    for (int i = 0; i < 20000; i += 97) {
        ck_assert_ptr_eq(map_get(&by_text, arena_printf(arena, "key %d", i)), keys.at[i]);
        ck_assert_ptr_eq(map_get_pointer(&by_address, keys.at[i]), keys.at[i / 2]);
    }
    ck_assert_ptr_null(map_get(&by_text, "key"));
}
END_TEST

START_TEST(rewinding_keeps_what_came_before_and_gives_zeroes_again)
{
    static const size_t sizes[] = {1, 1000, 60000, 300000};
    Arena *scratch = arena_scratch(arena);
    const char *kept = arena_printf(scratch, "kept");
    ArenaMark mark = arena_mark(scratch);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < round * 3; i++) {
            size_t size = sizes[i % 4];
            char *bytes = arena_alloc(scratch, size);
            ck_assert(bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
            memset(bytes, 'x', size);
        }
        arena_rewind(scratch, mark);
        ck_assert_str_eq(kept, "kept");
    }
}
END_TEST

START_TEST(a_large_arena_is_rewound_to_any_mark)
{
    enum {
        SIZE = 50000,
        COUNT = 200
    };
    ArenaMark marks[COUNT];
    char *pieces[COUNT];
    static const int restarts[] = {0, 199, 150, 151, 60, 3};
    for (size_t round = 0; round < COUNT_OF(restarts); round++) {
        if (round > 0)
            arena_rewind(arena, marks[restarts[round]]);
        for (int i = restarts[round]; i < COUNT; i++) {
            marks[i] = arena_mark(arena);
            pieces[i] = arena_alloc(arena, SIZE);
            ck_assert(pieces[i][0] == 0 && memcmp(pieces[i], pieces[i] + 1, SIZE - 1) == 0);
            memset(pieces[i], 1 + i / 2, SIZE);
        }
        for (int i = 0; i < COUNT; i++)
            ck_assert(pieces[i][0] == 1 + i / 2 && pieces[i][SIZE - 1] == 1 + i / 2);
    }
}
END_TEST

#define ASSERT_AS_PRINTF(...)                                                                      \
    do {                                                                                           \
        char expected[600];                                                                        \
        (void)snprintf(expected, sizeof expected, __VA_ARGS__);                                    \
        ck_assert_str_eq(arena_printf(arena, __VA_ARGS__), expected);                              \
    } while (0)

START_TEST(formats_give_what_the_c_library_does)
{
    ASSERT_AS_PRINTF("%d %d %d %u %zu", 0, INT_MIN, INT_MAX, UINT_MAX, SIZE_MAX);
    ASSERT_AS_PRINTF("%ld %ld %lx %lx", LONG_MIN, -1L, 0UL, ULONG_MAX);
    ASSERT_AS_PRINTF("%c%s|%.*s|%.*s|%.*s", 'a', "", 2, "abc", 9, "abc", -1, "abc");
    ASSERT_AS_PRINTF("%s %zu%% %04x %.1f %s", "first", (size_t)5, 10U, 2.5, "last");
    char dashes[300] = {0};
    for (size_t i = 0; i + 1 < sizeof dashes; i++) {
        dashes[i] = '-';
        ASSERT_AS_PRINTF("%s%d.", dashes, -12);
    }
}
END_TEST

START_TEST(a_text_grows_past_a_block)
{
    Text text = {.arena = arena};
    for (int i = 0; i < 200000; i++)
        text_printf(&text, "%09d,", i);
    text_printf(&text, "%300s", "end");
    ck_assert_uint_eq(strlen(text_string(&text)), 2000300);
    for (size_t i = 0; i < 200000; i += 1009)
        ck_assert_int_eq(strtol(text.bytes + 10 * i, NULL, 10), (long)i);
}
END_TEST

START_TEST(sources_get_one_encoding_and_one_line_end)
{
    ck_assert_str_eq(decode("\xEF\xBB\xBFx\r\ny\rz\n", 10)->text, "x\ny\nz\n");
    ck_assert_str_eq(decode("\xFF\xFEx\0\x3D\xD8\0\xDE", 8)->text, "x😀");
    ck_assert_str_eq(decode("\0x\0\xE9", 4)->text, "xé");
    ck_assert(decode("caf\xE9", 4)->has_invalid_bytes);
    ck_assert_ptr_null(decode("xy\0z", 4));
}
END_TEST

START_TEST(columns_count_characters_all_along_a_long_line)
{
    static const char *const characters[] = {"a", "\xC3\xA9", "\xE2\x82\xAC", "\xF0\x9F\x98\x80",
                                             "b"};
    enum {
        LENGTH = 3000
    };
    uint32_t starts[LENGTH + 1];
    Text text = {.arena = arena};
    text_add(&text, "\xC3\xA9\n");
    for (size_t i = 0; i < LENGTH; i++) {
        starts[i] = (uint32_t)text.length;
        text_add(&text, characters[i % COUNT_OF(characters)]);
    }
    starts[LENGTH] = (uint32_t)text.length;
    const Source *source = decode(text_string(&text), text.length);
    for (uint32_t i = 0; i <= LENGTH; i++)
        ck_assert_uint_eq(span_column((Span){source, starts[i], starts[i]}), i + 1);
}
END_TEST

START_TEST(malformed_utf8_is_not_decoded)
{
    const char *malformed[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xF4\x90\x80\x80"};
    uint32_t code = 0;
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        ck_assert_uint_eq(utf8_decode(malformed[i], strlen(malformed[i]), &code), 0);
    ck_assert_uint_eq(utf8_decode("€", 3, &code), 3);
    ck_assert_uint_eq(code, 0x20AC);
}
END_TEST

START_TEST(diagnostics_come_once_in_source_order_with_carets)
{
    const Source *source = decode("one\n\té two\n", 12);
    Diagnostics *diagnostics = diagnostics_new(arena);
    report_error(diagnostics, (Span){source, 8, 11}, "second");
    report_error(diagnostics, (Span){source, 8, 11}, "second");
    report_warning(diagnostics, WARNING_SELF_LOOP, (Span){source, 0, 3}, "first");

    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    diagnostics_print(diagnostics, stream);
    fclose(stream);
    ck_assert_str_eq(text, "a.drl:1:1: warning: first [self-loop]\none\n^\n"
                           "a.drl:2:4: error: second\n\té two\n\t  ^\n");
    ck_assert_uint_eq(diagnostics_error_count(diagnostics), 1);
    free(text);
}
END_TEST

START_TEST(only_near_names_are_suggested)
{
    const char *names[] = {"name", "number", "age"};
    Strings candidates = {.at = names, .count = COUNT_OF(names)};
    ck_assert_str_eq(did_you_mean(arena, "nmae", candidates), "; did you mean 'name'?");
    ck_assert_str_eq(did_you_mean(arena, "Number", candidates), "; did you mean 'number'?");
    ck_assert_str_eq(did_you_mean(arena, "colour", candidates), "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, vectors_and_maps_keep_everything_as_they_grow);
    tcase_add_test(tests, rewinding_keeps_what_came_before_and_gives_zeroes_again);
    tcase_add_test(tests, a_large_arena_is_rewound_to_any_mark);
    tcase_add_test(tests, formats_give_what_the_c_library_does);
    tcase_add_test(tests, a_text_grows_past_a_block);
    tcase_add_test(tests, sources_get_one_encoding_and_one_line_end);
    tcase_add_test(tests, columns_count_characters_all_along_a_long_line);
    tcase_add_test(tests, malformed_utf8_is_not_decoded);
    tcase_add_test(tests, diagnostics_come_once_in_source_order_with_carets);
    tcase_add_test(tests, only_near_names_are_suggested);
}
