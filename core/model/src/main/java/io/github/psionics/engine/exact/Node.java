package io.github.psionics.engine.exact;

import org.jspecify.annotations.Nullable;

/** A point in the graph of play: a state that goes on, or an ending. */
class Node {
    static final int UNVISITED = -1;

    /** Where it leads; null for an ending, and for a state until it is explored. */
    @Nullable
    Edges edges;
    /** Its slot among the edges being gathered, valid while {@code gathering} is that of the gatherer. */
    int slot;

    int gathering = UNVISITED;
    /** Its place in the search for cycles, and then within its cycle. */
    int order = UNVISITED;

    int lowLink;
    boolean onStack;
    /** The chance that has arrived here and not yet gone on. */
    @Nullable
    ArrivedChance arrived;
}
