/** What the three Hyperlite systems share: the sheet, range, the two sorts of test, and END. */
package io.github.psionics.hyperlite;
