/** Rules that powers share, and the moments that reactions answer. A house power builds on these. */
@NullMarked
package io.github.psionics.saga.mechanic;

import org.jspecify.annotations.NullMarked;
