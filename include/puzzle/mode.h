/* Which of the two puzzles is meant. */
#ifndef PUZZLE_MODE_H
#define PUZZLE_MODE_H

typedef enum { MODE_NONE, MODE_KNIGHT, MODE_BISHOP } Mode;

/* As the user types it. Requires one of the two puzzles. */
static inline const char *mode_name(Mode mode) {
    return mode == MODE_KNIGHT ? "knight" : "bishop";
}

#endif
