/** Running a real table: dice from anywhere, players' choices, pausing, and what a host's screen shows. */
@NullMarked
package io.github.psionics.play;

import org.jspecify.annotations.NullMarked;
