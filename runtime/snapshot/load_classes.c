/* Matching a snapshot's classes and fields with the rule set's, by name. */
#include "loader.h"

const char *drl_get_kept_text(drl_loader *loader)
{
    const char *text = drl_get_text(&loader->in);
    if (!drl_batch_add(loader->engine, &loader->texts, &text))
        return NULL;
    drl_count_up(text);
    return text;
}

static drl_kind stored_kind_of(drl_loader *loader, size_t letter)
{
    size_t kind = DRL_KIND_DOUBLE;
    while (kind > 0 && (size_t)DRL_KIND_LETTERS[kind] != letter)
        kind--;
    drl_expect(&loader->in, (size_t)DRL_KIND_LETTERS[kind] == letter);
    return (drl_kind)kind;
}

static void stored_check_version(drl_loader *loader, const drl_saved_class *target, uint32_t major,
                                 uint32_t minor)
{
    if (target != NULL && target->has_version && (major != target->major || minor > target->minor))
        DRL_REFUSE(loader->engine, DRL_MISMATCH, "type ", drl_saved_name(target),
                   " was saved at @version ", DRL_DIGITS(major), ".", DRL_DIGITS(minor),
                   ", which its @version ", DRL_DIGITS(target->major), ".",
                   DRL_DIGITS(target->minor), " cannot load");
}

/* Fields mostly keep their order, so the search starts at `likely`. */
static const drl_saved_field *stored_claim_field(const drl_saved_class *target, bool *is_claimed,
                                                 const char *name, size_t likely)
{
    for (size_t i = 0; target != NULL && i < target->fields.count; i++) {
        size_t at = (likely + i) % target->fields.count;
        if (!is_claimed[at] && drl_is_same_name(target->fields.at[at].name, name)) {
            is_claimed[at] = true;
            return &target->fields.at[at];
        }
    }
    return NULL;
}

static void stored_read_field(drl_loader *loader, drl_stored_class *stored, bool *is_claimed)
{
    drl_stored_field field = {.name = drl_get_kept_text(loader)};
    size_t letter = drl_get_at_most(&loader->in, 'z');
    field.may_be_null = letter >= 'a';
    field.kind = stored_kind_of(loader, field.may_be_null ? letter - 'a' + 'A' : letter);
    const char *arguments = drl_get_text(&loader->in);
    if (drl_faulted(loader->engine))
        return;
    field.target = stored_claim_field(stored->target, is_claimed, field.name, stored->field_count);
    field.has_other_arguments = field.target != NULL && field.target->arguments != NULL &&
                                *arguments != '\0' &&
                                !drl_is_same_name(field.target->arguments, arguments);
    stored->field_count += drl_batch_add(loader->engine, &loader->fields, &field);
}

static void stored_read_fields(drl_loader *loader, drl_stored_class *stored)
{
    drl_engine *engine = loader->engine;
    drl_batch claimed = DRL_BATCH(bool);
    drl_batch_fill(engine, &claimed, stored->target != NULL ? stored->target->fields.count : 0);
    for (size_t left = drl_get_count(&loader->in); drl_get_another(&loader->in, &left);)
        stored_read_field(loader, stored, claimed.at);
    for (size_t i = 0; stored->target != NULL && i < claimed.count; i++) {
        const drl_saved_field *field = &stored->target->fields.at[i];
        if (!DRL_ITEMS(bool, claimed)[i])
            stored->new_count += drl_batch_add(engine, &loader->new_fields, &field);
    }
    drl_batch_free(engine, &claimed);
}

static void stored_read_class(drl_loader *loader)
{
    drl_instream *in = &loader->in;
    drl_stored_class stored = {.name = drl_get_kept_text(loader),
                               .first_field = loader->fields.count,
                               .first_new = loader->new_fields.count};
    stored.form = (drl_form)drl_get_at_most(in, DRL_FORM_COUNT - 1);
    uint32_t major = (uint32_t)drl_get_at_most(in, UINT16_MAX);
    uint32_t minor = (uint32_t)drl_get_at_most(in, UINT16_MAX);
    bool has_kind = stored.form == DRL_FORM_BOX || stored.form == DRL_FORM_PRIMITIVES;
    if (has_kind)
        stored.kind = stored_kind_of(loader, drl_get_at_most(in, 'Z'));
    if (drl_faulted(loader->engine))
        return;

    const drl_saved_class *target = drl_class_by_name(loader->schema, stored.name);
    stored_check_version(loader, target, major, minor);
    if (target != NULL && target->form == stored.form &&
        (!has_kind || target->type->kind == stored.kind))
        stored.target = target;
    if (stored.form == DRL_FORM_FIELDS)
        stored_read_fields(loader, &stored);
    drl_batch_add(loader->engine, &loader->classes, &stored);
}

void drl_load_classes(drl_loader *loader)
{
    drl_get_section(&loader->in, DRL_SECTION_CLASSES);
    while (drl_has_bytes(&loader->in)) {
        stored_read_class(loader);
        drl_reclaim_since(loader->engine, NULL);
    }
}
