/* Files that the build puts inside the executable, so that it works from any folder. */
#ifndef DRL2C_EMBEDDED_EMBEDDED_H
#define DRL2C_EMBEDDED_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *path;
    const char *text; /* terminated */
    size_t length;
} EmbeddedFile;

typedef struct EmbeddedFiles {
    const EmbeddedFile *at; /* sorted by path */
    size_t count;
    const char *digest; /* of every path and text */
} EmbeddedFiles;

/* The .java files of compiler/library, by paths such as "java/lang/String.java". */
extern const EmbeddedFiles embedded_library;
/* The .c and .h files of runtime, by paths such as "include/drl2c.h". */
extern const EmbeddedFiles embedded_runtime;
/* The files of compiler/report/page, by their names. */
extern const EmbeddedFiles embedded_report;
/* The runtime's parts as `run` compiles them by default, by paths such as "core.o"; perhaps none.
 */
extern const EmbeddedFiles embedded_objects;
/* The real path of the C compiler that made those. */
extern const char embedded_objects_compiler[];

/* NULL if there is none. */
const EmbeddedFile *embedded_find(const EmbeddedFiles *files, const char *path);

#endif
