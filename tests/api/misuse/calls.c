/* Turns calls.def into functions. */
#include "calls.h"

/* Arguments */

static bool is_spoiled(attempt *now, parameter_kind kind, prop which)
{
    now->parameters[now->parameter_count] = (parameter){kind, which};
    return now->parameter_count++ == now->spoiled;
}

static drl_engine *engine_argument(attempt *now)
{
    bool is_wrong = is_spoiled(now, AN_ENGINE, PROPS);
    return now->engine = is_wrong ? (drl_engine *)now->substitute : now->scene->engine;
}

static const void *object_argument(attempt *now, parameter_kind kind, prop which)
{
    return is_spoiled(now, kind, which) ? now->substitute : now->scene->props[which];
}

#define ENGINE engine_argument(now)
#define CONSTANT (is_spoiled(now, A_CONSTANT, PROPS) ? (every_Metal)3 : every_Metal_IRON)
#define NEEDED(pointer) (is_spoiled(now, A_NEEDED_POINTER, PROPS) ? NULL : (pointer))
#define OPTIONAL(pointer) (is_spoiled(now, AN_OPTIONAL_POINTER, PROPS) ? NULL : (pointer))
#define SEEN(which) object_argument(now, A_SEEN_OBJECT, which)
#define OR_NULL(which) object_argument(now, AN_OPTIONAL_OBJECT, which)
#define OWN(which) object_argument(now, AN_OWN_OBJECT, which)
#define CHANGED(which) object_argument(now, A_CHANGED_OBJECT, which)
#define A_FACT object_argument(now, AN_UPDATED_FACT, FACT)

static unsigned char block[32768];
static const drl_scalar head = {.kind = DRL_SCALAR_STRING, .text = "front"};
static const drl_scalar draw = {.kind = DRL_SCALAR_INTEGER, .integer = 2};
static size_t count;
static int32_t integer;
static double real;
static bool truth;
static const void *ending;
static const every_ending *typed_ending;

/* Results */

static void note_status(attempt *now, drl_status status)
{
    now->tells = true;
    now->is_zero = status != DRL_OK;
    now->status = status;
}

static void note_value(attempt *now, bool is_zero)
{
    now->tells = true;
    now->is_zero = is_zero;
    now->status = is_zero ? drl_last_error(now->engine)->status : DRL_OK;
}

static void note_new_engine(attempt *now, drl_engine *engine)
{
    note_value(now, engine == NULL);
    drl_free(engine);
}

#define STATUS(result) note_status(now, result)
#define VALUE(result) note_value(now, (result) == 0)
#define BOX(result) note_value(now, !(result).present)
#define SCALAR(result) note_value(now, (result).kind == DRL_SCALAR_NULL)
#define PARTS(result) note_value(now, (result).year == 0)
#define NEW_ENGINE(result) note_new_engine(now, result)
#define UNTOLD(result) ((void)(result))

const public_call public_calls[] = {
#define CALL(effect, result, name, arguments) {#name, effect},
#include "calls.def"
#undef CALL
};

const int public_call_count = sizeof public_calls / sizeof *public_calls;

/* Each is named after its line. */
#define JOINED(prefix, line) prefix##line
#define NAMED(line) JOINED(call_on_line_, line)

#define CALL(effect, result, name, arguments)                                                      \
    static void NAMED(__LINE__)(attempt * now)                                                     \
    {                                                                                              \
        (void)now;                                                                                 \
        result(name arguments);                                                                    \
    }
#include "calls.def"
#undef CALL

void make_call(int number, attempt *now)
{
    static void (*const functions[])(attempt * now) = {
#define CALL(effect, result, name, arguments) NAMED(__LINE__),
#include "calls.def"
#undef CALL
    };
    functions[number](now);
}
