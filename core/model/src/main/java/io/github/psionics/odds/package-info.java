/** Exact odds and simulation, both from the rules that play the game. */
@NullMarked
package io.github.psionics.odds;

import org.jspecify.annotations.NullMarked;
