/** Void Pirates: ten talents on a 3d6 Action Roll. Start from {@link io.github.psionics.voidpirates.VoidPirates}. */
@NullMarked
package io.github.psionics.voidpirates;

import org.jspecify.annotations.NullMarked;
