/** The contract suite for a system's author: extend {@link io.github.psionics.testkit.PsionicSystemContract}. */
package io.github.psionics.testkit;
