/* DRL's operators that are words, and its rule attributes. */
#include "vocabulary.h"

#include "parser.h"

static const WordOperator word_operators[] = {
    {"contains", AST_WORD_CONTAINS},
    {"excludes", AST_WORD_EXCLUDES},
    {"memberOf", AST_WORD_MEMBER_OF},
    {"matches", AST_WORD_MATCHES},
    {"soundslike", AST_WORD_SOUNDS_LIKE},
    {"str", AST_WORD_STR},
    {"isA", AST_WORD_IS_A},
    {"after", AST_WORD_TEMPORAL},
    {"before", AST_WORD_TEMPORAL},
    {"coincides", AST_WORD_TEMPORAL},
    {"during", AST_WORD_TEMPORAL},
    {"finishes", AST_WORD_TEMPORAL},
    {"finishedby", AST_WORD_TEMPORAL},
    {"includes", AST_WORD_TEMPORAL},
    {"meets", AST_WORD_TEMPORAL},
    {"metby", AST_WORD_TEMPORAL},
    {"overlaps", AST_WORD_TEMPORAL},
    {"overlappedby", AST_WORD_TEMPORAL},
    {"starts", AST_WORD_TEMPORAL},
    {"startedby", AST_WORD_TEMPORAL},
};

static const AttributeWord attributes[] = {
    {"salience", AST_ATTRIBUTE_SALIENCE, T_EXPRESSION_ATTRIBUTE},
    {"enabled", AST_ATTRIBUTE_ENABLED, T_FLAG_ATTRIBUTE},
    {"no-loop", AST_ATTRIBUTE_NO_LOOP, T_FLAG_ATTRIBUTE},
    {"lock-on-active", AST_ATTRIBUTE_LOCK_ON_ACTIVE, T_FLAG_ATTRIBUTE},
    {"auto-focus", AST_ATTRIBUTE_AUTO_FOCUS, T_FLAG_ATTRIBUTE},
    {"refract", AST_ATTRIBUTE_REFRACT, T_FLAG_ATTRIBUTE},
    {"direct", AST_ATTRIBUTE_DIRECT, T_FLAG_ATTRIBUTE},
    {"agenda-group", AST_ATTRIBUTE_AGENDA_GROUP, T_STRING_ATTRIBUTE},
    {"ruleflow-group", AST_ATTRIBUTE_RULEFLOW_GROUP, T_STRING_ATTRIBUTE},
    {"activation-group", AST_ATTRIBUTE_ACTIVATION_GROUP, T_STRING_ATTRIBUTE},
    {"dialect", AST_ATTRIBUTE_DIALECT, T_STRING_ATTRIBUTE},
    {"date-effective", AST_ATTRIBUTE_DATE_EFFECTIVE, T_STRING_ATTRIBUTE},
    {"date-expires", AST_ATTRIBUTE_DATE_EXPIRES, T_STRING_ATTRIBUTE},
    {"timer", AST_ATTRIBUTE_TIMER, T_TEXT_ATTRIBUTE},
    {"duration", AST_ATTRIBUTE_DURATION, T_TEXT_ATTRIBUTE},
    {"calendars", AST_ATTRIBUTE_CALENDARS, T_TEXT_ATTRIBUTE},
};

const WordOperator *find_word_operator(Span word)
{
    for (size_t i = 0; i < COUNT_OF(word_operators); i++) {
        if (span_is(word, word_operators[i].name))
            return &word_operators[i];
    }
    return NULL;
}

const AttributeWord *find_attribute(Span word)
{
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        if (span_is(word, attributes[i].name))
            return &attributes[i];
    }
    return NULL;
}

void list_word_operators(Arena *arena, Strings *names)
{
    for (size_t i = 0; i < COUNT_OF(word_operators); i++)
        PUSH(arena, *names, word_operators[i].name);
}

void list_attributes(Arena *arena, Strings *names)
{
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        PUSH(arena, *names, attributes[i].name);
}
