/* The JSON reader: a refusal has a reason and a place, and what is read survives being written. */
#include "runtime/runner/json.h"
#include "target.h"

#include <string.h>

static void write_json(drl_buffer *out, const drl_json *json)
{
    if (json->key != NULL) {
        write_json(out, json->key);
        drl_buffer_add_char(out, ':');
    }
    if (json->kind == DRL_JSON_STRING) {
        drl_json_add_string(out, json->text, json->size);
    } else if (json->kind < DRL_JSON_ARRAY) {
        drl_buffer_add(out, json->text);
    } else {
        drl_buffer_add_char(out, json->kind == DRL_JSON_ARRAY ? '[' : '{');
        for (const drl_json *child = json->first; child != NULL; child = child->next) {
            write_json(out, child);
            drl_buffer_add(out, child->next != NULL ? "," : "");
        }
        drl_buffer_add_char(out, json->kind == DRL_JSON_ARRAY ? ']' : '}');
    }
}

static void require_same(const drl_json *left, const drl_json *right)
{
    for (; left != NULL && right != NULL; left = left->next, right = right->next) {
        REQUIRE(left->kind == right->kind && left->size == right->size);
        REQUIRE(left->kind >= DRL_JSON_ARRAY || !memcmp(left->text, right->text, left->size + 1));
        require_same(left->key, right->key);
        require_same(left->first, right->first);
    }
    REQUIRE(left == right);
}

static void try_value(drl_scratch *scratch, const drl_json *json)
{
    drl_buffer text = {0};
    write_json(&text, json);
    drl_json_parser parser = drl_json_start(scratch, text.bytes, text.size, 1);
    require_same(json, drl_json_parse_whole(&parser));
    drl_json_describe(&text, json);
    drl_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    drl_scratch scratch = {0};
    drl_json_parser parser = drl_json_start(&scratch, (const char *)data, size, 1);
    while (parser.problem == NULL && !drl_json_at_end(&parser)) {
        const drl_json *json = drl_json_parse(&parser);
        REQUIRE((json == NULL) == (parser.problem != NULL));
        REQUIRE(parser.at <= parser.end &&
                parser.position.line + parser.position.column <= size + 2);
        if (json != NULL)
            try_value(&scratch, json);
    }
    drl_scratch_free(&scratch);
    return 0;
}
