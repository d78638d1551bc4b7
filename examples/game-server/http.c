/* Collects each request's body, and sends the reply. */
#include "http.h"

#include "routes.h"

#include <microhttpd.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A body that is too large is read to its end, up to this size, since a client that is cut off
     * while it sends may never see the reason. */
    LARGEST_SKIPPED_BODY = 1024 * 1024,
    MOST_CONNECTIONS = 1000,
    CONNECTION_SECONDS = 30,
};

typedef struct Upload {
    size_t size;
    char body[LARGEST_BODY];
} Upload;

static struct MHD_Response *response_for(const Reply *reply)
{
    char *json = json_dumps(reply->json, 0);
    if (json == NULL && reply->json != NULL)
        return NULL;
    const char *text = reply->file != NULL ? reply->file->text : json;
    struct MHD_Response *response = MHD_create_response_from_buffer(
        text != NULL ? strlen(text) : 0, (void *)text, MHD_RESPMEM_MUST_COPY);
    free(json);
    if (response == NULL)
        return NULL;

    const char *const headers[][2] = {
        {reply->status != 204 ? "Content-Type" : NULL,
         reply->file != NULL ? reply->file->type : "application/json"},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {reply->header, reply->header_value},
    };
    for (size_t i = 0; i < sizeof headers / sizeof headers[0]; i++) {
        if (headers[i][0] != NULL &&
            MHD_add_response_header(response, headers[i][0], headers[i][1]) != MHD_YES) {
            MHD_destroy_response(response);
            return NULL;
        }
    }
    return response;
}

static enum MHD_Result respond(struct MHD_Connection *connection, Reply reply)
{
    struct MHD_Response *response = response_for(&reply);
    json_decref(reply.json);
    if (response == NULL)
        return MHD_NO;
    const enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

static bool announces_huge_body(struct MHD_Connection *connection)
{
    const char *length = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    return length != NULL && strtoull(length, NULL, 10) > LARGEST_SKIPPED_BODY;
}

/* Called once for the headers, once for each piece of the body, and once at the end. */
static enum MHD_Result on_request(void *lobby, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **state)
{
    Upload *upload = *state;
    (void)version;
    if (upload == NULL) {
        *state = upload = calloc(1, sizeof *upload);
        if (upload == NULL || !announces_huge_body(connection))
            return upload != NULL ? MHD_YES : MHD_NO;
        upload->size = LARGEST_SKIPPED_BODY;
    } else if (*piece_size > 0) {
        if (upload->size + *piece_size <= LARGEST_BODY)
            memcpy(upload->body + upload->size, piece, *piece_size);
        upload->size += *piece_size;
        *piece_size = 0;
        return upload->size <= LARGEST_SKIPPED_BODY ? MHD_YES : MHD_NO;
    }
    const char *after = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "after");
    const Request request = {method, path, after, upload->body, upload->size};
    return respond(connection, answer_request(lobby, &request));
}

static void on_end(void *user, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode why)
{
    (void)user, (void)connection, (void)why;
    free(*state);
    *state = NULL;
}

Server *http_start(Lobby *lobby, const char *address, unsigned port)
{
    char service[16];
    snprintf(service, sizeof service, "%u", port);
    const struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                    .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(address, service, &wanted, &found) != 0) {
        fprintf(stderr, "game_server: '%s' is not an IPv4 or IPv6 address\n", address);
        return NULL;
    }
    const unsigned flags =
        MHD_USE_AUTO_INTERNAL_THREAD | (found->ai_family == AF_INET6 ? MHD_USE_IPv6 : 0);
    Server *server = MHD_start_daemon(
        flags, (uint16_t)port, NULL, NULL, on_request, lobby, MHD_OPTION_SOCK_ADDR, found->ai_addr,
        MHD_OPTION_NOTIFY_COMPLETED, on_end, NULL, MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, CONNECTION_SECONDS, MHD_OPTION_END);
    freeaddrinfo(found);
    if (server == NULL)
        fprintf(stderr, "game_server: cannot listen on port %u of %s; is it in use? See --port\n",
                port, address);
    return server;
}

unsigned http_port(Server *server)
{
    const union MHD_DaemonInfo *info = MHD_get_daemon_info(server, MHD_DAEMON_INFO_BIND_PORT);
    return info != NULL ? info->port : 0;
}

void http_stop(Server *server)
{
    MHD_stop_daemon(server);
}
