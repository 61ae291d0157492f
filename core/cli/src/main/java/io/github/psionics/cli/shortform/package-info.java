/** Turns typed words into a scenario. */
@NullMarked
package io.github.psionics.cli.shortform;

import org.jspecify.annotations.NullMarked;
