/** Checks: the rolls that decide success, sealed by mechanic. */
package io.github.psionics.check;
