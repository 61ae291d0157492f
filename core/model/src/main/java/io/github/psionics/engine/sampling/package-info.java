/** Simulation and estimates: many seeded trials, shared between threads. */
package io.github.psionics.engine.sampling;
