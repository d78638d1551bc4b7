/* Starts the server, and talks HTTP to it. Anything unexpected fails the test. */
#ifndef SERVER_TESTS_CLIENT_H
#define SERVER_TESTS_CLIENT_H

#include <jansson.h>
#include <stdbool.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

extern unsigned server_port;

/* False if it refuses to start. */
bool start_server(const char *const *options);
/* It must end well. */
void stop_server(void);

/* Valid until the next request. */
typedef struct Response {
    int status;
    const char *head, *body;
    json_t *json;
} Response;

/* `body` may be NULL. The path is a format, as for printf(). */
Response request(const char *method, const char *body, const char *path, ...)
    __attribute__((format(printf, 3, 4)));
/* The same for a request that is written out, on a connection that it may spoil. */
Response send_text(const char *text);

#endif
