#include "base/folders.h"

#include <stdlib.h>
#include <string.h>

#include "base/endings.h"
#include "base/files.h"
#include "base/text.h"
#include "platform.h"

bool folders_add(PathList *list, const char *path) {
    char **const paths = realloc((void *)list->paths, ((size_t)list->count + 1) * sizeof *paths);
    if (paths == NULL)
        return false;
    list->paths = paths;
    paths[list->count] = malloc(strlen(path) + 1);
    if (paths[list->count] == NULL)
        return false;
    memcpy(paths[list->count], path, strlen(path) + 1);
    list->count++;
    return true;
}

typedef struct {
    PathList *list;
    const char *folder;
} Listing;

static bool take_name(void *context, const char *name) {
    const Listing *const listing = context;
    const bool has_slash = *files_name(listing->folder) == '\0';
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s%s%s", listing->folder, has_slash ? "" : "/", name);
    return name[0] == '.' || folders_add(listing->list, path);
}

static void sort_from(PathList *list, int first) {
    if (list->count > first)
        text_sort((const char **)&list->paths[first], (size_t)(list->count - first));
}

bool folders_add_files(PathList *list, const char *folder) {
    const int first = list->count;
    if (!platform_host->list_folder(folder, take_name, &(Listing){list, folder}))
        return false;
    sort_from(list, first);
    return true;
}

static bool add_entry(PathList *list, const char *path, const char *ending, PathList *links) {
    switch (platform_file_kind(path)) {
    case FILE_FOLDER:
        if (platform_host->is_link(path))
            return folders_add(links, path);
        return folders_add_tree(list, path, ending, links) || folders_add(list, path);
    case FILE_MISSING: /* its folder does not let us look at it */
        return folders_add(list, path);
    case FILE_EXECUTABLE:
    case FILE_OTHER:
        return !ending_is_among(path, ending) || folders_add(list, path);
    case FILE_STREAM:
        break;
    }
    return true;
}

bool folders_add_tree(PathList *list, const char *folder, const char *ending, PathList *links) {
    const int first = list->count;
    PathList entries = {0};
    bool fine = folders_add_files(&entries, folder);
    for (int i = 0; fine && i < entries.count; i++)
        fine = add_entry(list, entries.paths[i], ending, links);
    folders_free(&entries);
    sort_from(list, first);
    return fine;
}

void folders_free(PathList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free((void *)list->paths);
    *list = (PathList){0};
}

bool folders_make(const char *path, FILE *err) {
    Path part = {""};
    for (size_t i = 0; path[i] != '\0' && i + 1 < PATH_SIZE; i++) {
        part.text[i] = path[i];
        const bool is_whole = path[i + 1] == '\0' || strchr(PLATFORM_SLASHES, path[i + 1]) != NULL;
        if (is_whole && platform_file_kind(part.text) == FILE_MISSING)
            platform_host->make_folder(part.text); /* a part such as \\server cannot be made */
    }
    return platform_file_kind(path) != FILE_MISSING || platform_host->make_folder(path) ||
           files_fail(err, path, "create");
}
