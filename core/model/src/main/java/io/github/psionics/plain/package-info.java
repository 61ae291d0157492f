/** Matches names, and reads plain data and typed text, for the library's own modules. */
@NullMarked
package io.github.psionics.plain;

import org.jspecify.annotations.NullMarked;
