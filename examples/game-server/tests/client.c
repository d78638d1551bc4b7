/* A small HTTP client, which keeps one connection open. */
#include "client.h"

#include <arpa/inet.h>
#include <check.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Check's own assertions each write to a file, which is too slow for 100,000 of them. */
#define REQUIRE(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

unsigned server_port;
static pid_t server;
static FILE *connection;

static void disconnect(void)
{
    if (connection != NULL)
        fclose(connection);
    connection = NULL;
}

bool start_server(const char *const *options)
{
    const char *arguments[16] = {SERVER_PATH, "--port", "0"};
    for (size_t i = 0; options != NULL && options[i] != NULL; i++)
        arguments[3 + i] = options[i];
    int output[2];
    REQUIRE(pipe(output) == 0);
    server = fork();
    REQUIRE(server >= 0);
    if (server == 0) {
        dup2(output[1], STDOUT_FILENO);
        execv(SERVER_PATH, (char *const *)arguments);
        _exit(127);
    }
    close(output[1]);

    static const char loopback[] = "Play at http://127.0.0.1:";
    char line[80] = "";
    const bool has_started = read(output[0], line, sizeof line - 1) > 0;
    close(output[0]);
    if (has_started) {
        REQUIRE(strncmp(line, loopback, strlen(loopback)) == 0);
        server_port = (unsigned)strtoul(line + strlen(loopback), NULL, 10);
    } else {
        int status = 0;
        REQUIRE(waitpid(server, &status, 0) == server && WIFEXITED(status) && status != 0);
    }
    return has_started;
}

void stop_server(void)
{
    int status = -1;
    disconnect();
    REQUIRE(kill(server, SIGTERM) == 0 && waitpid(server, &status, 0) == server && status == 0);
}

static void connect_to_server(void)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server_port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int line = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(connect(line, (const struct sockaddr *)&address, sizeof address) == 0);
    connection = fdopen(line, "r");
    REQUIRE(connection != NULL);
}

static Response exchange(const char *text)
{
    static char head[1024], body[16 * 1024];
    static json_t *json;
    if (connection == NULL)
        connect_to_server();
    REQUIRE(send(fileno(connection), text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text));

    for (char *line = head; line == head || strstr(head, "\r\n\r\n") == NULL; line += strlen(line))
        REQUIRE(fgets(line, (int)(head + sizeof head - line), connection) != NULL);
    const char *length = strstr(head, "Content-Length:");
    const size_t size = length != NULL ? strtoul(strchr(length, ' '), NULL, 10) : 0;
    REQUIRE(size < sizeof body && fread(body, 1, size, connection) == size);
    body[size] = '\0';
    json_decref(json);
    json = json_loads(body, 0, NULL);
    return (Response){(int)strtol(head + strlen("HTTP/1.1"), NULL, 10), head, body, json};
}

Response request(const char *method, const char *body, const char *path, ...)
{
    static char text[128 * 1024];
    char target[512];
    va_list arguments;
    va_start(arguments, path);
    vsnprintf(target, sizeof target, path, arguments);
    va_end(arguments);
    body = body != NULL ? body : "";
    snprintf(text, sizeof text,
             "%s %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s", method, target,
             strlen(body), body);
    return exchange(text);
}

Response send_text(const char *text)
{
    const Response response = exchange(text);
    disconnect();
    return response;
}
