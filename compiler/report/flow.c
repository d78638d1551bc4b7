/* Turns the relation of analysis/feeds.h into nodes and links. Like changes share one link. */
#include "report/flow.h"

#include "analysis/feeds.h"
#include "base/text.h"

#include <stdlib.h>

typedef struct Finder {
    Arena *arena;
    Feeds *feeds;
    Flow *flow;
    FlowNode **node_of_party;
    Map links_of_change; /* a change's description, to its LinkPair */
    Map link_of_shape;   /* what a link says and leads to, to that link */
    Map inserted;        /* the patterns that some insert reaches */
} Finder;

typedef VEC(FlowNode *) SourceNodes;

/* Either may be NULL. */
typedef struct LinkPair {
    Link *feeds, *blocks;
} LinkPair;

/* ---- Nodes ---- */

static FlowNode node_for(Arena *arena, const Party *party)
{
    const Rule *rule = party->rule;
    if (!rule)
        return (FlowNode){
            0, query_word(party->query), party->query->name, party->query->span, NULL, false};
    const QuestStage *stage = rule->stage;
    const char *name =
        stage ? arena_printf(arena, "%s.%s", stage->quest->class->name, stage->name) : rule->name;
    return (FlowNode){0, rule_word(rule), name, rule->span, stage, false};
}

static int compare_starts(const void *left, const void *right)
{
    uint32_t a = (*(const FlowNode *const *)left)->span.start;
    uint32_t b = (*(const FlowNode *const *)right)->span.start;
    return (a > b) - (a < b);
}

/* This also gives the nodes their order and their indexes. */
static void index_by_source(Arena *arena, Flow *flow)
{
    VEC(SourceNodes *) lists = {0};
    for (size_t i = 0; i < flow->nodes.count; i++) {
        FlowNode *node = flow->nodes.at[i];
        SourceNodes *list = map_get_pointer(&flow->nodes_of_source, node->span.source);
        if (!list) {
            list = NEW(arena, SourceNodes);
            map_put_pointer(arena, &flow->nodes_of_source, node->span.source, list);
            PUSH(arena, lists, list);
        }
        PUSH(arena, *list, node);
    }
    size_t count = 0;
    for (size_t i = 0; i < lists.count; i++) {
        qsort((void *)lists.at[i]->at, lists.at[i]->count, sizeof(FlowNode *), compare_starts);
        for (size_t k = 0; k < lists.at[i]->count; k++, count++) {
            flow->nodes.at[count] = lists.at[i]->at[k];
            flow->nodes.at[count]->index = count;
        }
    }
}

/* Parties that come from one declaration share its span. */
static void find_nodes(Finder *finder)
{
    Arena *arena = finder->arena;
    Map by_place = {0};
    for (size_t i = 0; i < finder->feeds->count; i++) {
        FlowNode wanted = node_for(arena, &finder->feeds->parties[i]);
        const char *place =
            arena_printf(arena, "%p %u", (const void *)wanted.span.source, wanted.span.start);
        FlowNode *node = map_get(&by_place, place);
        if (!node) {
            node = arena_copy(arena, &wanted, sizeof wanted);
            map_put(arena, &by_place, place, node);
            PUSH(arena, finder->flow->nodes, node);
        }
        finder->node_of_party[i] = node;
    }
    index_by_source(arena, finder->flow);
}

const FlowNode *flow_node_at(const Flow *flow, Span span)
{
    const SourceNodes *list =
        span.source ? map_get_pointer(&flow->nodes_of_source, span.source) : NULL;
    for (size_t low = 0, high = list ? list->count : 0; low < high;) {
        size_t middle = low + (high - low) / 2;
        const FlowNode *node = list->at[middle];
        if (span.start < node->span.start)
            high = middle;
        else if (span.start >= node->span.end)
            low = middle + 1;
        else
            return node;
    }
    return NULL;
}

/* ---- Links ---- */

static int compare_indexes(const void *left, const void *right)
{
    size_t a = (*(const FlowNode *const *)left)->index;
    size_t b = (*(const FlowNode *const *)right)->index;
    return (a > b) - (a < b);
}

static void sort_without_repeats(FlowNodes *nodes)
{
    if (nodes->count > 1)
        qsort((void *)nodes->at, nodes->count, sizeof(FlowNode *), compare_indexes);
    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        if (kept == 0 || nodes->at[kept - 1] != nodes->at[i])
            nodes->at[kept++] = nodes->at[i];
    }
    nodes->count = kept;
}

/* An earlier link if one says the same and has the same targets; NULL if there are none. */
static Link *link_like(Finder *finder, Link wanted)
{
    if (wanted.to.count == 0)
        return NULL;
    sort_without_repeats(&wanted.to);
    Text shape = {.arena = finder->arena};
    text_printf(&shape, "%d %s %s:", (int)wanted.kind, wanted.verb, wanted.subject);
    for (size_t i = 0; i < wanted.to.count; i++)
        text_printf(&shape, " %zu", wanted.to.at[i]->index);
    Link *link = map_get(&finder->link_of_shape, text_string(&shape));
    if (!link) {
        link = arena_copy(finder->arena, &wanted, sizeof wanted);
        map_put(finder->arena, &finder->link_of_shape, text_string(&shape), link);
        PUSH(finder->arena, finder->flow->links, link);
    }
    return link;
}

static void add_origin(Finder *finder, Link *link, const FlowNode *node)
{
    if (link)
        PUSH(finder->arena, link->from, node);
}

static void link_calls(Finder *finder)
{
    FlowNodes *callers = NEW_ARRAY(finder->arena, FlowNodes, finder->flow->nodes.count);
    for (size_t i = 0; i < finder->feeds->count; i++) {
        const Party *party = &finder->feeds->parties[i];
        for (size_t k = 0; k < party->calls.count; k++) {
            FlowNode *query = finder->node_of_party[party->calls.at[k]->index];
            query->is_called = true;
            PUSH(finder->arena, callers[query->index], finder->node_of_party[i]);
        }
    }
    for (size_t i = 0; i < finder->flow->nodes.count; i++)
        add_origin(finder, link_like(finder, (Link){LINK_ANSWERS, "", "", .to = callers[i]}),
                   finder->flow->nodes.at[i]);
}

static void link_stages(Finder *finder)
{
    for (size_t i = 0; i < finder->flow->nodes.count; i++) {
        const FlowNode *node = finder->flow->nodes.at[i];
        Link link = {LINK_LEADS, "", "", .to = {0}};
        for (size_t k = 0; node->stage && k < node->stage->children.count; k++)
            PUSH(finder->arena, link.to,
                 flow_node_at(finder->flow, node->stage->children.at[k]->run->span));
        add_origin(finder, link_like(finder, link), node);
    }
}

/* A new quest starts only at its roots. */
static bool waits_for_parents(const FlowNode *reader, const FactRead *read)
{
    return reader->stage && reader->stage->parents.count > 0 &&
           read->pattern == read->party->reads.at[0].pattern;
}

/* "Door.locked", or "Door" if it changes all of it. The progress of stages is left out, as the
 * quest's own edges show it; NULL if there is nothing else. */
static const char *describe_subject(Arena *arena, FactWrite *write)
{
    if (write->kind != WRITE_MODIFY || write->changed.is_all)
        return write->class->name;
    Strings names = {0};
    Text text = {.arena = arena};
    text_add(&text, write->class->name);
    for (size_t i = 0; i < write->changed.names.count; i++) {
        const char *name = write->changed.names.at[i];
        if (name[0] == '#')
            continue;
        text_printf(&text, "%s%s", names.count > 0 ? ", " : ".", name);
        PUSH(arena, names, name);
    }
    write->changed.names = names;
    return names.count > 0 ? text_string(&text) : NULL;
}

static LinkPair find_targets(Finder *finder, const FactWrite *write, const char *subject)
{
    static const char *const verbs[] = {[WRITE_INSERT] = "insert",
                                        [WRITE_INSERT_LOGICAL] = "insertLogical",
                                        [WRITE_MODIFY] = "modify",
                                        [WRITE_DELETE] = "delete"};
    Link feeds = {LINK_FEEDS, verbs[write->kind], subject, .to = {0}};
    Link blocks = {LINK_BLOCKS, verbs[write->kind], subject, .to = {0}};
    bool inserts = write->kind == WRITE_INSERT || write->kind == WRITE_INSERT_LOGICAL;
    ReadGroups groups = reads_of_facts(finder->feeds, write->class, write->is_exact);
    for (size_t i = 0; i < groups.count; i++) {
        for (size_t k = 0; k < groups.at[i]->count; k++) {
            const FactRead *read = &groups.at[i]->at[k];
            const FlowNode *reader = finder->node_of_party[read->party->index];
            if (!write_feeds(write, read->pattern) || (inserts && waits_for_parents(reader, read)))
                continue;
            if (inserts)
                map_put_pointer(finder->arena, &finder->inserted, read->pattern, read);
            /* A total changes either way, and a query may be called under a `not`. */
            if (write->kind == WRITE_MODIFY || inserts != read->is_negated || read->is_totalled ||
                reader->is_called)
                PUSH(finder->arena, feeds.to, reader);
            else if (inserts)
                PUSH(finder->arena, blocks.to, reader);
        }
    }
    LinkPair pair = {link_like(finder, feeds), NULL};
    pair.blocks = link_like(finder, blocks);
    return pair;
}

static void link_change(Finder *finder, const FlowNode *writer, FactWrite write)
{
    Arena *arena = finder->arena;
    const char *subject = describe_subject(arena, &write);
    if (!subject)
        return;
    const char *change =
        arena_printf(arena, "%d %p %d %zu %s", (int)write.kind, (const void *)write.class,
                     write.is_exact, write.entry_point, subject);
    LinkPair *pair = map_get(&finder->links_of_change, change);
    if (!pair) {
        pair = NEW(arena, LinkPair);
        *pair = find_targets(finder, &write, subject);
        map_put(arena, &finder->links_of_change, change, pair);
    }
    add_origin(finder, pair->feeds, writer);
    add_origin(finder, pair->blocks, writer);
}

static void link_host_facts(Finder *finder)
{
    Arena *arena = finder->arena;
    VEC(Link *) links = {0};
    Map link_of_class = {0};
    for (size_t i = 0; i < finder->feeds->count; i++) {
        const FactReads *reads = &finder->feeds->parties[i].reads;
        for (size_t k = 0; k < reads->count; k++) {
            const Condition *pattern = reads->at[k].pattern;
            if (map_get_pointer(&finder->inserted, pattern) ||
                waits_for_parents(finder->node_of_party[i], &reads->at[k]))
                continue;
            Link *link = map_get_pointer(&link_of_class, pattern->class);
            if (!link) {
                link = NEW(arena, Link);
                *link = (Link){LINK_HOST, "", pattern->class->name, .to = {0}};
                map_put_pointer(arena, &link_of_class, pattern->class, link);
                PUSH(arena, links, link);
            }
            PUSH(arena, link->to, finder->node_of_party[i]);
        }
    }
    for (size_t i = 0; i < links.count; i++)
        link_like(finder, *links.at[i]);
}

Flow *find_flow(Arena *arena, const Program *program)
{
    Feeds *feeds = find_feeds(arena, program);
    Finder finder = {.arena = arena,
                     .feeds = feeds,
                     .flow = NEW(arena, Flow),
                     .node_of_party = NEW_ARRAY(arena, FlowNode *, feeds->count)};
    find_nodes(&finder);
    link_stages(&finder);
    link_calls(&finder);
    for (size_t i = 0; i < feeds->count; i++) {
        for (size_t k = 0; k < feeds->parties[i].writes.count; k++)
            link_change(&finder, finder.node_of_party[i], feeds->parties[i].writes.at[k]);
    }
    link_host_facts(&finder);
    for (size_t i = 0; i < finder.flow->links.count; i++)
        sort_without_repeats(&finder.flow->links.at[i]->from);
    return finder.flow;
}
