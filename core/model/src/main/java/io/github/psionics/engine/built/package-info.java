/** The generated classes of the values that hosts read and only the library builds. */
@NullMarked
package io.github.psionics.engine.built;

import org.jspecify.annotations.NullMarked;
