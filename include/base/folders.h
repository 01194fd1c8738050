/* Lists and makes folders, for every mode. All of this requires a platform_host. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/files.h"

/* Start from all zeros. Its paths stay where they are until folders_free. */
typedef struct {
    int count;
    char **paths; /* up to a NULL, once there is one */
} PathList;

/* Both are false, with errno set, if memory ran out or the folder cannot be read. The second adds
 * what a folder stands for: all that is directly in it, not hidden, and `wanted` (if that is not
 * NULL), in the order of the names' bytes. */
bool folders_add(PathList *list, const char *path);
bool folders_add_files(PathList *list, const char *folder, bool (*wanted)(const char *path));
void folders_free(PathList *list);

/* Makes a folder and those above it, as far as they are missing. False, with a message, if it
 * cannot. */
bool folders_make(const char *path, FILE *err);

#endif
