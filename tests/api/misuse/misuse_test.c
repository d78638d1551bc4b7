/* Every public call survives each mistake of a host, says so, and leaves the engine as it was. */
#include "calls.h"
#include "other.h"
#include "suite.h"

#include <ctype.h>
#include <stdio.h>

typedef struct trial {
    int number;
    const char *mistake;
    scene scene;
    attempt attempt;
} trial;

#define EXPECT(self, condition)                                                                    \
    ck_assert_msg(condition, "%s, %s, parameter %d: not %s (%s)",                                  \
                  public_calls[(self)->number].name, (self)->mistake, (self)->attempt.spoiled,     \
                  #condition, drl_status_name((self)->attempt.status))

static call_effect effect_of(const trial *self)
{
    return public_calls[self->number].effect;
}

static void begin(trial *self, int number, const char *mistake, int spoiled)
{
    *self = (trial){number, mistake, .attempt = {.scene = &self->scene, .spoiled = spoiled}};
    open_scene(&self->scene);
    if (effect_of(self) == CLOSES)
        drl_checkpoint(self->scene.engine);
}

static void try_call(void *context)
{
    trial *self = context;
    make_call(self->number, &self->attempt);
}

/* Frees both. */
static bool is_same_state(tape left, tape right)
{
    bool is_same = left.size == right.size && memcmp(left.bytes, right.bytes, left.size) == 0;
    free(left.bytes);
    free(right.bytes);
    return is_same;
}

/* The engine must still work. */
static void end(trial *self)
{
    provoke(&self->scene, IN_NO_CALLBACK);
    close_scene(&self->scene);
}

static void expect_refusal(trial *self, drl_status status)
{
    tape before = state_of(&self->scene);
    try_call(self);
    const attempt *made = &self->attempt;
    EXPECT(self, !made->tells || made->is_zero);
    if (made->tells && effect_of(self) != PLAIN)
        EXPECT(self, made->status == status && drl_last_error(made->engine)->status == status);
    EXPECT(self, is_same_state(before, state_of(&self->scene)));
    end(self);
}

/* Some calls leave the engine in no shape to ring its bell. */
static void expect_no_error(trial *self)
{
    try_call(self);
    EXPECT(self, effect_of(self) == PLAIN || self->attempt.status == DRL_OK);
    close_scene(&self->scene);
}

/* Makes the call rightly, which shows what its parameters are. */
static attempt learn(int number)
{
    trial self;
    begin(&self, number, "with the right arguments", -1);
    try_call(&self);
    EXPECT(&self, !self.attempt.is_zero);
    if (effect_of(&self) == ENDS)
        self.scene.engine = NULL;
    close_scene(&self.scene);
    return self.attempt;
}

static bool is_object(parameter given)
{
    return given.kind >= A_SEEN_OBJECT;
}

static void with_null(int number, int place, parameter given)
{
    trial self;
    begin(&self, number, "with NULL or no constant", place);
    if (given.kind == AN_OPTIONAL_POINTER || given.kind == AN_OPTIONAL_OBJECT)
        expect_no_error(&self);
    else
        expect_refusal(&self, DRL_INVALID);
}

static void with_a_twins_object(int number, int place, parameter given)
{
    if (!is_object(given) || given.kind == A_SEEN_OBJECT || given.prop >= OBJECT_PROPS)
        return;
    trial self;
    scene twin;
    open_scene(&twin);
    begin(&self, number, "with an object of another engine", place);
    self.attempt.substitute = twin.props[given.prop];
    tape before = state_of(&twin);
    expect_refusal(&self, DRL_INVALID);
    EXPECT(&self, is_same_state(before, state_of(&twin)));
    close_scene(&twin);
}

static void with_other_rules_object(int number, int place, parameter given)
{
    if (!is_object(given) || given.kind == A_SEEN_OBJECT)
        return;
    trial self;
    drl_engine *other = drl_new(&other_rules);
    begin(&self, number, "with an object of another rule set", place);
    if (given.prop == METAL)
        self.attempt.substitute = other_Wood_object(other_Wood_ASH);
    else if (given.prop == SCHEMA)
        self.attempt.substitute = &other_schema;
    else if (given.prop == DEBUG_INFO)
        self.attempt.substitute = &other_debug_info;
    else
        self.attempt.substitute = other_Plank_new(other, other_Wood_OAK);
    expect_refusal(&self, DRL_INVALID);
    drl_free(other);
}

/* Where C checks no type. */
static void with_the_wrong_class(int number, int place, parameter given)
{
    bool is_generated = strncmp(public_calls[number].name, "every_", 6) == 0;
    bool is_cast = strstr(public_calls[number].name, "_cast") != NULL;
    if (!(is_generated || is_cast) || !is_object(given) || given.prop == METAL ||
        (given.prop == LIST && !is_cast))
        return;
    trial self;
    begin(&self, number, "with an object of another class", place);
    self.attempt.substitute = self.scene.props[TIME];
    expect_refusal(&self, DRL_INVALID);
}

static void with_a_stale_object(int number, int place, parameter given)
{
    if (given.kind < A_CHANGED_OBJECT)
        return;
    trial self;
    begin(&self, number, "with an object from before a load", place);
    self.attempt.substitute = self.scene.props[given.prop];
    for (int loads = 0; loads < 7; loads++)
        provoke(&self.scene, IN_READ);
    expect_refusal(&self, DRL_STALE);
}

START_TEST(wrong_arguments)
{
    for (int number = 0; number < public_call_count; number++) {
        attempt right = learn(number);
        for (int place = 0; place < right.parameter_count; place++) {
            with_null(number, place, right.parameters[place]);
            with_a_twins_object(number, place, right.parameters[place]);
            with_other_rules_object(number, place, right.parameters[place]);
            with_the_wrong_class(number, place, right.parameters[place]);
            with_a_stale_object(number, place, right.parameters[place]);
        }
    }
}
END_TEST

START_TEST(an_engine_of_another_rule_set)
{
    drl_engine *other = drl_new(&other_rules);
    for (int number = 0; number < public_call_count; number++) {
        attempt right = learn(number);
        for (int place = 0; place < right.parameter_count; place++) {
            if (right.parameters[place].kind != AN_ENGINE ||
                strncmp(public_calls[number].name, "every_", 6) != 0)
                continue;
            trial self;
            begin(&self, number, "with an engine of another rule set", place);
            self.attempt.substitute = other;
            expect_refusal(&self, DRL_INVALID);
        }
    }
    ck_assert_uint_eq(drl_facts_of(other, NULL)->count, 0);
    drl_free(other);
}
END_TEST

/* It is an object like any other then, and only calls that need a fact refuse it. */
START_TEST(a_fact_deleted_twice)
{
    for (int number = 0; number < public_call_count; number++) {
        attempt right = learn(number);
        for (int place = 0; place < right.parameter_count; place++) {
            parameter given = right.parameters[place];
            if (!is_object(given) || (given.prop != FACT && given.prop != KEY))
                continue;
            trial self;
            begin(&self, number, "with a fact deleted twice", place);
            self.attempt.substitute = self.scene.props[FACT];
            for (int again = 0; again < 2; again++)
                ck_assert_int_eq(drl_delete(self.scene.engine, self.scene.props[FACT]), DRL_OK);
            if (given.kind == AN_UPDATED_FACT || strcmp(public_calls[number].name, "drl_why") == 0)
                expect_refusal(&self, DRL_INVALID);
            else
                expect_no_error(&self);
        }
    }
}
END_TEST

static drl_status status_in(callback place, call_effect effect)
{
    if (place == IN_VISITOR)
        return effect == WATCHES || effect == LOADS || effect == CLOSES ? DRL_BUSY : DRL_OK;
    if (effect == WATCHES && place == IN_GENERATOR)
        return DRL_BUSY; /* a move is made inside a checkpoint */
    if (effect == ASKS || effect == WATCHES)
        return place >= IN_CONDITION ? DRL_BUSY : DRL_OK;
    return effect >= CHANGES ? DRL_BUSY : DRL_OK;
}

static tape undisturbed_state(callback place)
{
    scene quiet;
    open_scene(&quiet);
    provoke(&quiet, place);
    tape state = state_of(&quiet);
    close_scene(&quiet);
    return state;
}

START_TEST(calls_from_a_callback)
{
    callback place = (callback)_i;
    for (int number = 0; number < public_call_count; number++) {
        trial self = {number, "in a callback", .attempt = {.scene = &self.scene, .spoiled = -1}};
        open_scene(&self.scene);
        self.scene.meddles_in = place;
        self.scene.meddle = try_call;
        self.scene.context = &self;
        provoke(&self.scene, place);
        EXPECT(&self, self.scene.meddles_in == IN_NO_CALLBACK);
        drl_status expected = status_in(place, effect_of(&self));
        EXPECT(&self, !self.attempt.tells || self.attempt.status == expected);
        EXPECT(&self, is_same_state(undisturbed_state(place), state_of(&self.scene)));
        end(&self);
    }
}
END_TEST

static bool is_listed(const char *name)
{
    for (int number = 0; number < public_call_count; number++)
        if (strcmp(public_calls[number].name, name) == 0)
            return true;
    return strcmp(name, "every_rung") == 0 || strcmp(name, "every_heard") == 0; /* the host's */
}

/* Gives how many functions the header declares. */
static int check_listed(const char *path)
{
    FILE *header = fopen(path, "r");
    ck_assert_msg(header != NULL, "cannot read %s", path);
    int count = 0;
    for (char line[200]; fgets(line, sizeof line, header) != NULL;) {
        char *end = strchr(line, '('), *name = end;
        if (end == NULL || !islower(line[0]) || strncmp(line, "typedef ", 8) == 0)
            continue;
        while (name > line && (isalnum(name[-1]) || name[-1] == '_'))
            name--;
        *end = '\0';
        ck_assert_msg(is_listed(name), "calls.def lacks %s, which %s declares", name, path);
        count++;
    }
    fclose(header);
    return count;
}

START_TEST(no_call_is_left_out)
{
    const char *const headers[] = {PUBLIC_HEADERS};
    int count = 0;
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        count += check_listed(headers[i]);
    ck_assert_int_ge(count, public_call_count);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, wrong_arguments);
    tcase_add_test(tests, an_engine_of_another_rule_set);
    tcase_add_test(tests, a_fact_deleted_twice);
    tcase_add_loop_test(tests, calls_from_a_callback, IN_PRINT, CALLBACKS);
    tcase_add_test(tests, no_call_is_left_out);
}
