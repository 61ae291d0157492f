/** The course that every power takes, as an action or as a reaction. Not exported. */
@NullMarked
package io.github.psionics.saga.activation;

import org.jspecify.annotations.NullMarked;
