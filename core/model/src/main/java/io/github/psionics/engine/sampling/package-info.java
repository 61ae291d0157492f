/** Simulation and estimates: many seeded trials, shared between threads. */
@NullMarked
package io.github.psionics.engine.sampling;

import org.jspecify.annotations.NullMarked;
