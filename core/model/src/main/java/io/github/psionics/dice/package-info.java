/** Dice, their notation, and the seeded generator. */
package io.github.psionics.dice;
