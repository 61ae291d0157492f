/** The system {@code mystic}: one skill, a d20 that can lock it, and abilities from the host's table. */
@NullMarked
package io.github.psionics.mystic;

import org.jspecify.annotations.NullMarked;
