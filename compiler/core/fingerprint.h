/* Fingerprints of source text, by which a snapshot knows a rule again. Saved states hold them, so
 * how they are made must never change: docs/snapshots.md defines it. */
#ifndef DRL2C_CORE_FINGERPRINT_H
#define DRL2C_CORE_FINGERPRINT_H

#include "base/source.h"

#define EMPTY_FINGERPRINT UINT64_C(0xcbf29ce484222325)

/* Adds the text as it is, and a zero byte. */
uint64_t fingerprint_text(uint64_t fingerprint, const char *text);
/* Adds the source without its comments and spaces. A span without a source adds nothing. */
uint64_t fingerprint_span(uint64_t fingerprint, Span span);

#endif
