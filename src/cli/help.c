#include "cli/help.h"

#include "bishop.h"
#include "format/format.h"
#include "knight.h"
#include "puzzle/mode.h"
#include "stress/plan/plan.h"
#include "stress/rules/language.h"
#include "testset/series.h"

static void write_overview(FILE *out) {
    fprintf(out,
            "Usage: solver knight [N | FILE... | FOLDER...] [OPTION...]\n"
            "       solver bishop [FILE... | FOLDER...] [OPTION...]\n"
            "       solver stress [OPTION...] MODE SOURCE... | FOLDER... | COMMAND\n"
            "Exact answers to two chessboard problems from online judges.\n"
            "\n"
            "  knight  the fewest leaps from corner to corner for every (a,b)-knight\n"
            "          (HackerRank, KnightL on a Chessboard); N up to %d\n"
            "  bishop  the least time to capture every enemy in diagonal steps\n"
            "          (Baekjoon 25585); up to %dx%d squares and %d enemies\n"
            "  stress  find an input on which your own solution fails, and see why\n"
            "\n"
            "Examples:\n"
            "  solver knight 6\n"
            "  solver bishop < board.txt\n"
            "  solver bishop --generate 7 | solver bishop --format explain\n"
            "  solver stress bishop a.cpp\n"
            "\n"
            "  solver help knight | bishop | stress   its input and options\n"
            "  solver -V, --version\n"
            "  man solver                             the reference\n"
            "\n"
            "Exit status: 0 answered; 1 bad or too large input, or another failure;\n"
            "2 bad usage; 3 a search was stopped before its proof.\n",
            KNIGHT_MAX_TABLE_SIZE, BISHOP_MAX_SIZE, BISHOP_MAX_SIZE, BISHOP_MAX_ENEMIES);
}

static void write_shared_options(FILE *out) {
    fputs("  --format FORMAT  judge (the default), explain, json or svg\n"
          "  --strict         accept only one case, in the judge's exact form and limits\n"
          "  --suite DIR      write a test set into DIR, as NAME.in and NAME.out\n"
          "  -q, --quiet      no progress reports or notes on stderr\n"
          "\n",
          out);
}

static void write_knight(FILE *out) {
    fputs("Usage: solver knight [N | FILE... | FOLDER...] [OPTION...]\n"
          "An (a,b)-knight leaps a squares one way and b the other on an NxN board. Line a\n"
          "gives its fewest leaps from corner to corner for b = 1..N-1; -1 means no way.\n"
          "Without N, the sizes are read from FILEs or standard input, one on each line.\n"
          "\n"
          "  --move A,B       only this knight; one of A and B may be 0\n"
          "  --from R,C       start at this row and column, from 0,0 at the top left\n"
          "  --to R,C         end here, not at the bottom right\n"
          "  --map            with --move: the fewest leaps to every square\n"
          "  --jobs N         threads for a table (default: all cores)\n",
          out);
    write_shared_options(out);
    fprintf(out,
            "Examples:\n"
            "  solver knight 6\n"
            "  solver knight 8 --move 1,2 --to 1,1 --format explain\n"
            "\n"
            "Limits: N up to %d for the table (%d between other squares), and up to\n"
            "%d with --move. svg: a table or map up to %d, a path of up to %d leaps.\n"
            "The judge uses %d to %d.\n",
            KNIGHT_MAX_TABLE_SIZE, KNIGHT_MAX_OTHER_TABLE_SIZE, KNIGHT_MAX_PATH_SIZE,
            SVG_MAX_TABLE_SIZE, SVG_MAX_LEAPS, KNIGHT_JUDGE_MIN_SIZE, KNIGHT_JUDGE_MAX_SIZE);
}

static void write_bishop(FILE *out) {
    fputs("Usage: solver bishop [FILE... | FOLDER...] [OPTION...]\n"
          "A board is n, then n rows of n cells: 0 empty, 1 an enemy, 2 the bishop, which\n"
          "steps one square diagonally each second. Prints Undertaker and the least time\n"
          "to capture every enemy, or Shorei. No FILE, or -, reads standard input.\n"
          "\n"
          "  --time-limit S   search each board for at most S seconds. If stopped, also by\n"
          "                   Ctrl-C, it prints 'between LOW and HIGH' and exits with 3\n"
          "  --generate SEED  print a random board. You may add --size N and --enemies K.\n"
          "                   With --format svg, it is drawn without its answer\n",
          out);
    write_shared_options(out);
    fprintf(out,
            "Examples:\n"
            "  solver bishop < board.txt\n"
            "  solver bishop --generate 7 | solver bishop --format explain\n"
            "\n"
            "Limits: n up to %d; %d enemies to capture (any number for Shorei).\n"
            "For hundreds of enemies a proof can take very long: set --time-limit.\n"
            "The judge uses n up to %d and up to %d enemies.\n",
            BISHOP_MAX_SIZE, BISHOP_MAX_ENEMIES, BISHOP_JUDGE_MAX_SIZE, BISHOP_JUDGE_MAX_ENEMIES);
}

static void write_stress(FILE *out) {
    fprintf(out,
            "Usage: solver stress [OPTION...] knight|bishop SOURCE... | FOLDER... | COMMAND\n"
            "Runs your solution on many judge inputs. If one fails, it makes that input\n"
            "small, explains it and saves it. Your solution reads standard input. It writes\n"
            "to standard output, or to the file named in OUTPUT_PATH.\n"
            "We build a SOURCE (%s) first, and also check\n"
            "C and C++ for undefined behaviour. Of several, or in a FOLDER, we test each.\n"
            "\n"
            "  --cases N     how many (default: knight %d; bishop %d, and more for %d s)\n"
            "  --seed N      another series of random boards (default 1)\n"
            "  --timeout S   seconds for each run (default: the judge's, for your language)\n"
            "  --input FILE  only the cases in this file, folder or *.in; - for stdin\n"
            "  --jobs N      runs at once (default: all cores for a SOURCE, 1 for a COMMAND)\n"
            "  -q, --quiet   no progress reports or notes on stderr\n"
            "\n"
            "Examples:\n"
            "  solver stress --cases 1000 bishop Main.java\n"
            "  solver stress --timeout 5 knight ruby a.rb\n"
            "\n"
            "Exit status: 0 all passed; 1 a failure was found; 2 it could not test.\n",
            language_endings().text, series_designed_count(MODE_KNIGHT), STRESS_LEAST_CASES,
            STRESS_CHEAP_SECONDS);
}

void help_write(FILE *out, const Options *options) {
    if (options->request == REQUEST_VERSION)
        fputs("solver " SOLVER_VERSION "\n", out);
    else if (options->action == ACTION_STRESS)
        write_stress(out);
    else if (options->mode == MODE_KNIGHT)
        write_knight(out);
    else if (options->mode == MODE_BISHOP)
        write_bishop(out);
    else
        write_overview(out);
}

void help_suggest(FILE *err, const Options *options) {
    if (options->action == ACTION_STRESS)
        fputs("Try 'solver stress --help'.\n", err);
    else if (options->mode == MODE_NONE)
        fputs("Try 'solver --help'.\n", err);
    else
        fprintf(err, "Try 'solver %s --help'.\n", mode_name(options->mode));
}
