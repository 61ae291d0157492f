/** Parts of sentences that explanations, summaries and sheets share. */
@NullMarked
package io.github.psionics.words;

import org.jspecify.annotations.NullMarked;
