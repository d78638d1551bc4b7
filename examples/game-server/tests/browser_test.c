/* Plays the page in headless Chromium, which takes DevTools commands through a pair of pipes. */
#include "client.h"
#include "suite.h"
#include "walk.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NAME "<img src=x onerror=alert(1)> &amp; Zoë"

static pid_t browser;
static FILE *commands, *replies;
static json_t *session; /* of the tab */

static void become_browser(int input, int output)
{
    const char *program = getenv("CHROMIUM"), *folder = getenv("PROFILE");
    if (program == NULL || folder == NULL)
        _exit(127);
    char profile[512];
    snprintf(profile, sizeof profile, "--user-data-dir=%s", folder);
    /* Chromium reads 3 and writes 4, which the pipes themselves may be. */
    input = fcntl(input, F_DUPFD, 10);
    output = fcntl(output, F_DUPFD, 10);
    dup2(input, 3);
    dup2(output, 4);
    execlp(program, program, "--headless", "--remote-debugging-pipe", profile, "--disable-gpu",
           "--disable-quic", "--no-first-run", "--disable-background-networking",
           "--disable-component-update", "--disable-sync", "--no-proxy-server", "--log-level=3",
           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
           geteuid() == 0 ? "--no-sandbox" : NULL, NULL);
    _exit(127);
}

/* Takes the reference to `parameters`. The result lasts until the next command. */
static json_t *command(const char *method, json_t *parameters)
{
    static json_t *reply;
    static int id;
    json_t *message = json_pack("{s:i, s:s, s:o*, s:O*}", "id", ++id, "method", method, "params",
                                parameters, "sessionId", session);
    ck_assert(json_dumpf(message, commands, 0) == 0 && fputc('\0', commands) == 0);
    fflush(commands);
    json_decref(message);

    char *text = NULL;
    size_t capacity = 0;
    do {
        ck_assert_msg(getdelim(&text, &capacity, '\0', replies) > 0, "the browser has gone");
        json_decref(reply);
        reply = json_loads(text, 0, NULL);
    } while (json_integer_value(json_object_get(reply, "id")) != id);
    free(text);
    return json_object_get(reply, "result");
}

static void open_page(void)
{
    int to[2], from[2];
    ck_assert(pipe(to) == 0 && pipe(from) == 0);
    browser = fork();
    if (browser == 0)
        become_browser(to[0], from[1]);
    close(to[0]);
    close(from[1]);
    commands = fdopen(to[1], "w");
    replies = fdopen(from[0], "r");

    json_t *tab =
        command("Target.createTarget",
                json_pack("{s:o}", "url", json_sprintf("http://127.0.0.1:%u/", server_port)));
    tab =
        command("Target.attachToTarget", json_pack("{s:O, s:b}", "targetId",
                                                   json_object_get(tab, "targetId"), "flatten", 1));
    session = json_incref(json_object_get(tab, "sessionId"));
}

/* Evaluates the expression, in which `$` selects an element, until it is true. */
static void await(const char *expression)
{
    for (int attempt = 0; attempt < 1200; attempt++) {
        json_t *code = json_sprintf("($ => %s)(path => document.querySelector(path))", expression);
        json_t *result = command("Runtime.evaluate", json_pack("{s:o}", "expression", code));
        if (json_is_true(json_object_get(json_object_get(result, "result"), "value")))
            return;
        nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    }
    ck_abort_msg("never true: %s", expression);
}

static void click(const char *label)
{
    char expression[256];
    snprintf(expression, sizeof expression,
             "!isBusy && ([...document.querySelectorAll('button')].find(button => "
             "button.checkVisibility() && button.textContent == '%s').click(), true)",
             label);
    await(expression);
}

START_TEST(the_page_plays_to_the_win_and_shows_text_as_text)
{
    ck_assert(start_server(NULL));
    open_page();
    await("document.activeElement.id == 'name'");
    command("Input.insertText", json_pack("{s:s}", "text", NAME));
    click("Wake up");
    await("$('#messages li').textContent == 'Wake up, " NAME ".'");
    await("$('#place').textContent == 'The cellar, in the dark'");

    for (size_t i = 0; walk_through[i] != NULL; i++)
        click(walk_through[i]);
    await("$('#place').textContent == '" NAME " has escaped'");
    await("$('#messages').lastChild.textContent == 'You are free!'");
    await("$('img') == null && $('#problem').hidden && $('#suggestions').children.length == 0");

    await("(window.isOld = true, location.reload(), true)");
    await("!window.isOld && $('#place').textContent.endsWith('has escaped')");
    click("Play again");
    click("Wake up"); /* the name is missing, so the form must stay */
    command("Input.insertText", json_pack("{s:s}", "text", "Bob"));
    click("Wake up");
    await("$('#messages li').textContent == 'Wake up, Bob.'");

    stop_server();
    click("Look around");
    await("$('#problem').checkVisibility() && $('#problem').textContent.includes('not answer')");
    session = NULL;
    command("Browser.close", NULL);
    ck_assert_int_eq(waitpid(browser, NULL, 0), browser);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_page_plays_to_the_win_and_shows_text_as_text);
}
