#include "stress/run/environment.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform.h"

static Text name_of(const char *variable) {
    return (Text){variable, strcspn(variable, "=")};
}

static bool is_passed_on(const char *variable, const char *const *settings) {
    const Text name = name_of(variable);
    bool is_listed = false;
    for (; *settings != NULL; settings++) {
        const bool is_named = text_same(name, name_of(*settings));
        if (is_named && strchr(*settings, '=') != NULL)
            return false;
        const size_t start = strcspn(*settings, "*=");
        const bool starts_so =
            (*settings)[start] == '*' && strncmp(variable, *settings, start) == 0;
        is_listed = is_listed || is_named || starts_so;
    }
    return is_listed;
}

/* Writes a setting with the folder in its place, and gives the end, after the 0. */
static char *fill_in(char *text, const char *setting, const char *folder) {
    const char *const blank = strstr(setting, RUN_FOLDER);
    if (blank == NULL)
        return text + sprintf(text, "%s", setting) + 1;
    const char *const rest = blank + strlen(RUN_FOLDER);
    return text + sprintf(text, "%.*s%s%s", (int)(blank - setting), setting, folder, rest) + 1;
}

bool environment_make(Environment *environment, const char *const *settings, const char *folder) {
    const char *const *const own = platform_host->variables();
    size_t most = 0, bytes = 1;
    while (own[most] != NULL)
        most++;
    for (int i = 0; settings[i] != NULL; i++) {
        most++;
        bytes += strlen(settings[i]) + strlen(folder) + 1;
    }
    const char **const variables = calloc(most + 1, sizeof *variables);
    *environment = (Environment){.variables = variables, .text = malloc(bytes)};
    if (variables == NULL || environment->text == NULL)
        return false;

    size_t count = 0;
    char *end = environment->text;
    for (int i = 0; settings[i] != NULL; i++) {
        if (strchr(settings[i], '=') != NULL) {
            variables[count++] = end;
            end = fill_in(end, settings[i], folder);
        }
    }
    for (int i = 0; own[i] != NULL; i++) {
        if (is_passed_on(own[i], settings))
            variables[count++] = own[i];
    }
    text_sort(variables, count); /* Windows asks for that */
    return true;
}

void environment_free(Environment *environment) {
    free((void *)environment->variables);
    free(environment->text);
}

const char *environment_value(const char *name) {
    for (const char *const *own = platform_host->variables(); *own != NULL; own++) {
        if (text_same(name_of(*own), text_of(name)) && strchr(*own, '=') != NULL)
            return strchr(*own, '=') + 1;
    }
    return "";
}
