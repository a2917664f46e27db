#ifndef CJUDGE_SYSTEM_FILES_H
#define CJUDGE_SYSTEM_FILES_H

#include "system/text.h"

/* Appends a user's file to `text`. UTF-16 becomes UTF-8 and a BOM is dropped. */
Failure read_user_file(const char *path, int64_t limit, GString *text);
/* Up to `limit` bytes from `offset` on, as a phrase; none if the file is missing. */
const char *read_part(const char *path, int64_t offset, size_t limit, size_t *size);
int64_t file_size(const char *path);
/* With `exclusive`, a file that exists is a failure and stays as it is. */
Failure write_file(const char *path, const void *bytes, size_t size, bool exclusive);
/* A name in the folder that this process has not given before. */
const char *fresh_path(const char *folder);
Failure make_folder(const char *path);
void remove_tree(const char *path);

const char *folder_of(const char *path);
const char *name_of(const char *path);
/* The same path with another extension, such as ".txt". */
const char *sibling_path(const char *path, const char *extension);
/* The same if it exists, with the extension in either letter case, or else NULL. */
const char *existing_sibling(const char *path, const char *extension);
/* A file of cjudge's own. A checkout and an installation have the same layout. */
const char *home_path(const char *relative);

#endif
