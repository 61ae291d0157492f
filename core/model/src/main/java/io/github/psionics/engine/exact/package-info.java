/** Exact odds: the table that takes every branch, and the solver around it. */
package io.github.psionics.engine.exact;
