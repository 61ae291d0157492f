/** What casting and negating are made of: the Ki check, the price, size and targets. It is not exported. */
@NullMarked
package io.github.psionics.palladium.mechanics;

import org.jspecify.annotations.NullMarked;
