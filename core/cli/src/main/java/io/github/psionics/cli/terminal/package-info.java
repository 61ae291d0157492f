/** Streams, files, and text laid out for a terminal, a chat or a spreadsheet. */
@NullMarked
package io.github.psionics.cli.terminal;

import org.jspecify.annotations.NullMarked;
