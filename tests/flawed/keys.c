/* Searches that keep their states in a map, under a key that two states can share. A state is a
 * place and the set of captures. A member of this family has one entry of each of the four lists
 * here, and `number` chooses among the members. */
#include <stdint.h>

#include "flawed.h"

typedef enum {
    INDEX,          /* of the enemy, from 0; the start is -1 */
    INDEX_FROM_ONE, /* the start is 0 */
    SQUARE,         /* row * n + column */
    SQUARE_BY_100,  /* row * 100 + column */
    ROW_COLUMN,     /* their digits, with nothing between them */
    ROW_COLUMN_FROM_ONE,
    ROW_COMMA_COLUMN,
    PLACE_FORMS
} PlaceForm;

typedef enum { CAPTURED, LEFT, WITH_BISHOP, CAPTURED_IN_BINARY, MASK_FORMS } MaskForm;

typedef enum { AS_DIGITS, BY_SUM, BY_OR } Join;

/* The first part is multiplied by the factor. */
static const struct {
    Join join;
    bool mask_first;
    int factor;
} joins[] = {
    {AS_DIGITS, false, 0}, {AS_DIGITS, true, 0}, {BY_SUM, false, 100}, {BY_SUM, false, 512},
    {BY_SUM, false, 1000}, {BY_OR, false, 256},  {BY_OR, false, 512},  {BY_OR, false, 1024},
    {BY_SUM, true, 8},     {BY_SUM, true, 10},   {BY_SUM, true, 100},  {BY_SUM, true, 1000},
    {BY_OR, true, 8},      {BY_OR, true, 128},   {BY_OR, true, 1024},  {BY_OR, true, 4096}};
enum { JOINS = sizeof joins / sizeof *joins };

typedef enum { MEMO, SEEN_SOONER, SEEN_SOONER_AND_PRUNED, TABLES } Table;

static PlaceForm place_form;
static MaskForm mask_form;
static int join;
static Table table;

/* A text is kept as a number in a large base, so two texts hardly ever get the same one. */
static uint64_t add_sign(uint64_t text, int sign) {
    return text * UINT64_C(0x9E3779B97F4A7C15) + (uint64_t)sign;
}

static uint64_t add_digits(uint64_t text, int value, int base) {
    if (value < 0)
        return add_digits(add_sign(text, '-'), -value, base);
    return add_sign(value >= base ? add_digits(text, value / base, base) : text,
                    '0' + value % base);
}

static bool is_index(void) {
    return place_form == INDEX || place_form == INDEX_FROM_ONE;
}

static bool is_two_numbers(void) {
    return place_form == ROW_COLUMN || place_form == ROW_COLUMN_FROM_ONE ||
           place_form == ROW_COMMA_COLUMN;
}

static int place_number(int piece) {
    if (is_index())
        return place_form == INDEX ? piece - 1 : piece;
    return rows[piece] * (place_form == SQUARE ? n : 100) + cols[piece];
}

static uint64_t add_place(uint64_t text, int piece) {
    if (!is_two_numbers())
        return add_digits(text, place_number(piece), 10);
    const int first = place_form == ROW_COLUMN_FROM_ONE ? 1 : 0;
    text = add_digits(text, rows[piece] + first, 10);
    return add_digits(place_form == ROW_COMMA_COLUMN ? add_sign(text, ',') : text,
                      cols[piece] + first, 10);
}

static uint64_t key_of(int piece, int captured) {
    int mask = mask_form == LEFT ? (1 << enemies) - 1 - captured : captured;
    if (mask_form == WITH_BISHOP)
        mask = 2 * mask + 1;
    const int base = mask_form == CAPTURED_IN_BINARY ? 2 : 10;
    if (joins[join].join == AS_DIGITS)
        return joins[join].mask_first ? add_place(add_digits(0, mask, base), piece)
                                      : add_digits(add_place(0, piece), mask, base);
    const int high = (joins[join].mask_first ? mask : place_number(piece)) * joins[join].factor;
    const int low = joins[join].mask_first ? place_number(piece) : mask;
    return (uint64_t)(joins[join].join == BY_SUM ? high + low : high | low);
}

enum { SLOT_BITS = 14, SLOTS = 1 << SLOT_BITS };
static struct {
    uint64_t key;
    int board, time;
} slots[SLOTS];
static int board; /* the slots of earlier boards count as empty */

/* The time that is kept for a state; NEVER at first. */
static int *time_at(int piece, int captured) {
    const uint64_t key = key_of(piece, captured);
    size_t slot = add_sign(key, 0) >> (64 - SLOT_BITS);
    while (slots[slot].board == board && slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    if (slots[slot].board != board)
        slots[slot].time = NEVER;
    slots[slot].board = board;
    slots[slot].key = key;
    return &slots[slot].time;
}

static int time_left(int here, int captured) {
    if (captured == (1 << enemies) - 1)
        return 0;
    int *const known = time_at(here, captured), least = NEVER;
    if (*known != NEVER)
        return *known;
    for (int next = 1; next <= enemies; next++) {
        if (!holds((unsigned)captured, next - 1))
            least = min(least, legs[here][next] + time_left(next, captured | 1 << (next - 1)));
    }
    return *known = least;
}

static int best_from(int here, int captured, int time, int best) {
    if (table == SEEN_SOONER_AND_PRUNED && time >= best)
        return best;
    int *const soonest = time_at(here, captured);
    if (*soonest <= time)
        return best;
    *soonest = time;
    if (captured == (1 << enemies) - 1)
        return min(best, time);
    for (int next = 1; next <= enemies; next++) {
        if (!holds((unsigned)captured, next - 1))
            best = best_from(next, captured | 1 << (next - 1), time + legs[here][next], best);
    }
    return best;
}

/* A sum or an OR takes the place and the mask as numbers, however they would be written. */
static bool repeats_another(void) {
    const bool is_text = is_two_numbers() || mask_form == CAPTURED_IN_BINARY;
    return is_text && joins[join].join != AS_DIGITS;
}

/* Whether the key tells all states apart at the judge's limits, so that no board can fail it. */
static bool is_safe(void) {
    const bool is_odd = mask_form == WITH_BISHOP;
    if (joins[join].join == AS_DIGITS)
        return is_index(); /* an index has one digit, but for -1 and 10, which nothing else can
                              spell */
    if (!joins[join].mask_first)
        return joins[join].factor >= (is_odd ? 2048 : 1024); /* every mask is below that */
    const int gap = joins[join].factor * (is_odd && joins[join].join == BY_SUM ? 2 : 1);
    return is_index() && gap >= MAX_PIECES - 1; /* the enemies' indices fit between two masks */
}

static void choose(int member) {
    table = (Table)(member % TABLES);
    mask_form = (MaskForm)(member / TABLES % MASK_FORMS);
    place_form = (PlaceForm)(member / TABLES / MASK_FORMS % PLACE_FORMS);
    join = member / TABLES / MASK_FORMS / PLACE_FORMS;
}

void list_keys(void) {
    for (int member = 0; member < TABLES * MASK_FORMS * PLACE_FORMS * JOINS; member++) {
        choose(member);
        if (!repeats_another() && !is_safe())
            printf("%d ", member);
    }
}

int keyed_time(void) {
    choose(number);
    board++;
    return table == MEMO ? time_left(0, 0) : best_from(0, 0, 0, NEVER);
}
