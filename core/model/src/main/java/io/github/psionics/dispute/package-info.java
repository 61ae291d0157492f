/** Settling arguments: what the dice that fell come to under each reading of the rules. */
package io.github.psionics.dispute;
