/* The bytes of the runtime's records, with pointers of 32 and of 64 bits. tests/firmware holds each
 * to its `sizeof` on both. */
#ifndef DRL2C_PLAN_RECORD_SIZES_H
#define DRL2C_PLAN_RECORD_SIZES_H

#define FOR_EACH_RECORD(RECORD)                                                                    \
    RECORD(drl_header, 16, 24)                                                                     \
    RECORD(drl_string_head, 24, 32)                                                                \
    RECORD(drl_free_block, 8, 16)                                                                  \
    RECORD(drl_fact, 48, 80)                                                                       \
    RECORD(drl_belief, 32, 48)                                                                     \
    RECORD(drl_stay, 96, 128)                                                                      \
    RECORD(drl_entry, 40, 64)                                                                      \
    RECORD(drl_token, 48, 80)                                                                      \
    RECORD(drl_node, 16, 24)                                                                       \
    RECORD(drl_match, 20, 40)                                                                      \
    RECORD(drl_link, 20, 32)                                                                       \
    RECORD(drl_support, 8, 16)                                                                     \
    RECORD(drl_salience_record, 40, 56)                                                            \
    RECORD(drl_group_record, 16, 32)                                                               \
    RECORD(drl_totals_record, 24, 40)                                                              \
    RECORD(drl_tally, 72, 136)                                                                     \
    RECORD(drl_contribution, 24, 24)                                                               \
    RECORD(drl_call_record, 24, 40)                                                                \
    RECORD(drl_wait, 104, 128)                                                                     \
    RECORD(drl_answer, 24, 40)

#endif
