/* Each call of a query has its own copy of the query's stages, but the copies share their
 * functions. Those are emitted once, for a model, under the query's name. So only rows of tables
 * repeat. */
#include "emit/rules/network.h"

#include "core/walk.h"

typedef struct Model {
    const Stage *stage;
    bool has_copies;
    bool is_kept[STAGE_PART_COUNT];
    CExprs kept[STAGE_PART_COUNT];
} Model;

struct Copies {
    Model **of_stage;       /* by id; NULL for a rule's own */
    const Index **of_index; /* by id: the model's, if it has the same function; or NULL */
    Stages *models;         /* by the id of the network that names their functions */
};

/* A query's own stages come in the same order in each copy, whatever lies between them. */
typedef struct Tally {
    VEC(Model *) models;
    const Set *seeds; /* of the copy that is being counted */
    size_t next;
} Tally;

static void match_with_model(RuleEmitter *r, Map *tallies, const Stage *stage, const Network *home)
{
    Tally *tally = map_get_pointer(tallies, stage->query);
    if (tally == NULL) {
        tally = NEW(r->arena, Tally);
        map_put_pointer(r->arena, tallies, stage->query, tally);
    }
    if (stage->before == NULL && stage->positions.at[0].set != tally->seeds) {
        tally->seeds = stage->positions.at[0].set;
        tally->next = 0;
    }
    if (tally->next == tally->models.count) {
        PUSH(r->arena, tally->models, NEW(r->lasting, Model));
        tally->models.at[tally->next]->stage = stage;
        PUSH(r->lasting, r->copies->models[home->id], (Stage *)stage);
    }
    Model *model = r->copies->of_stage[stage->id] = tally->models.at[tally->next++];
    model->has_copies |= model->stage != stage;
}

static bool is_asked_directly(const Stage *stage)
{
    return stage->query == stage->network->query && !stage->network->is_pulled;
}

void find_models(RuleEmitter *r)
{
    const Plan *plan = r->plan;
    r->copies = NEW(r->lasting, struct Copies);
    *r->copies = (struct Copies){NEW_ARRAY(r->lasting, Model *, plan->stages.count),
                                 NEW_ARRAY(r->lasting, const Index *, plan->indexes.count),
                                 NEW_ARRAY(r->lasting, Stages, plan->networks.count)};
    Map tallies = {0}, homes = {0};
    for (size_t i = 0; i < plan->stages.count; i++) {
        const Stage *stage = plan->stages.at[i];
        if (stage->query == NULL || !is_asked_directly(stage))
            continue;
        match_with_model(r, &tallies, stage, stage->network);
        if (stage->query->use == QUERY_HOST)
            map_put(r->arena, &homes, stage->query->name, stage->network);
    }
    /* A form with open parameters has no network, and goes with the one that the host asks. */
    for (size_t i = 0; i < plan->stages.count; i++) {
        const Stage *stage = plan->stages.at[i];
        if (stage->query != NULL && !is_asked_directly(stage))
            match_with_model(r, &tallies, stage, map_get(&homes, stage->query->name));
    }
}

Stages models_named_after(const RuleEmitter *r, const Network *network)
{
    return r->copies->models[network->id];
}

bool is_copy(const RuleEmitter *r, const Stage *stage)
{
    const Model *model = r->copies->of_stage[stage->id];
    return model != NULL && model->stage != stage;
}

const Index *index_with_same_key(const RuleEmitter *r, const Index *index)
{
    const Index *model = r->copies->of_index[index->id];
    return model != NULL ? model : index;
}

/* ---- Whether the planner has made the same choices for both ---- */

static bool are_same_keys(Keys a, Keys b)
{
    for (size_t i = 0; i < a.count && a.count == b.count; i++)
        if (a.at[i].kind != b.at[i].kind || !expr_same(a.at[i].value, b.at[i].value))
            return false;
    return a.count == b.count;
}

/* Sets of facts serve all copies. Each has its own sets of tokens, with their own indexes. */
static bool is_same_index(const Index *a, const Index *b)
{
    if (a == NULL || b == NULL || a->set->sorter != NULL)
        return a == b;
    return place_in_set(a) == place_in_set(b) && are_same_keys(a->keys, b->keys);
}

static bool joins_alike(const Position *a, const Position *b)
{
    if (!position_is_token(a) && a->set != b->set)
        return false;
    for (size_t i = 0; i < a->join.count && a->join.count == b->join.count; i++) {
        const JoinStep *one = &a->join.at[i], *other = &b->join.at[i];
        if (one->position != other->position || one->ordered != other->ordered ||
            !is_same_index(one->index, other->index))
            return false;
    }
    return a->join.count == b->join.count;
}

/* The runtime tells ordered guards apart by their plans. */
static bool guards_alike(const Guard *a, const Guard *b)
{
    return a->set == b->set && a->index == b->index && a->ordered == NULL && b->ordered == NULL;
}

static bool is_alike(const Stage *copy, const Stage *model, StagePart part)
{
    bool is_alike = part != STAGE_ENDING || copy->outlet == model->outlet;
    for (size_t i = 0; part == STAGE_JOINS && i < copy->positions.count; i++)
        is_alike = is_alike && joins_alike(&copy->positions.at[i], &model->positions.at[i]);
    for (size_t i = 0; part == STAGE_GUARDS && i < copy->guards.count; i++)
        is_alike = is_alike && guards_alike(&copy->guards.at[i], &model->guards.at[i]);
    return is_alike;
}

/* ---- Sharing ---- */

static void share_keys(RuleEmitter *r, const Stage *copy, const Stage *model, StagePart part)
{
    const Index **models = r->copies->of_index;
    for (size_t i = 0; part == STAGE_GUARDS && i < copy->guards.count; i++)
        models[copy->guards.at[i].unwitnessed->id] = model->guards.at[i].unwitnessed;
    for (size_t i = 0; part == STAGE_JOINS && i < copy->positions.count; i++) {
        for (size_t k = 0; k < copy->positions.at[i].join.count; k++) {
            const Index *index = copy->positions.at[i].join.at[k].index;
            if (index != NULL)
                models[index->id] = model->positions.at[i].join.at[k].index;
        }
    }
}

CExprs emit_or_share(RuleEmitter *r, const Stage *stage, StagePart part, PartEmitter *emit)
{
    Model *model = r->copies->of_stage[stage->id];
    if (model != NULL && model->is_kept[part] && is_alike(stage, model->stage, part)) {
        share_keys(r, stage, model->stage, part);
        return model->kept[part];
    }
    r->serves_copies = model != NULL && model->stage == stage && model->has_copies;
    CExprs items = emit(r, stage);
    if (model != NULL && r->serves_copies) {
        model->kept[part] =
            copy_c_expr(&(Copier){.arena = r->lasting}, c_braces(r->arena, items))->items;
        model->is_kept[part] = true;
    }
    r->serves_copies = false;
    return items;
}
