/** Void Pirates: ten talents on a 3d6 Action Roll. Start from {@link io.github.psionics.voidpirates.VoidPirates}. */
package io.github.psionics.voidpirates;
