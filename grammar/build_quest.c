/* Builds the stages of a quest. */
#include "build.h"

AstStage *build_stage(Parser *p, AstName name, bool is_final)
{
    AstStage *stage = NEW(p->arena, AstStage);
    *stage = (AstStage){.name = name, .is_final = is_final};
    return stage;
}

AstStage *add_stage_part(Parser *p, AstStage *stage, AstStagePart part, Span word)
{
    const char *text = span_text(p->arena, word);
    if (stage->words[part].source)
        fail(p, word, "stage '%s' already has '%s'", stage->name.text, text);
    for (size_t later = part < AST_STAGE_IF ? AST_STAGE_IF : part + 1; later < AST_STAGE_PART_COUNT;
         later++) {
        if (stage->words[later].source) {
            fail(p, word,
                 "'%s' must come before '%s'; a stage's parts go in the order if, prepare, when, "
                 "then, until",
                 text, span_text(p->arena, stage->words[later]));
        }
    }
    stage->words[part] = word;
    return stage;
}
