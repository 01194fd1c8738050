/* `bench [PART...]`, in the folder that holds the programs it times. README.md names the parts, and
 * describes the method. */
#include <string.h>

#include "base/text.h"
#include "bench/measure.h"
#include "format/format.h"
#include "support/drawings.h"
#include "support/layouts.h"
#include "support/oracle.h"
#include "testset/series.h"

#define NOWHERE "/dev/null"

static void require(bool condition, const char *claim) {
    if (!condition) {
        fprintf(stderr, "bench: it is not true that %s\n", claim);
        exit(1);
    }
}

/* A shape is a Layout, or from LAYOUT_COUNT on a drawing. */
enum { SHAPE_COUNT = LAYOUT_COUNT + DRAWING_COUNT };

static const char *shape_name(int shape) {
    return shape < LAYOUT_COUNT ? layout_names[shape] : drawing_name(shape - LAYOUT_COUNT);
}

static void shape_board(int shape, int enemies, int seed, BishopBoard *board) {
    if (shape < LAYOUT_COUNT)
        layout_board((Layout)shape, enemies, (uint64_t)seed, board);
    else
        drawing_board(shape - LAYOUT_COUNT, enemies, (uint64_t)seed, board);
}

static void save_board(int shape, int enemies, int seed) {
    BishopBoard board;
    shape_board(shape, enemies, seed, &board);
    FILE *const file = fopen("board.in", "w");
    require(file != NULL, "board.in can be written");
    format_board(file, &board);
    fclose(file);
}

/* The mean time of each command. They take turns, each running again until `turn` seconds are over,
 * so that short and long ones see the same changes in the machine's speed. */
static void take_turns(const char *const *commands, int count, int rounds, double turn,
                       double *seconds) {
    int runs[8] = {0};
    memset(seconds, 0, (size_t)count * sizeof *seconds);
    for (int i = 0; i < rounds * count; i++) {
        for (const double began = now(); now() - began < turn; runs[i % count]++)
            seconds[i % count] += measure(commands[i % count], NOWHERE).seconds;
    }
    for (int i = 0; i < count; i++)
        seconds[i] /= runs[i];
}

static void bench_startup(void) {
    const char *const commands[] = {"./empty", "./solver knight 25", "./solver bishop board.in",
                                    "./plain 25"};
    double seconds[LENGTH(commands)];
    save_board(LAYOUT_UNIFORM, BISHOP_JUDGE_MAX_ENEMIES, 1);
    take_turns(commands, LENGTH(commands), 100, 0.01, seconds);
    puts("The judge's largest inputs, against an empty program");
    for (size_t i = 0; i < LENGTH(commands); i++)
        printf("  %-26s %6.2f ms %6.2fx\n", commands[i], seconds[i] * 1e3, seconds[i] / seconds[0]);
}

static void bench_stress(void) {
    enum { LOOP, STRESS, JAVA_ONE, JAVA_ALL, COUNT };
    char stress[100];
    snprintf(stress, sizeof stress, "./solver stress --cases %d bishop ./flawed bishop",
             series_designed_count(MODE_BISHOP));
    const char *const commands[COUNT] = {
        "/bin/sh loop.sh", stress, "./solver stress -q --cases 200 --jobs 1 bishop bishop.java",
        "./solver stress -q --cases 200 bishop bishop.java"};
    require(system("rm -rf set && mkdir set && ./solver bishop --suite set -q && "
                   "echo 'for f in set/*.in; do ./flawed bishop <$f; done' >loop.sh") == 0,
            "the set can be written");
    double seconds[COUNT];
    take_turns(commands, JAVA_ONE, 20, 0.01, seconds);
    take_turns(&commands[JAVA_ONE], COUNT - JAVA_ONE, 2, 0.01, &seconds[JAVA_ONE]);
    printf("The stress test\n"
           "  the designed set, one job, over a shell loop (%.2f s)  %.2fx\n"
           "  200 cases of Java, all cores over one job (%.1f s)     %.2fx\n",
           seconds[LOOP], seconds[STRESS] / seconds[LOOP], seconds[JAVA_ONE],
           seconds[JAVA_ALL] / seconds[JAVA_ONE]);
}

/* The time until a command prints a line with these words. */
static double seconds_until(const char *command, const char *words) {
    char line[1000];
    double seconds = 0;
    const double began = now();
    FILE *const output = popen(command, "r");
    require(output != NULL, "a command can start");
    while (fgets(line, sizeof line, output) != NULL) {
        if (seconds == 0 && strstr(line, words) != NULL)
            seconds = now() - began;
    }
    pclose(output);
    require(seconds > 0, "the command prints the words that we wait for");
    return seconds;
}

/* The wait for some words of a command, over the time of a compiler. They take turns. */
static void time_wait(const char *what, const char *compiler, const char *command,
                      const char *words) {
    const int rounds = 8;
    double compile = 0, stress = 0;
    for (int i = 0; i < rounds; i++) {
        compile += seconds_until(phrase("%s echo over", compiler).text, "over");
        stress += seconds_until(command, words);
    }
    printf("The wait for %s (%.1f s): %.2fx\n", what, compile / rounds, stress / compile);
}

/* A wrong answer's report needs both builds, which run side by side. */
static void bench_waits(void) {
    require(system("sed 's/move < 8/move < 2/' all.cpp >wrong.cpp && "
                   "{ cat all.cpp; echo 'int typo = misspelt;'; } >typo.cpp") == 0,
            "the sources can be written");
    time_wait("a wrong answer's whole report, over the checked build alone",
              "/bin/sh checked.sh &&", "./solver stress -q knight wrong.cpp", "Replay");
    time_wait("a typo's error, over one compile", "g++ -std=gnu++17 -O2 typo.cpp 2>/dev/null ||",
              "./solver stress knight typo.cpp 2>&1", "misspelt");
}

/* The baseline is the same work, done one piece after another. */
static void bench_slow_checks(void) {
    const Measure run = measure("./solver stress -q bishop slow-to-check.cpp", NOWHERE);
    printf("A verdict that needs a second dialect and a second level of checks: %.1f s,\n"
           "  over its own processor time (%.1f s): %.2fx\n",
           run.seconds, run.busy, run.seconds / run.busy);
}

static void bench_builds(void) {
    enum { CHECKED_BUILD, STRESS, COUNT };
    const char *const commands[COUNT] = {"/bin/sh checked.sh", "./solver stress -q knight all.cpp"};
    require(system("{ echo '#include <bits/stdc++.h>'; cat knight.cpp; } >all.cpp && "
                   "echo exec g++ -std=gnu++17 -O1 -g1 -D_GLIBCXX_DEBUG "
                   "-ftrivial-auto-var-init=pattern -fsanitize=address,undefined "
                   "-fno-sanitize-recover=all all.cpp >checked.sh") == 0,
            "the source can be written");
    double seconds[COUNT];
    take_turns(commands, COUNT, 8, 0.01, seconds);
    printf("A C++ verdict, over its checked build alone (%.1f s): %.2fx\n", seconds[CHECKED_BUILD],
           seconds[STRESS] / seconds[CHECKED_BUILD]);
    bench_waits();
    bench_slow_checks();
}

static void bench_knight(void) {
    enum { PLAIN_200, AT_1000, ALL_CORES, AT_500, AT_300, PLAIN_300, COUNT };
    const char *const commands[COUNT] = {"./plain 200",
                                         "./solver knight 1000 -q --jobs 1",
                                         "./solver knight 1000 -q",
                                         "./solver knight 500 --jobs 1",
                                         "./solver knight 300 --jobs 1",
                                         "./plain 300"};
    measure("./plain 120", "plain.out");
    measure("./solver knight 120", "solver.out");
    require(system("cmp plain.out solver.out") == 0, "the baseline gives the same table");

    double seconds[COUNT];
    take_turns(commands, COUNT, 5, 3, seconds);
    puts("The knight table, against one search for each pair; ratios are for one job");
    for (int i = 0; i < COUNT; i++)
        printf("  %-34s %8.3f s\n", commands[i], seconds[i]);
    printf("  speed at 300 over the baseline's         %6.0fx\n"
           "  time at 1000 over the baseline's at 200  %6.2fx\n"
           "  time at 1000 over time at 500            %6.1fx\n"
           "  time at 1000 on all cores over one job   %6.2fx\n"
           "  peak memory at 1000 on all cores         %6.0f MB\n",
           seconds[PLAIN_300] / seconds[AT_300], seconds[AT_1000] / seconds[PLAIN_200],
           seconds[AT_1000] / seconds[AT_500], seconds[ALL_CORES] / seconds[AT_1000],
           measure(commands[ALL_CORES], NOWHERE).megabytes);
}

/* Times commands in turns with the baseline for n = 200. */
static void time_against_plain(const char *heading, const char *const *arguments, int count) {
    puts(heading);
    for (int i = 0; i < count; i++) {
        const Phrase command = phrase("./solver knight %s", arguments[i]);
        const char *const commands[] = {"./plain 200", command.text};
        double seconds[LENGTH(commands)];
        take_turns(commands, LENGTH(commands), 3, 0.2, seconds);
        printf("  %-52s %8.1f ms %4.0f MB %8.4fx of %.2f s\n", arguments[i], seconds[1] * 1e3,
               measure(command.text, NOWHERE).megabytes, seconds[1] / seconds[0], seconds[0]);
    }
}

static void bench_limits(void) {
    const char *const tables[] = {"2000 -q"};
    time_against_plain("The largest knight table, on all cores, against the baseline at 200",
                       tables, LENGTH(tables));
}

static void bench_other_squares(void) {
    const char *const tables[] = {"200 --from 3,4 --to 190,100", "200 --from 0,199 --to 199,0",
                                  "200 --from 100,100 --to 101,101"};
    time_against_plain("The table between other squares, on all cores, against the baseline at 200",
                       tables, LENGTH(tables));
}

static void bench_one_knight(void) {
    const char *const numbers[] = {"5000 --move 1,2", "5000 --move 17,40", "5000 --move 1701,2000"};
    const char *const paths[] = {"5000 --move 1,2 --format json",
                                 "5000 --move 17,40 --format json",
                                 "5000 --move 1701,2000 --format json",
                                 "5000 --move 1,2 --to 4000,4999 --format json",
                                 "5000 --move 17,40 --to 4000,4999 --format json",
                                 "5000 --move 170,401 --to 4000,4999 --format json"};
    const char *const maps[] = {"5000 --move 1,2 --map", "5000 --move 17,40 --map"};
    time_against_plain("One knight's number, against the baseline at 200", numbers,
                       LENGTH(numbers));
    time_against_plain("Its path", paths, LENGTH(paths));
    time_against_plain("Its map", maps, LENGTH(maps));
}

static bool ten_seconds_over(void *began, int low, int high) {
    (void)low;
    (void)high;
    return now() - *(const double *)began > 10;
}

enum { MAX_SEEDS = 100 };

/* Prints a heading, and gives the baseline's time. */
static double begin_proofs(const char *what, int seeds) {
    enum { TABLE_ENEMIES = 18 };
    BishopBoard board;
    layout_board(LAYOUT_UNIFORM, TABLE_ENEMIES, 1, &board);
    const double began = now();
    require(oracle_subsets(&board) > 0, "the subset table gives a time");
    const double baseline = now() - began;
    printf("Bishop proofs %s, %d seeds each, against a subset table for %d enemies (%.0f ms)\n"
           "  enemies  shape    proved  median ms  worst ms  median/table\n",
           what, seeds, TABLE_ENEMIES, baseline * 1e3);
    return baseline;
}

static void time_proofs(int shape, int enemies, int seeds, double baseline) {
    double seconds[MAX_SEEDS];
    int proved = 0;
    for (int seed = 0; seed < seeds; seed++) {
        BishopBoard board;
        BishopRoute route;
        shape_board(shape, enemies, seed + 1, &board);
        double began = now();
        require(bishop_solve(&board, (Observer){ten_seconds_over, &began}, &route) ==
                    BISHOP_ANSWERED,
                "the board is answered");
        seconds[seed] = now() - began;
        proved += bishop_is_proved(&route);
        bishop_route_free(&route);
    }
    const double middle = median(seconds, seeds);
    printf("  %7d  %-8s %6d %10.1f %9.1f %13.4f\n", enemies, shape_name(shape), proved,
           middle * 1e3, seconds[seeds - 1] * 1e3, middle / baseline);
}

static void bench_bishop(void) {
    const int sizes[] = {16, 25, 50, 100};
    const double baseline = begin_proofs("on scattered boards", MAX_SEEDS);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        for (int shape = 0; shape < LAYOUT_COUNT; shape++)
            time_proofs(shape, sizes[i], MAX_SEEDS, baseline);
    }
}

static void bench_large(void) {
    const int sizes[] = {200, 300, 400, 500}, seeds = 5;
    const double baseline = begin_proofs("on large scattered boards", seeds);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        for (int shape = 0; shape <= LAYOUT_CLUSTER; shape++)
            time_proofs(shape, sizes[i], seeds, baseline);
    }
}

static void bench_drawn(void) {
    const int sizes[] = {100, 200}, seeds = 5;
    const double baseline = begin_proofs("on drawn boards", seeds);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        for (int shape = LAYOUT_COUNT; shape < SHAPE_COUNT; shape++)
            time_proofs(shape, sizes[i], seeds, baseline);
    }
}

static void bench_stopped(void) {
    puts("1000 enemies with --time-limit 5\n  shape     route over bound  seconds  MB");
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (shape == LAYOUT_LATTICE || shape == LAYOUT_LINES) /* they have too few squares */
            continue;
        save_board(shape, BISHOP_MAX_ENEMIES, 1);
        const Measure run =
            measure("./solver bishop board.in --time-limit 5 --quiet", "solver.out");
        char text[100] = "";
        FILE *const file = fopen("solver.out", "r");
        require(file != NULL && fread(text, 1, sizeof text - 1, file) > 0, "there is an answer");
        fclose(file);
        const char *const low = strstr(text, "between "), *const high = strstr(text, "and ");
        const double gap = low && high ? strtod(high + 4, NULL) / strtod(low + 8, NULL) - 1 : 0;
        printf("  %-8s %16.2f%% %8.2f %3.0f\n", shape_name(shape), 100 * gap, run.seconds,
               run.megabytes);
    }
}

int main(int argc, char **argv) {
    const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"startup", bench_startup}, {"stress", bench_stress},   {"builds", bench_builds},
        {"knight", bench_knight},   {"limits", bench_limits},   {"other", bench_other_squares},
        {"one", bench_one_knight},  {"stopped", bench_stopped}, {"bishop", bench_bishop},
        {"large", bench_large},     {"drawn", bench_drawn}};
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    int ran = 0;
    for (size_t i = 0; i < LENGTH(parts); i++) {
        bool wanted = argc == 1;
        for (int arg = 1; arg < argc; arg++)
            wanted = wanted || strcmp(argv[arg], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
        ran += wanted;
    }
    require(ran >= argc - 1, "each part is one that README.md names");
    return 0;
}
