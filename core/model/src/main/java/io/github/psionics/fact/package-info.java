/** The typed facts that an explanation is made of, each with its words and with what a player may know of it. */
@NullMarked
package io.github.psionics.fact;

import org.jspecify.annotations.NullMarked;
