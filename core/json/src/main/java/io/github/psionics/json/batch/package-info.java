/** Splitting a batch's input into lines. */
@NullMarked
package io.github.psionics.json.batch;

import org.jspecify.annotations.NullMarked;
