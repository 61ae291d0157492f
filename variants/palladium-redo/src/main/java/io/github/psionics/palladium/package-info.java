/** The system {@code palladium-redo}: a spell's level is a die, and its roll is what the spell costs. */
package io.github.psionics.palladium;
