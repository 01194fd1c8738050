/* Lists and makes folders, for every mode. All of this requires a platform_host. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/files.h"

/* Start from all zeros. Its paths stay where they are until folders_free. */
typedef struct {
    int count;
    char **paths; /* up to a NULL, once there is one */
} PathList;

/* All three are false, with errno set, if memory ran out or the folder cannot be read. */
bool folders_add(PathList *list, const char *path);

/* Adds all that is directly in a folder and is not hidden, in the order of the names' bytes. */
bool folders_add_files(PathList *list, const char *folder);

/* Adds the wanted files at any depth, in the order of the paths' bytes. It follows no link to a
 * folder. What it cannot look into is added too, so that whoever opens that learns the cause. */
bool folders_add_tree(PathList *list, const char *folder, bool (*wanted)(const char *path));

void folders_free(PathList *list);

/* Makes a folder and those above it, as far as they are missing. False, with a message, if it
 * cannot. */
bool folders_make(const char *path, FILE *err);

#endif
