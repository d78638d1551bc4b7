/* Looking up the annotations of a quest. */
#include "../core/records.h"

const char *drl_annotation_value(const drl_annotation *annotations, const char *name)
{
    if (annotations == NULL || name == NULL)
        return NULL;
    for (; annotations->name != NULL; annotations++)
        if (drl_is_same_name(annotations->name, name))
            return annotations->value;
    return NULL;
}
