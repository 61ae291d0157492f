/** What powers leave behind, and for how long. */
@NullMarked
package io.github.psionics.effect;

import org.jspecify.annotations.NullMarked;
