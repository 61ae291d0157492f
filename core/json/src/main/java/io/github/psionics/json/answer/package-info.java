/** Answers and log lines as plain data. */
@NullMarked
package io.github.psionics.json.answer;

import org.jspecify.annotations.NullMarked;
