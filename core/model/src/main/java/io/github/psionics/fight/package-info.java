/** Whole fights: sides, order and tactics as data, who wins, and the best action now. */
package io.github.psionics.fight;
