/** Where the rules stand in the source. It is not exported. */
@NullMarked
package io.github.psionics.saga.text;

import org.jspecify.annotations.NullMarked;
