/** The tables behind play, replay, exact odds and simulation. Not exported, and no part of the API. */
package io.github.psionics.engine;
