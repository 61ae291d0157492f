/** Whole fights: sides, order and tactics as data, who wins, and the best action now. */
@NullMarked
package io.github.psionics.fight;

import org.jspecify.annotations.NullMarked;
