#include "stress/compile/arguments.h"

#include <string.h>

#include "base.h"
#include "base/files.h"

void arguments_init(Arguments *words, Blanks blanks) {
    memset(words, 0, sizeof *words);
    words->blanks = blanks;
}

/* Adds a word that is made of some parts. */
static void add_joined(Arguments *words, const Text *parts, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++)
        length += parts[i].length;
    if (words->count == ARGUMENTS_MAX_COUNT || words->used + length >= sizeof words->text) {
        words->overflowed = true;
        return;
    }
    words->word[words->count++] = &words->text[words->used];
    for (size_t i = 0; i < count; i++) {
        memcpy(&words->text[words->used], parts[i].bytes, parts[i].length);
        words->used += parts[i].length;
    }
    words->used++; /* the 0 at its end */
}

static void add_filled(Arguments *words, Text word) {
    const Blanks *const values = &words->blanks;
    const Source *const source = values->source;
    const Path built = files_join(values->folder, values->program);
    const Phrase stack = phrase("%d", values->stack);
    const Phrase comma_mark = values->mark != NULL ? phrase(",%s", values->mark) : (Phrase){""};
    const struct {
        const char *name;
        Text value;
    } blanks[] = {{"{copy}", text_of(values->copy)},
                  {"{folder}", files_folder_part(source->original.text)},
                  {"{program}", text_of(values->program)},
                  {"{built}", text_of(built.text)},
                  {"{class}", text_of(source->java.main_class.text)},
                  {"{stack}", text_of(stack.text)},
                  {"{mark}", text_of(values->mark != NULL ? values->mark : "")},
                  {"{,mark}", text_of(comma_mark.text)}};
    if (values->mark == NULL && text_has(word, "{mark}"))
        return;
    for (size_t i = 0; i < LENGTH(blanks); i++) {
        const Text from_blank = text_from(word, blanks[i].name);
        if (from_blank.length > 0) {
            const Text parts[] = {text_before(word, blanks[i].name), blanks[i].value,
                                  text_after(from_blank, strlen(blanks[i].name))};
            add_joined(words, parts, LENGTH(parts));
            return;
        }
    }
    add_joined(words, &word, 1);
}

void arguments_add_list(Arguments *words, const char *list) {
    Text rest = text_of(list != NULL ? list : "");
    for (Text word = text_take_word(&rest); word.length > 0; word = text_take_word(&rest))
        add_filled(words, word);
}

/* The compiler runs in another folder, so a path is made full. Its last part stays, even if that is
 * a link. */
void arguments_add_tool(Arguments *words, Text tool) {
    Path path = files_path(tool), folder;
    const char *const name = files_name(path.text);
    if (name == path.text || platform_file_kind(path.text) == FILE_MISSING) {
        arguments_add_list(words, path.text);
        return;
    }
    const Path given = files_folder(path.text);
    const bool found = platform_host->full_path(given.text, &folder);
    path = files_join(found ? folder.text : given.text, name);
    const Text word = text_of(path.text);
    add_joined(words, &word, 1);
}
