/* What ISO C cannot say: one contract, which each file of src/platform/ fulfils for its platform.
 * Paths and arguments are UTF-8 on Windows, and a failure leaves its cause in errno. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Define SOLVER_PLAIN_ISO to get iso.c anywhere. */
#if !defined(SOLVER_PLAIN_ISO) && defined(_WIN32)
#define PLATFORM_WINDOWS
#elif !defined(SOLVER_PLAIN_ISO) && (defined(__unix__) || defined(__APPLE__))
#define PLATFORM_POSIX
#endif

/* Call it first. Makes the standard streams carry bytes as they are, and gives the arguments. */
char **platform_start(char **argv);

/* Wall time since some fixed moment, from a steady clock where there is one. It stands still while
 * Ctrl-Z has stopped us and the programs that we run. */
double platform_seconds(void);

/* How many cores the process may use. */
int platform_cores(void);

/* Calls `work` on this thread, and on as many of count - 1 others as it can get. Waits for all. */
void platform_run_threads(int count, void (*work)(void *context), void *context);

/* Takes or gives up the one lock. */
void platform_lock(bool held);

/* Whether SIGINT and SIGTERM are only noted, and not obeyed. One that was ignored stays ignored. */
void platform_catch(bool catching);

/* The signal that has been noted since catching began, or 0. */
int platform_caught(void);

#define PATH_SIZE 4096
typedef struct {
    char text[PATH_SIZE];
} Path;

/* Like fopen, rename and remove. */
FILE *platform_open(const char *path, const char *mode);
bool platform_rename(const char *from, const char *to);
void platform_remove(const char *path);

typedef enum {
    FILE_MISSING,
    FILE_FOLDER,
    FILE_EXECUTABLE,
    FILE_STREAM, /* a pipe or a device; to open it can take for ever */
    FILE_OTHER
} FileKind;
FileKind platform_file_kind(const char *path);

typedef struct {
    const char *const *words;     /* the program and its arguments, up to a NULL; for no shell */
    const char *const *variables; /* all of its environment, as NAME=VALUE, up to a NULL */
    const char *folder;           /* in which it runs; NULL for ours */
    const char *streams[3];       /* existing files for its stdin, stdout and stderr */
    int stack_megabytes;          /* as far as the system allows; 0 for ours */
    int busy_limit; /* it is stopped when it was so `busy`, or a second later; 0 for never */
} Launch;

typedef enum {
    CRASH_UNNAMED,
    CRASH_MEMORY,
    CRASH_STACK,
    CRASH_DIVISION,
    CRASH_ABORT,
    CRASH_TRAP,
    CRASH_KILLED,
    CRASH_TOO_BUSY /* it was killed for its processor time */
} Crash;

#define PLATFORM_MEGABYTE (1024.0 * 1024.0) /* as judges count it */

/* It must not be moved between its start and its finish. */
typedef struct Process {
    int id;               /* its number */
    void *handle, *job;   /* on Windows */
    struct Process *next; /* elsewhere: among those that are not finished */
    double began;         /* by platform_seconds */
    double megabytes;     /* the most so far; 0 while that is unknown */
    double elapsed;       /* seconds from its start to its end */
    double busy;          /* seconds of processor time, in all its threads; on Windows, `elapsed` */
    uint32_t status;      /* 128 + the signal, if one ended it */
    Crash crash;          /* what that status usually means */
    bool chose_status;    /* it ended by itself, so the status may mean anything */
} Process;

typedef enum {
    ACTIVITY_UNKNOWN,
    ACTIVITY_WORKS, /* it uses the processor, or would if it got one */
    ACTIVITY_WAITS /* each of its threads and children sleeps, so its processor time stands still */
} Activity;

/* In MB: what we have, and the most that a launch can ask for. Both are 0 if it has no say. */
typedef struct {
    int own, most;
} StackLimits;

/* For a solution, where it can have them. */
#define PLATFORM_STACK_MEGABYTES 256
#define PLATFORM_STACK_BYTES "0x10000000"

/* Words that differ. PLAIN_SIGNS are those that the user's shell takes without quotes, and
 * INNER_QUOTE is how it writes ' between two of them. VARIABLES say where the system keeps things.
 */
#ifdef PLATFORM_WINDOWS
#define PLATFORM_KNOWS_BUSY false          /* see Process */
#define PLATFORM_PYTHONS "py -3", "python" /* without -3, py obeys a #! line */
#define PLATFORM_NODE_STACK 7000           /* KB; node.exe has 8 MB, whatever we ask for */
#define PLATFORM_PROGRAM_ENDING ".exe"
#define PLATFORM_SLASHES "/\\"
#define PLATFORM_PATH_GAP ";"    /* between the folders of the PATH */
#define PLATFORM_TEMPORARY "TMP" /* the variable that says where temporary files go */
#define PLATFORM_PLAIN_SIGNS "_./=:+-\\"
#define PLATFORM_INNER_QUOTE "''"
#define PLATFORM_VARIABLES                                                                         \
    "APPDATA COMSPEC LOCALAPPDATA PATHEXT PROCESSOR_ARCHITECTURE PROGRAMDATA PROGRAMFILES* "       \
    "SYSTEMDRIVE SYSTEMROOT USERPROFILE WINDIR WINE*"
#else
#define PLATFORM_KNOWS_BUSY true
#define PLATFORM_PYTHONS "python3"
#define PLATFORM_NODE_STACK 60000
#define PLATFORM_PROGRAM_ENDING ""
#define PLATFORM_SLASHES "/"
#define PLATFORM_PATH_GAP ":"
#define PLATFORM_TEMPORARY "TMPDIR"
#define PLATFORM_PLAIN_SIGNS "_./=:,+-"
#define PLATFORM_INNER_QUOTE "'\\''"
#define PLATFORM_VARIABLES                                                                         \
    "DEVELOPER_DIR DYLD_FALLBACK_LIBRARY_PATH DYLD_LIBRARY_PATH LD_LIBRARY_PATH SDKROOT "          \
    "XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME"
#endif

/* For C and C++. Microsoft's kind of linker only warns about --stack if that is one word. */
#if defined(PLATFORM_WINDOWS)
#define PLATFORM_LINK_FLAGS "-static -Wl,--stack=" PLATFORM_STACK_BYTES
#define PLATFORM_LINKED_STACK PLATFORM_STACK_MEGABYTES
#elif defined(__APPLE__) /* its rlimit ends at 64 MB */
#define PLATFORM_LINK_FLAGS "-lm -Wl,-stack_size," PLATFORM_STACK_BYTES
#define PLATFORM_LINKED_STACK PLATFORM_STACK_MEGABYTES
#else
#define PLATFORM_LINK_FLAGS "-lm"
#define PLATFORM_LINKED_STACK 0
#endif

/* Folders, and what it takes to build and run other programs. */
typedef struct {
    /* Call it once, before any process is started. From then on, every request to end is only
     * noted, and breaks off a read or a write that waits. */
    bool (*begin)(void);
    /* Our environment, as NAME=VALUE, up to a NULL. Windows ignores the case of a name, so there
     * the names are in capitals. */
    const char *const *(*variables)(void);
    bool (*full_path)(const char *path, Path *full);
    bool (*is_link)(const char *path);
    bool (*make_folder)(const char *path);
    /* Gives `take` each name in a folder that the system does not hide, until it is false. */
    bool (*list_folder)(const char *path, bool (*take)(void *context, const char *name),
                        void *context);
    /* Its name is new. After a failure, `full` is the folder in which it was to be. */
    bool (*make_temporary_folder)(Path *full);
    void (*remove_folder)(const char *path);

    /* Windows starts a .bat or .cmd file through cmd.exe. This gives a word of such a command on
     * which that shell would act, or else NULL. */
    const char *(*word_for_a_shell)(const char *const *words);
    StackLimits (*stack_limits)(void);
    /* errno is ENOEXEC for a file that the system cannot start, such as a script without #!. */
    bool (*start)(const Launch *launch, Process *process);
    /* Waits up to so long, but no longer than this process runs. */
    void (*wait)(const Process *process, double seconds);
    /* Whether it has ended. It updates `megabytes`. After Ctrl-Z, it first stops all processes, and
     * waits until they and we may go on. */
    bool (*poll)(Process *process);
    /* What it is doing at this moment. Only Linux tells us. */
    Activity (*activity)(const Process *process);
    /* Kills it and all that it started, and sets the rest of its fields. Each needs this once. */
    void (*finish)(Process *process);
} Host;

/* NULL in plain ISO C. */
extern const Host *const platform_host;

#endif
