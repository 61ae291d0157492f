/** Plays a fight turn by turn on any table. */
package io.github.psionics.engine.fight;
