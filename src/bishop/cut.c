#include "bishop/cut.h"

#include "base.h"

int cut_widest_gap(Levels levels) {
    int widest = 0, previous = -1;
    for (int level = 0; levels >> level != 0; level++) {
        if ((levels >> level & 1) == 0)
            continue;
        if (previous >= 0)
            widest = max_int(widest, level - previous);
        previous = level;
    }
    return widest;
}

/* Whether the set has levels on both sides of the floor above `level`. */
static bool spans(Levels levels, int level) {
    const Levels up_to_here = (2U << level) - 1;
    return (levels & up_to_here) != 0 && (levels & ~up_to_here) != 0;
}

void cut_complete(Cut *cut, int nodes) {
    cut->teeth = max_int(0, min_int(cut->teeth, CUT_MAX_TEETH));
    cut->top = max_int(0, min_int(cut->top, CUT_MAX_LEVEL));
    Levels in_tooth[CUT_MAX_TEETH + 1] = {0}, in_all = 0;
    int size[CUT_MAX_TEETH + 1] = {0};
    for (int node = 0; node < nodes; node++) {
        const Label label = {(uint8_t)min_int(cut->label[node].level, cut->top),
                             (uint8_t)min_int(cut->label[node].tooth, cut->teeth)};
        cut->label[node] = label;
        in_tooth[label.tooth] |= 1U << label.level;
        in_all |= 1U << label.level;
        size[label.tooth]++;
    }

    cut->least = 0;
    cut->weight[NO_TOOTH] = 0;
    for (int tooth = 1; tooth <= cut->teeth; tooth++) {
        cut->weight[tooth] = (uint8_t)cut_widest_gap(in_tooth[tooth]);
        if (size[tooth] < nodes) /* then a tour must enter it and leave it */
            cut->least += 2 * cut->weight[tooth];
    }
    for (int level = 0; level < cut->top; level++) {
        int crossings = 0;
        for (int tooth = 1; tooth <= cut->teeth; tooth++) {
            if (spans(in_tooth[tooth], level))
                crossings++;
        }
        if (crossings == 0 && spans(in_all, level))
            crossings = 1;
        cut->least += crossings + crossings % 2; /* what goes up comes down again */
    }
}
