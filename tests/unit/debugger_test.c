/* With --line-directives, gdb stops on the lines of the rules and prints their bindings. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

/* "Twin" repeats a pattern, and the last three rules would make a switch on the zone. */
static const char rules[] =
    /*  1 */ "declare Sensor name : String  celsius : double  zone : int end\n"
             /*  2 */ "declare Limit  sensor : String  most : double end\n"
             /*  3 */ "declare Mute   sensor : String  level : int end\n"
             /*  4 */ "rule \"Overheating\" when\n"
             /*  5 */ "    Limit( $sensor : sensor, $most : most )\n"
             /*  6 */ "    $s : Sensor( $zone : zone,\n"
             /*  7 */ "                 zone > 0,\n"
             /*  8 */ "                 name == $sensor,\n"
             /*  9 */ "                 celsius > $most )\n"
             /* 10 */ "    not Mute( $level : level,\n"
             /* 11 */ "              level > $zone )\n"
             /* 12 */ "then\n"
             /* 13 */ "    String text = $s.getName() + \" is far too hot, and this is long enough "
             "to wrap: \""
             " + $s.getCelsius() + \" in \" + $s.getName() + $s.getZone();\n"
             /* 14 */ "    int turns = 0;\n"
             /* 15 */ "    if ( $s.getCelsius() > 1000 )\n"
             /* 16 */ "        turns = 9;\n"
             /* 17 */ "    else if ( $s.getCelsius() > 500 )\n"
             /* 18 */ "        turns = 5;\n"
             /* 19 */ "    for ( int i = 0; i < 2; i++ )\n"
             /* 20 */ "        turns += 10;\n"
             /* 21 */ "    System.out.println( text + turns );\n"
             /* 22 */ "end\n"
             /* 23 */ "rule \"One\"  when Sensor( zone == 1 ) then end\n"
             /* 24 */ "rule \"Twin\" when Sensor( zone == 1 ) then end\n"
             /* 25 */ "rule \"Two\"  when Sensor( zone == 2 ) then end\n"
             /* 26 */ "rule \"Three\" when $switch : Sensor( zone == 3 ) then end\n"
             /* 27 */ "rule \"Sum\" when accumulate( Sensor( $c : celsius ); $sum : sum( $c ) ) "
             "then\n"
             /* 28 */ "    System.out.println( \"summed\" );\n"
             /* 29 */ "end\n";

static const char program[] = "#include \"alarm.h\"\n"
                              "int main(void)\n"
                              "{\n"
                              "    drl_engine *engine = drl_new(&alarm_rules);\n"
                              "    alarm_Limit_insert(engine, \"boiler\", 90.0);\n"
                              "    alarm_Mute_insert(engine, \"boiler\", 2);\n"
                              "    alarm_Sensor_insert(engine, \"boiler\", 95.5, 3);\n"
                              "    return drl_fire(engine, DRL_NO_LIMIT, NULL) != DRL_OK;\n"
                              "}\n";

/* The lines that start with "> " when gdb runs these commands. */
static const char *debug(const char *commands)
{
    put("commands", arena_printf(arena, "%s\nrun\n", commands));
    return output_of("gdb -q -nx -batch -iex 'set debuginfod enabled off' -x commands ./alarm"
                     " >log && grep '^> ' log");
}

static void stops_at_constraints(void)
{
    ck_assert_str_eq(debug("dprintf alarm.drl:7, \"> 7 %s %d\\n\", s->name, zone\n"
                           "dprintf alarm.drl:8, \"> 8 %s %g\\n\", sensor, most\n"
                           "dprintf alarm.drl:9, \"> 9 %g %g\\n\", s->celsius, most\n"
                           "dprintf alarm.drl:11, \"> 11 %d %d\\n\", level, zone"),
                     "> 7 boiler 3\n> 8 boiler 90\n> 9 95.5 90\n> 11 2 3\n");
    ck_assert_str_eq(debug("dprintf alarm.drl:23, \"> 23 %d\\n\", sensor->zone\n"
                           "dprintf alarm.drl:24, \"> 24 %d\\n\", sensor->zone\n"
                           "dprintf alarm.drl:25, \"> 25 %d\\n\", sensor->zone"),
                     "> 23 3\n> 24 3\n> 25 3\n");
    assert_contains(debug("dprintf alarm.drl:26, \"> 26 %s\\n\", switch_->name"), "> 26 boiler\n");
}

/* The consequence uses none of these bindings but $s. */
static void prints_bindings_in_consequences(void)
{
    ck_assert_str_eq(
        debug("dprintf alarm.drl:13, \"> %s %s %g %d\\n\", s->name, sensor, most, zone\n"
              "dprintf alarm.drl:21, \"> %d\\n\", turns\n"
              "dprintf alarm.drl:28, \"> %g\\n\", sum.value"),
        "> boiler boiler 90 3\n> 20\n> 95.5\n");
}

static void stops_only_on_lines_that_run(void)
{
    Text commands = {.arena = arena};
    for (int line = 13; line <= 21; line++)
        text_printf(&commands, "dprintf alarm.drl:%d, \"> %d\\n\"\n", line, line);
    ck_assert_str_eq(debug(text_string(&commands)),
                     "> 13\n> 14\n> 15\n> 17\n> 19\n> 20\n> 20\n> 21\n");
}

static void shows_the_source_and_steps(void)
{
    put("commands", "break alarm.drl:14\nrun\nnext\nnext\n");
    const char *log = output_of("gdb -q -nx -batch -x commands ./alarm");
    assert_contains(log, "14\t    int turns = 0;\n"
                         "15\t    if ( $s.getCelsius() > 1000 )\n"
                         "17\t    else if ( $s.getCelsius() > 500 )\n");
}

/* One test, so that the runtime is compiled once. */
START_TEST(gdb_debugs_the_rules)
{
    put("alarm.drl", rules);
    put("main.c", program);
    ck_assert_int_eq(drl2c("compile alarm.drl --line-directives --with-runtime").status, 0);
    output_of("cc -c drl2c.c && cc -g " STRICT_FLAGS " main.c alarm.c drl2c.o -lm -o alarm");
    stops_at_constraints();
    prints_bindings_in_consequences();
    stops_only_on_lines_that_run();
    shows_the_source_and_steps();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    if (is_installed("gdb"))
        tcase_add_test(tests, gdb_debugs_the_rules);
}
