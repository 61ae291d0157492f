/** Exact odds: the table that takes every branch, and the solver around it. */
@NullMarked
package io.github.psionics.engine.exact;

import org.jspecify.annotations.NullMarked;
