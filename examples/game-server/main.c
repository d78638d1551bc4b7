/* The escape room as a web service: reads the options, and serves until it is told to stop. */
#include "http.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: game_server [OPTIONS]\n"
    "  --address ADDRESS   the IP address to listen on (default: 127.0.0.1)\n"
    "  --port N            0 lets the system choose (default: 8080)\n"
    "  --games N           how many may go on at once (default: 2000)\n"
    "  --memory BYTES      for each game's engine (default: 65536)\n"
    "  --idle SECONDS      end a game that is not used for so long (default: 3600)\n";

typedef struct Options {
    const char *address;
    size_t port;
    Limits limits;
} Options;

static bool read_option(Options *options, const char *name, const char *value)
{
    const struct {
        const char *name;
        size_t *number, least, most;
    } known[] = {
        {"--port", &options->port, 0, 65535},
        {"--games", &options->limits.games, 1, 1000000},
        {"--memory", &options->limits.memory, 1, 1 << 30},
        {"--idle", &options->limits.idle_seconds, 1, 1 << 30},
    };
    if (strcmp(name, "--address") == 0 && value != NULL) {
        options->address = value;
        return true;
    }
    for (size_t i = 0; value != NULL && i < sizeof known / sizeof known[0]; i++) {
        if (strcmp(name, known[i].name) != 0)
            continue;
        char *end = NULL;
        const unsigned long number = strtoul(value, &end, 10);
        *known[i].number = number;
        if (end > value && *end == '\0' && number >= known[i].least && number <= known[i].most)
            return true;
        fprintf(stderr, "game_server: %s needs a number from %zu to %zu\n", name, known[i].least,
                known[i].most);
        return false;
    }
    fprintf(stderr, "game_server: '%s' is no option, or lacks its value\n%s", name, usage);
    return false;
}

static bool serve(Lobby *lobby, const Options *options)
{
    /* Blocked before the server's thread starts, so that they wait for sigwait(). */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigprocmask(SIG_BLOCK, &endings, NULL);

    Server *server = http_start(lobby, options->address, (unsigned)options->port);
    if (server == NULL)
        return false;
    const bool is_ipv6 = strchr(options->address, ':') != NULL;
    printf("Play at http://%s%s%s:%u/\n", is_ipv6 ? "[" : "", options->address, is_ipv6 ? "]" : "",
           http_port(server));
    fflush(stdout);
    int ending = 0;
    sigwait(&endings, &ending);
    http_stop(server);
    return true;
}

int main(int argc, char **argv)
{
    Options options = {"127.0.0.1", 8080, {.games = 2000, .memory = 65536, .idle_seconds = 3600}};
    for (int i = 1; i < argc; i += 2) {
        if (strcmp(argv[i], "--help") == 0)
            return fputs(usage, stdout) == EOF;
        if (!read_option(&options, argv[i], argv[i + 1]))
            return 2;
    }

    Game *trial = game_start("nobody", options.limits.memory);
    if (trial == NULL) {
        fprintf(stderr, "game_server: a game does not start in %zu bytes; see --memory\n",
                options.limits.memory);
        return EXIT_FAILURE;
    }
    game_end(trial);

    Lobby *lobby = lobby_open(options.limits);
    if (lobby == NULL) {
        perror("game_server");
        return EXIT_FAILURE;
    }
    const bool has_served = serve(lobby, &options);
    lobby_close(lobby);
    return has_served ? EXIT_SUCCESS : EXIT_FAILURE;
}
