/* Lists and makes folders. All of this requires a platform_host. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include <stdbool.h>
#include <stdio.h>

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
