/** Dice, their notation, and the seeded generator. */
@NullMarked
package io.github.psionics.dice;

import org.jspecify.annotations.NullMarked;
