/* Lombok's constructors and builders. */
#include "check/java/lombok.h"

static AstVariables constructor_fields(const Lombok *lombok, bool only_required)
{
    AstVariables chosen = {0};
    for (size_t i = 0; i < lombok->fields.count; i++) {
        AstVariable *field = lombok->fields.at[i];
        bool is_set = has_initializer(field) && !on_field(lombok, field, "Builder.Default");
        if (only_required ? !is_set && (is_final_for_lombok(lombok, field) ||
                                        on_field(lombok, field, "NonNull"))
                          : !(is_set && is_final_for_lombok(lombok, field)))
            PUSH(lombok->arena, chosen, field);
    }
    return chosen;
}

static void write_constructor(Lombok *lombok, const AstAnnotation *annotation, AstVariables fields)
{
    const char *name = lombok->class->name;
    const char *factory = annotation_string(lombok->checker, annotation, "staticName");
    if (!factory)
        factory = annotation_string(lombok->checker, annotation, "staticConstructor");
    const char *parameters = parameters_text(lombok->arena, fields, true);
    text_printf(&lombok->text, "%s %s(%s) {",
                factory || !lombok_access(annotation) ? "private" : lombok_access(annotation), name,
                parameters);
    for (size_t i = 0; i < fields.count; i++)
        write_lombok_store(lombok, fields.at[i]);
    text_add(&lombok->text, " }\n");
    if (factory)
        text_printf(&lombok->text, "public static %s %s %s(%s) { return new %s(%s); }\n",
                    with_type_parameters(lombok, ""), with_type_parameters(lombok, name), factory,
                    parameters, name, parameters_text(lombok->arena, fields, false));
}

static bool declares_constructor(const Class *class)
{
    for (size_t i = 0; i < class->info->members.count; i++)
        if (class->info->members.at[i]->kind == AST_MEMBER_CONSTRUCTOR)
            return true;
    return false;
}

void write_lombok_constructors(Lombok *lombok)
{
    const AstAnnotation *none = on_class(lombok, "NoArgsConstructor");
    const AstAnnotation *required = on_class(lombok, "RequiredArgsConstructor");
    const AstAnnotation *all = on_class(lombok, "AllArgsConstructor");
    if (!none && !required && !all && !declares_constructor(lombok->class)) {
        all = lombok->is_value ? on_class(lombok, "Value") : on_class(lombok, "Builder");
        required = all ? NULL : on_class(lombok, "Data");
    }
    if (none)
        write_constructor(lombok, none, (AstVariables){0});
    if (required)
        write_constructor(lombok, required, constructor_fields(lombok, true));
    if (all)
        write_constructor(lombok, all, constructor_fields(lombok, false));
}

void write_lombok_builder(Lombok *lombok)
{
    Arena *arena = lombok->arena;
    Text *text = &lombok->text;
    const char *name = lombok->class->name;
    const char *builder = with_type_parameters(lombok, arena_printf(arena, "%sBuilder", name));
    AstVariables fields = constructor_fields(lombok, false);
    Text defaults = {.arena = arena}; /* evaluated anew by each build() that needs them */
    text_printf(text,
                "public static %s %s builder() { return new %s(); }\npublic static class %s {\n",
                with_type_parameters(lombok, ""), builder, builder, builder);
    for (size_t i = 0; i < fields.count; i++) {
        const AstVariable *field = fields.at[i];
        const char *type = ast_type_text(arena, field->type), *own = field->name.text;
        bool has_default =
            on_field(lombok, field, "Builder.Default") && field->deferred_initializer.source;
        text_printf(text, "private %s %s;\npublic %s %s(%s %s) { this.%s = %s;", type, own, builder,
                    own, type, own, own, own);
        if (!has_default) {
            text_add(text, " return this; }\n");
            continue;
        }
        text_printf(text, " %s$set = true; return this; }\nprivate boolean %s$set;\n", own, own);
        text_printf(&defaults, "%s %s = this.%s; if (!%s$set) { %s $value = %s; %s = $value; }\n",
                    type, own, own, own, type, span_text(arena, field->deferred_initializer), own);
    }
    text_printf(text, "public %s build() { %s return new %s(%s); }\n}\n",
                with_type_parameters(lombok, name), text_string(&defaults), name,
                parameters_text(arena, fields, false));
    if (!annotation_flag(lombok->checker, on_class(lombok, "Builder"), "toBuilder", false))
        return;
    text_printf(text, "public %s toBuilder() { return new %s()", builder, builder);
    for (size_t i = 0; i < fields.count; i++)
        text_printf(text, ".%s(this.%s)", fields.at[i]->name.text, fields.at[i]->name.text);
    text_add(text, "; }\n");
}

bool has_simple_builder(const Lombok *lombok)
{
    for (size_t i = 0; i < lombok->fields.count; i++)
        if (on_field(lombok, lombok->fields.at[i], "Singular"))
            return false;
    return on_class(lombok, "Builder") && !declares_method(lombok->class, "builder", 0);
}
