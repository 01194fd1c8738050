/* What the pictures draw, and where. */
#include "bishop.h"
#include "format/canvas.h"
#include "grid.h"
#include "knight.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "testset/generate.h"

#define EXAMPLE(name) "\"$ROOT/examples/bishop/" name ".in\""
#define ARROW "<polygon class=\"arrow\""
#define CROSS "<path class=\"cross\""

static const char *svg;
static Canvas canvas;

/* Checks that tags nest, and that the text is one svg element. */
static void assert_one_picture(const char *text) {
    const char *open[8] = {0};
    int depth = 0;
    assert_memory_equal(text, "<svg xmlns=", 11);
    for (const char *tag = text; tag != NULL; tag = strchr(tag + 1, '<')) {
        assert_between(depth, tag != text, COUNT(open) - 1);
        if (tag[1] == '/')
            assert_memory_equal(open[--depth], tag + 2, strcspn(tag + 2, ">"));
        else if (tag[strcspn(tag, ">") - 1] != '/')
            open[depth++] = tag + 1;
    }
    assert_int_equal(depth, 0);
    assert_lacks(text, " href="); /* that is SVG 2 */
}

static void draw(const char *command, int size) {
    svg = shell("%s --format svg", command).out;
    canvas = (Canvas){NULL, size, (double)CANVAS_SIDE / size};
    assert_one_picture(svg);
}

/* Draws the board with the bishop and the enemies at these row,col. */
static void draw_board(int size, const char *pieces) {
    char command[400];
    snprintf(command, sizeof command,
             "echo %s | awk -v n=%d '{ for (i = NF; i > 0; i--) at[$i] = 1 + (i == 1); print n; "
             "for (i = 0; i < n * n; i++) printf \"%%d%%s\", at[int(i / n) \",\" i %% n], "
             "(i + 1) %% n ? \" \" : \"\\n\" }' | solver bishop",
             pieces, size);
    draw(command, size);
}

static int count_of(const char *part) {
    int count = 0;
    for (const char *at = strstr(svg, part); at != NULL; at = strstr(at + 1, part))
        count++;
    return count;
}

static double number_after(const char *from, const char *label) {
    const char *const at = strstr(from, label);
    assert_non_null(at);
    return strtod(at + strlen(label), NULL);
}

static Point take_point(const char **text) {
    char *end = NULL;
    const double x = strtod(*text, &end);
    const double y = strtod(end + 1, &end);
    *text = end;
    return (Point){x, y};
}

static bool is_within(Point p, Point q, double reach) {
    return (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y) <= reach * reach;
}

static Point centre(int row, int col) {
    return canvas_centre(&canvas, (Square){row, col});
}

typedef struct {
    Point at;
    double height;
} Label;

/* Finds the one text with this colour and content. */
static Label label(const char *colour, const char *content) {
    char ending[64];
    snprintf(ending, sizeof ending, "fill=\"%s\">%s</text>", colour, content);
    assert_int_equal(count_of(ending), 1);
    const char *tag = strstr(svg, ending);
    while (*tag != '<')
        tag--;
    const double height = number_after(tag, "font-size=\"");
    return (Label){{number_after(tag, "x=\""), number_after(tag, " y=\"") - 0.36 * height}, height};
}

static void assert_label_at(const char *colour, const char *content, int row, int col) {
    assert_true(is_within(label(colour, content).at, centre(row, col), 2));
}

/* Checks that an arrow lies halfway from one point to another, and points that way. */
static void assert_arrow(int index, Point from, Point to) {
    const char *at = svg;
    for (int i = 0; i <= index; i++)
        at = strstr(at + 1, ARROW);
    at = strstr(at, "points=\"") + strlen("points=\"");
    const Point tip = take_point(&at), left = take_point(&at), right = take_point(&at);
    const Point tail = {(left.x + right.x) / 2, (left.y + right.y) / 2};
    assert_true(is_within(tip, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2}, 25));
    assert_true((tip.x - tail.x) * (to.x - from.x) + (tip.y - tail.y) * (to.y - from.y) > 0);
}

TEST(a_way_back_is_drawn_beside_the_way_there) {
    draw_board(8, "2,2 1,1 5,5");
    assert_label_at(INK, "B", 2, 2);
    assert_label_at(WHITE, "1", 1, 1);
    assert_label_at(WHITE, "2", 5, 5);
    assert_int_equal(count_of(ARROW), 2);
    assert_arrow(0, centre(2, 2), centre(1, 1));
    assert_arrow(1, centre(2, 2), centre(3, 3));

    /* Up the diagonal on one side of it, and down on the other. */
    const char *points = strstr(svg, "points=\"") + strlen("points=\"");
    const int visits[] = {2, 1, 1, 2, 3, 4, 5};
    for (int i = 0; i < COUNT(visits); i++) {
        const Point got = take_point(&points), square = centre(visits[i], visits[i]);
        const double aside = (got.x - square.x) - (got.y - square.y);
        assert_true(is_within(got, square, 15));
        assert_true(i < 2 ? aside > 10 : aside < -10);
    }
    assert_memory_equal(points, " \"", 2);
}

TEST(numbers_stay_large_and_apart_in_a_crowd) {
    draw_board(100, "50,50 51,51 52,52 53,51 49,51 48,52 50,54 52,54 49,47 0,0 99,99");
    Label labels[11] = {label(INK, "B")};
    for (int i = 1; i < COUNT(labels); i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        labels[i] = label(WHITE, number);
        assert_true(labels[i].height >= 30);
        for (int j = 0; j < i; j++)
            assert_false(is_within(labels[i].at, labels[j].at, 48));
    }
    assert_int_equal(count_of("class=\"leader\""), 9);
    assert_int_equal(count_of(ARROW), 10);
}

TEST(strays_are_crosses) {
    draw_board(6, "0,0 1,2 2,2 5,4");
    assert_label_at(INK, "B", 0, 0);
    assert_int_equal(count_of(CROSS), 2);
    const char *const cross = strstr(strstr(svg, CROSS), " d=\"M");
    const char *start = cross + strlen(" d=\"M");
    const Point corner = take_point(&start);
    const double side = number_after(cross, "l");
    assert_true(is_within((Point){corner.x + side / 2, corner.y + side / 2}, centre(1, 2), 1));
    assert_int_equal(count_of("fill=\"" GREY "\"/>"), 1);
    assert_true(is_within((Point){number_after(svg, "cx=\""), number_after(svg, "cy=\"")},
                          centre(2, 2), 1));
}

TEST(a_knight_goes_from_s_to_g) {
    draw("solver knight 3 --move 1,2 --to 0,2", 3);
    assert_label_at(INK, "S", 0, 0);
    assert_label_at(WHITE, "1", 2, 1);
    assert_label_at(INK, "G", 0, 2);
    assert_label_at(GREY, "4", 2, 2);
    assert_int_equal(count_of(ARROW), 2);
    assert_arrow(0, centre(0, 0), centre(2, 1));
    assert_arrow(1, centre(2, 1), centre(0, 2));

    draw("solver knight 8 --move 2,4", 8);
    assert_label_at(INK, "S", 0, 0);
    assert_label_at(INK, "G", 7, 7);
    assert_int_equal(count_of(ARROW) + count_of("<polyline"), 0);

    draw("solver knight 1000 --move 1,2", 1000);
    assert_between(count_of(ARROW), 10, 30);
    assert_true(strlen(svg) < 100000);
}

enum { MAX_SIDE = 40 };
static int painted[MAX_SIDE][MAX_SIDE]; /* 1 + the shade, or 0 */

static void read_shade(int shade, const char *path) {
    char use[80];
    snprintf(use, sizeof use, "<use xlink:href=\"#s%d\" transform=\"matrix(0 1 1 0 0 0)\"/>",
             shade);
    const bool mirrored = strstr(path, use) != NULL;
    Square pen = {0, 0};
    for (char *at = strstr(path, "M-.5 0") + strlen("M-.5 0"); *at != '"';) {
        const char command = *at++;
        if (command == 'm') {
            pen.col += (int)strtol(at, &at, 10);
            pen.row += (int)strtol(at, &at, 10);
        } else if (command == 'h') {
            assert_int_equal(strtol(at, &at, 10), 1);
            assert_true(grid_contains(canvas.size, pen));
            assert_int_equal(painted[pen.row][pen.col], 0);
            painted[pen.row][pen.col] = 1 + shade;
            if (mirrored)
                painted[pen.col][pen.row] = 1 + shade;
            pen.col++;
        }
    }
}

/* Checks that each cell with a way has the shade whose key holds its value, and no other has any.
 */
static void assert_heat_map(int (*value_at)(int row, int col)) {
    int lows[8] = {0}, highs[8] = {0}, shades = 0, no_way = 0;
    memset(painted, 0, sizeof painted);
    for (const char *at = strstr(svg, "<path id"); at != NULL; at = strstr(at + 1, "<path id")) {
        assert_true(shades < COUNT(lows));
        read_shade(shades, at);
        char *key = strstr(at, "\"start\">") + strlen("\"start\">");
        lows[shades] = (int)strtol(key, &key, 10);
        highs[shades] = *key == ' ' ? (int)number_after(key, " to ") : lows[shades];
        shades++;
    }
    for (int i = 0; i < canvas.size * canvas.size; i++) {
        const int value = value_at(i / canvas.size, i % canvas.size);
        const int shade = painted[i / canvas.size][i % canvas.size] - 1;
        assert_int_equal(shade < 0, value < 0);
        if (shade >= 0)
            assert_between(value, lows[shade], highs[shade]);
        no_way += value < 0;
    }
    assert_int_equal(count_of(">-1</text>"), canvas.size <= CANVAS_MAX_LABELLED ? no_way : 0);
    assert_int_equal(count_of(">no way<"), no_way > 0);
    int rules = 0;
    for (const char *at = strstr(svg, "class=\"rules\""); *at != '>'; at++)
        rules += *at == 'M';
    assert_int_equal(rules, 2 * (canvas.size - 1));
}

static int table_value(int row, int col) {
    const Trip trip = {canvas.size + 1, {0, 0}, {canvas.size, canvas.size}};
    return oracle_knight(trip, (Leap){row + 1, col + 1});
}

static int map_value(int row, int col) {
    return oracle_knight((Trip){canvas.size, {1, 4}, {row, col}}, (Leap){1, 3});
}

TEST(heat_maps_paint_every_cell_by_its_value) {
    draw("solver knight 5", 4);
    assert_heat_map(table_value);
    assert_label_at(INK, "1", 3, 3);
    draw("solver knight 41", 40);
    assert_heat_map(table_value);
    draw("solver knight 9 --move 1,3 --from 1,4 --map", 9);
    assert_heat_map(map_value);
    assert_label_at(INK, "0", 1, 4);
    draw("solver knight 40 --move 1,3 --from 1,4 --map", 40);
    assert_heat_map(map_value);
}

/* Checks the number above a column and the one beside the row with the same index. */
static void assert_axes_have(const char *number, int index) {
    const Point cell = centre(index, index);
    char ending[64];
    snprintf(ending, sizeof ending, "fill=\"" GREY "\">%s</text>", number);
    assert_int_equal(count_of(ending), 2);
    const char *above = strstr(svg, ending), *beside = strstr(above + 1, ending);
    while (*above != '<')
        above--;
    while (*beside != '<')
        beside--;
    assert_int_equal((int)number_after(above, "x=\""), (int)cell.x);
    assert_between((int)(number_after(beside, " y=\"") - cell.y), 0, 10);
}

TEST(the_axes_of_a_table_start_at_1_and_those_of_a_map_at_0) {
    draw("solver knight 5", 4);
    assert_axes_have("1", 0);
    assert_axes_have("4", 3);
    draw("solver knight 5 --move 1,2 --map", 5);
    assert_axes_have("0", 0);
    assert_axes_have("4", 4);
}

static const char *keys(const char *command) {
    return shell("%s --format svg | sed -n 's/.*\"start\">\\([^<]*\\)<.text>$/\\1/p' | tr '\\n' ,",
                 command)
        .out;
}

TEST(few_values_each_get_a_colour_and_the_bands_of_a_map_are_equal) {
    assert_string_equal(keys("solver knight 8 --move 1,2 --map"), "0,1,2,3,4,5,6,");
    assert_string_equal(keys("solver knight 5"), "no way,1,2,4,8,");
    assert_string_equal(keys("solver knight 11 --move 0,1 --map"),
                        "0 to 2,3 to 5,6 to 8,9 to 11,12 to 14,15 to 17,18 to 20,");
    assert_string_equal(keys("solver knight 5 --move 0,1 --map"), "0 to 1,2 to 3,4 to 5,6 to 7,8,");

    draw("solver knight 9 --move 1,3 --from 1,4 --map", 9);
    const char *const frame = strstr(svg, "class=\"start\"");
    const double half = number_after(frame, "width=\"") / 2;
    assert_true(
        is_within((Point){number_after(frame, "x=\"") + half, number_after(frame, "y=\"") + half},
                  centre(1, 4), 1));
}

TEST(a_generated_board_is_drawn_unsolved) {
    int strays = 0;
    for (int seed = 1; seed <= 12; seed++) {
        BishopBoard board;
        char text[80];
        generate_board((Recipe){(uint64_t)seed, 8, 5}, &board);
        snprintf(text, sizeof text, "solver bishop --generate %d --size 8 --enemies 5", seed);
        draw(text, 8);
        assert_label_at(INK, "B", board.bishop.row, board.bishop.col);
        for (int i = 0; i < 5; i++) {
            const Point at = canvas_centre(&canvas, bishop_enemy(&board, i));
            snprintf(text, sizeof text, "cx=\"%.1f\" cy=\"%.1f\" r=\"37.5\" fill=\"" RED, at.x,
                     at.y);
            assert_int_equal(count_of(text), 1);
        }
        assert_int_equal(
            count_of(ARROW) + count_of(CROSS) + count_of("Shorei") + count_of("Undertaker"), 0);
        strays += bishop_unreachable(&board)->count;
    }
    assert_true(strays > 0);
}

TEST(the_least_and_the_largest_cases_are_one_picture) {
    draw("solver knight 1", 1);
    assert_int_equal(count_of("<path id"), 0);
    draw("solver knight 1 --move 1,2", 1);
    assert_label_at(INK, "S", 0, 0);
    draw_board(100, "99,0");
    assert_label_at(INK, "B", 99, 0);
    draw("solver bishop --generate 1 --size 1000 --enemies 60 | solver bishop", 1000);
    assert_int_equal(count_of("<circle"), 1 + 60 + 1);
    assert_int_equal(count_of("r=\"8.0\" fill=\"" RED), 1 + 60);
    assert_null(strstr(strstr(svg, "<circle"), ARROW)); /* the enemies lie on top */

    const Outcome two = shell("seq 5 6 | solver knight --format svg");
    assert_int_equal(two.status, 1);
    assert_one_picture(two.out);
    assert_contains(two.err, "stdin:2: this is a second case");
}

TEST(the_readme_picture_is_current) {
    expect("solver bishop " EXAMPLE("nearest-first-loses") " --format svg >route.svg", 0, "", "");
    expect("cmp route.svg \"$ROOT/examples/route.svg\"", 0, "", "");
}

TEST(no_way_has_the_reason_that_explain_gives) {
    const char *const cases[][2] = {
        {"7 --move 4,5",
         ">The edges hold it back: it can reach only 3 squares, and the goal is not among them.<"},
        {"8 --move 2,4", ">Every leap changes the row and the column by multiples of 2, but the "
                         "goal is 7 rows and 7 columns away.<"},
        {"8 --move 1,3 --to 0,1", ">Every leap keeps the colour of the square,"},
        {"9 --move 2,6 --to 0,2", ">Every leap changes row + column by a multiple of 4, and"},
        {"4 --move 4,5", ">Every leap from the start leaves the board.<"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(shell("solver knight %s --format svg", cases[i][0]), 0, cases[i][1]);
    assert_lacks(shell("solver knight 8 --move 1,2 --format svg").out, "Every leap");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
