#include "format/canvas.h"

#include "base.h"

#define MARGIN 40          /* to the right of the board and below it */
#define MAX_AXIS_LABELS 12 /* where they have three digits or more */

Canvas canvas_begin(FILE *out, int size, int extra_width, Phrase title, Phrase caption) {
    const int width = CANVAS_LEFT + CANVAS_SIDE + MARGIN + extra_width;
    const int height = CANVAS_TOP + CANVAS_SIDE + MARGIN;
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "version=\"1.1\" viewBox=\"0 0 %d %d\" width=\"%d\" "
        "height=\"%d\" font-family=\"sans-serif\" font-size=\"20\" text-anchor=\"middle\" "
        "fill=\"" INK "\">\n<title>%s</title>\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"" WHITE "\"/>\n",
        width, height, width, height, title.text, width, height);
    fprintf(out,
            "<g text-anchor=\"start\"><text x=\"%d\" y=\"48\" font-size=\"28\">%s</text>\n"
            "<text x=\"%d\" y=\"84\">%s</text></g>\n",
            CANVAS_LEFT, title.text, CANVAS_LEFT, caption.text);
    fprintf(out,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"" GREY
            "\"/>\n",
            CANVAS_LEFT, CANVAS_TOP, CANVAS_SIDE, CANVAS_SIDE);
    return (Canvas){out, size, (double)CANVAS_SIDE / max_int(size, 1)};
}

void canvas_end(const Canvas *canvas) {
    fputs("</svg>\n", canvas->out);
}

void canvas_begin_squares(const Canvas *canvas) {
    const Point origin = canvas_centre(canvas, (Square){0, 0});
    fprintf(canvas->out, "<g transform=\"translate(%.3f %.3f) scale(%.8f)\">\n", origin.x, origin.y,
            canvas->cell);
}

void canvas_text(const Canvas *canvas, Point centre, double height, const char *colour,
                 Phrase words) {
    const double baseline = centre.y + 0.36 * height; /* half the height of a digit lower */
    fprintf(canvas->out, "<text x=\"%.0f\" y=\"%.0f\" font-size=\"%.0f\" fill=\"%s\">%s</text>\n",
            centre.x, baseline, height, colour, words.text);
}

void canvas_axes(const Canvas *canvas, int first) {
    const int most_labels = canvas->size <= 100 ? CANVAS_MAX_LABELLED : MAX_AXIS_LABELS;
    int step = 1;
    for (int i = 0; canvas->size > step * most_labels; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2; /* 1, 2, 5, 10, 20, ... */
    for (int label = first * step; label < canvas->size + first; label += step) {
        const Point at = canvas_centre(canvas, (Square){label - first, label - first});
        canvas_text(canvas, (Point){at.x, CANVAS_TOP - 36}, 20, GREY, phrase("%d", label));
        canvas_text(canvas, (Point){CANVAS_LEFT - 48, at.y}, 20, GREY, phrase("%d", label));
    }
}
