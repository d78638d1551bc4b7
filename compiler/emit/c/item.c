/* Questions about items and sections. */
#include "emit/c/item.h"

bool is_header_section(Section section)
{
    return section < SOURCE_TYPES;
}

bool is_type_item(const Item *item)
{
    return item->kind == ITEM_STRUCT || item->kind == ITEM_OPAQUE || item->kind == ITEM_ENUM ||
           item->kind == ITEM_TYPEDEF;
}
