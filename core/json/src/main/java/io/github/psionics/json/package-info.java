/** Scenarios, saved games and answers: the one document that the command line, hosts and other languages share. */
@NullMarked
package io.github.psionics.json;

import org.jspecify.annotations.NullMarked;
