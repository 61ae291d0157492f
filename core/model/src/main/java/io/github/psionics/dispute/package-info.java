/** Settling arguments: what the dice that fell come to under each reading of the rules. */
@NullMarked
package io.github.psionics.dispute;

import org.jspecify.annotations.NullMarked;
