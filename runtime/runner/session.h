/* One engine, and all that the runner keeps beside it while it carries out commands. */
#ifndef DRL_RUNNER_SESSION_H
#define DRL_RUNNER_SESSION_H

#include "json.h"
#include "model.h"
#include "names.h"
#include "suggest.h"

typedef struct drl_settings {
    size_t max_firings;
    size_t max_move_firings;        /* after an input; 0 for the runtime's own cap */
    size_t block_size;              /* 0 for the heap */
    struct drl_audited_heap *audit; /* replaces the heap, unless it is NULL */
    bool prints_directly;           /* to standard output, and not into replies */
    bool traces, profiles, shows_progress, reverses_ties;
} drl_settings;

/* What the current command has done so far. Lists are JSON, without their brackets. */
typedef struct drl_reply {
    drl_buffer members; /* the command's own */
    drl_buffer printed, calls, rules;
    size_t fired;
} drl_reply;

typedef struct drl_problem {
    drl_status status;          /* DRL_OK if there is none */
    drl_json_position position; /* in the script or the facts; line 0 for a fault of the rules */
    drl_buffer text;
} drl_problem;

enum {
    DRL_RECENT_FIRINGS = 1024,
    DRL_RECENT_CLASSES = 64
};

typedef struct drl_recent_class {
    const char *name; /* as the input has it; NULL if this is unused */
    const drl_model_class *class;
    const struct drl_keys *keys;
} drl_recent_class;

typedef struct drl_session {
    const drl_model *model;
    drl_settings settings;
    drl_engine *engine;
    void *block;
    drl_names names;
    struct drl_script_watch *watches; /* oldest first */
    union drl_value *answers;         /* what each host function returns */

    drl_table classes_by_type, classes_by_name; /* the latter, as the input has named them */
    drl_recent_class recent_classes[DRL_RECENT_CLASSES]; /* of those, for scan.c */
    drl_table keys_by_type, captions_by_type;
    const struct drl_captions *latest_captions;
    drl_scratch lasting;    /* for names, keys and captions */
    drl_buffer spare_stack; /* for the writer, which gives them back */
    drl_table spare_table;

    drl_scratch scratch; /* lasts for one command */
    drl_reply reply;
    drl_problem problem;

    const char *separator;       /* makes a blank line after what was printed directly */
    struct drl_monitor *monitor; /* may be NULL */
    bool is_tracing;
    drl_table *firings_by_rule;   /* counts by the address of the name, unless it is NULL */
    drl_table_slot *latest_count; /* in that table, which only one fire uses */
    size_t firings;
    const char *recent_rules[DRL_RECENT_FIRINGS]; /* a ring */
} drl_session;

/* Room for a value of any field. */
typedef union drl_value {
    const void *reference;
    drl_long widest;
} drl_value;

/* Functions that give false or NULL have recorded a problem, or left a fault pending. */

/* The session must be closed even if this fails. */
bool drl_session_open(drl_session *session, const drl_model *model, const drl_settings *settings);
/* Replaces the engine with a new one. After a failure there is none. */
bool drl_session_restart(drl_session *session);
void drl_session_close(drl_session *session);
/* Gives up every object that the script holds: ids, watches and answers. */
void drl_session_let_go(drl_session *session);

/* Records a problem with the input, unless one is recorded already. Gives false. */
bool drl_refuse(drl_session *session, drl_json_position at, const char *format, ...)
    DRL_PRINTF_LIKE(3, 4);
/* The same as "SUBJECT needs WANTED, not " and a description of the JSON. */
bool drl_refuse_value(drl_session *session, const drl_json *json, const char *subject,
                      const char *wanted);
/* The same as "OWNER has no KIND 'name'; did you mean ...?". */
bool drl_refuse_name(drl_session *session, const drl_json *name, const char *owner,
                     const char *kind, const drl_suggestion *suggestion);
/* Refuses a string with a zero in it, which as a C string would pass for a shorter name. */
bool drl_check_name(drl_session *session, const drl_json *name);
/* Whether the status is DRL_OK. Otherwise records the engine's last error, as caused by the JSON
 * `cause`, which may be NULL. */
bool drl_check_status(drl_session *session, drl_status status, const drl_json *cause);
bool drl_has_problem(const drl_session *session);
void drl_forget_problem(drl_session *session);
void drl_clear_reply(drl_session *session);

/* Sends on what has been written to standard output. Ends the program if that cannot be done. */
void drl_flush_output(void);

/* Text for a message, which lasts for the command. */
const char *drl_phrase(drl_session *session, const char *format, ...) DRL_PRINTF_LIKE(2, 3);
/* Adds the comma that is due before another item of a list without brackets. */
void drl_start_item(drl_buffer *list);

#endif
