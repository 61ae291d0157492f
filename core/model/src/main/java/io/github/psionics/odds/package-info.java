/** Exact odds and simulation, both from the rules that play the game. */
package io.github.psionics.odds;
