#include "stress/words.h"

#include <string.h>

#include "base/files.h"

void words_add(Words *words, Text word) {
    if (words->count == WORDS_MAX_COUNT || words->used + word.length >= sizeof words->text) {
        words->overflowed = true;
        return;
    }
    words->word[words->count++] = memcpy(&words->text[words->used], word.bytes, word.length);
    words->used += word.length + 1;
}

void words_add_list(Words *words, Text list) {
    const Source *const source = words->source;
    const char *const original = source->original.text;
    const Path copy = files_join("..", source->copy.text);
    const Path built = files_join(words->folder, words->program);
    const struct {
        const char *name;
        Text value;
    } blanks[] = {{"{copy}", text_of(source->copy.text)},
                  {"{../copy}", text_of(copy.text)},
                  {"{original}", text_of(original)},
                  {"{folder}", {original, (size_t)(files_name(original) - original)}},
                  {"{program}", text_of(words->program)},
                  {"{built}", text_of(built.text)},
                  {"{class}", text_of(source->java.main_class.text)}};
    for (Text word = text_take_word(&list); word.length > 0; word = text_take_word(&list)) {
        size_t i = 0;
        while (i < LENGTH(blanks) && !text_same(word, text_of(blanks[i].name)))
            i++;
        words_add(words, i < LENGTH(blanks) ? blanks[i].value : word);
    }
}

/* The compiler runs in another folder, so a path is made full. Its last part stays, even if that is
 * a link. */
void words_add_tool(Words *words, Text tool) {
    Path path, folder;
    snprintf(path.text, PATH_SIZE, "%.*s", (int)tool.length, tool.bytes);
    const char *const name = files_name(path.text);
    if (name == path.text || platform_file_kind(path.text) == FILE_MISSING) {
        words_add_list(words, tool);
        return;
    }
    path.text[name - path.text - 1] = '\0';
    const bool found = platform_host->full_path(path.text, &folder);
    path = files_join(found ? folder.text : path.text, name);
    words_add(words, text_of(path.text));
}

void words_write(FILE *out, const Words *words) {
    for (int i = 0; i < words->count; i++) {
        putc(' ', out);
        text_write(out, text_of(words->word[i]), ANY_LETTERS);
    }
}
