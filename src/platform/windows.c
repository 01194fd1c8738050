/* Windows, through its wide functions, which know every file name. */
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0601 /* NOLINT(bugprone-reserved-identifier): Windows 7 */
#include "platform.h"

#ifdef PLATFORM_WINDOWS

#include <ctype.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

/* This form needs no further library. Old MinGW's header does not choose it by itself. */
#define GetProcessMemoryInfo K32GetProcessMemoryInfo
#include <psapi.h>

#define MAX_COMMAND_LINE 32768

typedef struct {
    wchar_t text[PATH_SIZE];
} Wide;

/* Both give an empty text for one that is too long. */
static Wide widen(const char *text) {
    Wide wide;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_SIZE) == 0)
        wide.text[0] = L'\0';
    return wide;
}

static Path narrow(const wchar_t *text) {
    Path path;
    if (WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, PATH_SIZE, NULL, NULL) == 0)
        path.text[0] = '\0';
    return path;
}

/* Sets errno from the system's latest error, and is false. */
static bool fail(void) {
    const DWORD error = GetLastError();
    errno = error == ERROR_BAD_EXE_FORMAT ? ENOEXEC : EACCES;
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND)
        errno = ENOENT;
    return false;
}

static UINT old_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

/* The C runtime's own parser. It can expand *.in, which cmd and PowerShell leave to the program. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *mode);

char **platform_start(char **argv) {
    if (!_isatty(_fileno(stdin))) /* a console stays in text mode, so that Ctrl-Z ends it */
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);

    int count = 0;
    wchar_t **words = NULL, **environment = NULL;
    __wgetmainargs(&count, &words, &environment, TRUE, &(int){0});
    char **const arguments = calloc((size_t)count + 1, sizeof *arguments);
    for (int i = 0; arguments != NULL && i < count; i++)
        arguments[i] = _strdup(narrow(words[i]).text);
    return arguments != NULL ? arguments : argv;
}

double platform_seconds(void) {
    LARGE_INTEGER ticks, ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

int platform_cores(void) {
    DWORD_PTR ours = 1, all = 1;
    GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
    int count = 0;
    for (; ours != 0; ours &= ours - 1)
        count++;
    return count;
}

typedef struct {
    void (*work)(void *context);
    void *context;
} Task;

static DWORD WINAPI run_task(void *task) {
    ((Task *)task)->work(((Task *)task)->context);
    return 0;
}

/* Each thread is started by a call of its own, which then waits for it. */
void platform_run_threads(int count, void (*work)(void *context), void *context) {
    Task task = {work, context};
    HANDLE thread = count > 1 ? CreateThread(NULL, 0, run_task, &task, 0, NULL) : NULL;
    if (thread == NULL) {
        work(context);
        return;
    }
    platform_run_threads(count - 1, work, context);
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void platform_lock(bool held) {
    static SRWLOCK lock = SRWLOCK_INIT;
    (held ? AcquireSRWLockExclusive : ReleaseSRWLockExclusive)(&lock);
}

static volatile LONG caught;

/* This runs on a thread of its own. If the window is closing, its return ends the process. */
static BOOL WINAPI note(DWORD event) {
    caught = event == CTRL_C_EVENT ? SIGINT : SIGTERM;
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void platform_catch(bool catching) {
    if (catching)
        caught = 0;
    SetConsoleCtrlHandler(note, catching);
}

int platform_caught(void) {
    return (int)caught;
}

FILE *platform_open(const char *path, const char *mode) {
    if (strchr(mode, 'x') == NULL)
        return _wfopen(widen(path).text, widen(mode).text);
    /* msvcrt's fopen ignores the x. */
    const int file =
        _wopen(widen(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file >= 0 ? _fdopen(file, "wb") : NULL;
}

bool platform_rename(const char *from, const char *to) {
    return _wrename(widen(from).text, widen(to).text) == 0;
}

void platform_remove(const char *path) {
    _wremove(widen(path).text);
}

/* Windows ignores dots and spaces at the end of a name. */
static bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    while (length > 0 && (path[length - 1] == '.' || path[length - 1] == ' '))
        length--;
    return length >= strlen(ending) &&
           _strnicmp(&path[length - strlen(ending)], ending, strlen(ending)) == 0;
}

static bool is_batch_file(const char *path) {
    return has_ending(path, ".bat") || has_ending(path, ".cmd");
}

FileKind platform_file_kind(const char *path) {
    const DWORD facts = GetFileAttributesW(widen(path).text);
    if (facts == INVALID_FILE_ATTRIBUTES)
        return FILE_MISSING;
    if ((facts & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return FILE_FOLDER;
    return has_ending(path, ".exe") || is_batch_file(path) ? FILE_EXECUTABLE : FILE_OTHER;
}

static const char *const *variables = (const char *const[]){NULL};

/* The system has them in one block, with a 0 after each and one more at the end. */
static void read_variables(void) {
    wchar_t *const block = GetEnvironmentStringsW(), *end = block;
    size_t count = 0;
    for (; *end != L'\0'; end += wcslen(end) + 1)
        count++;
    const int length = (int)(end - block) + 1, size = 3 * length;
    char *text = malloc((size_t)size);
    const char **const list = calloc(count + 1, sizeof *list);
    const bool fine = text != NULL && list != NULL && count > 0 &&
                      WideCharToMultiByte(CP_UTF8, 0, block, length, text, size, NULL, NULL) > 0;
    FreeEnvironmentStringsW(block);
    for (size_t i = 0; fine && i < count; i++, text += strlen(text) + 1) {
        for (char *c = text; *c != '=' && *c != '\0'; c++)
            *c = (char)toupper((unsigned char)*c);
        list[i] = text;
    }
    if (fine) {
        variables = list;
    } else {
        free(text);
        free((void *)list);
    }
}

static bool begin(void) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* inherited: no crash dialog */
    platform_catch(true);
    return true;
}

static const char *const *own_variables(void) {
    if (variables[0] == NULL)
        read_variables();
    return variables;
}

static bool full_path(const char *path, Path *full) {
    Wide wide;
    if (_wfullpath(wide.text, widen(path).text, PATH_SIZE) == NULL)
        return false;
    *full = narrow(wide.text);
    return true;
}

/* A folder that is kept in the cloud has the same attribute as a link, but another tag. */
static bool is_link(const char *path) {
    WIN32_FIND_DATAW entry = {0};
    FindClose(FindFirstFileW(widen(path).text, &entry));
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

static bool make_folder(const char *path) {
    return _wmkdir(widen(path).text) == 0;
}

static bool visit_folder(const char *path, DWORD left_out, bool (*take)(void *, const char *),
                         void *context) {
    char pattern[2 * PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE list = FindFirstFileW(widen(pattern).text, &entry);
    if (list == INVALID_HANDLE_VALUE)
        return fail();
    bool fine = true;
    do {
        if ((entry.dwFileAttributes & left_out) == 0)
            fine = take(context, narrow(entry.cFileName).text);
    } while (fine && FindNextFileW(list, &entry));
    fine = fine && (GetLastError() == ERROR_NO_MORE_FILES || fail());
    FindClose(list);
    return fine;
}

static bool list_folder(const char *path, bool (*take)(void *, const char *), void *context) {
    return visit_folder(path, FILE_ATTRIBUTE_HIDDEN, take, context);
}

static bool make_temporary_folder(Path *full) {
    Wide temporary = {0};
    GetTempPathW(PATH_SIZE, temporary.text);
    *full = narrow(temporary.text);
    for (DWORD number = GetCurrentProcessId();; number++) {
        char name[2 * PATH_SIZE];
        snprintf(name, sizeof name, "%s/solver-%lu", full->text, number);
        if (make_folder(name))
            return full_path(name, full);
        if (errno != EEXIST)
            return false;
    }
}

static void remove_folder(const char *path);

static bool remove_entry(void *folder, const char *name) {
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
        remove_folder(path);
    return true;
}

/* A link to another folder goes at the first try, so it is never followed. */
static void remove_folder(const char *path) {
    SetFileAttributesW(widen(path).text, FILE_ATTRIBUTE_NORMAL); /* it may be read-only */
    if (DeleteFileW(widen(path).text) || RemoveDirectoryW(widen(path).text))
        return;
    visit_folder(path, 0, remove_entry, (void *)path);
    RemoveDirectoryW(widen(path).text);
}

/* Writes a word as the C runtime reads it: a quote is escaped by a backslash, and backslashes are
 * doubled just where a quote follows them. Gives the new end. */
static wchar_t *append_word(wchar_t *end, const wchar_t *word) {
    const bool quoted = *word == L'\0' || wcspbrk(word, L" \t\n\"*?") != NULL;
    if (quoted)
        *end++ = L'"';
    for (; *word != L'\0'; word++) {
        const wchar_t after_backslashes = word[wcsspn(word, L"\\")];
        if (quoted && (after_backslashes == L'"' || after_backslashes == L'\0'))
            *end++ = L'\\';
        *end++ = *word;
    }
    if (quoted)
        *end++ = L'"';
    return end;
}

static HANDLE open_stream(const char *path, DWORD access) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(widen(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                       OPEN_EXISTING, 0, NULL);
}

/* The other way round from read_variables. NULL if memory ran out. */
static wchar_t *block_of(const char *const *list) {
    size_t size = 2;
    for (int i = 0; list[i] != NULL; i++)
        size += strlen(list[i]) + 1;
    wchar_t *const block = calloc(size, sizeof *block), *end = block;
    for (int i = 0; block != NULL && list[i] != NULL; i++)
        end += MultiByteToWideChar(CP_UTF8, 0, list[i], -1, end, (int)strlen(list[i]) + 1);
    return block;
}

static bool create_suspended(const Launch *launch, PROCESS_INFORMATION *child) {
    /* There is room for one word too many, which CreateProcess then refuses. */
    static wchar_t line[MAX_COMMAND_LINE + 2 * PATH_SIZE + 2];
    wchar_t *end = line;
    for (int i = 0; launch->words[i] != NULL && end < line + MAX_COMMAND_LINE; i++) {
        end = append_word(end, widen(launch->words[i]).text);
        *end++ = L' ';
    }
    end[-1] = L'\0';
    wchar_t *const block = block_of(launch->variables);

    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = open_stream(launch->streams[0], GENERIC_READ),
                            .hStdOutput = open_stream(launch->streams[1], GENERIC_WRITE),
                            .hStdError = open_stream(launch->streams[2], GENERIC_WRITE)};
    const bool opened = streams.hStdInput != INVALID_HANDLE_VALUE &&
                        streams.hStdOutput != INVALID_HANDLE_VALUE &&
                        streams.hStdError != INVALID_HANDLE_VALUE;
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT;
    const bool created =
        opened && block != NULL &&
        CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, block,
                       launch->folder ? widen(launch->folder).text : NULL, &streams, child);
    if (!created)
        fail();
    free(block);
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
    return created;
}

static const char *word_for_a_shell(const char *const *words) {
    for (const char *const *word = words; is_batch_file(words[0]) && *word != NULL; word++) {
        if (strpbrk(*word, "\"%!^&|<>()\r\n") != NULL)
            return *word;
    }
    return NULL;
}

static StackLimits stack_limits(void) {
    return (StackLimits){0}; /* a program's file holds its size */
}

static bool start(const Launch *launch, Process *process) {
    PROCESS_INFORMATION child;
    if (!create_suspended(launch, &child))
        return false;
    if (child.hProcess == NULL) { /* Wine has started a Linux program, which it cannot follow */
        errno = ENOEXEC;
        return false;
    }
    /* All that it starts is in its job, which ends with us however we end. */
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child.hProcess);
    *process = (Process){.id = (int)child.dwProcessId,
                         .handle = child.hProcess,
                         .job = job,
                         .began = platform_seconds()};
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return true;
}

static void wait_for(const Process *process, double seconds) {
    WaitForSingleObject(process->handle, (DWORD)(seconds * 1000));
}

/* What it has touched, as Linux counts it. The job's own figure has all that was asked for. */
static void note_peak_memory(Process *process, HANDLE member) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(member, &counters, sizeof counters);
    process->megabytes =
        max(process->megabytes, (double)counters.PeakWorkingSetSize / PLATFORM_MEGABYTE);
}

static bool poll_process(Process *process) {
    /* The job also knows the program behind a launcher such as py. */
    enum { MAX_MEMBERS = 32 };
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR room[MAX_MEMBERS];
    } members = {.room = {0}};
    QueryInformationJobObject(process->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    const ULONG_PTR *const ids = members.list.ProcessIdList;
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE member =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        if (member != NULL) {
            note_peak_memory(process, member);
            CloseHandle(member);
        }
    }
    note_peak_memory(process, process->handle);
    return WaitForSingleObject(process->handle, 0) == WAIT_OBJECT_0;
}

static Activity activity(const Process *process) {
    (void)process;
    return ACTIVITY_UNKNOWN; /* all times are by the clock; see finish */
}

static Crash crash_of(DWORD status) {
    if (status == STATUS_ACCESS_VIOLATION || status == 0xC0000374 /* a corrupt heap */)
        return CRASH_MEMORY;
    if (status == STATUS_STACK_OVERFLOW)
        return CRASH_STACK;
    if (status == STATUS_INTEGER_DIVIDE_BY_ZERO || status == STATUS_INTEGER_OVERFLOW)
        return CRASH_DIVISION;
    if (status == STATUS_ILLEGAL_INSTRUCTION || status == STATUS_BREAKPOINT)
        return CRASH_TRAP;
    return status == 3 || status == 0xC0000409 ? CRASH_ABORT : CRASH_UNNAMED; /* msvcrt, UCRT */
}

/* Times are by the wall clock, since Wine's processor times are false and do not say so. */
static void finish(Process *process) {
    HANDLE child = process->handle, job = process->job;
    process->busy = process->elapsed = platform_seconds() - process->began;
    TerminateJobObject(job, EXIT_FAILURE);
    TerminateProcess(child, EXIT_FAILURE); /* in case it could not join the job */
    WaitForSingleObject(child, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(child, &status);
    process->status = status;
    process->crash = crash_of(status);
    process->chose_status = status <= UINT16_MAX;
    CloseHandle(child);
    CloseHandle(job);
}

const Host *const platform_host = &(const Host){
    .begin = begin,
    .variables = own_variables,
    .full_path = full_path,
    .is_link = is_link,
    .make_folder = make_folder,
    .list_folder = list_folder,
    .make_temporary_folder = make_temporary_folder,
    .remove_folder = remove_folder,
    .word_for_a_shell = word_for_a_shell,
    .stack_limits = stack_limits,
    .start = start,
    .wait = wait_for,
    .poll = poll_process,
    .activity = activity,
    .finish = finish,
};

#endif
