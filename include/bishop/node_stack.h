/* The nodes that a local search still has to look at. Each is in it at most once. */
#ifndef BISHOP_NODE_STACK_H
#define BISHOP_NODE_STACK_H

#include "bishop/graph.h"

typedef struct {
    int count;
    int16_t nodes[GRAPH_MAX_NODES];
    bool holds[GRAPH_MAX_NODES];
} NodeStack;

static inline void node_stack_fill(NodeStack *stack, int nodes) {
    stack->count = nodes;
    for (int node = 0; node < nodes; node++) {
        stack->nodes[node] = (int16_t)node;
        stack->holds[node] = true;
    }
}

static inline void node_stack_push(NodeStack *stack, int node) {
    if (!stack->holds[node])
        stack->nodes[stack->count++] = (int16_t)node;
    stack->holds[node] = true;
}

static inline int node_stack_pop(NodeStack *stack) {
    const int node = stack->nodes[--stack->count];
    stack->holds[node] = false;
    return node;
}

#endif
