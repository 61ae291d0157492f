/** What the talents share: the Action Roll, wounds and the host's steps. It is not exported. */
@NullMarked
package io.github.psionics.voidpirates.mechanics;

import org.jspecify.annotations.NullMarked;
