/* Looking up the annotations of a quest. */
#include "../core/engine.h"

const char *drl_annotation_value(const drl_annotation *annotations, const char *name)
{
    if (annotations == NULL || name == NULL)
        return NULL;
    size_t size = strlen(name);
    for (; annotations->name != NULL; annotations++)
        if (strlen(annotations->name) == size && memcmp(annotations->name, name, size) == 0)
            return annotations->value;
    return NULL;
}
