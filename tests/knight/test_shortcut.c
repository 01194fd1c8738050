/* Each layer of the fast knight method against a plainer one. The claims are those of
 * src/knight/PROOFS.md. */
#include "base.h"
#include "grid.h"
#include "knight.h"
#include "knight/cell.h"
#include "knight/front.h"
#include "knight/ladder.h"
#include "knight/line.h"
#include "knight/maze.h"
#include "knight/only_way.h"
#include "knight/plan.h"
#include "knight/shortcut.h"
#include "knight/tally.h"
#include "knight/twins.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { FAR = 1000000 };

static Maze *maze;

static int make_maze(void **state) {
    (void)state;
    maze = maze_new(KNIGHT_MAX_TABLE_SIZE - 1);
    return maze != NULL ? 0 : -1;
}

static int free_maze(void **state) {
    (void)state;
    maze_free(maze);
    return 0;
}

static int on_the_board(const Line *line) {
    const Trip trip = {line->last + 1, {0, 0}, {line->last, line->last}};
    return oracle_knight(trip, (Leap){line->step[A_STEP], line->step[B_STEP]});
}

static bool is_line(int last, int a, int b) {
    return a < b && a + b <= last && gcd(a, b) == 1;
}

static void for_each_line(int max_last, void (*check)(const Line *line)) {
    for (int last = 3; last <= max_last; last++) {
        for (int i = 0; i < last * last; i++) {
            if (is_line(last, 1 + i / last, i % last))
                check(&(Line){last, {1 + i / last, i % last}});
        }
    }
}

/* `narrow` asks for a knight that the edges slow down the most. */
static Line random_line(Random *random, int last, bool narrow) {
    for (;;) {
        const int a = 1 + random_below(random, last / 2), b = 1 + random_below(random, last);
        if (is_line(last, a, b) && (!narrow || last < 2 * a + b))
            return (Line){last, {a, b}};
    }
}

/* Claim 1 as it is written; FAR if the parities do not fit. */
static int plain_bound(int i, int j, int other_i, int other_j) {
    int least = FAR;
    for (int ends = 0; ends <= 2 && (i + other_j) % 2 == 0 && (j + other_i) % 2 == 0; ends++) {
        const int one_kind = max_int(abs(i - ends), abs(other_j - ends));
        const int other_kind = max_int(abs(j - (2 - ends)), abs(other_i - (2 - ends)));
        least = min_int(least, 2 + one_kind + other_kind);
    }
    return least;
}

static void check_candidates(const Line *line) {
    const int a = line->step[A_STEP], b = line->step[B_STEP], last = line->last;
    for (int limit = 2; limit < 3 * last; limit += 1 + limit / 6) {
        int expected = 0;
        for (int i = -2 * limit; i <= 2 * limit; i++) {
            for (int k = i; (last - i * a) % b == 0 && k <= 2 * limit; k += b)
                expected += plain_bound(i, (last - i * a) / b, k, (last - k * a) / b) < limit;
        }
        if (expected > 40)
            break;
        Candidate next = {0};
        for (int bound = 0; tally_next_candidate(line, tally_base(line), limit, &next);
             expected--) {
            const int *const row = next.row.net, *const col = next.col.net;
            assert_int_equal(row[A_STEP] * a + row[B_STEP] * b, last);
            assert_int_equal(col[A_STEP] * a + col[B_STEP] * b, last);
            assert_int_equal(next.bound, plain_bound(row[0], row[1], col[0], col[1]));
            assert_between(next.bound, bound, limit - 1);
            assert_true(expected > 0);
            bound = next.bound;
        }
        assert_int_equal(expected, 0);
    }
}

TEST(every_candidate_below_the_limit_comes_once_and_in_order) {
    for_each_line(26, check_candidates);
}

TEST(the_only_way_of_a_long_knight_is_the_one_that_a_search_finds) {
    for (int last = 0; last <= 40; last++) {
        for (int b = 2; b <= last + 2; b++) {
            for (int a = max_int(1, last - b + 1); a < b; a++)
                assert_int_equal(only_way_leaps(last, (Leap){a, b}),
                                 on_the_board(&(Line){last, {a, b}}));
        }
    }
}

static int failed_walks;

/* This includes the knights without room, for which the least bound is often too low. */
static void check_walk(const Line *line) {
    const int leaps = shortcut_by_walk(line, 6 * line->last);
    if (leaps == SHORTCUT_UNDECIDED) {
        failed_walks++;
        return;
    }
    assert_int_equal(leaps, on_the_board(line));
    assert_int_equal(shortcut_by_walk(line, leaps), SHORTCUT_UNDECIDED);
    /* The better bound of twins counts only if no second candidate is below it. */
    Candidate pair = {0};
    tally_next_candidate(line, tally_base(line), FAR, &pair);
    assert_false(tally_next_candidate(line, tally_base(line), leaps, &pair));
}

TEST(a_walk_gives_the_right_number_or_none) {
    for_each_line(50, check_walk);
    check_walk(&(Line){56, {23, 27}}); /* here one is */
    assert_true(failed_walks > 100);
}

TEST(a_walk_stays_on_the_line_and_pays_what_is_owed) {
    const Line line = {7, {2, 5}};
    const Walker free_col = {0, {0, 1}};
    assert_true(plan_walk(&line, (Plan){{5, {1, 0}}, free_col, {1, 0}}, NULL));
    assert_true(plan_walk(&line, (Plan){{2, {-1, 0}}, free_col, {1, 0}}, NULL));
    assert_false(plan_walk(&line, (Plan){{6, {1, 0}}, free_col, {1, 0}}, NULL));
    assert_false(plan_walk(&line, (Plan){{1, {-1, 0}}, free_col, {1, 0}}, NULL));
    /* From 3 and 4, a b-step leaves the line either way. */
    assert_false(plan_walk(&line, (Plan){{0, {1, 0}}, {3, {0, 1}}, {1, 0}}, NULL));
    assert_false(plan_walk(&line, (Plan){{0, {1, 0}}, {4, {0, -1}}, {1, 0}}, NULL));
}

/* A breadth-first search in which a square also holds both walkers' net a-steps. With those, a
 * position is known from how many times b fits into it. */
enum { MAX_NET = 130, MAX_TIMES_B = 3 };
typedef struct {
    int net, position;
} Place;
static int tally_marks[2 * MAX_NET + 1][MAX_TIMES_B][2 * MAX_NET + 1][MAX_TIMES_B];

static int *mark_at(const Line *line, Place row, Place col) {
    const int b = line->step[B_STEP];
    return &tally_marks[MAX_NET + row.net][row.position / b][MAX_NET + col.net][col.position / b];
}

static bool step(const Line *line, Place *place, StepKind kind, int direction) {
    place->position += direction * line->step[kind];
    place->net += kind == A_STEP ? direction : 0;
    return 0 <= place->position && place->position <= line->last && abs(place->net) <= MAX_NET;
}

/* Finds all that is at most `most` leaps away. */
static void search_with_tallies(const Line *line, int most) {
    static Place queue[sizeof tally_marks / sizeof(int)][2];
    assert_true(most <= MAX_NET);
    memset(tally_marks, 0, sizeof tally_marks);
    *mark_at(line, queue[0][0], queue[0][1]) = 1;
    for (int head = 0, count = 1; head < count; head++) {
        const int mark = *mark_at(line, queue[head][0], queue[head][1]);
        for (int leap = 0; leap < 8 && mark <= most; leap++) {
            const StepKind kind = leap & 1 ? A_STEP : B_STEP;
            Place row = queue[head][0], col = queue[head][1];
            if (step(line, &row, kind, leap & 2 ? 1 : -1) &&
                step(line, &col, other_kind(kind), leap & 4 ? 1 : -1) &&
                *mark_at(line, row, col) == 0) {
                *mark_at(line, row, col) = mark + 1;
                queue[count][0] = row;
                queue[count++][1] = col;
            }
        }
    }
}

static int leaps_with(const Line *line, Tally row, Tally col) {
    const int mark =
        *mark_at(line, (Place){row.net[A_STEP], line->last}, (Place){col.net[A_STEP], line->last});
    return mark == 0 ? FAR : mark - 1;
}

static bool has_ladders(const Line *line) {
    return line_spare(line) >= line->step[A_STEP] && line->last < 2 * line->step[B_STEP];
}

static int pairs_checked;

static void check_ladders(const Line *line) {
    if (!has_ladders(line))
        return;
    const int most = 3 * line->last;
    search_with_tallies(line, most);
    for (Candidate pair = {0}; tally_next_candidate(line, tally_base(line), most, &pair);) {
        const int bound = ladder_leaps(line, pair.row, pair.col);
        assert_int_equal(ladder_leaps(line, pair.col, pair.row), bound);
        assert_int_equal(bound <= most ? bound : FAR, leaps_with(line, pair.row, pair.col));
        pairs_checked++;
    }
    const int expected = on_the_board(line);
    assert_int_equal(shortcut_by_ladders(line, expected + 1), expected);
    assert_int_equal(shortcut_by_ladders(line, expected), SHORTCUT_UNDECIDED);
}

TEST(the_ladders_give_the_fewest_leaps_of_each_pair) {
    pairs_checked = 0;
    for_each_line(36, check_ladders);
    assert_true(pairs_checked > 2000);
}

TEST(the_page_has_the_right_figures_for_its_ladders_and_twins) {
    assert_int_equal(ladder_leaps(&(Line){13, {3, 7}}, (Tally){{2, 1}}, (Tally){{-5, 4}}), 9);
    const Square by_ladders[] = {{0, 0},  {3, 7}, {10, 4}, {3, 1},  {6, 8},
                                 {13, 5}, {6, 2}, {3, 9},  {10, 6}, {13, 13}};
    assert_legal_path(14, (Leap){3, 7}, by_ladders, 9, (Square){0, 0}, (Square){13, 13});

    assert_int_equal(twins_bound(&(Line){29, {11, 14}}, (Tally){{9, -5}}), 22);
    const Square half[] = {{0, 0},   {11, 14}, {22, 28}, {8, 17},  {19, 3},  {5, 14},
                           {16, 28}, {27, 14}, {13, 25}, {24, 11}, {10, 22}, {21, 8}};
    assert_legal_path(30, (Leap){11, 14}, half, 11, (Square){0, 0}, (Square){21, 29 - 21});
}

static void check_twins(const Line *line) {
    if (line_has_walls(line) || line->last >= MAX_TIMES_B * line->step[B_STEP])
        return;
    const int most = 2 * line->last;
    search_with_tallies(line, most);
    for (Candidate pair = {0}; tally_next_candidate(line, tally_base(line), most, &pair);) {
        if (pair.row.net[A_STEP] != pair.col.net[A_STEP])
            continue;
        const int bound = max_int(pair.bound, twins_bound(line, pair.row));
        assert_int_equal(bound <= most ? bound : FAR, leaps_with(line, pair.row, pair.col));
        pairs_checked++;
    }
}

TEST(twins_with_a_spare_length_of_a_get_no_back_steps) {
    assert_int_equal(twins_bound(&(Line){36, {11, 14}}, (Tally){{-12, 12}}), 2 * 12);
}

TEST(twins_without_walls_need_just_their_bound) {
    pairs_checked = 0;
    for_each_line(56, check_twins);
    assert_true(pairs_checked > 1000);
}

static void check_twins_walk(const Line *line) {
    const int fewest = on_the_board(line);
    for (int leaps = 0; leaps < fewest && !line_has_walls(line); leaps++) {
        assert_false(twins_can_be_walked(line, (Tally){{1, 0}}, leaps));
        assert_false(twins_can_be_walked(line, (Tally){{-1, 0}}, leaps));
    }
}

TEST(twins_find_no_path_that_is_shorter_than_the_shortest) {
    for_each_line(40, check_twins_walk);
}

/* One maze serves all lines, in the order of a table. */
static void check_cells(const Line *line) {
    if (!line_has_cells(line))
        return;
    const int most = 3 * line->last;
    search_with_tallies(line, most);
    maze_begin(maze, line);
    for (Candidate pair = {0}; tally_next_candidate(line, tally_base(line), most, &pair);) {
        const int leaps = maze_leaps(maze, line, pair.row, pair.col);
        assert_int_equal(maze_leaps(maze, line, pair.col, pair.row), leaps);
        assert_true(!line_has_walls(line) || ladder_leaps(line, pair.row, pair.col) <= leaps);
        assert_int_equal(leaps <= most ? leaps : FAR, leaps_with(line, pair.row, pair.col));
        pairs_checked++;
    }
    const int expected = on_the_board(line);
    assert_int_equal(shortcut_by_cells(maze, line, expected + 1), expected);
    assert_int_equal(shortcut_by_cells(maze, line, expected), SHORTCUT_UNDECIDED);
}

TEST(the_cells_give_the_fewest_leaps_of_each_pair) {
    pairs_checked = 0;
    for_each_line(40, check_cells);
    assert_true(pairs_checked > 2000);
}

/* A walker's chain, node by node: four for each loop, by Corner, and then the inner places of the
 * corridor after it. Its links are the steps of a tidy path. */
enum { MAX_NODES = 400, NONE = -1 };
typedef struct {
    int count, loops;
    int first[MAX_NODES];       /* the first node of each loop */
    int length[MAX_NODES];      /* of the corridor after each loop */
    int links[MAX_NODES][2][2]; /* by node and StepKind */
    int pass[MAX_NODES];        /* from an exit to an entry on the same position */
} Chain;

static void link_nodes(Chain *chain, int from, StepKind kind, int to) {
    int *const links = chain->links[from][kind];
    links[links[0] == NONE ? 0 : 1] = to;
}

/* Adds the corridor after a loop, and gives the next loop. */
static int add_corridor(Chain *chain, const Line *line, int loop, int *a_steps) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    int position = loop + a, node = chain->first[chain->loops - 1] + EXIT, length = 0;
    for (; position < b || position > b + line_spare(line); length++) {
        const StepKind kind = position < b ? A_STEP : B_STEP;
        position += kind == A_STEP ? a : -b;
        *a_steps -= kind == A_STEP ? 1 : 0;
        const bool is_entry = b <= position && position <= b + line_spare(line);
        const int next = is_entry ? chain->count + ENTRY : chain->count++;
        link_nodes(chain, node, kind, next);
        if (length > 0 && !is_entry)
            link_nodes(chain, next, kind, node);
        node = next;
    }
    if (length == 0)
        chain->pass[node] = chain->count + ENTRY;
    chain->length[chain->loops - 1] = length;
    return position - b;
}

static void lay_chain(Chain *chain, const Line *line, int net) {
    memset(chain, NONE, sizeof *chain);
    chain->count = chain->loops = 0;
    int loop = net > 0 ? 0 : line_spare(line);
    for (int a_steps = abs(net - 1);; a_steps--) {
        const int first = chain->count;
        chain->first[chain->loops++] = first;
        chain->count += MAZE_CORNERS;
        assert_true(chain->count + line->last < MAX_NODES);
        for (int corner = 0; corner < MAZE_CORNERS; corner++) {
            link_nodes(chain, first + corner, A_STEP, first + (corner ^ ONE_A_STEP));
            link_nodes(chain, first + corner, B_STEP, first + (corner ^ ONE_B_STEP));
        }
        if (a_steps == 0)
            break;
        loop = add_corridor(chain, line, loop, &a_steps);
    }
    assert_int_equal(loop, net > 0 ? line_spare(line) : 0);
}

static Chain rows, cols;
static int tidy[MAX_NODES][MAX_NODES]; /* the time at which a tidy path is on two nodes */

/* A queue whose times never fall: a pass takes no time, so it is followed at once. */
static int tidy_queue[MAX_NODES * MAX_NODES][2], tidy_count;

static void reach_tidily(int row, int col, int time) {
    if (row == NONE || col == NONE || tidy[row][col] != FAR)
        return;
    tidy[row][col] = time;
    tidy_queue[tidy_count][0] = row;
    tidy_queue[tidy_count++][1] = col;
    reach_tidily(rows.pass[row], col, time);
    reach_tidily(row, cols.pass[col], time);
}

static void search_tidily(const Line *line, int row_net, int col_net) {
    lay_chain(&rows, line, row_net);
    lay_chain(&cols, line, col_net);
    for (int i = 0; i < rows.count * cols.count; i++)
        tidy[i / cols.count][i % cols.count] = FAR;
    tidy_count = 0;
    reach_tidily(row_net > 0 ? ONE_A_STEP : ONE_B_STEP, col_net > 0 ? ONE_A_STEP : ONE_B_STEP, 0);
    for (int head = 0; head < tidy_count; head++) {
        const int row = tidy_queue[head][0], col = tidy_queue[head][1];
        for (int leap = 0; leap < 8; leap++) {
            const StepKind kind = leap & 1 ? A_STEP : B_STEP;
            reach_tidily(rows.links[row][kind][leap / 2 % 2],
                         cols.links[col][other_kind(kind)][leap / 4], tidy[row][col] + 1);
        }
    }
}

static int crossing_time(int u, int v) {
    int time = FAR;
    for (int i = 0; i < MAZE_CORNERS * MAZE_CORNERS; i++)
        time =
            min_int(time, tidy[rows.first[u] + i / MAZE_CORNERS][cols.first[v] + i % MAZE_CORNERS]);
    return u == 0 && v == 0 ? FIRST_CROSSING : time;
}

/* The side that begins at the crossing of the row's loop u and the column's loop v. */
static void check_side(TimedSide note, int u, int v, bool goes_right) {
    const Corridor *const corridor = &maze->corridors[note.side->corridor];
    assert_int_equal(corridor->length, goes_right ? cols.length[v] : rows.length[u]);
    assert_int_equal(note.start, crossing_time(u, v));
    assert_int_equal(note.start + note.side->rise,
                     goes_right ? crossing_time(u, v + 1) : crossing_time(u + 1, v));
    Corner corner = note.side->corner;
    for (int place = 1; place < corridor->length; place++) {
        corner = corner_after_step(corner, corridor->steps[place - 1]);
        const int inner = MAZE_CORNERS + place - 1;
        const int row = rows.first[u] + (goes_right ? (int)corner : inner);
        const int col = cols.first[v] + (goes_right ? inner : (int)corner);
        assert_int_equal(note.start + side_time_at(note.side, place), tidy[row][col]);
    }
}

static int cells_checked;

/* The far sides of the cells that the front has just passed. */
static void check_front(const Front *front) {
    static TimedSide notes[MAZE_FRONT_FOR(MAZE_MAX_LAST)];
    const int count = front_note(maze, front, notes);
    for (int u = 0; u < front->height; u++) {
        const int v = front->stage - 1 - u, bottom = front->height - 1 - u + v;
        if (v < 0 || v >= front->width || bottom >= count)
            continue;
        check_side(notes[bottom], u + 1, v, true);
        if (bottom + 1 < count)
            check_side(notes[bottom + 1], u, v + 1, false);
        cells_checked++;
    }
}

static void check_sides(const Line *line) {
    if (!line_has_cells(line))
        return;
    maze_begin(maze, line);
    for (Candidate pair = {0};
         tally_next_candidate(line, tally_base(line), 2 * line->last, &pair);) {
        search_tidily(line, pair.row.net[A_STEP], pair.col.net[A_STEP]);
        Front front = maze_first_front(maze, line, pair.row, pair.col);
        assert_int_equal(front.height, rows.loops - 1);
        assert_int_equal(front.width, cols.loops - 1);
        while (front.stage < front.height + front.width - 1) {
            front_advance(maze, &front);
            check_front(&front);
        }
    }
}

TEST(each_side_of_each_cell_has_the_times_of_a_plain_search) {
    for_each_line(44, check_sides);
    assert_true(cells_checked > 20000);
}

TEST(the_page_has_the_right_figures_for_its_cell) {
    const Line line = {14, {5, 8}};
    const Tally tally = {{6, -2}};
    maze_begin(maze, &line);
    Front front = maze_first_front(maze, &line, tally, tally);
    assert_int_equal(maze->sides[front.sides[0]].rise, 8);
    front_advance(maze, &front);
    const Side *const bottom = &maze->sides[front.sides[0]];
    assert_int_equal(side_time_at(bottom, 2), 0);
    assert_int_equal(bottom->rise, 4);
    assert_int_equal(maze_leaps(maze, &line, tally, tally), 12);
}

/* Neighbours in a table often have the same corridors, and others only nearly the same. */
TEST(a_kept_maze_gives_what_a_fresh_one_gives) {
    Maze *const fresh = maze_new(300);
    int kept = 0, forgotten = 0;
    for (int a = 1; a < 150; a++) {
        for (int b = a + 1; b < 300; b++) {
            const Line line = {300, {a, b}};
            if (!is_line(line.last, a, b) || !line_has_cells(&line))
                continue;
            maze_begin(maze, &line);
            if (maze->side_count > 0)
                kept++;
            else
                forgotten++;
            cells_forget(fresh);
            assert_int_equal(shortcut_by_cells(maze, &line, 3 * line.last),
                             shortcut_by_cells(fresh, &line, 3 * line.last));
        }
    }
    assert_true(kept > 300 && forgotten > 300);
    maze_free(fresh);
}

static void assert_same_side(SideNumber one, SideNumber other) {
    const Side *const x = &maze->sides[one], *const y = &maze->sides[other];
    assert_int_equal(x->corridor, y->corridor);
    assert_int_equal(x->corner, y->corner);
    assert_int_equal(x->rise, y->rise);
    for (int place = 0; place <= maze->corridors[x->corridor].length; place++)
        assert_int_equal(side_time_at(x, place), side_time_at(y, place));
}

/* A hash nearly always tells two sides apart. So we put other sides into three of four slots, and
 * work out each cell again. */
TEST(sides_that_differ_get_different_numbers_whatever_their_hash) {
    Random random = {6};
    for (int round = 0; round < 600; round++) {
        const Line line = random_line(&random, 200, true);
        if (!line_has_cells(&line))
            continue;
        cells_forget(maze);
        shortcut_by_cells(maze, &line, 3 * line.last);
        const int sides = maze->side_count;
        for (int slot = 0; slot < MAZE_SLOTS; slot++)
            maze->slots[slot] = (SideNumber)(slot % 4 == 0 ? 0 : 1 + random_below(&random, sides));
        for (int i = 0; i < sides * sides; i++) {
            const SideNumber top = (SideNumber)(1 + i / sides), left = (SideNumber)(1 + i % sides);
            const Cell known = *maze_cell(maze, top, left);
            if (known.bottom == 0)
                continue;
            const Cell again = cell_solve(maze, top, left);
            assert_same_side(again.bottom, known.bottom);
            assert_same_side(again.right, known.right);
        }
    }
    cells_forget(maze);
}

/* We take the room away from outside, since no knight is known that needs it all. */
TEST(a_full_maze_decides_nothing_and_then_begins_again) {
    const Line line = {265, {119, 141}};
    const Leap leap = {119, 141};
    const int expected = on_the_board(&line);
    cells_forget(maze);
    assert_int_equal(shortcut_leaps(maze, line.last, leap), expected);
    const int sides = maze->side_count, arrivals = maze->arrival_count;
    const size_t stride = maze->stride;
    for (int room = 0; room <= sides; room++) {
        cells_forget(maze);
        maze->stride = (size_t)room + 1;
        assert_int_equal(shortcut_leaps(maze, line.last, leap),
                         room < sides ? SHORTCUT_UNDECIDED : expected);
    }
    cells_forget(maze);
    maze->stride = stride;
    const int max_arrivals = maze->max_arrivals;
    for (int room = arrivals - 1; room <= arrivals; room++) {
        cells_forget(maze);
        maze->max_arrivals = room;
        assert_int_equal(shortcut_leaps(maze, line.last, leap),
                         room < arrivals ? SHORTCUT_UNDECIDED : expected);
        maze->max_arrivals = max_arrivals;
        assert_int_equal(shortcut_leaps(maze, line.last, leap), expected);
    }
    maze->arrival_count = max_arrivals - 1; /* as after many knights of its kind */
    maze_begin(maze, &line);
    assert_int_equal(maze->arrival_count, 0);
}

/* The sanitizers see a list that is too short only in a maze that just fits its line. */
static void check_fitting_maze(const Line *line) {
    if (!line_has_cells(line))
        return;
    Maze *const fitting = maze_new(line->last);
    const Leap leap = {line->step[A_STEP], line->step[B_STEP]};
    assert_int_equal(shortcut_leaps(fitting, line->last, leap), on_the_board(line));
    maze_free(fitting);
}

TEST(a_maze_has_room_for_the_line_that_it_was_made_for) {
    for_each_line(40, check_fitting_maze);
}

TEST(the_whole_method_is_plain_up_to_the_limit) {
    Random random = {4};
    for (int round = 0; round < 1020; round++) {
        const int spread = round < 1000 ? 200 : KNIGHT_MAX_TABLE_SIZE - 70;
        const int n =
            round < 1016 ? 70 + random_below(&random, spread) : KNIGHT_MAX_TABLE_SIZE - round % 2;
        const Line line = random_line(&random, n - 1, round % 3 != 0);
        const Leap leap = {line.step[A_STEP], line.step[B_STEP]};
        assert_int_equal(shortcut_leaps(maze, n - 1, leap), on_the_board(&line));
    }
}

int main(void) {
    return run_suite(make_maze, free_maze);
}
