#include "bishop/harvest.h"

#include <string.h>

void harvest_link(Harvest *harvest) {
    int *const first = harvest->first_link;
    memset(first, 0, sizeof harvest->first_link);
    for (int i = 0; i < harvest->edge_count; i++) {
        first[harvest->edges[i].u]++;
        first[harvest->edges[i].v]++;
    }
    /* Each list is filled from its end, so `first` starts there. */
    for (int node = 1; node <= harvest->graph->nodes; node++)
        first[node] += first[node - 1];
    for (int i = 0; i < harvest->edge_count; i++) {
        const Edge edge = harvest->edges[i];
        harvest->links[--first[edge.u]] = (Link){edge.v, edge.value};
        harvest->links[--first[edge.v]] = (Link){edge.u, edge.value};
    }
}

double harvest_count(const Harvest *harvest, const Cut *cut) {
    double total = 0;
    for (const Edge *edge = harvest->edges; edge < harvest->edges + harvest->edge_count; edge++)
        total += cut_count(cut, edge->u, edge->v) * edge->value;
    return total;
}

void harvest_offer(Harvest *harvest, Cut *cut) {
    cut_complete(cut, harvest->graph->nodes);
    const double violation = cut->least - harvest_count(harvest, cut);
    if (harvest->count < harvest->room && violation >= MIN_VIOLATION * cut->top)
        harvest->found[harvest->count++] = *cut;
}
