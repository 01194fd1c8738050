/* The endings that a count gives to a word. */
#ifndef BASE_PLURAL_H
#define BASE_PLURAL_H

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static inline const char *enemy_or_enemies(int count) {
    return count == 1 ? "enemy" : "enemies";
}

#endif
