/** Checks: the rolls that decide success, sealed by mechanic. */
@NullMarked
package io.github.psionics.check;

import org.jspecify.annotations.NullMarked;
