/** The tables on which dice really fall, for play, explanation and simulation. */
package io.github.psionics.engine.table;
