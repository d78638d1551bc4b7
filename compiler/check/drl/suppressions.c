/* Reads @SuppressWarnings before anything is checked. */
#include "check/drl/suppressions.h"

#include "base/text.h"
#include "check/drl/annotations.h"

/* A word that is near no name of ours may be meant for another tool. */
static WarningSet read_names(RuleSet *set, const AstAnnotation *annotation)
{
    WarningSet warnings = 0;
    Strings words = annotation_words(set->arena, annotation);
    for (size_t i = 0; i < words.count; i++) {
        WarningSet named = warnings_named(words.at[i]);
        const char *hint = named ? "" : did_you_mean(set->arena, words.at[i], warning_names());
        if (hint[0])
            report_warning(set->diagnostics, WARNING_IGNORED_ANNOTATION, annotation->text_span,
                           "there is no warning '%s'%s", words.at[i], hint);
        warnings |= named;
    }
    return warnings;
}

static void suppress_within(RuleSet *set, Span region, AstAnnotations annotations)
{
    WarningSet warnings = 0;
    for (size_t i = 0; i < annotations.count; i++) {
        if (find_drl_annotation((AstAnnotations){&annotations.at[i], 1, 1}, "suppressWarnings"))
            warnings |= read_names(set, annotations.at[i]);
    }
    if (warnings)
        diagnostics_silence(set->diagnostics, region, warnings);
}

void read_suppressions(RuleSet *set, const AstDrlFile *syntax)
{
    for (size_t i = 0; i < syntax->declares.count; i++)
        suppress_within(set, syntax->declares.at[i]->span, syntax->declares.at[i]->annotations);
    for (size_t i = 0; i < syntax->rules.count; i++)
        suppress_within(set, syntax->rules.at[i]->span, syntax->rules.at[i]->annotations);
    for (size_t i = 0; i < syntax->queries.count; i++)
        suppress_within(set, syntax->queries.at[i]->span, syntax->queries.at[i]->annotations);
    for (size_t i = 0; i < syntax->inputs.count; i++)
        suppress_within(set, syntax->inputs.at[i]->rule.span,
                        syntax->inputs.at[i]->rule.annotations);
}
