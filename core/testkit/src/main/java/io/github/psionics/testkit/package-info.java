/** The contract suite for a system's author: extend {@link io.github.psionics.testkit.PsionicSystemContract}. */
@NullMarked
package io.github.psionics.testkit;

import org.jspecify.annotations.NullMarked;
