/* The kinds of JSON that commands take. */
#include "operands.h"

static bool need_kind(drl_session *session, const drl_json *member, drl_json_kind kind,
                      const char *wanted)
{
    return member->kind == kind ||
           drl_refuse_value(session, member, drl_phrase(session, "\"%s\"", member->key->text),
                            wanted);
}

bool drl_need_text(drl_session *session, const drl_json *member, const char *wanted)
{
    return need_kind(session, member, DRL_JSON_STRING, wanted) && drl_check_name(session, member);
}

bool drl_need_true(drl_session *session, const drl_json *member)
{
    return need_kind(session, member, DRL_JSON_TRUE, "true");
}
