/** The tests, costs and wounds that the three systems share. The module does not export it. */
package io.github.psionics.hyperlite.mechanics;
