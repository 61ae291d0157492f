/** The 22 powers, one to a class. */
@NullMarked
package io.github.psionics.saga.power;

import org.jspecify.annotations.NullMarked;
