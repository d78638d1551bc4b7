/* Saving to a file and loading from one, with the script's ids. */
#include "saved.h"

#include "../snapshot/format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LONGEST_LINK = 4096,
    MOST_LINKS = 40
};

typedef struct snapshot_file {
    drl_session *session;
    FILE *file;
    int error; /* errno, once it has failed */
} snapshot_file;

static bool is_file_name(drl_session *session, const drl_json *path)
{
    if (path->kind == DRL_JSON_STRING && path->size > 0 && strlen(path->text) == path->size)
        return true;
    return drl_refuse_value(session, path, drl_phrase(session, "\"%s\"", path->key->text),
                            "the name of a file");
}

static bool refuse_file(drl_session *session, const drl_json *path, const char *verb, int error)
{
    return drl_refuse(session, path->position, "cannot %s '%s': %s", verb, path->text,
                      strerror(error));
}

/* Saving */

static bool write_to_file(void *user, const void *bytes, size_t size)
{
    snapshot_file *snapshot = user;
    if (fwrite(bytes, 1, size, snapshot->file) != size)
        snapshot->error = errno;
    return snapshot->error == 0;
}

static int compare_labels(const void *left, const void *right)
{
    return strcmp(((const drl_label *)left)->name, ((const drl_label *)right)->name);
}

static drl_status save_with_ids(snapshot_file *snapshot)
{
    const drl_session *session = snapshot->session;
    const drl_table *objects = &session->names.objects;
    drl_label *labels = drl_calloc(objects->count + 1, sizeof *labels);
    size_t count = 0;
    for (size_t i = 0; i < objects->capacity; i++)
        if (objects->slots[i].key != NULL)
            labels[count++] = (drl_label){objects->slots[i].key, objects->slots[i].value};
    qsort(labels, count, sizeof *labels, compare_labels);
    drl_status status = drl_save_labelled(session->engine, session->model->schema, write_to_file,
                                          snapshot, labels, count);
    free(labels);
    return status;
}

static drl_status save_and_close(snapshot_file *snapshot, bool syncs)
{
    drl_status status = save_with_ids(snapshot);
    if (snapshot->error == 0 &&
        (fflush(snapshot->file) != 0 || (syncs && fsync(fileno(snapshot->file)) != 0)))
        snapshot->error = errno;
    if (fclose(snapshot->file) != 0 && snapshot->error == 0)
        snapshot->error = errno;
    return status;
}

/* The file is written beside the old one and then renamed, so a failure leaves that as it was. */
static drl_status replace_file(snapshot_file *snapshot, const char *path, const struct stat *old)
{
    const char *temporary = drl_phrase(snapshot->session, "%s.%ld.tmp", path, (long)getpid());
    snapshot->file = fopen(temporary, "wb");
    if (snapshot->file == NULL) {
        snapshot->error = errno;
        return DRL_OK;
    }
    if (old != NULL)
        fchmod(fileno(snapshot->file), old->st_mode & 0777U);
    drl_status status = save_and_close(snapshot, true);
    if (status == DRL_OK && snapshot->error == 0 && rename(temporary, path) != 0)
        snapshot->error = errno;
    if (status != DRL_OK || snapshot->error != 0)
        remove(temporary);
    return status;
}

/* The path after its symbolic links, of which the last may lead to no file yet. */
static const char *past_links(drl_session *session, const char *path)
{
    char target[LONGEST_LINK];
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t size = readlink(path, target, sizeof target);
        if (size <= 0)
            break;
        const char *slash = target[0] != '/' ? strrchr(path, '/') : NULL;
        path = drl_phrase(session, "%.*s%.*s", slash != NULL ? (int)(slash + 1 - path) : 0, path,
                          (int)size, target);
    }
    return path;
}

bool drl_command_save(drl_session *session, const drl_json *command, const drl_json *path)
{
    (void)command;
    if (!is_file_name(session, path))
        return false;
    snapshot_file snapshot = {session, NULL, 0};
    drl_status status = DRL_OK;
    struct stat old;
    bool exists = stat(path->text, &old) == 0;
    if (exists ? S_ISREG(old.st_mode) : errno == ENOENT)
        status = replace_file(&snapshot, past_links(session, path->text), exists ? &old : NULL);
    else if ((snapshot.file = fopen(path->text, "wb")) != NULL) /* a pipe or a device stays one */
        status = save_and_close(&snapshot, false);
    else
        snapshot.error = errno;
    return snapshot.error != 0 ? refuse_file(session, path, "write", snapshot.error)
                               : drl_check_status(session, status, path);
}

/* Loading */

static size_t read_from_file(void *user, void *bytes, size_t size)
{
    snapshot_file *snapshot = user;
    size_t count = fread(bytes, 1, size, snapshot->file);
    if (ferror(snapshot->file))
        snapshot->error = errno;
    return count;
}

/* An id stays if a global holds its object, which the snapshot can only have a copy of. */
static void forget_stale_ids(drl_session *session)
{
    drl_names old = session->names;
    session->names = drl_names_new();
    for (size_t i = 0; i < old.objects.capacity; i++) {
        const drl_table_slot *slot = &old.objects.slots[i];
        if (slot->key != NULL && !drl_is_static(slot->value) &&
            !drl_is_stale(session->engine, slot->value))
            drl_names_define(&session->names, session->engine, slot->key, slot->value);
    }
    drl_names_free(&old, session->engine);
}

static void take_id(void *user, const drl_label *label, bool is_in_state)
{
    drl_session *session = ((snapshot_file *)user)->session;
    if (label == NULL)
        forget_stale_ids(session);
    else if ((is_in_state || drl_names_object(&session->names, label->name) == NULL) &&
             drl_names_id(&session->names, label->object) == NULL)
        drl_names_define(&session->names, session->engine, label->name, label->object);
}

bool drl_command_load(drl_session *session, const drl_json *command, const drl_json *path)
{
    const drl_json *lossy = drl_json_member(command, "lossy");
    if (!is_file_name(session, path))
        return false;
    if (lossy != NULL && lossy->kind != DRL_JSON_TRUE && lossy->kind != DRL_JSON_FALSE)
        return drl_refuse_value(session, lossy, "\"lossy\"", "true or false");
    unsigned flags = lossy != NULL && lossy->kind == DRL_JSON_TRUE ? DRL_LOAD_LOSSY : 0U;

    snapshot_file snapshot = {session, fopen(path->text, "rb"), 0};
    if (snapshot.file == NULL)
        return refuse_file(session, path, "read", errno);
    drl_status status = drl_load_labelled(session->engine, session->model->schema, read_from_file,
                                          &snapshot, flags | DRL_LOAD_WHOLE, take_id);
    fclose(snapshot.file);
    return status != DRL_OK && snapshot.error != 0
               ? refuse_file(session, path, "read", snapshot.error)
               : drl_check_status(session, status, path);
}
