/* Builds Java's classes and members, and the declarations of a rule file. */
#include "base/text.h"
#include "build.h"
#include "vocabulary.h"

/* ---- Java ---- */

AstClass *build_class_head(Parser *p, AstClassKind kind, AstName name)
{
    AstClass *head = NEW(p->arena, AstClass);
    *head = (AstClass){.kind = kind, .name = name};
    return head;
}

/* By itself, this is an anonymous class. */
AstClass *build_class_body(Parser *p, Span span, AstEnumConstants constants, AstMembers members)
{
    AstClass *body = NEW(p->arena, AstClass);
    *body = (AstClass){.kind = AST_CLASS, .span = span, .constants = constants, .members = members};
    return body;
}

AstClass *build_class(Span span, AstModifiers modifiers, AstClass *head, AstTypes extends,
                      AstTypes implements, const AstClass *body)
{
    head->span = span;
    head->modifiers = modifiers;
    head->extends = extends;
    head->implements = implements;
    head->constants = body->constants;
    head->members = body->members;
    return head;
}

AstMethod *build_signature(Parser *p, AstType *result, AstName name)
{
    AstMethod *method = NEW(p->arena, AstMethod);
    *method = (AstMethod){.result = result, .name = name};
    return method;
}

AstMethod *build_method(Span span, AstModifiers modifiers, AstMethod *signature, Span body)
{
    signature->span = span;
    signature->modifiers = modifiers;
    signature->deferred_body = body;
    return signature;
}

static AstMember *new_member(Parser *p, AstMember member)
{
    return arena_copy(p->arena, &member, sizeof member);
}

AstMember *build_method_member(Parser *p, AstMethod *method)
{
    AstMemberKind kind = method->name.text ? AST_MEMBER_CONSTRUCTOR : AST_MEMBER_INITIALIZER;
    return new_member(p, (AstMember){method->result ? AST_MEMBER_METHOD : kind, .method = method});
}

AstMember *build_class_member(Parser *p, AstClass *nested)
{
    return new_member(p, (AstMember){AST_MEMBER_CLASS, .nested = nested});
}

AstMembers add_fields(Parser *p, AstMembers members, AstModifiers modifiers, AstType *type,
                      AstVariables declarators)
{
    complete_declarators(declarators, modifiers, type);
    for (size_t i = 0; i < declarators.count; i++)
        PUSH(p->arena, members,
             new_member(p, (AstMember){AST_MEMBER_FIELD, .field = declarators.at[i]}));
    return members;
}

/* ---- DRL ---- */

void set_package(Parser *p, AstName name)
{
    const char *earlier = p->drl_file->package.text;
    if (earlier && !string_equals(earlier, name.text))
        fail(p, name.span, "this file is already in the package '%s'", earlier);
    p->drl_file->package = name;
}

AstGlobal *build_global(Parser *p, Span span, AstType *type, AstName name)
{
    AstGlobal *global = NEW(p->arena, AstGlobal);
    *global = (AstGlobal){span, type, name};
    return global;
}

AstFunction *build_function(Parser *p, Span span, AstMethod *signature, AstStmt *body)
{
    signature->span = span;
    signature->body = body;
    if (!signature->result)
        signature->result =
            build_type(p, AST_TYPE_PRIMITIVE, (AstName){"void", signature->name.span});
    AstFunction *function = NEW(p->arena, AstFunction);
    *function = (AstFunction){signature, .is_extern = body == NULL};
    return function;
}

AstQuery *build_query(Parser *p, Span span, AstName name, AstVariables parameters,
                      AstAnnotations annotations, AstConditions conditions)
{
    AstQuery *query = NEW(p->arena, AstQuery);
    *query = (AstQuery){span, name, parameters, annotations, conditions};
    return query;
}

AstInput *build_input(Parser *p, AstName name, AstExprs head)
{
    AstInput *input = NEW(p->arena, AstInput);
    *input = (AstInput){.rule.name = name, .head = head};
    return input;
}

void set_actor(Parser *p, AstInput *input, Span word, AstExpr *actor)
{
    if (input->actor)
        fail(p, word, "this input already has an actor");
    input->actor = actor;
}

AstAttribute build_attribute(Parser *p, Span span, Span name)
{
    return (AstAttribute){find_attribute(name)->kind, span, .name = build_name(p, name)};
}

AstDeclare *build_declare(Parser *p, AstDeclareKind kind, Span span, AstName name,
                          AstAnnotations annotations)
{
    AstDeclare *declare = NEW(p->arena, AstDeclare);
    *declare = (AstDeclare){.kind = kind, .span = span, .name = name, .annotations = annotations};
    return declare;
}
