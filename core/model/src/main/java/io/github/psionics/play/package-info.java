/** Running a real table: dice from anywhere, players' choices, pausing, and what a host's screen shows. */
package io.github.psionics.play;
