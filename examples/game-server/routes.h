/* What each request means. Nothing here knows how it came in. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "lobby.h"

enum {
    LARGEST_BODY = 1024
};

typedef struct Request {
    const char *method, *path;
    const char *after; /* the query's parameter of that name, or NULL */
    const char *body;
    size_t body_size; /* if that is more than LARGEST_BODY, the body is not there */
} Request;

/* A file of page/, built into the program. */
typedef struct PageFile {
    const char *type, *text;
} PageFile;

extern const PageFile page_html, page_script, page_style;

typedef struct Reply {
    unsigned status;
    json_t *json; /* the caller's to free; or NULL */
    const PageFile *file;
    const char *header; /* one to add, or NULL */
    char header_value[64];
} Reply;

Reply answer_request(Lobby *lobby, const Request *request);

#endif
