/** Where the rules stand in the source. Not exported. */
@NullMarked
package io.github.psionics.saga.text;

import org.jspecify.annotations.NullMarked;
