/** The tables on which dice really fall, for play, explanation and simulation. */
@NullMarked
package io.github.psionics.engine.table;

import org.jspecify.annotations.NullMarked;
