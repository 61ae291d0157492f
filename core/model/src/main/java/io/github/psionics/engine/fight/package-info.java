/** Plays a fight turn by turn on any table. */
@NullMarked
package io.github.psionics.engine.fight;

import org.jspecify.annotations.NullMarked;
