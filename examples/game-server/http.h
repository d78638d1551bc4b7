/* The routes, served by libmicrohttpd. */
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include "lobby.h"

typedef struct MHD_Daemon Server;

/* Serves from a thread of its own, which alone uses the lobby until http_stop(). `address` is a
 * numeric IPv4 or IPv6 address, and port 0 lets the system choose. NULL after saying why not. */
Server *http_start(Lobby *lobby, const char *address, unsigned port);
unsigned http_port(Server *server);
void http_stop(Server *server);

#endif
