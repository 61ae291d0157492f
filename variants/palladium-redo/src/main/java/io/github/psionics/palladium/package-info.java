/** The system {@code palladium-redo}: a spell's level is a die, and its roll is what the spell costs. */
@NullMarked
package io.github.psionics.palladium;

import org.jspecify.annotations.NullMarked;
