/* Reads @version. */
#include "check/drl/versions.h"

#include "check/drl/annotations.h"

#include <ctype.h>
#include <stdlib.h>

static bool read_number(const char **at, uint16_t *number)
{
    if (!isdigit((unsigned char)**at))
        return false;
    char *end = NULL;
    unsigned long value = strtoul(*at, &end, 10);
    *at = end;
    *number = (uint16_t)value;
    return value <= UINT16_MAX;
}

/* What follows the minor number does not count: "1.2.0-beta". */
static bool parse_version(const char *text, Version *version)
{
    if (!read_number(&text, &version->major))
        return false;
    if (*text == '\0')
        return true;
    return *text++ == '.' && read_number(&text, &version->minor);
}

void read_version(RuleSet *set, Class *class, AstAnnotations annotations)
{
    const AstAnnotation *annotation = find_drl_annotation(annotations, "version");
    if (annotation == NULL)
        return;
    Strings words = annotation_words(set->arena, annotation);
    Version version = {.is_given = true};
    if (words.count == 1 && parse_version(words.at[0], &version))
        class->version = version;
    else
        report_warning(set->diagnostics, WARNING_IGNORED_ANNOTATION, annotation->name.span,
                       "this @version is ignored; write it as \"MAJOR.MINOR.PATCH\", with numbers "
                       "up to 65535");
}
