/* Large rule sets, written to standard output. A count always gives the same text. */
#ifndef DRL2C_BENCH_GENERATE_H
#define DRL2C_BENCH_GENERATE_H

/* The decisions workload. Its DRL needs rules/Results.java. */
void write_decisions(int rules);
void write_decisions_for_clips(int rules);

/* Rules of many shapes, which need no other file: each of one pattern, or each a join. */
void write_patterns(int rules);
void write_joins(int rules);

#endif
