/** The command line. It sees game systems only through the SPI, and questions only as scenarios. */
package io.github.psionics.cli;
