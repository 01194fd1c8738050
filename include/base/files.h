/* Paths, whole files, and folders. A function that takes `err` reports each failure there. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"

/* Empty, and so no file's name, if it would be too long. */
Path files_join(const char *folder, const char *name);

/* A path's last part; and what stands before the slash before that, which may be empty. */
const char *files_name(const char *path);
Path files_folder(const char *path);

/* In bytes; 0 if it is no plain file that we can open. */
long files_size(const char *path);

/* Reports that errno kept us from doing something to a file, and is false. */
bool files_fail(FILE *err, const char *path, const char *verb);

/* Closes a file that was opened for writing, or is NULL. False unless all of it was written. */
bool files_close_written(FILE *file);

/* Writes a file of our own afresh. */
bool files_write_text(const char *folder, const char *name, Text text, FILE *err);

/* Reads up to `most` bytes, and puts a 0 after them. Either way the text needs files_free. */
bool files_read(const char *path, size_t most, Text *text, FILE *err);
void files_free(Text *text);

/* False also if either is no plain file that we can open. */
bool files_are_same(const char *path, const char *other_path);

/* folders.c lists and makes folders. All of that requires a platform_host. */

/* Start from all zeros. Its paths stay where they are until folders_free. */
typedef struct {
    int count;
    char **paths;
} PathList;

/* All three are false, with errno set, if memory ran out or the folder cannot be read. */
bool folders_add(PathList *list, const char *path);

/* Adds all that is directly in a folder and is not hidden, in the order of the names' bytes. */
bool folders_add_files(PathList *list, const char *folder);

/* Adds the files with an ending at any depth, in the order of the paths' bytes. What it cannot look
 * into is added too, so that whoever opens that learns the cause. It follows no link to a folder,
 * but adds each to `links`. */
bool folders_add_tree(PathList *list, const char *folder, const char *ending, PathList *links);

void folders_free(PathList *list);

/* Makes a folder and those above it, as far as they are missing. False, with a message, if it
 * cannot. */
bool folders_make(const char *path, FILE *err);

#endif
