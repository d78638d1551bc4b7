/* The snapshot loader, and the engine that it leaves. An input is a byte that chooses the rule set
 * and DRL_LOAD_LOSSY, and then a snapshot. Changes are made within a section, which is then given
 * frames and checksums anew. */
#include "rule_sets.h"
#include "runtime/hosted/growing.h"
#include "runtime/runner/audited_heap.h"
#include "runtime/runner/buffer.h"
#include "runtime/snapshot/stream.h"
#include "target.h"

enum {
    HEADER_SIZE = 8,
    CHECKSUM_SIZE = 4,
    LOSSY_BIT = 0x80,
    MOST_SECTIONS = 16,
    MOST_SECTION_BYTES = 8192,
    MOST_FIRINGS = 40,
    MOST_MEMORY = 1 << 20
};

#define DECLARE(name)                                                                              \
    extern const drl_ruleset name##_rules;                                                         \
    extern const drl_schema name##_schema;
#define LIST(name) {&name##_rules, &name##_schema},

RULE_SETS(DECLARE)

static const struct {
    const drl_ruleset *rules;
    const drl_schema *schema;
} rule_sets[] = {RULE_SETS(LIST)};

typedef struct Bytes {
    const uint8_t *at;
    size_t size;
} Bytes;

static size_t read_bytes(void *user, void *bytes, size_t size)
{
    Bytes *left = user;
    size = size < left->size ? size : left->size;
    memcpy(bytes, left->at, size);
    left->at += size;
    left->size -= size;
    return size;
}

static bool write_bytes(void *user, const void *bytes, size_t size)
{
    drl_buffer_add_bytes(user, bytes, size);
    return true;
}

static const drl_heap_source *unlimited;

static void *take_within_limit(drl_heap *heap, size_t size)
{
    return heap->used + size <= MOST_MEMORY ? unlimited->take(heap, size) : NULL;
}

/* A forged length is not to take the machine's memory. */
static drl_engine *new_limited_engine(const drl_ruleset *rules)
{
    static drl_heap_source limited;
    drl_engine *engine = drl_new_for_tests(rules, NULL);
    unlimited = engine->heap.source;
    limited = *unlimited;
    limited.take = take_within_limit;
    engine->heap.source = &limited;
    drl_set_print(engine, NULL, NULL);
    return engine;
}

static void change_each_fact(drl_engine *engine, drl_status (*change)(drl_engine *, const void *))
{
    const drl_facts *facts = drl_facts_of(engine, NULL);
    for (size_t i = 0; facts != NULL && i < facts->count; i++) {
        change(engine, facts->at[i]);
        if (i % 4 == 3)
            drl_fire(engine, 2, NULL);
    }
    drl_release(engine, facts);
    drl_fire(engine, MOST_FIRINGS, NULL);
}

static void save_and_load(drl_engine *engine, const drl_schema *schema)
{
    drl_buffer saved = {0};
    if (drl_save(engine, schema, write_bytes, &saved) == DRL_OK)
        drl_load(engine, schema, read_bytes, &(Bytes){(uint8_t *)saved.bytes, saved.size}, 0);
    drl_buffer_free(&saved);
}

static void use_engine(drl_engine *engine, const drl_schema *schema, size_t choice)
{
    if (choice & 1)
        save_and_load(engine, schema);
    if (choice & 2) {
        drl_checkpoint(engine);
        change_each_fact(engine, drl_delete);
        drl_rollback(engine);
    }
    for (int i = 0; i < 3; i++) {
        drl_fire(engine, MOST_FIRINGS, NULL);
        drl_next_deadline(engine);
        drl_advance(engine, 4000);
    }
    change_each_fact(engine, drl_update);
    save_and_load(engine, schema);
    change_each_fact(engine, drl_delete);
}

static size_t idle_size(size_t number)
{
    static size_t sizes[sizeof rule_sets / sizeof *rule_sets];
    if (sizes[number] == 0) {
        drl_engine *engine = new_limited_engine(rule_sets[number].rules);
        sizes[number] = drl_size_when_emptied(engine);
        drl_free(engine);
    }
    return sizes[number];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t number = size > 0 ? data[0] % LOSSY_BIT : SIZE_MAX;
    if (number >= sizeof rule_sets / sizeof *rule_sets)
        return -1;
    drl_engine *engine = new_limited_engine(rule_sets[number].rules);
    const drl_schema *schema = rule_sets[number].schema;
    drl_status status = drl_load(engine, schema, read_bytes, &(Bytes){data + 1, size - 1},
                                 (data[0] & LOSSY_BIT) ? DRL_LOAD_LOSSY : 0);
    if (status == DRL_OK) {
        use_engine(engine, schema, data[size - 1]);
    } else {
        REQUIRE(status == DRL_DAMAGED || status == DRL_MISMATCH || status == DRL_NO_MEMORY);
        const drl_facts *facts = drl_facts_of(engine, NULL);
        REQUIRE(facts == NULL || facts->count == 0);
        drl_release(engine, facts);
    }
    REQUIRE(drl_size_when_emptied(engine) == idle_size(number));
    drl_free(engine);
    return 0;
}

typedef struct Section {
    uint8_t tag, bytes[MOST_SECTION_BYTES];
    size_t size;
} Section;

/* Gives their count. The last, which is empty, is left out. */
static size_t join_frames(const uint8_t *data, size_t size, Section *sections)
{
    size_t count = 0;
    for (size_t at = 1 + HEADER_SIZE; at + DRL_FRAME_HEAD <= size && data[at] != DRL_SECTION_END;) {
        size_t payload = data[at + 1];
        bool is_new = count == 0 || sections[count - 1].tag != data[at];
        if (at + DRL_FRAME_HEAD + payload > size || (is_new && count == MOST_SECTIONS))
            break;
        if (is_new) {
            sections[count].tag = data[at];
            sections[count++].size = 0;
        }
        Section *section = &sections[count - 1];
        if (section->size + payload <= MOST_SECTION_BYTES) {
            memcpy(section->bytes + section->size, data + at + DRL_FRAME_HEAD, payload);
            section->size += payload;
        }
        at += DRL_FRAME_HEAD + payload + CHECKSUM_SIZE;
    }
    return count;
}

static void write_sections(const Section *sections, size_t count, drl_buffer *snapshot)
{
    static drl_engine without_fault;
    drl_outstream out = {.engine = &without_fault, .write = write_bytes, .user = snapshot};
    drl_put_header(&out);
    for (const Section *section = sections; section < sections + count; section++) {
        drl_put_section(&out, section->tag);
        for (size_t i = 0; i < section->size; i++)
            drl_put_fixed(&out, section->bytes[i], 1);
    }
    drl_put_end(&out);
}

/* Most of a snapshot is small numbers that refer to each other. */
static void change_section(Section *section, unsigned *seed)
{
    size_t way = pick(seed, 4);
    uint8_t *byte = section->bytes + pick(seed, section->size + (section->size == 0));
    if (way == 0)
        *byte = (uint8_t)(*byte + pick(seed, 5) - 2);
    else if (way == 1)
        *byte = (uint8_t)pick(seed, 1U << (1 + pick(seed, 6)));
    else
        section->size = LLVMFuzzerMutate(section->bytes, section->size, MOST_SECTION_BYTES);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static Section sections[MOST_SECTIONS];
    size_t count = join_frames(data, size, sections);
    if (count == 0 || pick(&seed, 50) == 0)
        return LLVMFuzzerMutate(data, size, most);
    if (pick(&seed, 50) == 0)
        data[0] = (uint8_t)(pick(&seed, sizeof rule_sets / sizeof *rule_sets) | LOSSY_BIT);
    change_section(&sections[pick(&seed, count)], &seed);
    drl_buffer snapshot = {0};
    write_sections(sections, count, &snapshot);
    if (snapshot.size < most) {
        memcpy(data + 1, snapshot.bytes, snapshot.size);
        size = 1 + snapshot.size;
    }
    drl_buffer_free(&snapshot);
    return size;
}
