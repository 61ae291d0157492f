/** The Psionics Institute: a lifepath of three dangerous stages, and the eight powers that it teaches. */
package io.github.psionics.hyperlite.institute;
