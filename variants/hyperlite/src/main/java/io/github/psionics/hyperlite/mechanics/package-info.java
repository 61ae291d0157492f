/** The tests, costs and wounds that the three systems share. The module does not export it. */
@NullMarked
package io.github.psionics.hyperlite.mechanics;

import org.jspecify.annotations.NullMarked;
