/* The marks of the features that this runtime has. */
#include "features.h"

#if DRL_BUILT_WITH(DRL_EAGER_RULES)
const char DRL_MARK(DRL_EAGER_RULES)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_DYNAMIC_RULES)
const char DRL_MARK(DRL_DYNAMIC_RULES)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_AGENDA_GROUPS)
const char DRL_MARK(DRL_AGENDA_GROUPS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_FAULTING_TESTS)
const char DRL_MARK(DRL_FAULTING_TESTS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_CHAINED_STAGES)
const char DRL_MARK(DRL_CHAINED_STAGES)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_INDEXED_SETS)
const char DRL_MARK(DRL_INDEXED_SETS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_HASH_CODE_KEYS)
const char DRL_MARK(DRL_HASH_CODE_KEYS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_LIBRARY_PATTERNS)
const char DRL_MARK(DRL_LIBRARY_PATTERNS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_EVENTS)
const char DRL_MARK(DRL_EVENTS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_QUESTS)
const char DRL_MARK(DRL_QUESTS)[] = "";
#endif
#if DRL_BUILT_WITH(DRL_CHECKPOINTS)
const char DRL_MARK(DRL_CHECKPOINTS)[] = "";
#endif
