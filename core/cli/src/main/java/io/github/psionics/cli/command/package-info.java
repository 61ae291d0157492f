/** The commands and their options. */
@NullMarked
package io.github.psionics.cli.command;

import org.jspecify.annotations.NullMarked;
