/** The command line. It sees game systems only through the SPI, and questions only as scenarios. */
@NullMarked
package io.github.psionics.cli;

import org.jspecify.annotations.NullMarked;
