/** The rules behind the actions: the table of abilities, saves, concentration and locks. Not exported. */
@NullMarked
package io.github.psionics.mystic.mechanic;

import org.jspecify.annotations.NullMarked;
