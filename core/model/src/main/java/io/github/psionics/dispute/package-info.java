/** Settling arguments: what the dice that fell come to under each value of the rulings. */
@NullMarked
package io.github.psionics.dispute;

import org.jspecify.annotations.NullMarked;
