/* The seeded inputs of each workload. */
#include "workloads/workloads.h"

#include "workloads/decision_table.h"
#include "workloads/maker.h"

static Inputs make_decisions(Arena *arena, double size)
{
    Maker maker = {.arena = arena, .seed = 1};
    DecisionTable table = decision_table(DECISION_RULES);
    int requests = scaled(200000, size, 100);
    add_names(&maker, "region", table.regions);
    begin_phase(&maker, requests);
    for (int i = 0; i < requests; i++) {
        int region = below(&maker, table.regions);
        int product = below(&maker, table.products);
        int amount = below(&maker, 1000);
        add_step(&maker, TRY, FACT(REQUEST, region, product, amount, below(&maker, 100)));
    }
    return maker.inputs;
}

static Inputs make_orders(Arena *arena, double size)
{
    enum {
        PRIORITIES = 4
    };
    int facts = scaled(100000, size, 100);
    int customers = facts / 10, orders = facts / 10 * 3, holds = facts / 100;
    Maker maker = {.arena = arena, .seed = 2, .inputs.ids = orders};
    begin_phase(&maker, facts);
    for (int id = 0; id < customers; id++)
        insert(&maker, FACT(CUSTOMER, id, below(&maker, 4)));
    for (int id = 0; id < orders; id++) {
        int customer = below(&maker, customers);
        insert_and_keep(&maker, FACT(ORDER, id, customer, below(&maker, PRIORITIES)));
    }
    for (int id = 0; id < facts - customers - orders - holds; id++) {
        int order = below(&maker, orders);
        insert(&maker, FACT(LINE, id, order, below(&maker, 10)));
    }
    for (int i = 0; i < holds; i++)
        insert(&maker, FACT(HOLD, below(&maker, customers)));
    fire(&maker);

    begin_phase(&maker, facts);
    for (int i = 0; i < facts; i++)
        modify_any(&maker, 2, PRIORITIES);
    return maker.inputs;
}

/* The size scales the paths. */
static Inputs make_closure(Arena *arena, double size)
{
    int nodes = scaled(500, sqrt(size), 3), paths = nodes * (nodes - 1) / 2;
    Maker maker = {.arena = arena, .inputs.ids = nodes};
    begin_phase(&maker, paths);
    for (int node = 1; node < nodes; node++)
        insert_and_keep(&maker, FACT(EDGE, node - 1, node));
    fire(&maker);
    begin_phase(&maker, paths);
    delete_all_and_fire(&maker);
    return maker.inputs;
}

/* The size scales the matches, which grow as the cube of the guests. Everyone has at least two of
 * three hobbies, and the sexes are equally many, so no choice is a dead end. */
static Inputs make_seating(Arena *arena, double size)
{
    enum {
        HOBBIES = 3,
        FIRST_SEX = HOBBIES,
        START = FIRST_SEX + 2
    };
    int guests = 2 * scaled(64, cbrt(size), 2), unplaced_men = guests / 2;
    Maker maker = {.arena = arena, .seed = 4, .inputs.ids = guests};
    add_names(&maker, "hobby", HOBBIES);
    PUSH(arena, maker.inputs.names, "female");
    PUSH(arena, maker.inputs.names, "male");
    PUSH(arena, maker.inputs.names, "start");
    begin_phase(&maker, 1);
    for (int id = 0; id < guests; id++) {
        bool is_man = below(&maker, guests - id) < unplaced_men;
        unplaced_men -= is_man;
        int lacked = below(&maker, 3 * HOBBIES);
        for (int hobby = 0; hobby < HOBBIES; hobby++) {
            if (hobby != lacked)
                insert(&maker, FACT(GUEST, id, FIRST_SEX + is_man, hobby));
        }
    }
    insert(&maker, FACT(TABLE, guests));
    insert(&maker, FACT(CONTEXT, START));
    fire(&maker);
    return maker.inputs;
}

static Inputs make_sums(Arena *arena, double size)
{
    enum {
        AMOUNTS = 1000,
        CHARGES_AN_ACCOUNT = 100
    };
    int accounts = scaled(1000, size, 4), charges = accounts * CHARGES_AN_ACCOUNT;
    Maker maker = {.arena = arena, .seed = 5, .inputs.ids = accounts};
    begin_phase(&maker, charges);
    for (int id = 0; id < accounts; id++)
        insert(&maker, FACT(ACCOUNT, id, 40000 + below(&maker, 20000)));
    for (int i = 0; i < charges; i++) {
        int account = below(&maker, accounts);
        insert_and_keep(&maker, FACT(CHARGE, account, below(&maker, AMOUNTS)));
    }
    fire(&maker);

    begin_phase(&maker, charges);
    for (int i = 0; i < charges; i++)
        modify_any(&maker, 1, AMOUNTS);
    return maker.inputs;
}

enum {
    PRICES_A_FACT = 100
};

/* On average a price is in two bands, and a band has two prices. */
static Step random_band(Maker *maker, int id)
{
    int low = below(maker, maker->inputs.ids * PRICES_A_FACT);
    return FACT(BAND, id, low, low + 1 + below(maker, 4 * PRICES_A_FACT));
}

static Step random_offer(Maker *maker, int id)
{
    return FACT(OFFER, id, below(maker, maker->inputs.ids * PRICES_A_FACT));
}

/* The size scales the facts that are searched, and not the searches. */
static Inputs make_ranges(Arena *arena, double size)
{
    int facts = scaled(1000, size, 10), searches = scaled(5000, fmin(size, 1), 10);
    Maker maker = {.arena = arena, .seed = 6, .inputs.ids = facts};
    begin_phase(&maker, facts);
    for (int id = 0; id < facts; id++)
        insert_and_keep(&maker, random_band(&maker, id));
    fire(&maker);
    begin_phase(&maker, searches);
    for (int id = 0; id < searches; id++)
        add_step(&maker, TRY, random_offer(&maker, id));

    begin_phase(&maker, facts);
    delete_all_and_fire(&maker);
    for (int id = 0; id < facts; id++)
        insert(&maker, random_offer(&maker, id));
    fire(&maker);
    begin_phase(&maker, searches);
    for (int id = 0; id < searches; id++)
        add_step(&maker, TRY, random_band(&maker, id));
    return maker.inputs;
}

/* Fifty seconds of readings, about a hundred of each sensor in a window. */
static Inputs make_window(Arena *arena, double size)
{
    enum {
        MILLISECONDS = 50000,
        READINGS_A_SENSOR = 500
    };
    int sensors = scaled(100, size, 2), readings = sensors * READINGS_A_SENSOR, now = 0;
    Maker maker = {.arena = arena, .seed = 7, .inputs.ids = sensors};
    begin_phase(&maker, readings);
    for (int id = 0; id < sensors; id++)
        insert(&maker, FACT(SENSOR, id, 4500 + below(&maker, 1000)));
    for (int i = 0; i < readings; i++) {
        int time = (int)((int64_t)i * MILLISECONDS / readings), sensor = below(&maker, sensors);
        if (time > now)
            add_step(&maker, ADVANCE, FACT(0, time - now));
        now = time;
        insert(&maker, FACT(READING, sensor, below(&maker, 100)));
        fire(&maker);
    }
    return maker.inputs;
}

/* A team of the lowest level. A user's two memberships are in an even and an odd one. */
static int random_team(Maker *maker, int teams, int membership)
{
    return 2 * below(maker, teams / 2) + membership % 2;
}

/* Teams are in trees of three levels, four to a parent. They are numbered from the lowest. */
static Inputs make_access(Arena *arena, double size)
{
    int roots = scaled(25, size, 1), lowest = 16 * roots, teams = 21 * roots;
    int users = 200 * roots, documents = 20 * roots, changes = 2 * users;
    Maker maker = {.arena = arena, .seed = 8, .inputs.ids = users};
    add_names(&maker, "team", teams);
    begin_phase(&maker, users);
    for (int team = 0; team < teams; team++) {
        int document = below(&maker, documents);
        insert(&maker, FACT(GRANT, team, document));
        insert(&maker, FACT(GRANT, team, other_than(&maker, document, documents)));
        if (team < teams - roots)
            insert(&maker, FACT(SUBTEAM, team, lowest + team / 4));
    }
    for (int slot = 0; slot < 2 * users; slot++)
        insert_and_keep(&maker, FACT(MEMBER, slot / 2, random_team(&maker, lowest, slot)));
    fire(&maker);

    /* Three changes in four move a member. The others suspend a user or lift that. */
    bool *is_suspended = NEW_ARRAY(arena, bool, (size_t)users);
    maker.inputs.slots += users;
    begin_phase(&maker, changes);
    for (int i = 0; i < changes; i++) {
        if (i % 4 > 0) {
            int slot = below(&maker, 2 * users), team = kept(&maker, slot)->fields[1];
            modify_and_fire(&maker, slot, 1,
                            2 * other_than(&maker, team / 2, lowest / 2) + team % 2);
        } else {
            int user = below(&maker, users / 10);
            Step suspension = {.type = SUSPENSION, .slot = 2 * users + user, .fields = {user}};
            add_step(&maker, is_suspended[user] ? DELETE : INSERT, suspension);
            is_suspended[user] = !is_suspended[user];
            fire(&maker);
        }
    }
    return maker.inputs;
}

/* Accounts stand in a ring, and pay those nearby. */
static Step random_payment(Maker *maker)
{
    enum {
        REACH = 25
    };
    int accounts = maker->inputs.ids, payer = below(maker, accounts);
    int distance = other_than(maker, REACH, 2 * REACH + 1) - REACH;
    return FACT(PAYMENT, payer, (payer + accounts + distance) % accounts);
}

static Inputs make_triangles(Arena *arena, double size)
{
    int accounts = scaled(4000, size, 60), payments = 8 * accounts, changes = 4 * accounts;
    Maker maker = {.arena = arena, .seed = 9, .inputs.ids = accounts};
    begin_phase(&maker, payments);
    for (int i = 0; i < payments; i++)
        insert_and_keep(&maker, random_payment(&maker));
    fire(&maker);

    begin_phase(&maker, changes);
    for (int i = 0; i < changes; i++) {
        Step payment = random_payment(&maker);
        payment.slot = below(&maker, payments);
        add_step(&maker, DELETE, *kept(&maker, payment.slot));
        *kept(&maker, payment.slot) = payment;
        insert(&maker, payment);
        fire(&maker);
    }
    return maker.inputs;
}

/* The size scales the pairs, which grow as the square of the people. */
static Inputs make_cousins(Arena *arena, double size)
{
    Maker maker = {.arena = arena};
    begin_phase(&maker, 1);
    insert_and_keep(&maker, FACT(FAMILY, scaled(600, sqrt(size), 4)));
    fire(&maker);
    begin_phase(&maker, 1);
    delete_all_and_fire(&maker);
    return maker.inputs;
}

/* A program of many procedures. One copy in fifty reads a variable of the procedure before. */
static Inputs make_aliases(Arena *arena, double size)
{
    enum {
        VARIABLES = 40,
        STATEMENTS = 60
    };
    static const uint8_t kinds[] = {ALLOCATION, ALLOCATION, COPY, COPY, COPY, COPY, LOAD, STORE};
    int statements = STATEMENTS * scaled(1000, size, 2);
    Maker maker = {.arena = arena, .seed = 10};
    begin_phase(&maker, statements);
    for (int i = 0; i < statements; i++) {
        int first = i / STATEMENTS * VARIABLES, left = first + below(&maker, VARIABLES);
        uint8_t kind = kinds[below(&maker, COUNT_OF(kinds))];
        if (kind == COPY && first > 0 && below(&maker, 50) == 0)
            first -= VARIABLES;
        insert(&maker, FACT(kind, left, first + below(&maker, VARIABLES)));
    }
    fire(&maker);
    return maker.inputs;
}

const Workload workloads[ALL_WORKLOADS] = {
    {.id = DECISIONS,
     .name = "decisions",
     .make_inputs = make_decisions,
     .rows = {{"decisions", "request"}},
     .types = {{"Request", 1}},
     .suits_clips = true},
    {.id = ORDERS,
     .name = "orders",
     .make_inputs = make_orders,
     .rows = {{"orders: insert", "fact"}, {"orders: modify", "change"}},
     .types = {{"Customer", 0}, {"Order", 0}, {"Line", 0}, {"Hold", 0}},
     .suits_clips = true},
    {.id = CLOSURE,
     .name = "closure",
     .make_inputs = make_closure,
     .rows = {{"closure: build", "path"}, {"closure: retract", "path"}},
     .types = {{"Edge", 0}},
     .derived = "Path",
     .suits_clips = true},
    {.id = SEATING,
     .name = "seating",
     .make_inputs = make_seating,
     .rows = {{"seating", "table"}},
     .types = {{"Guest", 2 | 4}, {"Table", 0}, {"Context", 1}},
     .suits_clips = true},
    {.id = SUMS,
     .name = "sums",
     .make_inputs = make_sums,
     .rows = {{NULL, NULL}, {"sums", "change"}},
     .types = {{"Account", 0}, {"Charge", 0}}},
    {.id = RANGES,
     .name = "ranges",
     .make_inputs = make_ranges,
     .rows = {{NULL, NULL}, {"ranges: offer", "search"}, {NULL, NULL}, {"ranges: band", "search"}},
     .types = {{"Band", 0}, {"Offer", 0}},
     .suits_clips = true},
    {.id = WINDOW,
     .name = "window",
     .make_inputs = make_window,
     .rows = {{"window", "event"}},
     .types = {{"Sensor", 0}, {"Reading", 0}}},
    {.id = ACCESS,
     .name = "access",
     .make_inputs = make_access,
     .rows = {{"access: build", "user"}, {"access: change", "change"}},
     .types = {{"Member", 2}, {"Subteam", 1 | 2}, {"Grant", 1}, {"Suspension", 0}},
     .derived = "MayRead",
     .suits_clips = true},
    {.id = TRIANGLES,
     .name = "triangles",
     .make_inputs = make_triangles,
     .rows = {{"triangles: insert", "fact"}, {"triangles: replace", "change"}},
     .types = {{"Payment", 0}},
     .suits_clips = true},
    {.id = COUSINS,
     .name = "cousins",
     .make_inputs = make_cousins,
     .types = {{"Family", 0}},
     .derived = "Cousins",
     .suits_clips = true},
    {.id = ALIASES,
     .name = "aliases",
     .make_inputs = make_aliases,
     .types = {{"Allocation", 0}, {"Copy", 0}, {"Load", 0}, {"Store", 0}},
     .derived = "PointsTo",
     .suits_clips = true},
};
