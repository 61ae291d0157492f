/** The Psionics Institute: a lifepath of three dangerous stages, and the eight powers that it teaches. */
@NullMarked
package io.github.psionics.hyperlite.institute;

import org.jspecify.annotations.NullMarked;
