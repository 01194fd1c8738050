/* Linux, macOS and their kin. Opening, renaming and removing a file are as in iso.c. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "platform.h"

#ifdef PLATFORM_POSIX

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MEGABYTE ((rlim_t)PLATFORM_MEGABYTE)

#ifdef __APPLE__
#define RSS_UNIT 1 /* bytes */
#else
#define RSS_UNIT 1024
#endif

#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>

int platform_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/* A child's peak memory starts from ours, so that is put back to what we hold now. */
static void forget_peak_memory(void) {
    FILE *const file = fopen("/proc/self/clear_refs", "w");
    if (file != NULL) {
        fputs("5", file);
        fclose(file);
    }
}

#define ADOPT_ORPHANS() prctl(PR_SET_CHILD_SUBREAPER, 1)
#define DIE_WITH_PARENT() prctl(PR_SET_PDEATHSIG, SIGKILL)
#define FORK vfork /* a third faster, for a quick program */
#else
int platform_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

extern char **environ;

#define forget_peak_memory()
#define ADOPT_ORPHANS()
#define DIE_WITH_PARENT()
#define FORK fork
#endif

static double seconds_paused;

double platform_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9 - seconds_paused;
}

typedef struct {
    void (*work)(void *context);
    void *context;
} Task;

static void *run_task(void *task) {
    ((Task *)task)->work(((Task *)task)->context);
    return NULL;
}

/* Each thread is started by a call of its own, which then waits for it. */
void platform_run_threads(int count, void (*work)(void *context), void *context) {
    Task task = {work, context};
    pthread_t thread;
    if (count < 2 || pthread_create(&thread, NULL, run_task, &task) != 0) {
        work(context);
        return;
    }
    platform_run_threads(count - 1, work, context);
    pthread_join(thread, NULL);
}

void platform_lock(bool held) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    (held ? pthread_mutex_lock : pthread_mutex_unlock)(&lock);
}

static volatile sig_atomic_t caught, paused;

static bool asks_to_end(int number) {
    return number != SIGTSTP && number != SIGCONT && number != SIGCHLD && number != SIGXFSZ;
}

static void note(int number) {
    if (asks_to_end(number))
        caught = number;
    else if (number == SIGTSTP || number == SIGCONT)
        paused = number == SIGTSTP;
}

/* False for a signal that stays ignored. */
static bool handle(int number, bool noted) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_IGN && number != SIGCHLD && number != SIGCONT)
        return false;
    action.sa_handler = noted ? note : SIG_DFL;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, NULL);
    return true;
}

char **platform_start(char **argv) {
    handle(SIGXFSZ, true); /* a write past a size limit then fails like any other */
    return argv;
}

void platform_catch(bool catching) {
    if (catching)
        caught = 0;
    handle(SIGINT, catching);
    handle(SIGTERM, catching);
}

int platform_caught(void) {
    return caught == SIGHUP ? SIGTERM : caught;
}

FileKind platform_file_kind(const char *path) {
    struct stat facts;
    if (lstat(path, &facts) != 0)
        return FILE_MISSING;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return S_ISDIR(facts.st_mode) ? FILE_FOLDER : FILE_STREAM;
    return access(path, X_OK) == 0 ? FILE_EXECUTABLE : FILE_OTHER;
}

/* As a shell gives it. A script passes a signal on in this form too. */
static int status_of(int ending) {
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}

static _Noreturn void pass_signals_on(pid_t worker, const sigset_t *signals) {
    int ending = 0;
    for (int number = 0; waitpid(worker, &ending, WNOHANG) == 0;) {
        if (sigwait(signals, &number) == 0 && number != SIGCHLD)
            kill(worker, number);
        if (number == SIGTSTP) /* so the shell sees us stop; the worker only pauses */
            raise(SIGSTOP);
    }
    _exit(status_of(ending));
}

/* After `other & exec solver`, we have a child that we did not start. So the work goes on in a new
 * process, all of whose descendants are ours to kill. The old one only waits for it. */
static bool begin(void) {
    static const int numbers[] = {SIGCHLD, SIGINT,  SIGTERM, SIGHUP,
                                  SIGQUIT, SIGPIPE, SIGTSTP, SIGCONT};
    sigset_t held, usual;
    sigemptyset(&held);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (handle(numbers[i], true))
            sigaddset(&held, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &usual);
    const pid_t worker = fork();
    if (worker < 0)
        return false;
    if (worker > 0)
        pass_signals_on(worker, &held);
    DIE_WITH_PARENT();
    ADOPT_ORPHANS();
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (asks_to_end(numbers[i]) && sigismember(&held, numbers[i]))
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note},
                      NULL); /* no SA_RESTART */
    }
    sigaddset(&usual, SIGCHLD); /* held back until wait_for, which thus cannot miss it */
    return sigprocmask(SIG_SETMASK, &usual, NULL) == 0;
}

static const char *const *own_variables(void) {
    return (const char *const *)environ;
}

static bool full_path(const char *path, Path *full) {
    return realpath(path, full->text) != NULL;
}

static bool is_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

static bool make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
}

static bool list_folder(const char *path, bool (*take)(void *, const char *), void *context) {
    DIR *const folder = opendir(path);
    if (folder == NULL)
        return false;
    const struct dirent *entry = NULL;
    do {
        errno = 0;
        entry = readdir(folder);
    } while (entry != NULL && take(context, entry->d_name));
    const int cause = errno;
    closedir(folder);
    errno = cause;
    return entry == NULL && cause == 0;
}

static bool make_temporary_folder(Path *full) {
    const char *const chosen = getenv("TMPDIR");
    snprintf(full->text, PATH_SIZE, "%s", chosen != NULL && *chosen != '\0' ? chosen : "/tmp");
    char name[2 * PATH_SIZE];
    snprintf(name, sizeof name, "%s/solver-XXXXXX", full->text);
    return mkdtemp(name) != NULL && full_path(name, full);
}

/* A solution may have made a folder in which we cannot read or write. */
static int unlock_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)place;
    const bool locked = (kind == FTW_D || kind == FTW_DNR) && (facts->st_mode & S_IRWXU) != S_IRWXU;
    if (locked && chmod(path, S_IRWXU) == 0 && kind == FTW_DNR && access(path, R_OK) == 0)
        nftw(path, unlock_entry, FOPEN_MAX, FTW_PHYS);
    return 0;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

static void remove_folder(const char *path) {
    nftw(path, unlock_entry, FOPEN_MAX, FTW_PHYS);
    nftw(path, remove_entry, FOPEN_MAX, FTW_DEPTH | FTW_PHYS);
}

/* Sets a soft limit, as far as the hard one allows. */
static void set_limit(uint8_t resource, rlim_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* The soft limit sends SIGXCPU, which a program can ignore, as Go does. The hard one kills it. */
static void limit_busy(rlim_t seconds) {
    if (setrlimit(RLIMIT_CPU, &(struct rlimit){.rlim_cur = seconds, .rlim_max = seconds + 1}) != 0)
        set_limit(RLIMIT_CPU, seconds); /* the user's own hard limit is lower */
}

/* Like execvp, which we cannot use: that hands a file to /bin/sh if the system cannot start it.
 * This returns only after a failure. */
static void execute(char *const *words, char *const *variables) {
    if (strchr(words[0], '/') != NULL || words[0][0] == '\0') {
        execve(words[0], words, variables);
        return;
    }
    const char *const folders = getenv("PATH");
    const char *folder = folders != NULL ? folders : "/bin:/usr/bin";
    int cause = ENOENT;
    for (;;) {
        const int length = (int)strcspn(folder, ":"); /* an empty one is the current folder */
        char path[PATH_SIZE];
        if (snprintf(path, sizeof path, "%.*s%s%s", length, folder, length > 0 ? "/" : "",
                     words[0]) < PATH_SIZE) {
            execve(path, words, variables);
            if (errno == EACCES)
                cause = EACCES; /* but a later folder may have one that we can run */
            else if (errno != ENOENT && errno != ENOTDIR)
                return;
        }
        if (folder[length] == '\0')
            break;
        folder += length + 1;
    }
    errno = cause;
}

/* Makes a new child the program, in a session of its own, or else sends errno down the pipe. It may
 * share our memory, so it allocates nothing, and uses no FILE. */
static _Noreturn void become(const Launch *launch, const int pipe_ends[2]) {
    const int back = fcntl(pipe_ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(pipe_ends[0]);
    close(pipe_ends[1]);
    setsid();
    DIE_WITH_PARENT();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    set_limit(RLIMIT_CORE, 0);
    if (launch->stack_megabytes > 0)
        set_limit(RLIMIT_STACK, (rlim_t)launch->stack_megabytes * MEGABYTE);
    if (launch->busy_limit > 0)
        limit_busy((rlim_t)launch->busy_limit);
    bool ready = launch->folder == NULL || chdir(launch->folder) == 0;
    for (int stream = 0; ready && stream < 3; stream++) {
        close(stream);
        ready = open(launch->streams[stream], stream == 0 ? O_RDONLY : O_WRONLY) == stream;
    }
    if (ready)
        execute((char *const *)launch->words, (char *const *)launch->variables);
    _exit((int)write(back, &errno, sizeof errno));
}

static pid_t spawn(const Launch *launch, const int pipe_ends[2]) {
    const pid_t id = FORK(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (id == 0)
        become(launch, pipe_ends); /* NOLINT(clang-analyzer-unix.Vfork) */
    return id;
}

static const char *word_for_a_shell(const char *const *words) {
    (void)words;
    return NULL;
}

static int megabytes_in(rlim_t bytes) {
    return bytes / MEGABYTE < INT_MAX ? (int)(bytes / MEGABYTE) : INT_MAX;
}

static StackLimits stack_limits(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return (StackLimits){.own = megabytes_in(limit.rlim_cur), .most = megabytes_in(limit.rlim_max)};
}

static Process *children; /* started and not finished */

static bool start(const Launch *launch, Process *process) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    forget_peak_memory();
    *process = (Process){.next = children, .began = platform_seconds()};
    process->id = spawn(launch, ends);
    int error = process->id < 0 ? errno : 0;

    close(ends[1]);
    if (read(ends[0], &error, sizeof error) > 0) /* else the pipe closed as the program started */
        waitpid(process->id, NULL, 0);
    close(ends[0]);
    if (error == 0)
        children = process;
    errno = error;
    return error == 0;
}

static void wait_for(const Process *process, double seconds) {
    (void)process; /* any child's end will do */
    sigset_t none;
    sigemptyset(&none);
    pselect(0, NULL, NULL, NULL, &(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, &none);
}

/* One of the first numbers of a file in Linux's /proc, counted from 0; or else 0. */
static long number_in(const char *path, int place) {
    long numbers[2] = {0};
    FILE *const file = fopen(path, "r");
    const int count = file != NULL ? fscanf(file, "%ld %ld", &numbers[0], &numbers[1]) : 0;
    if (file != NULL)
        fclose(file);
    return place < count ? numbers[place] : 0;
}

static void signal_children(int number) {
    for (const Process *child = children; child != NULL; child = child->next)
        kill(-child->id, number);
}

/* Each child has a session of its own, which the terminal's Ctrl-Z does not reach. */
static void sit_out_pause(void) {
    const double look_again = 0.1; /* seconds; a signal ends each wait early */
    const double began = platform_seconds();
    signal_children(SIGSTOP);
    while (paused && caught == 0)
        wait_for(NULL, look_again);
    seconds_paused += platform_seconds() - began;
    signal_children(SIGCONT);
}

static bool poll_process(Process *process) {
    if (paused)
        sit_out_pause();
    /* It is not reaped yet, so that no other process can take its group's number. */
    siginfo_t ending = {0};
    waitid(P_PID, (id_t)process->id, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid != 0)
        return true;
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/statm", process->id);
    process->megabytes =
        (double)number_in(path, 1) * (double)sysconf(_SC_PAGESIZE) / PLATFORM_MEGABYTE;
    return false;
}

static FILE *open_thread_file(long process, const char *thread, const char *name) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/proc/%ld/task/%s/%s", process, thread, name);
    return fopen(path, "r");
}

/* The file starts like "12 (name) S". S is asleep, and Z has ended. */
static bool thread_sleeps(long process, const char *thread) {
    char line[100] = "";
    FILE *const file = open_thread_file(process, thread, "stat");
    if (file == NULL)
        return false;
    const char *const name_end = fgets(line, sizeof line, file) != NULL ? strrchr(line, ')') : NULL;
    fclose(file);
    return name_end != NULL &&
           (strncmp(name_end, ") S", 3) == 0 || strncmp(name_end, ") Z", 3) == 0);
}

static Activity activity_of(long process);

static Activity activity_of_children(long process, const char *thread) {
    FILE *const file = open_thread_file(process, thread, "children");
    if (file == NULL)
        return ACTIVITY_UNKNOWN;
    Activity found = ACTIVITY_WAITS;
    for (long child = 0; found == ACTIVITY_WAITS && fscanf(file, "%ld", &child) == 1;)
        found = activity_of(child);
    fclose(file);
    return found;
}

static Activity activity_of(long process) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%ld/task", process);
    DIR *const threads = opendir(path);
    if (threads == NULL)
        return ACTIVITY_UNKNOWN;
    Activity found = ACTIVITY_WAITS;
    const struct dirent *thread = NULL;
    while (found == ACTIVITY_WAITS && (thread = readdir(threads)) != NULL) {
        if (thread->d_name[0] != '.')
            found = thread_sleeps(process, thread->d_name)
                        ? activity_of_children(process, thread->d_name)
                        : ACTIVITY_WORKS;
    }
    closedir(threads);
    return found;
}

/* Without the lists of children, we would see a process work but never see it wait. */
static Activity activity(const Process *process) {
    return access("/proc/thread-self/children", R_OK) == 0 ? activity_of(process->id)
                                                           : ACTIVITY_UNKNOWN;
}

/* Waits for a child's end, and gives the processor time of it and of those that it waited for. */
static double reap(pid_t id, int *status, struct rusage *usage) {
    wait4(id, status, 0, usage);
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

/* What a process has left behind has become our child, on Linux. /proc may hold the numbers of
 * another namespace, so waitid checks that the number is that of our child. The work of its own
 * group counts for the process: a script that we stopped has not waited for its program. */
static void kill_orphans(Process *process) {
    for (;;) {
        const pid_t orphan = (pid_t)number_in("/proc/thread-self/children", 0);
        if (orphan <= 0 ||
            waitid(P_PID, (id_t)orphan, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            kill(orphan, SIGKILL) != 0)
            return;
        const bool is_of_group = getpgid(orphan) == process->id;
        const double busy = reap(orphan, NULL, &(struct rusage){0});
        if (is_of_group)
            process->busy += busy;
    }
}

static void finish(Process *process) {
    static const Crash crashes[NSIG] = {
        [SIGSEGV] = CRASH_MEMORY, [SIGBUS] = CRASH_MEMORY,   [SIGFPE] = CRASH_DIVISION,
        [SIGABRT] = CRASH_ABORT,  [SIGILL] = CRASH_TRAP,     [SIGTRAP] = CRASH_TRAP,
        [SIGKILL] = CRASH_KILLED, [SIGXCPU] = CRASH_TOO_BUSY};
    process->elapsed = platform_seconds() - process->began;
    int status = 0;
    struct rusage usage = {0};
    kill(-process->id, SIGKILL);
    process->busy = reap(process->id, &status, &usage);
    Process **link = &children;
    while (*link != process)
        link = &(*link)->next;
    *link = process->next;
    if (children == NULL)
        kill_orphans(process);

    process->megabytes = (double)usage.ru_maxrss * RSS_UNIT / PLATFORM_MEGABYTE;
    process->status = (uint32_t)status_of(status);
    process->chose_status = WIFEXITED(status);
    if (process->status > 128 && process->status < 128 + NSIG)
        process->crash = crashes[process->status - 128];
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
