/** Draws odds as PNG or SVG. */
@NullMarked
package io.github.psionics.cli.chart;

import org.jspecify.annotations.NullMarked;
