/** What the three Hyperlite systems share: the sheet, range, the two sorts of test, and END. */
@NullMarked
package io.github.psionics.hyperlite;

import org.jspecify.annotations.NullMarked;
