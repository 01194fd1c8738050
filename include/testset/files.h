/* Cases in files. A user's file is never overwritten, and each failure is reported on `err`. */
#ifndef TESTSET_FILES_H
#define TESTSET_FILES_H

#include "format/text.h"
#include "platform.h"
#include "testset/case.h"

/* Empty, and so no file's name, if it would be too long. */
Path files_join(const char *folder, const char *name);

/* A path's last part. */
const char *files_name(const char *path);

/* In bytes; 0 if it cannot be opened. */
long files_size(const char *path);

/* Reports that errno kept us from doing something to a file, and is false. */
bool files_fail(FILE *err, const char *path, const char *verb);

/* Both write a file of our own afresh. */
bool files_write(const char *path, CaseWriter *write, const Case *test, FILE *err);
bool files_write_text(const char *folder, const char *name, Text text, FILE *err);

/* Reads up to `most` bytes, and puts a 0 after them. Either way the text needs files_free. */
bool files_read(const char *path, size_t most, Text *text, FILE *err);
void files_free(Text *text);

/* --suite: puts the designed set into a folder, as NAME.in and NAME.out. It writes nothing if any
 * of them exists with other content. */
bool files_write_suite(Mode mode, const char *folder, bool quiet, FILE *err);

/* Saves an input under a free name, or finds it saved. `copy` is a file that holds it. */
bool files_save_failure(const Case *test, const char *copy, Path *saved, FILE *err);

#endif
