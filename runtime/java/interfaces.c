/* The descriptors of the collections' interfaces. A field that names one links nothing else. */
#include "container.h"

const drl_type *const drl_collection_interfaces[] = {&drl_collection_type, &drl_iterable_type,
                                                     NULL};
const drl_type *const drl_list_interfaces[] = {&drl_list_type, &drl_collection_type,
                                               &drl_iterable_type, &drl_serializable_type, NULL};
const drl_type *const drl_set_interfaces[] = {&drl_set_type, &drl_collection_type,
                                              &drl_iterable_type, &drl_serializable_type, NULL};
const drl_type *const drl_map_interfaces[] = {&drl_map_type, &drl_serializable_type, NULL};

static const drl_type *const interfaces_of_deque[] = {&drl_queue_type, &drl_collection_type,
                                                      &drl_iterable_type, NULL};
static const drl_type *const interfaces_of_navigable_set[] = {
    &drl_sorted_set_type, &drl_set_type, &drl_collection_type, &drl_iterable_type, NULL};
static const drl_type *const interfaces_of_navigable_map[] = {&drl_sorted_map_type, &drl_map_type,
                                                              NULL};
static const drl_type *const interfaces_of_list_iterator[] = {&drl_iterator_type, NULL};

const drl_type drl_iterable_type = DRL_INTERFACE_TYPE("java.lang.Iterable", NULL);
const drl_type drl_collection_type =
    DRL_INTERFACE_TYPE("java.util.Collection", drl_collection_interfaces + 1);
const drl_type drl_list_type = DRL_INTERFACE_TYPE("java.util.List", drl_collection_interfaces);
const drl_type drl_set_type = DRL_INTERFACE_TYPE("java.util.Set", drl_collection_interfaces);
const drl_type drl_queue_type = DRL_INTERFACE_TYPE("java.util.Queue", drl_collection_interfaces);
const drl_type drl_deque_type = DRL_INTERFACE_TYPE("java.util.Deque", interfaces_of_deque);
const drl_type drl_sorted_set_type =
    DRL_INTERFACE_TYPE("java.util.SortedSet", interfaces_of_navigable_set + 1);
const drl_type drl_navigable_set_type =
    DRL_INTERFACE_TYPE("java.util.NavigableSet", interfaces_of_navigable_set);
const drl_type drl_map_type = DRL_INTERFACE_TYPE("java.util.Map", NULL);
const drl_type drl_sorted_map_type =
    DRL_INTERFACE_TYPE("java.util.SortedMap", interfaces_of_navigable_map + 1);
const drl_type drl_navigable_map_type =
    DRL_INTERFACE_TYPE("java.util.NavigableMap", interfaces_of_navigable_map);
const drl_type drl_entry_type = DRL_INTERFACE_TYPE("java.util.Map$Entry", NULL);
const drl_type drl_iterator_type = DRL_INTERFACE_TYPE("java.util.Iterator", NULL);
const drl_type drl_list_iterator_type =
    DRL_INTERFACE_TYPE("java.util.ListIterator", interfaces_of_list_iterator);
const drl_type drl_concurrent_map_type =
    DRL_INTERFACE_TYPE("java.util.concurrent.ConcurrentMap", interfaces_of_navigable_map + 1);
